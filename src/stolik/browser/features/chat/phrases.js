/** Choosing a ready phrase to send, beside the typed chat. */

import { hasCompany } from "../../screens/play/players.js";
import { openDialog, toastError } from "../../ui/dialog.js";
import { button, loadStyles } from "../../ui/dom.js";
import { loadWords, t } from "../../ui/words.js";

/** @param {import("../../net/session.js").Session} session */
export async function openPhrases(session) {
  await Promise.all([loadStyles("screens/play/menu"), loadWords("lobby")]);
  if (!session.shown) return;
  const { room, seat } = session.shown;
  const closed = new AbortController();
  const mayType = room.member && room.chat && hasCompany(room);
  const typed = mayType && (await (await import("./typed.js")).typedChat(session, closed.signal));
  const choices = (seat && room.phase !== "setup" ? room.phrases : []).map((phrase) =>
    button(t(`phrase-${phrase}`), () => {
      dialog.close();
      session.command("say", { phrase }).catch(toastError);
    }),
  );
  const title = t(choices.length > 0 ? "bar-phrases" : "chat-title");
  const dialog = openDialog(title, [typed, ...choices], {
    look: "phrases",
    onclose: () => closed.abort(),
  });
  dialog.querySelector(".chat-lines > :last-child")?.scrollIntoView({ block: "nearest" });
}

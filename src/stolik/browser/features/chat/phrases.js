/** Choosing a ready phrase to send. */

import { openDialog, toastError } from "../../ui/dialog.js";
import { button, loadStyles } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @param {import("../../net/session.js").Session} session */
export async function openPhrases(session) {
  await loadStyles("screens/play/menu");
  const choices = (session.shown?.room.phrases ?? []).map((phrase) =>
    button(t(`phrase-${phrase}`), () => {
      dialog.close();
      session.command("say", { phrase }).catch(toastError);
    }),
  );
  const dialog = openDialog(t("bar-phrases"), choices, { look: "phrases" });
}

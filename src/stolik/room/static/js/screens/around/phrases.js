/** Choosing a ready phrase to send. */

import { openDialog, toastError } from "../../lib/dialog.js";
import { button, loadStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {import("../../session.js").Session} session */
export async function openPhrases(session) {
  await loadStyles("menu");
  const choices = (session.shown?.room.phrases ?? []).map((phrase) =>
    button(t(`phrase-${phrase}`), () => {
      dialog.close();
      session.command("say", { phrase }).catch(toastError);
    }),
  );
  const dialog = openDialog(t("bar-phrases"), choices, { look: "phrases" });
}

/** The warning before a play that throws away its own attack. */

import { marked } from "../../board/log.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @param {string} cards @returns {Promise<boolean>} */
export function meansToDisarm(cards) {
  return new Promise((resolve) => {
    const actions = [
      button(t("makao-play-anyway"), () => dialog.close("play")),
      button(t("makao-think-again"), () => dialog.close(), "primary"),
    ];
    const onclose = () => resolve(dialog.returnValue === "play");
    const body = el("p", {}, marked(t("makao-disarms-why", { cards })));
    const dialog = openDialog(t("makao-disarms-title"), [body], { actions, onclose });
  });
}

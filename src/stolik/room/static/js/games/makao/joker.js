/** Choosing the card that a joker stands for. */

import { cardName, cardPicture } from "../../lib/card.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** Gives the chosen step's move, or "". @param {import("../../lib/types.js").Step[]} steps @returns {Promise<string>} */
export function nameJoker(steps) {
  return new Promise((resolve) => {
    const choices = steps.map(({ named = "", move }) => {
      const onclick = () => dialog.close(move);
      const props = { type: "button", "aria-label": cardName(named), onclick };
      return el("button", props, cardPicture(named));
    });
    const body = el("div", { class: "makao-joker" }, choices);
    const onclose = () => resolve(dialog.returnValue);
    const dialog = openDialog(t("makao-joker"), [body], { onclose });
  });
}

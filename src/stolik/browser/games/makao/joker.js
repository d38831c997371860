/** Choosing the card that a joker stands for. */

import { cardName, cardPicture } from "../../ui/card.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** Gives the chosen step's move, or "". @param {import("../../net/wire.js").Step[]} steps @returns {Promise<string>} */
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

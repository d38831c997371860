/** A closer look at cards that have no room on the table. */

import { cardName, cardPicture } from "../../ui/card.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/**
 * A long caravan, spread out.
 * @param {string} title @param {{stack: string[], target: string, label: string}[]} places
 * @param {string[] | null} targets null if it is only looked at
 * @param {(target: string) => void} pick
 */
export function openCaravan(title, places, targets, pick) {
  const items = places.map(({ stack, target, label }) => {
    const onclick = () => {
      dialog.close();
      pick(target);
      // Once the table is redrawn, all that is left is to confirm.
      requestAnimationFrame(() => {
        const confirm = document.querySelector(".table-actions .primary");
        if (confirm instanceof HTMLElement) confirm.focus();
      });
    };
    const look = { "aria-label": label, class: targets?.includes(target) && "open" };
    const cards = stack.map(cardPicture);
    return targets
      ? el("button", { ...look, type: "button", onclick }, cards)
      : el("span", { ...look, role: "img" }, cards);
  });
  const dialog = openDialog(title, [targets && el("p", {}, t("caravan-pick")), spreadOf(items)]);
  items.find((item) => item.matches(".open"))?.focus();
}

/** @param {string[]} cards */
export function openStock(cards) {
  const items = cards.map((card) =>
    el("span", { role: "img", "aria-label": cardName(card) }, cardPicture(card)),
  );
  const note = el("p", {}, t("caravan-stock-note", { count: cards.length }));
  openDialog(t("caravan-stock-title"), [note, cards.length > 0 && spreadOf(items)]);
}

/** @param {HTMLElement[]} items */
function spreadOf(items) {
  return el("ol", { class: "caravan-spread" }, ...items.map((item) => el("li", {}, item)));
}

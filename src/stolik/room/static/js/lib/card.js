/** Cards as pictures and as words. A card is spelled as in records: "10H", "JK" or "JK=8H". */

import { el } from "./dom.js";

/**
 * A card's face or, for null, its back. It is `--card-width` wide, 5 by 7, and hidden from
 * screen readers, so whatever holds it gives it a name.
 * @param {string | null} card
 */
export function cardPicture(card) {
  return el("span", { class: "card", "aria-hidden": "true" }, card ?? "");
}

/** The card in words, for a screen reader: "ten of hearts". @param {string} card */
export function cardName(card) {
  return card;
}

/** The card in running text: "10♥". @param {string} card */
export function cardText(card) {
  return card;
}

/** A suit's symbol as a picture, one line of text high. @param {string} suit C, D, H or S */
export function suitPicture(suit) {
  return el("span", { class: "suit", "aria-hidden": "true" }, suit);
}

/** A whole move as the draft that tapping it would make. */

/** @param {string} move @returns {string[]} */
export const cardsIn = (move) => move.match(/\b(?:(?:10|[2-9JQKA])[CDHS]|JK)\b/g) ?? [];

/** @type {import("../game.js").Drafting} */
export function draftOf(move, hand) {
  return { keys: hand.keysOf(cardsIn(move)), move };
}

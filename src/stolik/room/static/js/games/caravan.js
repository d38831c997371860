/** Caravan's table. */

/** @type {typeof import("./caravan/decks.js").chooseDeck} */
export async function chooseDeck(game, rules, current) {
  return (await import("./caravan/decks.js")).chooseDeck(game, rules, current);
}

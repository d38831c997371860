/** A whole move as the draft that tapping it would make. */

import { playedCards } from "./controls.js";

/** @type {import("../../board/game.js").Drafting} */
export function draftOf(move, hand) {
  if (!move.startsWith("play")) return { move };
  const cards = playedCards(move);
  return {
    keys: hand.keysOf(cards.map((card) => card.split("=")[0])),
    plays: cards.map((_, place) => `play ${cards.slice(0, place + 1).join(" ")}`),
    ask: / ask (\w+)/.exec(move)?.[1] ?? "",
    // The call is made by the button that confirms.
    calling: move.endsWith(" makao"),
    move: move.replace(/ makao$/, ""),
  };
}

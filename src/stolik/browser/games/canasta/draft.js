/** A whole move as the draft that tapping it would make. */

import { rankOf } from "./groups.js";

/** @type {import("../../board/game.js").Drafting} */
export function draftOf(move, hand) {
  const [verb, ...rest] = move.split(" ");
  if (verb === "discard") return { keys: hand.keysOf(rest), discarding: true };
  const placed = (rest.length ? rest.join(" ").split(", ") : []).flatMap((group) => {
    const [named, prefix] = group.split(": ").reverse();
    const cards = named.split(" ");
    return cards.map((card) => ({ card, meld: prefix ?? rankOf(cards[0]) }));
  });
  const keys = hand.keysOf(placed.map(({ card }) => card));
  const homes = Object.fromEntries(keys.map((key, index) => [key, placed[index].meld]));
  return { keys, homes, move };
}

/** A whole move as the draft that tapping it would make. */

/** @type {import("../../board/game.js").Drafting} */
export function draftOf(move, hand) {
  const [verb, what, , on] = move.split(" ");
  if (verb === "disband") return { verb, on: what, move };
  return { keys: hand.keysOf([what]), verb, on, move };
}

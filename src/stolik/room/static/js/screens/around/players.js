/** Finding people at the table. */

/** @typedef {import("../../lib/types.js").Shown} Shown */

/** @param {Shown} shown */
export function playerToMove({ turn, room }) {
  return turn && room.phase === "playing" ? room.seats[turn - 1] : null;
}

/** @param {Shown} shown @param {string} id */
export function nameOf({ room }, id) {
  return room.seats.find((player) => player?.id === id)?.name ?? "";
}

/** A seat's hand and half-built move, kept for a reload or for the device's next time round. */

import { forget, keysAfter, recall, remember } from "../ui/storage.js";
import { lastVisit } from "../ui/visits.js";

/** @typedef {import("../net/wire.js").PageTable} Shown */

/** A shared device stores no hand. @type {Map<number | null, object>} */
const unstored = new Map();

/** One for each seat number, so that finished tables leave nothing behind. @param {Shown} shown @param {object} state */
export function shelve({ room, seat }, state) {
  if (lastVisit(room.id).shared) unstored.set(seat, state);
  else remember(`turn:${seat}`, state);
}

/** @param {Shown} shown @returns {any} */
export function shelved({ room, seat }) {
  return lastVisit(room.id).shared ? unstored.get(seat) : recall(`turn:${seat}`, null);
}

/** @param {string} id a table's */
export function clearShelves(id) {
  for (const seat of keysAfter("turn:")) {
    if (recall(`turn:${seat}`, { place: "" }).place.startsWith(id)) forget(`turn:${seat}`);
  }
}

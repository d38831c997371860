/** Who plays together. A side is counted from 0, a seat from 1. */

import { labelOf } from "../../ui/names.js";
import { language } from "../../ui/words.js";

/** @typedef {import("../../net/wire.js").PageTable} Shown */

const listing = new Intl.ListFormat(language);

/** @param {Shown} shown @param {number} seat @returns {number} */
export function sideOf(shown, seat) {
  return shown.view?.sides[seat - 1] - 1;
}

/** @param {Shown} shown @param {number} side @returns {number[]} */
export function seatsOf(shown, side) {
  /** @type {number[]} */
  const sides = shown.view?.sides ?? [];
  return sides.flatMap((number, index) => (number === side + 1 ? [index + 1] : []));
}

/** "Ala and Olek". @param {Shown} shown @param {number} side */
export function sideName(shown, side) {
  const { room } = shown;
  return listing.format(seatsOf(shown, side).map((seat) => labelOf(room, room.seats[seat - 1])));
}

/** Points, with a true minus sign. @param {number} points */
export function figure(points) {
  return String(points).replace("-", "−");
}

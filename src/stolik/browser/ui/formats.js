/** Times and numbers, as the reader writes them. The room counts time in seconds. */

import { language } from "./words.js";

const locale = language === "en" ? "en-GB" : language;

/** @param {number} at */
export function dayOf(at) {
  return new Date(at * 1000).toLocaleDateString(locale, { dateStyle: "long" });
}

/** @param {number} at */
export function timeOf(at) {
  return new Date(at * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} value */
export function tenths(value) {
  return value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** @param {number} value */
export function signed(value) {
  return value < 0 ? `−${-value}` : `+${value}`;
}

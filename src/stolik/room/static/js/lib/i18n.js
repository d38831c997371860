/** Polish and English. The server sends the Fluent files named room-… as plain data. */

import { insist } from "./recovery.js";
import { settings } from "./settings.js";

/** @typedef {(string | {name: string, cases?: Record<string, Pattern>, otherwise: string})[]} Pattern */
/** @typedef {Record<string, string | number>} Facts */

/** Changing the language reloads the page. */
export const language = settings.language;

const plurals = new Intl.PluralRules(language);
/** @type {Record<string, Pattern>} */
const messages = {};
document.documentElement.lang = language;

/** @type {Record<string, Promise<unknown>>} */
const parts = {};

/** Fetch the words of `room-<part>.ftl` or, with no `part`, those that every visit needs. */
export function loadWords(part = "") {
  const path = `/room/messages?lang=${language}&part=${part}`;
  parts[part] ??= insist(path).then((more) => Object.assign(messages, more));
  return parts[part];
}

/** The message `room-<id>`. @param {string} id @param {Facts} [facts] */
export function t(id, facts = {}) {
  if (!messages[id]) throw new Error(`no message room-${id}`);
  return format(messages[id], facts);
}

/** @param {Pattern} pattern @param {Facts} facts @returns {string} */
function format(pattern, facts) {
  const pieces = pattern.map((piece) => {
    if (typeof piece === "string") return piece;
    const value = facts[piece.name];
    if (!piece.cases) return value;
    const keys = [String(value), typeof value === "number" ? plurals.select(value) : ""];
    const key = keys.find((known) => Object.hasOwn(piece.cases ?? {}, known)) ?? piece.otherwise;
    return format(piece.cases[key], facts);
  });
  return pieces.join("");
}

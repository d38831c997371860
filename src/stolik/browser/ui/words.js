/** Polish and English, from the Fluent files named `room-…`. */

import { insist } from "../net/recovery.js";
import { FluentBundle, FluentNumber, FluentResource } from "../vendor/fluent.js";
import { settings } from "./settings.js";

/** @typedef {Record<string, string | number>} Facts */

const RANK_FACTS = ["rank", "ask"];

/** Changing the language reloads the page. */
export const language = settings.language;

const bundle = new FluentBundle(language, { useIsolating: false });
document.documentElement.lang = language;

/** @type {Record<string, Promise<unknown>>} */
const parts = {};

/** Fetch the words of `room-<part>.ftl` or, with no `part`, those that every visit needs. */
export function loadWords(part = "") {
  const path = `/room/messages?lang=${language}&part=${part}`;
  parts[part] ??= insist(path).then((/** @type {import("../net/wire.js").Messages} */ { source }) =>
    bundle.addResource(new FluentResource(source)),
  );
  return parts[part];
}

/** The message `room-<id>`. @param {string} id @param {Facts} [facts] */
export function t(id, facts = {}) {
  const pattern = bundle.getMessage(`room-${id}`)?.value;
  if (pattern == null) throw new Error(`no message room-${id}`);
  const values = Object.entries(facts).map(([name, value]) => [name, forFluent(name, value)]);
  // Given a list for its errors, Fluent takes the default variant where a fact is left out.
  return bundle.formatPattern(pattern, Object.fromEntries(values), []);
}

/** @param {string} name @param {string | number} value */
function forFluent(name, value) {
  // Fluent reads a variant's key such as [9] as a number, which no text matches.
  const isNumber = typeof value === "number" || (RANK_FACTS.includes(name) && Number(value) > 0);
  return isNumber ? new FluentNumber(Number(value), { useGrouping: false }) : value;
}

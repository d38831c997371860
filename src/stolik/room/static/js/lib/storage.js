/** What the browser remembers. Where it may store nothing, it remembers until the page closes. */

/** @type {Map<string, string>} */
const fallback = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    const stored = fallback.get(key) ?? localStorage.getItem(`stolik:${key}`);
    return JSON.parse(stored ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`stolik:${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

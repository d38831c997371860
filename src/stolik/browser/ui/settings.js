/** One person's preferences, kept in their browser. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  name: "",
  language: document.documentElement.lang,
  fourColours: false,
  polishCourts: true,
  sound: true,
  vibration: true,
  forcedMoves: false,
  oneTap: false,
  cardMemory: false,
  sort: "rank",
  pace: "normal",
};

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/** Others hear of it by the document's "settings" event. @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  remember("settings", { ...recall("settings", {}), ...changes });
  document.dispatchEvent(new Event("settings"));
}

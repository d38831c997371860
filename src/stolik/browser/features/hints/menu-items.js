/** The menu's entries for card memory, and for whether the table allows it and hints. */

import { HINT_ICON } from "../../screens/play/bar.js";
import { el } from "../../ui/dom.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { t } from "../../ui/words.js";

/** @typedef {[icon: string, label: HTMLElement, act?: () => Promise<unknown>]} Item */

const GRID = "M4 5h16v14H4zM4 12h16M9.5 5v14M14.5 5v14";

/** @param {import("../../screens/play/play.js").Play} play @param {import("../../net/wire.js").PageTable} shown @returns {Item[]} */
export function coachItems({ session, people }, { room, seat }) {
  /** @type {Item[]} */
  const items = [];
  if (seat && room.allows_hints) {
    const { cardMemory } = settings;
    const label = noted(t("memory-switch", { shown: String(cardMemory) }), t("memory-note"));
    items.push([GRID, label, async () => changeSettings({ cardMemory: !cardMemory })]);
  }
  if (room.seats.filter((player) => player && !player.level).length > 1) {
    const host = people().find(({ id }) => id === room.host && !room.host_lent);
    const facts = { allowed: String(room.hints) };
    const how = t(host ? "hints-switch" : "hints-host-decides", facts);
    const label = noted(t("hints-title"), `${t("hints-state", facts)}. ${how}`);
    const change = () => session.command("set-hints", { allowed: !room.hints }, host?.token);
    items.push([HINT_ICON, label, host && change]);
  }
  return items;
}

/** @param {string} title @param {string} note */
function noted(title, note) {
  return el("span", {}, title, " ", el("small", {}, note));
}

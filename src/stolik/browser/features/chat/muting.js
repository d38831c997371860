/** Whom this browser would rather not hear at a table. Nobody else is told. */

import { recall, remember } from "../../ui/storage.js";

/** @param {string} tableId @returns {string[]} */
export function mutedAt(tableId) {
  return recall(`muted:${tableId}`, []);
}

/** @param {string} tableId @param {string} player @param {boolean} muted */
export function setMuted(tableId, player, muted) {
  const others = mutedAt(tableId).filter((id) => id !== player);
  remember(`muted:${tableId}`, muted ? [...others, player] : others);
}

/** What everybody at a table is told, in words. */

import { t } from "./words.js";

/** @param {import("../net/wire.js").Notice} notice @param {string | null} you */
export function noticeText({ kind, name, player }, you) {
  return t(`notice-${kind}`, { name, whose: player === you ? "mine" : "" });
}

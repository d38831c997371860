/** Canasta's table. */

import { scoreSheet } from "./canasta/sheet.js";

/** @param {import("../lib/types.js").Shown} shown */
export function outcome(shown) {
  return shown.room.sheet && scoreSheet(shown.room.sheet, shown);
}

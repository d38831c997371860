/** A finished game's record, as a file to keep. */

import { el, icon } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {string} tableId @param {number} number */
export function recordLink(tableId, number) {
  const href = `/api/tables/${tableId}/record?game=${number}`;
  const label = t("result-record");
  const props = { class: "button bare", href, download: true, title: label };
  return el("a", props, icon("M12 4v11M7 11l5 5 5-5M5 20h14"), el("span", {}, label));
}

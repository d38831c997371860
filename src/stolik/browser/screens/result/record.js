/** The ways into a finished game that several screens offer. */

import { el, icon } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

export const REVIEW_ICON = "M4 4v16h16M8 15l4-6 3 4 5-7";

/** Its record, as a file to keep. @param {string} tableId @param {number} number */
export function recordLink(tableId, number) {
  const href = `/api/tables/${tableId}/record?game=${number}`;
  const label = t("result-record");
  const props = { class: "button bare", href, download: true, title: label };
  return el("a", props, icon("M12 4v11M7 11l5 5 5-5M5 20h14"), el("span", {}, label));
}

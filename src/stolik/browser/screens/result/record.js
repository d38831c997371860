/** The ways into a finished game that several screens offer. */

import { download } from "../../net/download.js";
import { toastError } from "../../ui/dialog.js";
import { el, icon } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

export const REVIEW_ICON = "M4 4v16h16M8 15l4-6 3 4 5-7";

/** @param {string} tableId @param {number} number */
export function gamePath(tableId, number) {
  return `/room/tables/${tableId}/games/${number}`;
}

/** Its record, as a file to keep. @param {string} path the game's */
export function recordLink(path) {
  const [href, label] = [`${path}/record`, t("result-record")];
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    download(href).catch(toastError);
  };
  const props = { class: "button bare", href, onclick, title: label };
  return el("a", props, icon("M12 4v11M7 11l5 5 5-5M5 20h14"), el("span", {}, label));
}

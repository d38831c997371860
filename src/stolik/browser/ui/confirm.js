/** Asking before something that a slip must not do. */

import { openDialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { patientButton } from "./patient-button.js";
import { t } from "./words.js";

/** @param {string} title @param {string} text @param {string} action @param {() => Promise<unknown>} act */
export function askFirst(title, text, action, act, look = "urgent") {
  const actions = [
    button(t("cancel"), () => dialog.close()),
    patientButton(action, () => act().then(() => dialog.close()), look),
  ];
  const dialog = openDialog(title, [el("p", {}, text)], { actions });
}

/** Between deals, the score sheet lies open until it is put down. */

import { openDialog, toastError } from "../../lib/dialog.js";
import { button, el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { place } from "../../table/turn.js";

const ENDINGS = ["went-out", "stock-ended"];

export class Reading {
  /** Which sheet was last opened. */
  #opened = "";
  /** @type {HTMLDialogElement | null} */
  #dialog = null;

  /** @param {import("../../table/turn.js").Turn} turn */
  async follow(turn) {
    const { shown } = turn;
    const sheet = turn.live ? shown.room.sheet : null;
    const name = sheet ? `${place(shown)} ${sheet.index}` : "";
    if (name === this.#opened) return;
    this.close();
    this.#opened = name;
    if (!sheet) return;
    const { scoreSheet } = await import("./sheet.js");
    if (name !== this.#opened || this.#dialog) return;
    const ending = shown.events.find(({ kind }) => ENDINGS.includes(kind))?.text;
    const read = button(t("canasta-sheet-read"), () => dialog.close(), "primary");
    const dialog = openDialog(
      t("canasta-sheet-heading"),
      [ending && el("p", {}, ending), scoreSheet(sheet, shown)],
      {
        actions: [read],
        look: "sheet-dialog",
        onclose: () => dialog === this.#dialog && turn.command("put-sheet-down").catch(toastError),
      },
    );
    // Neither a tap beside it nor the second half of a double tap on a discard puts it down.
    const guard = (/** @type {MouseEvent} */ event) =>
      (event.target === dialog || event.detail > 1) && event.stopImmediatePropagation();
    dialog.addEventListener("click", guard, { capture: true });
    // Nor does a key that is still held.
    /** @type {HTMLElement | null} */ (dialog.querySelector(".dialog-body"))?.focus();
    this.#dialog = dialog;
  }

  /** Take the sheet away unread. */
  close() {
    const dialog = this.#dialog;
    this.#dialog = null;
    this.#opened = "";
    dialog?.close();
  }
}

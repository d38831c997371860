/** Things shown over a screen. */

import { failedToLoad, reloadWhenReachable } from "../net/recovery.js";
import { catchBack } from "./back.js";
import { button, el, icon } from "./dom.js";
import { CROSS } from "./icons.js";
import { t } from "./words.js";

const TOAST_MS = 4000;

/**
 * A modal sheet of paper. Escape, Back, its cross and a tap outside close it, and it is then removed.
 * @param {string} title
 * @param {import("./dom.js").Child[]} body
 * @param {{actions?: HTMLElement[], look?: string, onclose?: () => void}} [options]
 */
export function openDialog(title, body, { actions = [], look = "", onclose } = {}) {
  const cross = button(icon(CROSS), () => dialog.close(), "bare", {
    "aria-label": t("close"),
  });
  const dialog = el(
    "dialog",
    { class: `dialog paper ${look}`, "aria-label": title },
    el("header", {}, el("h2", {}, title), cross),
    el("div", { class: "dialog-body", tabindex: 0 }, body),
    actions.length > 0 && el("footer", {}, actions),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    onclose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  catchBack();
  return dialog;
}

/** A line that shows for a moment. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = el("div", { class: "toast paper", role: "alert" }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** Tell the person why something failed. @param {unknown} error */
export function toastError(error) {
  if (failedToLoad(error)) {
    toast(t("offline"));
    reloadWhenReachable();
  } else toast(error instanceof Error ? error.message : String(error));
}

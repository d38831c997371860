/** The browser's Back button closes a dialog, and leaves the screen only when none is open. */

import { recall, remember } from "./storage.js";

/** Whether the present entry of the history is a spare one, for Back to use up. */
let spare = Boolean(history.state?.spare);
/** @type {object | null} */
let state = history.state;

/** A dialog has opened. The spare entry outlasts it, since going back takes a while. */
export function catchBack() {
  state = history.state;
  if (!spare) history.pushState({ ...state, spare: true }, "");
  spare = true;
}

/** What a reload of this screen is to find in `history.state`. @param {object} kept */
export function keepForReload(kept) {
  state = kept;
  history.replaceState({ ...kept, spare }, "");
}

/** @param {() => void} leave the screen has been gone back from */
export function followBack(leave) {
  skipAfterReload();
  addEventListener("popstate", () => {
    // A link to this very page, with a pass after its #, comes here too.
    if (!spare || location.hash) return leave();
    spare = false;
    history.replaceState({ ...state, spare: false }, "");
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (!(dialog instanceof HTMLDialogElement)) return history.back();
    if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
    if (document.querySelector("dialog[open]")) catchBack();
  });
}

/** Once a spare entry is reloaded, Back loads the entry under it afresh, and no event tells. */
function skipAfterReload() {
  const [{ type } = { type: "" }] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (!spare && type === "back_forward" && recall("spare-reloaded", "") === location.href) {
    remember("spare-reloaded", "");
    history.back();
  } else if (spare && type === "reload") remember("spare-reloaded", location.href);
}

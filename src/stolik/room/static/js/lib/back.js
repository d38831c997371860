/** The browser's Back button closes a dialog, and leaves the screen only when none is open. */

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

/** @param {() => void} leave the screen has been gone back from */
export function followBack(leave) {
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

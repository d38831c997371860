/** A control that has just appeared or changed under the finger ignores that tap. */

const CONTROLS = "button, a, label, [role=button], dialog";
/** The halves of a doubled tap come within this. */
const SLIP_MS = 350;

/** @type {{x: number, y: number, look: string, control: Element | null} | null} */
let tapped = null;
let timer = 0;
const watcher = new MutationObserver(() => {
  const control = tapped && controlAt(document.elementFromPoint(tapped.x, tapped.y));
  if (control && isNews(control) && !control.matches("dialog")) deafen(control);
});

export function guardAgainstSlips() {
  addEventListener("click", hear, { capture: true });
}

/** It takes no tap for a moment, and says so to whoever asks. @param {Element} control */
export function deafen(control) {
  if (control.matches("[aria-disabled], :disabled")) return;
  control.setAttribute("aria-disabled", "true");
  control.toggleAttribute("data-deaf", true);
  setTimeout(() => {
    for (const name of ["aria-disabled", "data-deaf"]) control.removeAttribute(name);
  }, SLIP_MS);
}

/** @param {MouseEvent} event */
function hear(event) {
  // A key, or a label's own click on its field, has no place and cannot slip.
  if (!event.detail || !event.isTrusted || event.target instanceof HTMLInputElement) return;
  const [control, x, y] = [controlAt(event.target), event.clientX, event.clientY];
  const near = tapped && Math.hypot(tapped.x - x, tapped.y - y) < 16;
  if (control?.matches("[data-deaf]") || (near && control && isNews(control))) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  tapped = { x, y, control, look: lookOf(control) };
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  clearTimeout(timer);
  timer = setTimeout(() => {
    tapped = null;
    watcher.disconnect();
  }, SLIP_MS);
}

/** @param {Element} control */
function isNews(control) {
  if (control.matches("[data-repeats]")) return false;
  return control !== tapped?.control || lookOf(control) !== tapped.look;
}

/** @param {EventTarget | null} target */
const controlAt = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Element | null} control */
const lookOf = (control) => `${control?.textContent} ${control?.getAttribute("aria-pressed")}`;

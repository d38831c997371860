/** A button for something that takes a moment. */

import { toastError } from "./dialog.js";
import { button } from "./dom.js";

/** It is dimmed, and deaf to more taps, until `act` is done. @type {typeof button} */
export function patientButton(label, act, look, props) {
  const once = async () => {
    if (made.ariaBusy) return;
    made.ariaBusy = "true";
    await Promise.resolve().then(act).catch(toastError);
    made.ariaBusy = null;
  };
  const made = button(label, once, look, props);
  return made;
}

/** A QR code, whose styles are in dialogs.css. */

import { svg } from "./dom.js";

/** @param {import("../net/wire.js").QrCode} code @param {string} label */
export function qrPicture({ size, path }, label) {
  const props = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  return svg("svg", props, svg("path", { d: path }));
}

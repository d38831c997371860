/** The three ways to bring a friend to a table: a link, a QR code and a code to say aloud. */

import { ask } from "../../net/api.js";
import { openDialog, toast } from "../../ui/dialog.js";
import { button, el, fill, icon, loadStyles } from "../../ui/dom.js";
import { qrPicture } from "../../ui/qr.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../net/session.js").Session} Session */

const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";
const SHARE = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";

/** @param {Session} session */
export async function openInvitation(session) {
  await loadStyles("screens/lobby/dialogs");
  openDialog(t("invitation-title"), [invitation(session)]);
}

/** @param {{id: string}} table */
export function invitation({ id }) {
  const path = `/room/tables/${id}`;
  const code = el("strong");
  const where = el("p", { class: "aside" });
  const warning = el("p", { class: "invitation-warning", hidden: true });
  const link = linkField(t("invitation-link"));
  const picture = el("div", { class: "qr" });
  const lasting = el(
    "p",
    { class: "aside invitation-lasting", hidden: true },
    t("invitation-lasting"),
  );
  const asking = ask(`${path}/invitation`).then(
    (/** @type {import("../../net/wire.js").Invitation} */ invited) => {
      link.value = invited.link;
      picture.replaceWith(qrPicture(invited.qr, t("invitation-qr")));
      fill(code, invited.code);
      lasting.hidden = !invited.lasting;
      fill(where, t("invitation-where", { address: new URL(invited.address).host }));
      if (!invited.local_only) return;
      fill(warning, t("invitation-local-only"), " ", el("code", {}, "stolik serve --share"));
      warning.hidden = false;
    },
    () => {
      link.value = location.href;
    },
  );
  const share = () =>
    navigator
      .share({ title: "Stolik", text: t("invitation-text"), url: link.value })
      .catch((error) => (error.name === "AbortError" ? undefined : copy(link)));
  return el(
    "div",
    { class: "invitation" },
    picture,
    el(
      "div",
      { class: "invitation-code" },
      el("p", { class: "eyebrow" }, t("invitation-code")),
      code,
      where,
    ),
    el(
      "div",
      { class: "invitation-link" },
      link,
      copyButton(link, asking),
      "share" in navigator &&
        button(icon(SHARE), () => asking.then(share), "bare", {
          "aria-label": t("invitation-share"),
        }),
    ),
    lasting,
    warning,
  );
}

/** @param {string} label */
export function linkField(label) {
  const link = el("input", { class: "field", readonly: true, "aria-label": label });
  link.addEventListener("focus", () => link.select());
  return link;
}

/** @param {HTMLInputElement} link @param {Promise<unknown>} [filled] */
export function copyButton(link, filled = Promise.resolve()) {
  return button([icon(COPY), t("invitation-copy")], () => filled.then(() => copy(link)));
}

/** Plain HTTP has no clipboard API, but can still copy what is selected. @param {HTMLInputElement} link */
async function copy(link) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    link.focus();
    link.setSelectionRange(0, link.value.length);
    copied = document.execCommand("copy");
  }
  toast(t(copied ? "invitation-copied" : "invitation-copy-by-hand"));
}

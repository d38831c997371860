/** A private link that carries a seat to another device. */

import { ask } from "../../net/api.js";
import { copyButton, linkField } from "../../screens/lobby/invitation.js";
import { openDialog, toastError } from "../../ui/dialog.js";
import { button, el, loadStyles } from "../../ui/dom.js";
import { qrPicture } from "../../ui/qr.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../net/session.js").Session} Session */
/** @typedef {import("../../net/wire.js").PlayerShown} Player */

/** @param {Session} session @param {string} player @param {string | null} [token] that player's */
export function moveSeat(session, player, token = session.token) {
  return openPass(session, player, token, t("pass-move"), t("pass-move-how"), "pass-private");
}

/** @param {Session} session @param {Player} player @param {string | undefined} token the host's */
export function giveSeatBack(session, { id, name }, token) {
  return openPass(
    session,
    id,
    token,
    t("pass-give"),
    t("pass-give-how", { name }),
    "pass-no-cards",
  );
}

/** @param {Session} session @param {Player[]} players @param {string} token the host's */
export async function chooseSeatToGiveBack(session, players, token) {
  await loadStyles("features/absence/absence");
  const choices = players.map((player) =>
    button(player.name, () => {
      dialog.close();
      giveSeatBack(session, player, token).catch(toastError);
    }),
  );
  const body = [el("p", {}, t("pass-give-whom")), ...choices];
  const dialog = openDialog(t("pass-give"), body, { look: "life-dialog" });
}

/**
 * @param {Session} session @param {string} player @param {string | null | undefined} token
 * @param {string} title @param {string} how @param {string} terms a message's id
 */
async function openPass(session, player, token, title, how, terms) {
  const made = await ask(`/room/tables/${session.id}/passes`, { body: { player }, token });
  const used = new AbortController();
  const dialog = await showPass(made, title, how, terms);
  dialog.addEventListener("close", () => used.abort());
  const closeIfUsed = () => {
    const notice = session.shown?.room.notices.at(-1);
    const fresh = notice && notice.number !== before && notice.player === player;
    if (fresh && ["seat-claimed", "seat-kept"].includes(notice.kind)) dialog.close();
  };
  const before = session.shown?.room.notices.at(-1)?.number;
  session.addEventListener("change", closeIfUsed, { signal: used.signal });
  session.addEventListener("unseated", () => dialog.close(), { signal: used.signal });
}

/** @param {import("../../net/wire.js").PassMade} made @param {string} title @param {string} how @param {string} terms a message's id */
export async function showPass({ link, minutes, qr }, title, how, terms) {
  await Promise.all(["screens/lobby/dialogs", "features/absence/absence"].map(loadStyles));
  const field = linkField(t("pass-link"));
  field.value = link;
  const body = [
    qrPicture(qr, t("pass-qr")),
    el("p", {}, how),
    el("div", { class: "invitation-link" }, field, copyButton(field)),
    el("p", { class: "aside" }, t(terms, { minutes })),
  ];
  return openDialog(title, body, { look: "life-dialog pass" });
}

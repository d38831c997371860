/** Telling people what has become of a seat. */

import { openDialog, toast } from "../../lib/dialog.js";
import { button, el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {import("../../lib/types.js").Room} room */
export function tellNotice({ notice, seats, waiting, you }) {
  const player = [...seats, ...waiting].find((one) => one?.id === notice?.player);
  if (!notice || !player) return;
  toast(t(`notice-${notice.kind}`, { name: player.name, whose: player.id === you ? "mine" : "" }));
}

/** @param {string | undefined} name whose seat this device has lost, if that is known */
export function tellUnseated(name) {
  explain(t("unseated-title"), name ? t("unseated-moved", { name }) : t("unseated-unknown"));
}

/** It stays until it is read. @param {string} title @param {string} text */
export function explain(title, text) {
  const actions = [button(t("life-understood"), () => dialog.close(), "primary")];
  const dialog = openDialog(title, [el("p", {}, text)], { actions });
}

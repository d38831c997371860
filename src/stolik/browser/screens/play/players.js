/** Finding people at the table. */

import { t } from "../../ui/words.js";

/** @typedef {import("../../net/wire.js").PageTable} Shown */

/** @param {Shown} shown */
export function playerToMove({ turn, room }) {
  return turn && room.phase === "playing" ? room.seats[turn - 1] : null;
}

/** @param {Shown} shown @param {string} id */
export function nameOf({ room }, id) {
  return room.seats.find((player) => player?.id === id)?.name ?? "";
}

/** What somebody with a token and no seat waits for. @param {Shown["room"]} room */
export function waitingText({ seats, you }) {
  const name = seats.find((player) => player?.heir === you)?.name;
  return name ? t("heir-waiting", { name }) : t("watch-queued");
}

/** The ids of all who hold a token. @param {Shown["room"]} room */
export function tokenHolders({ seats, waiting, resting }) {
  return [...seats, ...waiting, ...resting].flatMap((player) =>
    player ? [player.id, player.heir] : [],
  );
}

/** A member who is not playing now. @param {Shown["room"]} room */
export function isResting({ resting, you }) {
  return resting.some(({ id }) => id === you);
}

/** At a slow table, somebody who is away is first waited for. @param {import("../../net/wire.js").PlayerShown | null} player */
export function isGone(player) {
  return Boolean(player?.away) && (player?.awaited_until ?? 0) * 1000 < Date.now();
}

/** Whether there is anybody to write to. @param {Shown["room"]} room */
export function hasCompany({ seats, waiting, resting }) {
  return [...seats, ...waiting, ...resting].filter((one) => one && !one.level).length > 1;
}

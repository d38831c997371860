/** What can be done with one seat before a game. */

import { openDialog, toastError } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { isGone } from "../play/players.js";
import { askName } from "./name-form.js";
import { rename, swap } from "./seats.js";

/** @typedef {import("./pending-changes.js").Setup} Setup */
/** @typedef {import("../../net/wire.js").PlayerShown} Player */

const EMPTY = "human";

/** @typedef {[label: string, choose: () => unknown]} Choice */

/** @param {Setup} setup @param {Player | null} player @param {number} index */
function seatChoices(setup, player, index) {
  const { room, hosting, game } = setup;
  const seat = index + 1;
  const local = player && setup.locals.has(player.id);
  const movable = hosting && player?.id !== room.host;
  const passes = () => import("../../features/absence/passes.js");
  const tokenOf = (/** @type {string | null} */ id) => setup.locals.get(id ?? "")?.token;
  const move = async (/** @type {Player} */ { id }) =>
    (await passes()).moveSeat(setup.session, id, tokenOf(id));
  const giveBack = async (/** @type {Player} */ person) =>
    (await passes()).giveSeatBack(setup.session, person, tokenOf(room.host));
  /** @type {(Choice | false | null)[]} */
  const choices = [
    local && ["sit-rename", () => askNewName(setup, player)],
    local && ["pass-move", () => move(player).catch(toastError)],
    setup.leading &&
      !!player &&
      isGone(player) && ["pass-give", () => giveBack(player).catch(toastError)],
    hosting && index > 0 && ["lobby-earlier", () => swap(setup, index, index - 1)],
    hosting && seat < room.seats.length && ["lobby-later", () => swap(setup, index, index + 1)],
    movable &&
      player &&
      !local && [
        "lobby-free",
        () =>
          setup.act("set-seat", { seat, to: EMPTY }, ({ seats }) => seats.splice(index, 1, null)),
      ],
    movable &&
      room.seats.length > game.players[0] && [
        "lobby-remove",
        () => setup.act("remove-seat", { seat }, ({ seats }) => seats.splice(index, 1)),
      ],
    local && [
      "lobby-leave",
      () => setup.act("leave", {}, ({ seats }) => seats.splice(index, 1, null), player.id),
    ],
  ];
  return choices.filter((choice) => !!choice);
}

/** @param {Setup} setup @param {Player | null} player @param {number} index */
export function openSeatMenu(setup, player, index) {
  const buttons = seatChoices(setup, player, index).map(([label, choose]) =>
    button(t(label), () => {
      dialog.close();
      choose();
    }),
  );
  const dialog = openDialog(player?.name ?? t("lobby-empty"), buttons, { look: "seat-choices" });
}

/** @param {Setup} setup @param {Player} player */
function askNewName(setup, player) {
  askName(t("sit-rename"), {
    label: t("sit-their-name"),
    name: player.name,
    action: t("sit-save"),
    submit: (name) => rename(setup, player.id, name),
  });
}

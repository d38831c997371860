/** A request to take a move back or to end the game, while it waits for everyone's answer. */

import { nameOf } from "../../screens/play/players.js";
import { toast, toastError } from "../../ui/dialog.js";
import { button, el, fill } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../net/wire.js").RoomShown} Room */

/** `words` starts the ids of each one's messages. */
const TAKE_BACK = /** @type {const} */ ({
  field: "take_back",
  command: "answer-take-back",
  title: "bar-take-back",
  words: "undo",
});
const END = /** @type {const} */ ({
  field: "ending",
  command: "answer-end",
  title: "end-title",
  words: "end",
});

/** @param {import("../../screens/play/play.js").Play} play @param {Room} before */
export function agreements(play, before) {
  return [question(play, TAKE_BACK, before), question(play, END, before)];
}

/** @param {import("../../screens/play/play.js").Play} play @param {typeof TAKE_BACK | typeof END} kind @param {Room} before @returns {import("../../screens/play/play.js").Part} */
function question(play, { field, command, title, words }, before) {
  const { session } = play;
  const note = el("section", { class: "question paper", "aria-label": t(title) });
  let drawn = "";

  /** @param {boolean} agree */
  async function answer(agree) {
    note.remove();
    try {
      await session.command(command, { agree });
    } catch (error) {
      toastError(error);
      drawn = "";
      play.refresh();
    }
  }

  /** @param {Room} room */
  function tellOutcome(room) {
    if (before.game_number === room.game_number) {
      const dropped = before[field] && !room[field] && room.phase === "playing";
      const undone = before.epoch !== room.epoch;
      // With other people, a notice tells of it.
      const alone = room.seats.filter((player) => player && !player.level).length === 1;
      if (undone && alone) toast(t("undo-done"));
      else if (dropped && !undone) toast(t(`${words}-dropped`));
    }
    before = room;
  }

  return {
    show(shown) {
      tellOutcome(shown.room);
      const request = shown.room[field];
      // On a shared device, each is asked behind their own cover.
      if (!request || !shown.seat || play.sharing?.covered()) {
        drawn = "";
        return note.remove();
      }
      const undecided = !request.agreed.includes(shown.room.you ?? "");
      const awaited = undecided ? "" : whoIsAwaited(shown.room, request.agreed, words);
      const state = `${request.by} ${undecided} ${awaited}`;
      if (state === drawn) return;
      drawn = state;
      const name = nameOf(shown, request.by);
      const text = undecided ? t(`${words}-asked`, { name }) : t(`${words}-waiting`);
      const choices = undecided
        ? [
            button(t(`${words}-refuse`), () => answer(false)),
            button(t(`${words}-agree`), () => answer(true), "primary"),
          ]
        : [button(t("cancel"), () => answer(false))];
      play.stage.prepend(
        fill(
          note,
          el("p", {}, text, " ", awaited && el("small", {}, awaited)),
          el("div", {}, choices),
        ),
      );
      play.announce(`${text} ${awaited}`);
    },
  };
}

/** @param {Room} room @param {string[]} agreed @param {string} words */
function whoIsAwaited({ seats, slow_days }, agreed, words) {
  const awaited = seats.flatMap((one) =>
    one && !one.level && !agreed.includes(one.id) ? one : [],
  );
  const names = awaited
    .map(({ name, away }) => (away ? `${name} (${t("away")})` : name))
    .join(", ");
  const anyAway = awaited.some(({ away }) => away);
  return [
    t("agree-awaited", { names }),
    anyAway ? t(`${words}-not-forever`, { days: slow_days ?? 0 }) : "",
  ]
    .join(" ")
    .trim();
}

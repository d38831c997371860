/** A request to take a move back or to end the game, while it waits for everyone's answer. */

import { toast, toastError } from "../../lib/dialog.js";
import { button, el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "./players.js";

/** @typedef {import("../../lib/types.js").Room} Room */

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

/** @param {import("./play.js").Play} play @param {Room} before */
export function agreements(play, before) {
  return [question(play, TAKE_BACK, before), question(play, END, before)];
}

/** @param {import("./play.js").Play} play @param {typeof TAKE_BACK | typeof END} kind @param {Room} before @returns {import("./play.js").Part} */
function question(play, { field, command, title, words }, before) {
  const { session } = play;
  const note = el("section", { class: "question paper", "aria-label": t(title) });
  let drawn = "";

  /** A device answers for all who sit at it. @param {boolean} agree @param {{token: string}[]} people */
  async function answer(agree, people) {
    note.remove();
    try {
      for (const { token } of agree ? people : people.slice(0, 1)) {
        await session.command(command, { agree }, token);
      }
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
      if (before.epoch !== room.epoch) toast(t("undo-done"));
      else if (dropped) toast(t(`${words}-dropped`));
    }
    before = room;
  }

  return {
    show(shown) {
      tellOutcome(shown.room);
      const request = shown.room[field];
      const people = play.people();
      if (!request || people.length === 0) {
        drawn = "";
        return note.remove();
      }
      const undecided = people.filter(({ id }) => !request.agreed.includes(id));
      const awaited = undecided.length ? "" : whoIsAwaited(shown.room, request.agreed);
      const state = `${request.by} ${undecided.length > 0} ${awaited}`;
      if (state === drawn) return;
      drawn = state;
      const name = nameOf(shown, request.by);
      const text = undecided.length ? t(`${words}-asked`, { name }) : t(`${words}-waiting`);
      const choices = undecided.length
        ? [
            button(t(`${words}-refuse`), () => answer(false, undecided)),
            button(t(`${words}-agree`), () => answer(true, undecided), "primary"),
          ]
        : [button(t("cancel"), () => answer(false, people))];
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

/** @param {Room} room @param {string[]} agreed */
function whoIsAwaited({ seats }, agreed) {
  const awaited = seats.flatMap((one) =>
    one && !one.level && !agreed.includes(one.id) ? one : [],
  );
  const names = awaited
    .map(({ name, away }) => (away ? `${name} (${t("away")})` : name))
    .join(", ");
  const anyAway = awaited.some(({ away }) => away);
  return [t("agree-awaited", { names }), anyAway ? t("agree-not-forever") : ""].join(" ").trim();
}

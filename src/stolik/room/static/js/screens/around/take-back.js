/** A request to take a move back, while it waits for everyone's answer. */

import { toast, toastError } from "../../lib/dialog.js";
import { button, el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameOf } from "./players.js";

/** @param {import("../play.js").Play} play @returns {import("../play.js").Part} */
export function takeBackQuestion(play) {
  const { session } = play;
  const note = el("section", { class: "question paper", "aria-label": t("bar-take-back") });
  let before = session.shown?.room;
  let drawn = "";

  /** A device answers for all who sit at it. @param {boolean} agree @param {{token: string}[]} people */
  async function answer(agree, people) {
    note.remove();
    try {
      for (const { token } of agree ? people : people.slice(0, 1)) {
        await session.command("answer-take-back", { agree }, token);
      }
    } catch (error) {
      toastError(error);
      drawn = "";
      play.refresh();
    }
  }

  /** @param {import("../../lib/types.js").Room} room */
  function tellOutcome(room) {
    if (before?.game_number === room.game_number) {
      if (before.epoch !== room.epoch) toast(t("undo-done"));
      else if (before.take_back && !room.take_back) toast(t("undo-dropped"));
    }
    before = room;
  }

  return {
    show(shown) {
      tellOutcome(shown.room);
      const request = shown.room.take_back;
      const people = play.people();
      if (!request || people.length === 0) {
        drawn = "";
        return note.remove();
      }
      const undecided = people.filter(({ id }) => !request.agreed.includes(id));
      const state = `${request.by} ${undecided.length > 0}`;
      if (state === drawn) return;
      drawn = state;
      const name = nameOf(shown, request.by);
      const text = undecided.length ? t("undo-asked", { name }) : t("undo-waiting");
      const choices = undecided.length
        ? [
            button(t("undo-refuse"), () => answer(false, undecided)),
            button(t("undo-agree"), () => answer(true, undecided), "primary"),
          ]
        : [button(t("cancel"), () => answer(false, people))];
      play.stage.prepend(fill(note, el("p", {}, text), choices));
      play.announce(text);
    },
  };
}

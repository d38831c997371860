/** A finished game's positions, on a table that takes no moves. */

import { marked } from "../../board/log.js";
import { mountTable } from "../../board/table.js";
import { ask, persist } from "../../net/api.js";
import { tokensAt } from "../../net/tokens.js";
import { toast, toastError } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { labelOf } from "../../ui/names.js";
import { t } from "../../ui/words.js";

/**
 * @typedef {import("../../net/wire.js").PageTable} Shown
 * @typedef {{step: number, seat: number}} Place after `step` moves, as `seat` saw it
 * @typedef {import("../../net/wire.js").PastPosition} Position
 * @typedef {Awaited<ReturnType<typeof finishedGame>>} FinishedGame
 */

/** @param {string} tableId @param {number} number @param {number | null} [seat] by default, mine */
export async function finishedGame(tableId, number, seat) {
  const path = `/room/tables/${tableId}/games/${number}`;
  /** @type {Shown} */
  const { room } = await ask(`/api/tables/${tableId}`, { token: tokensAt(tableId)[0] });
  // On a shared device, "you" would be anybody.
  const you = tokensAt(tableId).length === 1 ? seatThen(room, number) : 0;
  /** @type {Position} */
  const first = await ask(path, {
    query: { step: 0, seat: seat ?? (seatThen(room, number) || 1), you },
  });
  const players = first.names.map((name) => ({ name }));

  /**
   * Show it in `felt` until the dialog closes.
   * @param {HTMLElement} felt @param {HTMLDialogElement} dialog @param {(position: Position) => void} [onshow]
   */
  function mount(felt, dialog, onshow) {
    const mounting = mountTable(felt, first.game, null);
    dialog.addEventListener("close", async () => (await mounting).destroy());
    const wanted = { step: 0, seat: first.seat ?? 1, you };
    /** @type {Position | undefined} */
    let position;
    let epoch = 0;
    let loading = false;

    /** One request at a time, so that dragging a slider asks only for where it has got to. @param {Partial<Place>} change */
    async function go(change) {
      Object.assign(wanted, change);
      if (loading) return;
      loading = true;
      try {
        const table = await mounting;
        felt.ariaBusy = null;
        while (wanted.step !== position?.step || wanted.seat !== position.seat) {
          /** @type {Position} */
          const next = position ? await persist(() => ask(path, { query: wanted }), wait) : first;
          if (!dialog.open) return;
          // Only the very next move is shown in motion; anything else is a jump.
          if (next.step - 1 !== position?.step || next.seat !== position.seat) epoch += 1;
          position = next;
          felt.ariaBusy = null;
          table.show(asShown(next, room, epoch, you));
          onshow?.(next);
        }
      } catch (error) {
        felt.ariaBusy = "true";
        if (dialog.open) toastError(error);
      } finally {
        loading = false;
      }
    }

    /** The table is veiled, since it is not at the step that the controls show. */
    function wait() {
      felt.ariaBusy = "true";
      if (dialog.open) toast(t("offline"));
      return dialog.open;
    }

    go({});
    return { go, seat: () => wanted.seat };
  }

  return {
    path,
    names: first.names.map((name, index) =>
      labelOf({ you: `${you}` }, { id: `${index + 1}`, name }),
    ),
    seat: first.seat ?? 1,
    steps: first.steps,
    mount,
    /** @param {string} sentence */
    marked: (sentence) => marked(sentence, players),
  };
}

/** Seats move round between games. 0 is none. @param {Shown["room"]} room @param {number} number */
function seatThen({ you, results }, number) {
  const players = results.find((result) => result.number === number)?.players ?? [];
  return you ? players.indexOf(you) + 1 : 0;
}

/** The table as it was then: today's seats may hold other people. @param {Position} position @param {Shown["room"]} today @param {number} epoch @param {number} you @returns {Shown} */
function asShown(position, today, epoch, you) {
  const { game, rules, names, events } = position;
  /** @type {Shown["room"]} */
  const room = {
    ...today,
    game,
    rules,
    epoch,
    phase: position.over ? "over" : "playing",
    seats: names.map((name, index) => ({
      id: `seat-${index + 1}`,
      name,
      level: null,
      wins: 0,
      away: false,
      stand_in: false,
      heir: null,
    })),
    you: `seat-${you}`,
    events_from: events[0]?.index ?? 0,
    events_to: (events.at(-1)?.index ?? -1) + 1,
    hold_ms: 0,
    sheet: null,
    notices: [],
  };
  return { ...position, version: position.step, end: null, room };
}

/** Its styles are in history.css. @param {string} label @param {FinishedGame} game @param {(seat: number) => void} onchoose */
export function seatChoice(label, { names, seat }, onchoose) {
  const options = names.map((name, index) => el("option", { selected: index + 1 === seat }, name));
  const select = el("select", { class: "field", "aria-label": label }, options);
  select.addEventListener("change", () => onchoose(select.selectedIndex + 1));
  return el("label", { class: "history-hand" }, el("span", {}, label), select);
}

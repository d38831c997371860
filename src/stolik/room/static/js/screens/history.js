/** Stepping through a finished game, on a table that takes no moves. */

import { ask } from "../lib/api.js";
import { openDialog, toastError } from "../lib/dialog.js";
import { button, el, fill, icon, loadStyles, setProps } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { marked } from "../table/log.js";
import { mountTable } from "../table/table.js";
import { recordLink } from "./around/record.js";

/**
 * @typedef {import("../lib/types.js").Shown} Shown
 * @typedef {Shown & {step: number, steps: number, game: string, rules: string, names: string[]}} Position
 */

/** @param {string} tableId @param {number} number @param {number} [seat] whose hand is shown first */
export async function openFinishedGame(tableId, number, seat = 1) {
  /** @param {{step: number, seat: number}} query @returns {Promise<Position>} */
  const load = (query) => ask(`/room/tables/${tableId}/games/${number}`, { query });
  const wanted = { step: 0, seat };
  const [first, { room }] = await Promise.all([
    load(wanted),
    ask(`/api/tables/${tableId}`),
    loadStyles("history"),
  ]);
  const felt = el("div", { class: "review-table" });
  const told = el("p", { class: "review-told", role: "status", tabindex: 0 });
  const stepper = makeStepper(first.steps, (step) => go({ step }));
  const panel = el("div", { class: "review-panel paper" }, told, stepper.element);
  const dialog = openDialog(t("review-title", { number }), [felt, panel], { look: "review" });
  dialog.classList.remove("paper");
  const hands = handChoice(first.names, seat, (chosen) => go({ seat: chosen }));
  dialog.querySelector("h2")?.after(hands, recordLink(tableId, number));
  const mounting = mountTable(felt, first.game, null);
  dialog.addEventListener("close", async () => (await mounting).destroy());
  const table = await mounting;

  let position = first;
  let epoch = 0;
  let loading = false;

  /** @param {Position} next */
  function show(next) {
    // Only the very next move is shown in motion; anything else is a jump.
    if (next.step !== position.step + 1 || next.seat !== position.seat) epoch += 1;
    position = next;
    table.show(asShown(next, room, epoch));
    const sentences = next.events.flatMap((event) => event.text ?? []);
    const players = first.names.map((/** @type {string} */ name) => ({ name }));
    fill(told, next.step === 0 ? t("review-start") : marked(sentences.join(" "), players));
  }

  /** One request at a time, so that dragging the slider asks only for where it has got to. @param {Partial<typeof wanted>} change */
  async function go(change) {
    Object.assign(wanted, change);
    if (loading) return;
    loading = true;
    try {
      while (wanted.step !== position.step || wanted.seat !== position.seat) {
        const next = await load(wanted);
        if (!dialog.open) return;
        show(next);
      }
    } catch (error) {
      toastError(error);
    } finally {
      loading = false;
    }
  }

  if (!dialog.open) return;
  dialog.addEventListener("keydown", stepper.onkeydown);
  show(first);
  stepper.focus();
}

/** The table as it was then: today's seats may hold other people. @param {Position} position @param {Shown["room"]} today @param {number} epoch @returns {Shown} */
function asShown(position, today, epoch) {
  const { game, rules, names, seat, events } = position;
  /** @type {Shown["room"]} */
  const room = {
    ...today,
    game,
    rules,
    epoch,
    phase: position.over ? "over" : "playing",
    seats: names.map((name, index) => ({ id: `seat-${index + 1}`, name, level: null, wins: 0 })),
    you: `seat-${seat}`,
    events_from: events[0]?.index ?? 0,
    events_to: (events.at(-1)?.index ?? -1) + 1,
    hold_ms: 0,
    sheet: null,
  };
  return { ...position, version: position.step, room };
}

/** @param {string[]} names @param {number} seat @param {(seat: number) => void} onchoose */
function handChoice(names, seat, onchoose) {
  const options = names.map((name, index) => el("option", { selected: index + 1 === seat }, name));
  const select = el("select", { class: "field" }, options);
  select.addEventListener("change", () => onchoose(select.selectedIndex + 1));
  return el("label", { class: "review-hand" }, el("span", {}, t("review-hand")), select);
}

/** @param {number} steps @param {(step: number) => void} onstep */
function makeStepper(steps, onstep) {
  const slider = el("input", { type: "range", max: steps, "aria-label": t("review-move") });
  const count = el("span", { class: "review-count", "aria-hidden": "true" });
  const now = () => slider.valueAsNumber;
  const ways = [
    { label: t("review-first"), key: "Home", path: "M6 6v12M17 6l-6 6 6 6", to: () => 0 },
    { label: t("review-back"), key: "ArrowLeft", path: "M15 6l-6 6 6 6", to: () => now() - 1 },
    { label: t("review-on"), key: "ArrowRight", path: "M9 6l6 6-6 6", to: () => now() + 1 },
    { label: t("review-last"), key: "End", path: "M18 6v12M7 6l6 6-6 6", to: () => steps },
  ];
  const [first, back, on, last] = ways.map(({ label, key, path, to }) => {
    const look = key === "ArrowRight" ? "primary" : "";
    return button(icon(path), () => moveTo(to()), look, { "aria-label": label, title: label });
  });

  /** @param {number} step */
  function mark(step) {
    slider.valueAsNumber = step;
    setProps(slider, { "aria-valuetext": t("review-count", { step: now(), steps }) });
    fill(count, `${now()} / ${steps}`);
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const way of [first, back]) way.ariaDisabled = String(now() === 0);
    for (const way of [on, last]) way.ariaDisabled = String(now() === steps);
  }

  /** @param {number} step */
  function moveTo(step) {
    mark(step);
    onstep(now());
  }

  slider.addEventListener("input", () => moveTo(now()));
  mark(0);
  return {
    element: el("div", { class: "review-stepper" }, slider, first, back, count, on, last),
    focus: () => on.focus(),
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      const way = ways.find(({ key }) => key === event.key);
      if (!way || event.altKey || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      moveTo(way.to());
    },
  };
}

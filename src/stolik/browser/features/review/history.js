/** Stepping through a finished game, on a table that takes no moves. */

import { gamePath, REVIEW_ICON, recordLink } from "../../screens/result/record.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill, icon, loadStyles, setProps } from "../../ui/dom.js";
import { BACK, NEXT } from "../../ui/icons.js";
import { patientButton } from "../../ui/patient-button.js";
import { loadWords, t } from "../../ui/words.js";
import { finishedGame, seatChoice } from "./finished.js";

/** @param {string} tableId @param {number} number @param {number | null} [seat] whose hand is shown first */
export function openFinishedGame(tableId, number, seat) {
  return stepThrough(gamePath(tableId, number), t("review-title", { number }), seat);
}

/** @param {string} path the game's @param {string} title @param {number | null} [seat] */
export async function stepThrough(path, title, seat) {
  const [game] = await Promise.all([
    finishedGame(path, seat),
    loadWords("review"),
    loadStyles("features/review/history"),
  ]);
  const felt = el("div", { class: "history-table" });
  const told = el("p", { class: "history-told", role: "status", tabindex: 0 });
  const stepper = makeStepper(game.steps, (step) => table.go({ step }));
  let shownStep = 0;
  const playOn = patientButton(
    t("review-play-on"),
    () => game.playOn({ step: shownStep, seat: table.seat() }),
    "",
  );
  const panel = el(
    "div",
    { class: "history-panel paper" },
    el("div", { class: "history-now" }, told, playOn),
    stepper.element,
  );
  const dialog = openDialog(title, [felt, panel], { look: "history" });
  dialog.classList.remove("paper");
  const table = game.mount(felt, dialog, ({ step, events, over }) => {
    shownStep = step;
    playOn.disabled = over;
    const sentences = events.flatMap((event) => event.text ?? []);
    fill(told, step === 0 ? t("history-start") : game.marked(sentences.join(" ")));
  });
  const hands = seatChoice(t("history-hand"), game, (chosen) => table.go({ seat: chosen }));
  const label = t("result-review");
  const review = patientButton(
    [icon(REVIEW_ICON), el("span", {}, label)],
    async () => (await import("./review.js")).openReview(path, table.seat()),
    "bare",
    { "aria-label": label, title: label },
  );
  dialog.querySelector("h2")?.after(hands, review, recordLink(path));
  dialog.addEventListener("keydown", stepper.onkeydown);
  stepper.focus();
}

/** @param {number} steps @param {(step: number) => void} onstep */
function makeStepper(steps, onstep) {
  const slider = el("input", { type: "range", max: steps, "aria-label": t("history-move") });
  const count = el("span", { class: "history-count", "aria-hidden": "true" });
  const now = () => slider.valueAsNumber;
  const ways = [
    { label: t("history-first"), key: "Home", path: "M6 6v12M17 6l-6 6 6 6", to: () => 0 },
    { label: t("history-back"), key: "ArrowLeft", path: BACK, to: () => now() - 1 },
    { label: t("history-on"), key: "ArrowRight", path: NEXT, to: () => now() + 1 },
    { label: t("history-last"), key: "End", path: "M18 6v12M7 6l6 6-6 6", to: () => steps },
  ];
  const [first, back, on, last] = ways.map(({ label, key, path, to }) => {
    const look = key === "ArrowRight" ? "primary" : "";
    return button(icon(path), () => moveTo(to()), look, { "aria-label": label, title: label });
  });

  /** @param {number} step */
  function mark(step) {
    slider.valueAsNumber = step;
    setProps(slider, { "aria-valuetext": t("history-count", { step: now(), steps }) });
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
    element: el("div", { class: "history-stepper" }, slider, first, back, count, on, last),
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

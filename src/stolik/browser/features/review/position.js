/** One decision: the table as its player saw it, and the verdict. */

import { button, el, fill, icon } from "../../ui/dom.js";
import { BACK, NEXT } from "../../ui/icons.js";
import { patientButton } from "../../ui/patient-button.js";
import { t } from "../../ui/words.js";
import { comparison, costTag } from "./verdicts.js";

/** @typedef {import("./verdicts.js").Verdict} Verdict */

/** @param {import("./review.js").Review} review */
export function makePosition(review) {
  /** @type {Verdict | undefined} */
  let shown;
  const felt = el("div", { class: "review-table" });
  const told = el("div", { class: "review-told", role: "status", tabindex: 0 });
  const [back, on] = [
    { by: -1, label: t("history-back"), path: BACK },
    { by: 1, label: t("history-on"), path: NEXT },
  ].map(({ by, label, path }) =>
    button(icon(path), () => review.step(by), "", { "aria-label": label, title: label }),
  );
  const playOn = patientButton(t("review-play-on"), () => shown && review.playOn(shown), "primary");
  const controls = el("div", { class: "review-controls" }, back, on, playOn);
  const panel = el("div", { class: "review-panel paper" }, told, controls);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    review.step(by);
  }

  const props = { class: "review-position", "aria-label": t("review-position"), onkeydown };
  return {
    element: el("section", props, felt, panel),
    felt,
    focus: () => told.focus(),
    /** @param {Verdict | undefined} move @param {number} total */
    select(move, total) {
      panel.hidden = !move;
      if (move && move !== shown) {
        const title = el("h3", {}, t("review-move-of", { number: move.number, total }));
        const tag = move.mistake ? costTag(move.mistake) : el("span", {}, move.outlook);
        fill(told, el("div", { class: "review-line" }, title, tag), comparison(move, review.game));
        back.ariaDisabled = String(move.number === 1);
        on.ariaDisabled = String(move.number === total);
      }
      shown = move;
    },
  };
}

/** The chance to win, move by move. A tap, a drag or the arrow keys choose a move. */

import { el, fill, setProps, svg } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { costliest, percent } from "./verdicts.js";

/** @typedef {import("./verdicts.js").Verdict} Verdict */

/** A long game has more moves than the chart has pixels, so a mark draws a near tap to itself. */
const MARK_REACH = 16;
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const MOST_TICKS = 6;

/** @param {(move: Verdict) => void} onchoose */
export function makeChart(onchoose) {
  /** @type {Verdict[]} */
  let moves = [];
  let total = 1;
  const [area, line] = ["area", "line"].map((look) => svg("path", { class: `chart-${look}` }));
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img" };
  const picture = svg("svg", { ...box, "aria-label": t("review-chart") }, area, line);
  const marks = el("div", { "aria-hidden": "true" });
  const cursor = el("div", { class: "chart-cursor", hidden: true });
  const slider = el("input", {
    type: "range",
    class: "unseen",
    min: 1,
    "aria-label": t("history-move"),
  });
  slider.addEventListener("input", () => choose(moves[slider.valueAsNumber - 1]));
  const levels = [100, 50, 0].map((level) =>
    el("span", { class: "chart-level", "--y": level, "aria-hidden": "true" }, `${level}%`),
  );
  const plot = el("div", { class: "chart-plot" }, levels, picture, cursor, marks, slider);
  const element = el("div", { class: "chart", onclick: point, onpointermove: drag }, plot);

  /** From 0 to 100, as is `y`. @param {number} number */
  const x = (number) => (total > 1 ? (100 * (number - 1)) / (total - 1) : 50);
  /** @param {Verdict} move */
  const at = ({ number, chance }) => ({ "--x": x(number), "--y": 100 * chance });

  /** @param {Verdict | undefined} move */
  function choose(move) {
    if (move) onchoose(move);
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    if (event.buttons) point(event);
  }

  /** @param {MouseEvent} event */
  function point({ clientX, clientY }) {
    const { left, bottom, width, height } = plot.getBoundingClientRect();
    const across = (/** @type {Verdict} */ move) => left + (width * x(move.number)) / 100 - clientX;
    /** @param {Verdict} move */
    const away = (move) => Math.hypot(across(move), bottom - height * move.chance - clientY);
    const near = moves.filter((move) => move.mistake && away(move) < MARK_REACH);
    choose(least(near, away) ?? least(moves, (move) => Math.abs(across(move))));
  }

  function ticks() {
    const step = TICK_STEPS.find((each) => total / each <= MOST_TICKS) ?? total;
    const numbers = Array.from({ length: total / step }, (_, index) => (index + 1) * step);
    return numbers.map((number) => el("span", { class: "chart-tick", "--x": x(number) }, number));
  }

  /** The costliest bear their number in the list, and lie on top. */
  function mistakes() {
    const listed = costliest(moves);
    const others = moves.filter((move) => move.mistake && !listed.includes(move));
    /** @param {Verdict} move @param {number} [rank] */
    const mark = (move, rank) => el("span", { class: "chart-mark", ...at(move) }, rank);
    /** @param {Verdict} move */
    const fall = (move) => {
      const cost = Math.min(move.mistake?.cost ?? 0, 1 - move.chance);
      return el("span", { class: "chart-fall", ...at(move), "--cost": 100 * cost });
    };
    const ranked = listed.map((move, index) => mark(move, index + 1)).reverse();
    return [...listed.map(fall), ...others.map((move) => mark(move)), ...ranked];
  }

  return {
    element,
    /** @param {Verdict[]} known @param {number} all how many there will be */
    draw(known, all) {
      [moves, total] = [known, all];
      const points = moves.map(({ number, chance }) => `${x(number)} ${100 - 100 * chance}`);
      const path = points.length > 0 && `M${points.join("L")}`;
      setProps(line, { d: path });
      setProps(area, { d: path && `${path}V100H${x(1)}Z` });
      setProps(picture, { "aria-label": described(moves) });
      setProps(slider, { max: moves.length });
      fill(marks, ticks(), mistakes());
    },
    /** @param {Verdict | undefined} move */
    select(move) {
      cursor.hidden = slider.disabled = !move;
      if (!move) return;
      setProps(cursor, at(move));
      slider.valueAsNumber = move.number;
      const title = t("review-move-of", { number: move.number, total });
      const parts = [title, move.played, move.outlook, move.mistake && t("review-a-mistake")];
      setProps(slider, { "aria-valuetext": parts.filter(Boolean).join(", ") });
    },
  };
}

/** The chart in words. @param {Verdict[]} moves */
function described(moves) {
  const [best, worst] = [-1, 1].map((sign) => least(moves, ({ chance }) => sign * chance));
  if (!best || !worst) return t("review-chart");
  return t("review-chart-told", {
    first: percent(moves[0].chance),
    last: percent(moves[moves.length - 1].chance),
    best: best.number,
    highest: percent(best.chance),
    worst: worst.number,
    lowest: percent(worst.chance),
  });
}

/** @param {Verdict[]} moves @param {(move: Verdict) => number} measure @returns {Verdict | undefined} */
function least(moves, measure) {
  return moves.reduce((found, move) => (measure(move) < measure(found) ? move : found), moves[0]);
}

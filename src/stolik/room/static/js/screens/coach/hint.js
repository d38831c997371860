/** A hint as a panel: the suggested move and why, and the other moves beside it. */

import { button, el, icon } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { CROSS } from "../../lib/icons.js";
import { marked } from "../../table/log.js";

/** @typedef {{why: string, moves: {move: string, label: string, chance: number}[]}} Hint */

const MOST_OTHERS = 5;

/**
 * @param {Hint} hint @param {({name: string} | null)[]} players
 * @param {(move: string) => unknown} choose @param {() => void} close
 */
export function hintPanel({ why, moves }, players, choose, close) {
  const [best, ...others] = moves.slice(0, 1 + MOST_OTHERS).map(({ move, label, chance }) => ({
    ontap: () => choose(move),
    words: marked(label.replace(/^./, (first) => first.toUpperCase())),
    percent: Math.round(chance * 100),
  }));
  // A row of noughts would tell no move from another.
  const telling = [best, ...others].some(({ percent }) => percent > 0);
  const heading = [
    el("strong", {}, best.words),
    " ",
    telling && el("small", {}, t("hint-chance", { percent: best.percent })),
  ];
  const suggestion = [el("span", {}, heading), " ", el("span", {}, marked(why, players))];
  const rows = others.map(({ words, percent, ontap }) => {
    const label = [el("span", {}, words), " ", telling && el("b", {}, `${percent}%`)];
    return el("li", {}, button(label, ontap, "bare"));
  });
  const panel = el(
    "section",
    { class: "hint paper", "aria-label": t("hint") },
    button(suggestion, best.ontap, "bare hint-best"),
    button(icon(CROSS), close, "bare hint-close", { "aria-label": t("hint-close") }),
    rows.length > 0 && el("ul", { "aria-label": t("hint-others") }, rows),
  );
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  return panel;
}

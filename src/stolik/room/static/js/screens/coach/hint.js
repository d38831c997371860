/** A hint as a panel: the suggested move and why, and the other moves beside it. */

import { button, el, icon } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { CROSS } from "../../lib/icons.js";
import { marked } from "../../table/log.js";

/** @typedef {{why: string, moves: {move: string, label: string, outlook: string | false}[]}} Hint */

const MOST_OTHERS = 5;

/**
 * @param {Hint} hint @param {({name: string} | null)[]} players
 * @param {(move: string) => unknown} choose @param {() => void} close
 */
export function hintPanel({ why, moves }, players, choose, close) {
  const [best, ...others] = moves.slice(0, 1 + MOST_OTHERS).map(({ move, label, outlook }) => ({
    ontap: () => choose(move),
    words: marked(label.replace(/^./, (first) => first.toUpperCase())),
    outlook,
  }));
  const heading = [
    el("strong", {}, best.words),
    " ",
    best.outlook && el("small", {}, best.outlook),
  ];
  const suggestion = [el("span", {}, heading), " ", el("span", {}, marked(why, players))];
  const rows = others.map(({ words, outlook, ontap }) => {
    const label = [el("span", {}, words), " ", outlook && el("b", {}, outlook)];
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

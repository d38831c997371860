/** A hint as a panel: the suggested move and why, and the other moves beside it. */

import { marked } from "../../board/log.js";
import { button, el, icon } from "../../ui/dom.js";
import { CROSS } from "../../ui/icons.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../net/wire.js").HintShown} Hint */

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

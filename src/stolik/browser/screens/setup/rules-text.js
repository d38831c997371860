/** The rules in force, for anybody at a table to read. */

import { ask } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { el, fill, loadStyles } from "../../ui/dom.js";
import { loadWords, t } from "../../ui/words.js";
import { explainRules, houseRuleList } from "./rules.js";

/** @typedef {import("../../net/wire.js").Section} Section */

/** @param {string} game @param {string} rules @param {number} players */
export async function openRules(game, rules, players) {
  await Promise.all([loadStyles("screens/lobby/dialogs"), loadWords("lobby")]);
  const text = el("div", { class: "rules-text" }, t("entry-loading"));
  openDialog(t("rules-in-force"), [text]);
  try {
    /** @type {[import("../../net/wire.js").RulesExplained, import("../../net/wire.js").RulesWorded]} */
    const [inForce, { sections }] = await Promise.all([
      explainRules(game, rules, players),
      ask("/room/rules/text", { query: { game, rules, players } }),
    ]);
    const changes = houseRuleList(inForce);
    fill(
      text,
      changes && el("section", {}, el("h3", {}, t("rules-house")), changes),
      sections.map(section),
    );
  } catch (error) {
    fill(text, /** @type {Error} */ (error).message);
  }
}

/** @param {Section} section */
function section({ title, paragraphs, table = [] }) {
  const rows = table.map(([thing, ...cells]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, thing),
      cells.map((cell) => el("td", {}, cell)),
    ),
  );
  return el(
    "section",
    {},
    el("h3", {}, title),
    paragraphs.map((paragraph) => el("p", {}, paragraph)),
    rows.length > 0 && el("table", {}, el("tbody", {}, rows)),
  );
}

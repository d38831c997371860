/** The rules in force, for anybody at a table to read. */

import { ask } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { el, fill, loadStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/**
 * @typedef {{title: string, paragraphs: string[], table: string[][]}} Section
 * @typedef {{name: string, question: string, example: string, value: string, usual: string, range?: number[], choices?: {value: string, label: string}[]}} Option
 * @typedef {{text: string, preset: string, partners: boolean, options: Option[], sections: Section[]}} Explained
 */

await loadStyles("entry");

/** @type {Map<string, Promise<Explained>>} */
const explained = new Map();

/** @param {string} game @param {string} rules @param {number} players @returns {Promise<Explained>} */
export function explainRules(game, rules, players) {
  const key = `${game} ${players} ${rules}`;
  const asking = explained.get(key) ?? ask("/room/rules", { query: { game, rules, players } });
  explained.set(key, asking);
  asking.catch(() => explained.delete(key));
  return asking;
}

/** The answers that differ from the preset's. @param {Explained} rules */
export function houseRuleList({ options }) {
  const items = options
    .filter(({ value, usual }) => value !== usual)
    .map(({ question, value, choices }) => {
      const answer = choices?.find((choice) => choice.value === value)?.label ?? value;
      return el("li", {}, question, " ", el("strong", {}, answer));
    });
  return items.length > 0 && el("ul", { class: "house-rule-list" }, items);
}

/** @param {string} game @param {string} rules @param {number} players */
export async function openRules(game, rules, players) {
  const text = el("div", { class: "rules-text" }, t("entry-loading"));
  openDialog(t("rules-in-force"), [text]);
  try {
    const inForce = await explainRules(game, rules, players);
    const changes = houseRuleList(inForce);
    fill(
      text,
      changes && el("section", {}, el("h3", {}, t("rules-house")), changes),
      inForce.sections.map(section),
    );
  } catch (error) {
    fill(text, /** @type {Error} */ (error).message);
  }
}

/** @param {Section} section */
function section({ title, paragraphs, table }) {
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

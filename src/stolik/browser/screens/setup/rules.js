/** The options of the rules in force, and how they differ from their preset. */

import { ask } from "../../net/api.js";
import { el } from "../../ui/dom.js";

/**
 * @typedef {import("../../net/wire.js").OptionExplained} Option
 * @typedef {import("../../net/wire.js").RulesExplained} Explained
 */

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

/** Every option of a game, as a question for the host. */

import { openDialog } from "../../ui/dialog.js";
import { button, el, fill } from "../../ui/dom.js";
import { radios } from "../../ui/radios.js";
import { t } from "../../ui/words.js";
import { answer, chooseRules } from "./rule-choice.js";
import { explainRules } from "./rules.js";

/** @typedef {import("../lobby/pending-changes.js").Setup} Setup */
/** @typedef {import("./rules.js").Option} Option */

/** @param {Setup} setup */
export async function openHouseRules(setup) {
  const questions = el("div", { class: "house-rules" }, t("entry-loading"));
  const draw = async () => {
    const { game, rules, seats } = setup.room;
    try {
      const { options } = await explainRules(game, rules, seats.length);
      const [common, rest] = [true, false].map((first) =>
        options.filter((option) => option.common === first),
      );
      const open = common.length === 0 || rest.some(({ value, usual }) => value !== usual);
      const more = el("summary", {}, t("rules-more", { count: rest.length }));
      fill(
        questions,
        byTopic(setup, common),
        rest.length > 0 && el("details", { open }, more, byTopic(setup, rest)),
      );
    } catch (error) {
      fill(questions, /** @type {Error} */ (error).message);
    }
  };
  const reset = () =>
    chooseRules(
      setup,
      setup.room.rules.split(" ").filter((word) => !word.includes("=")),
    ).then(draw);
  const actions = [
    button(t("rules-reset"), reset, "bare"),
    button(t("rules-done"), () => dialog.close(), "primary"),
  ];
  const dialog = openDialog(t("rules-house"), [questions], { actions });
  await draw();
}

/** @param {Setup} setup @param {Option[]} options */
function byTopic(setup, options) {
  return [...new Set(options.map(({ topic }) => topic))].map((topic) =>
    el(
      "section",
      {},
      topic && el("h3", {}, topic),
      options.filter((option) => option.topic === topic).map((option) => question(setup, option)),
    ),
  );
}

/** @param {Setup} setup @param {Option} option */
function question(setup, { name, question, example, value, usual, range, choices }) {
  const mark = el("em", { hidden: value === usual }, t("rules-changed"));
  const asked = el(
    "span",
    {},
    el("strong", {}, question),
    " ",
    mark,
    " ",
    el("span", { class: "aside" }, example),
  );
  /** @param {{value: string}} choice */
  const choose = ({ value }) => {
    mark.hidden = value === usual;
    return answer(setup, name, value === usual ? null : value);
  };
  if (choices) return radios(`option-${name}`, asked, choices, value, choose);
  const [min, max] = range ?? [];
  const field = el("input", { class: "field", type: "number", required: true, min, max, value });
  field.addEventListener(
    "change",
    () => field.reportValidity() && choose({ value: String(field.valueAsNumber) }),
  );
  return el("label", { class: "number-question" }, asked, field);
}

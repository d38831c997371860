/** Which game is next, and by what rules. The host chooses; the others read. */

import { toastError } from "../../ui/dialog.js";
import { button, el, icon } from "../../ui/dom.js";
import { radios } from "../../ui/radios.js";
import { t } from "../../ui/words.js";
import { BASIC, lastChoice, rememberChoice } from "./choices.js";
import { houseRuleList } from "./rules.js";

/** @typedef {import("../lobby/pending-changes.js").Setup} Setup */
/** @typedef {import("./choices.js").Game} Game */

const BOOK = "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14";
const HOUSE = "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10";

/** @param {Setup} setup */
export function ruleChoice(setup) {
  const { room, game, rules, hosting } = setup;
  const read = () =>
    import("./rules-text.js").then(
      ({ openRules }) => openRules(room.game, room.rules, room.seats.length),
      toastError,
    );
  const change = () =>
    import("./house-rules.js").then(({ openHouseRules }) => openHouseRules(setup), toastError);
  const preset = game.presets.find(({ name }) => name === rules?.preset);
  return [
    el("h2", {}, t("lobby-game")),
    ...(hosting
      ? hostsChoices(setup)
      : [preset && el("p", { class: "preset" }, presetLabel(preset))]),
    rules && houseRuleList(rules),
    el(
      "div",
      { class: "lobby-more" },
      hosting &&
        button([icon(HOUSE), t("rules-house")], change, "bare", {
          id: "house-rules",
        }),
      button([icon(BOOK), t("rules-read")], read, "bare", { id: "read-rules" }),
    ),
  ];
}

/** @param {Setup} setup */
function hostsChoices(setup) {
  const { room, game, offer } = setup;
  const games = offer.games.map((other) => ({ value: other.name, label: other.title, other }));
  const presets = game.presets.map((preset) => ({
    value: preset.name,
    label: presetLabel(preset),
  }));
  const [first, ...changes] = room.rules.split(" ");
  const short = game.short_game;
  const [option, value] = short?.split("=") ?? [];
  const shortened = setup.rules?.options.find(({ name }) => name === option);
  const answered = shortened?.choices?.find((choice) => choice.value === value)?.label ?? value;
  /** A short game stays short, whatever the preset. @param {{value: string}} preset */
  const choosePreset = (preset) =>
    chooseRules(setup, [preset.value, ...changes.filter((change) => change === short)]);
  return [
    radios(
      "game",
      t("lobby-which-game"),
      games,
      game.name,
      ({ other }) => chooseGame(setup, other),
      "joined",
    ),
    radios(
      "preset",
      t("lobby-preset"),
      presets,
      presets.some((p) => p.value === first) ? first : setup.rules?.preset,
      choosePreset,
      "stacked",
    ),
    short &&
      el(
        "label",
        { class: "lobby-check" },
        el("input", {
          id: "short-game",
          type: "checkbox",
          checked: changes.includes(short),
          onchange: (event) => answer(setup, option, event.target.checked ? value : null),
        }),
        el(
          "span",
          {},
          el("strong", {}, t("lobby-short")),
          " ",
          el("span", { class: "aside" }, shortened && `${shortened.question} ${answered}`),
        ),
      ),
  ];
}

/** @param {Game["presets"][number]} preset */
function presetLabel({ title, length, summary }) {
  return [
    el("strong", {}, title),
    " ",
    el("small", {}, length),
    " ",
    el("span", { class: "aside" }, summary),
  ];
}

/** @param {Setup} setup @param {Game} game */
function chooseGame(setup, { name, players }) {
  const count = Math.min(setup.room.seats.length, Math.max(...players));
  const rules = setup.room.house_rules[name] ?? lastChoice(name).rules ?? BASIC;
  setup.rules = null;
  setup.act("configure", { game: name, rules }, (room) =>
    Object.assign(room, {
      game: name,
      rules,
      seats: room.seats.slice(0, count),
    }),
  );
}

/** @param {Setup} setup @param {string[]} words */
export async function chooseRules(setup, words) {
  const { game } = setup.room;
  const rules = words.join(" ");
  const done = await setup.act("configure", { game, rules }, (room) =>
    Object.assign(room, { rules }),
  );
  if (done) rememberChoice(game, { rules });
  return done;
}

/** @param {Setup} setup @param {string} option @param {string | null} value null for the preset's own */
export function answer(setup, option, value) {
  const others = setup.room.rules.split(" ").filter((word) => !word.startsWith(`${option}=`));
  return chooseRules(setup, value === null ? others : [...others, `${option}=${value}`]);
}

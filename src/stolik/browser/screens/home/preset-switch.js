/** On a game's card: the rules that Play will deal, and the other presets a tap away. */

import { el, fill } from "../../ui/dom.js";
import { radios } from "../../ui/radios.js";
import { t } from "../../ui/words.js";
import { BASIC, lastChoice, rememberChoice } from "../setup/choices.js";

/** @typedef {import("../setup/choices.js").Game} Game */

/** @param {Game} game */
export function presetSwitch(game) {
  const gist = el("p", { "aria-live": "polite" });
  const describe = () => {
    const { preset, changes } = remembered(game);
    fill(gist, changes.length ? t("home-house-rules", { count: changes.length }) : preset.gist);
  };
  /** House rules wait with their preset, so that a stray tap loses none. @param {{value: string}} chosen */
  const choose = ({ value }) => {
    const { preset, changes } = remembered(game);
    const left = [preset.name, ...changes].join(" ");
    const parked = { ...lastChoice(game.name).parked, [preset.name]: left };
    rememberChoice(game.name, { rules: parked[value] ?? value, parked });
    describe();
  };
  const choices = game.presets.map(({ name, title }) => ({ value: name, label: title }));
  const legend = t("home-rules", { game: game.title });
  const chosen = remembered(game).preset.name;
  describe();
  const pills = radios(`rules-${game.name}`, legend, choices, chosen, choose, "joined");
  return el("div", { class: "home-rules" }, pills, gist);
}

/** @param {Game} game */
function remembered({ name, presets }) {
  const words = (lastChoice(name).rules ?? BASIC).split(" ");
  const preset = presets.find((known) => known.name === words[0]) ?? presets[0];
  return { preset, changes: words.filter((word) => word.includes("=")) };
}

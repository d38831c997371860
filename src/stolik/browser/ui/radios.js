/** Choosing one thing of several. */

import { el } from "./dom.js";

/**
 * @template {{value: string, label: string | (string | Node)[]}} Choice
 * @param {string} name @param {string | HTMLElement} legend @param {Choice[]} choices
 * @param {string | undefined} chosen @param {(choice: Choice) => unknown} choose
 */
export function radios(name, legend, choices, chosen, choose, look = "") {
  const labels = choices.map((choice) => {
    const { value, label } = choice;
    const props = { id: `${name}-${value}`, name, checked: value === chosen };
    const input = el("input", { type: "radio", ...props, onchange: () => choose(choice) });
    return el("label", {}, input, el("span", {}, label));
  });
  return el(
    "fieldset",
    { class: `radios ${look}` },
    el("legend", {}, legend),
    el("div", {}, labels),
  );
}

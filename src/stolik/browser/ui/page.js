/** The frame of the screens that are read rather than played on. */

import { el, icon, loadStyles } from "./dom.js";
import { BACK } from "./icons.js";
import { languageSwitch } from "./language-switch.js";
import { loadWords } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

export function loadPage() {
  const styles = ["screens/lobby/dialogs", "ui/radios", "ui/page"].map(loadStyles);
  return Promise.all([...styles, loadWords("lobby"), loadWords("club")]);
}

/** @param {string} title @param {{href: string, label: string}} back @param {(Child | Child[])[]} rest */
export function page(title, { href, label }, ...rest) {
  const way = el(
    "a",
    { class: "button bare", href, "aria-label": label, title: label },
    icon(BACK),
  );
  const header = el("header", {}, way, el("h1", {}, title), languageSwitch());
  return el("div", { class: "page" }, header, ...rest);
}

/** @param {string} title @param {(Child | Child[])[]} body */
export function sheet(title, ...body) {
  return el("section", { class: "page-sheet paper" }, el("h2", {}, title), ...body);
}

/** @param {Child} text */
export function aside(text) {
  return el("p", { class: "aside" }, text);
}

/** @param {Child} title @param {Child} note @param {Child[]} after */
export function row(title, note, ...after) {
  return el("li", {}, el("div", {}, el("strong", {}, title), note && aside(note)), after);
}

/**
 * @param {string} label @param {[value: string | number, label: string][]} choices
 * @param {string | number} chosen @param {(value: string) => unknown} choose
 */
export function picker(label, choices, chosen, choose) {
  const options = choices.map(([value, text]) =>
    el("option", { value, selected: value === chosen }, text),
  );
  const select = el("select", { class: "field", "aria-label": label }, options);
  select.addEventListener("change", () => choose(select.value));
  return select;
}

/** A form that shows its refusal in place, and keeps what was typed.
 * @param {() => Promise<unknown>} submit @param {(Child | Child[])[]} body */
export function carefulForm(submit, ...body) {
  const problem = el("p", { class: "problem", role: "alert" });
  const form = el("form", { class: "page-form" }, ...body, problem);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    problem.textContent = "";
    await submit().catch((error) => {
      problem.textContent = error.message;
      problem.scrollIntoView({ block: "nearest" });
    });
    form.ariaBusy = null;
  });
  return form;
}

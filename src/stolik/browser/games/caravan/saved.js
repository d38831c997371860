/** Decks that the browser keeps by name. */

import { noteThingsChanged } from "../../features/person/changed.js";
import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { recall, remember } from "../../ui/storage.js";
import { t } from "../../ui/words.js";

/** @param {string} game @returns {{title: string, cards: string[]}[]} */
export function savedDecks(game) {
  return recall(`decks:${game}`, []);
}

/** @param {string} game @param {string} title */
export function forgetDeck(game, title) {
  const others = savedDecks(game).filter((deck) => deck.title !== title);
  remember(`decks:${game}`, others);
  noteThingsChanged();
}

/** @param {string} game @param {{title: string, cards: string[]}} deck */
export function keepDeck(game, deck) {
  forgetDeck(game, deck.title);
  remember(`decks:${game}`, [...savedDecks(game), deck]);
}

/** Ask for a name, and save under it. @param {string} game @param {string[]} cards @param {() => void} saved */
export function askDeckName(game, cards, saved) {
  const field = el("input", { class: "field", required: true, pattern: ".*\\S.*", maxlength: 24 });
  const confirm = el("button", { class: "button primary", form: "deck-name" }, t("builder-save"));
  const form = el("form", { id: "deck-name" }, el("label", {}, t("builder-name"), field));
  field.addEventListener("input", () => {
    const taken = savedDecks(game).some(({ title }) => title === field.value.trim());
    confirm.textContent = t(taken ? "builder-replace" : "builder-save");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    keepDeck(game, { title: field.value.trim(), cards });
    dialog.close();
    saved();
  });
  const dialog = openDialog(t("builder-save-title"), [form], { actions: [confirm] });
  field.focus();
}

/** The score pad's first sheet: the games that are being written down, and beginning another. */

import { gameRow } from "../../features/review/game-list.js";
import { ask } from "../../net/api.js";
import { button, el, fill } from "../../ui/dom.js";
import { aside, carefulForm, picker, sheet } from "../../ui/page.js";
import { radios } from "../../ui/radios.js";
import { recall, remember } from "../../ui/storage.js";
import { t } from "../../ui/words.js";
import { BASIC } from "../setup/choices.js";
import { padSheet } from "./pad-sheet.js";

/** @typedef {import("./club.js").Club} Club */

/** @param {Club} club @param {number} [pad] the one to show */
export async function padSheets(club, pad) {
  const shown = pad && (await ask(`${club.path}/pads/${pad}`).catch(unlessGone));
  if (shown) return [await padSheet(club, shown)];
  const open = club.facts.open_pads.map((game) => gameRow(game, () => club.show("pad", game.id)));
  return [
    open.length > 0 && sheet(t("pad-open"), el("ul", { class: "page-list" }, open)),
    newPad(club),
  ];
}

/** @param {import("../../net/api.js").ApiError} error */
function unlessGone(error) {
  if (error.code !== "no-such-pad") throw error;
}

/** @param {Club} club */
function newPad({ id, path, facts, games, show }) {
  const kept = `pad-names:${id}`;
  const seated = facts.people.map(({ name }) => name).filter((name) => name !== t("home-unnamed"));
  const known = new Set([...seated, ...recall(kept, /** @type {string[]} */ ([]))]);
  /** In seating order or, where places are noted, in the order of finishing. @type {string[]} */
  let chosen = [];
  let game = games.find((one) => one.is_scored) ?? games[0];
  let rules = "";
  const [names, ruling] = [el("div", { class: "page-line pad-names" }), el("div")];
  const [how, begin] = [aside(""), el("button", { class: "button primary" })];
  const other = el("input", {
    class: "field",
    maxlength: 40,
    placeholder: t("pad-other"),
    "aria-label": t("pad-other"),
  });

  /** @param {string} name @returns {HTMLElement} its chip */
  function toggle(name) {
    known.add(name);
    chosen = chosen.includes(name) ? chosen.filter((one) => one !== name) : [...chosen, name];
    const chips = [...known].map(chip);
    fill(names, chips);
    return chips[[...known].indexOf(name)];
  }

  /** @param {string} name */
  function chip(name) {
    const place = chosen.indexOf(name) + 1;
    return button(place ? `${place}. ${name}` : name, () => toggle(name).focus(), "", {
      "aria-pressed": String(place > 0),
    });
  }

  function addOther() {
    const name = other.value.trim();
    if (name && !chosen.includes(name)) toggle(name);
    other.value = "";
  }

  /** @param {typeof game} next */
  function choose(next) {
    game = next;
    rules = facts.rules[game.name] ?? BASIC;
    /** @type {Map<string, string>} */
    const choices = new Map([[rules, t("pad-house-rules")]]);
    for (const { name, title } of game.presets) choices.set(name, title);
    fill(
      ruling,
      picker(t("lobby-preset"), [...choices], rules, (value) => {
        rules = value;
      }),
    );
    fill(how, t(game.is_scored ? "pad-seating" : "pad-finishing"));
    fill(begin, t(game.is_scored ? "pad-begin" : "pad-save-result"));
  }

  async function submit() {
    addOther();
    const places = game.is_scored ? [] : chosen.map((_, index) => index + 1);
    const pad = { game: game.name, rules, names: chosen, places };
    /** @type {import("../../net/wire.js").PadShown} */
    const made = await ask(`${path}/pads`, { body: { pad } });
    remember(
      kept,
      [...known].filter((name) => !seated.includes(name)),
    );
    await show("pad", made.id);
  }

  other.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    addOther();
  });
  choose(game);
  fill(names, [...known].map(chip));
  const titles = games.map((one) => ({ value: one.name, label: one.title, one }));
  return sheet(
    t("pad-new"),
    carefulForm(
      submit,
      radios(
        "pad-game",
        t("lobby-which-game"),
        titles,
        game.name,
        ({ one }) => choose(one),
        "joined",
      ),
      ruling,
      how,
      names,
      el("div", { class: "page-line" }, other, button(t("pad-add"), addOther)),
      begin,
    ),
  );
}

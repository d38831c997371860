/** What is asked of me, and the buttons that answer it. */

import { button, el, fill, icon, setProps } from "../ui/dom.js";
import { changeSettings, settings } from "../ui/settings.js";
import { deafen } from "../ui/slips.js";
import { t } from "../ui/words.js";
import { arrange } from "./layer.js";
import { marked } from "./log.js";

/** @typedef {import("./game.js").Action} Action */

const LONG_PROMPT = 56;
const SORT = "M4 6h9M4 12h6M4 18h3M17 5v14M13.5 15.5L17 19l3.5-3.5";

export class Bar {
  prompt = el("p", { class: "table-prompt", role: "status" });
  notice = el("p", { class: "table-notice", role: "alert" });
  actions = el("div", { class: "table-actions" });
  sort = button(icon(SORT), () => this.#sort(), "bare table-sort");
  /** @type {Map<string, {element: HTMLButtonElement, action: Action}>} */
  #buttons = new Map();
  #position = 0;
  #turn;

  /** @param {import("./turn.js").Turn} turn */
  constructor(turn) {
    this.#turn = turn;
  }

  /** @param {import("./game.js").Scene} scene */
  render(scene) {
    const turn = this.#turn;
    say(this.prompt, (turn.live && scene.prompt) || whoseTurn(turn), turn);
    this.prompt.toggleAttribute("data-long", String(this.prompt.textContent).length > LONG_PROMPT);
    say(this.notice, turn.notice, turn);
    const sorting = t("table-sort", { by: this.#nextOrder() });
    setProps(this.sort, { "aria-label": sorting, title: sorting, hidden: !turn.live });
    const actions = turn.live ? (scene.actions ?? []) : [];
    const movedOn = this.#position > 0 && this.#position !== turn.position;
    this.#position = turn.position;
    const buttons = actions.map((action) => this.#button(action, movedOn));
    arrange(this.actions, buttons);
  }

  /** @param {Action} action @param {boolean} movedOn the game has, perhaps under a finger */
  #button(action, movedOn) {
    const known = this.#buttons.get(action.key) ?? {
      element: button("", () => this.#buttons.get(action.key)?.action.ontap()),
      action,
    };
    this.#buttons.set(action.key, { ...known, action });
    setProps(known.element, {
      class: `button ${action.look ?? ""}`,
      disabled: action.disabled,
      "data-slot": action.slot,
      "aria-label": action.name,
      "aria-pressed": action.pressed !== undefined && String(action.pressed),
    });
    const [said, wasThere] = [known.element.textContent, known.element.isConnected];
    fill(known.element, action.label);
    if (movedOn && (!wasThere || said !== known.element.textContent)) deafen(known.element);
    return known.element;
  }

  #nextOrder() {
    if (this.#turn.hand.arranged) return settings.sort;
    return settings.sort === "rank" ? "suit" : "rank";
  }

  #sort() {
    const sort = this.#nextOrder();
    this.#turn.hand.arranged = false;
    changeSettings({ sort });
  }
}

/** A live region is touched only when its words change.
 * @param {HTMLElement} region @param {string} text @param {import("./turn.js").Turn} turn */
function say(region, text, turn) {
  if (region.dataset.said !== text) fill(region, text ? marked(text, turn.shown.room.seats) : []);
  region.dataset.said = text;
}

/** @param {import("./turn.js").Turn} turn */
function whoseTurn(turn) {
  const { shown } = turn;
  if (shown.over) return t("table-over");
  if (shown.turn === null) return "";
  if (turn.sending) return t("table-sending");
  if (turn.mine) return t("table-your-turn");
  const { seats, reading = [], you } = shown.room;
  const readers = seats.flatMap((one) =>
    one && one.id !== you && reading.includes(one.id) ? one.name : [],
  );
  if (readers.length)
    return t("table-readers", { names: readers.join(", "), count: readers.length });
  return t(turn.mayHurry ? "table-hurry" : "table-turn-of", { name: turn.name(shown.turn) });
}

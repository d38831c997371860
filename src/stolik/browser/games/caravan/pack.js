/** The whole pack laid out, for choosing a deck's cards by tapping. */

import { cardName, cardPicture } from "../../ui/card.js";
import { button, el, fill, icon, setProps } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../net/wire.js").DeckLimits} Limits */

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const SUITS = [..."SHCD"];
const JOKER = "JK";

/** @param {Limits} limits @param {() => void} changed @param {(why: string) => void} refused @param {() => void} picked by hand */
export function packPicker({ copies, most }, changed, refused, picked) {
  // With one pack each card is in or out. With any number of copies, a tap adds or takes one.
  const counted = Object.values(copies).every((allowed) => allowed > 1);
  const jokers = counted ? 1 : copies[JOKER];
  let adding = true;
  const rows = SUITS.map((suit, row) =>
    [...RANKS.map((rank) => rank + suit), ...(row < jokers ? [JOKER] : [])].map(newCell),
  );
  const cells = rows.flat();
  const cards = () => cells.flatMap(({ card, count }) => Array(count).fill(card));
  const modes = [true, false].map((adds) =>
    button(t(adds ? "builder-add" : "builder-remove"), () => setAdding(adds)),
  );
  const grid = el(
    "div",
    { class: "deck-pack", role: "group", "aria-label": t("builder-pack"), onkeydown: step },
    rows.map((row) => el("div", {}, ...row.map((cell) => cell.element))),
  );
  setAdding(true);
  cells[0].element.tabIndex = 0;

  /** @param {string} card */
  function newCell(card) {
    const mark = el("span", { class: "deck-mark" });
    const element = el(
      "button",
      { type: "button", tabindex: -1, "data-repeats": counted },
      cardPicture(card),
      mark,
    );
    const cell = { card, count: 0, element, mark };
    element.addEventListener("click", () => {
      const adds = counted ? adding : cell.count === 0;
      if (adds && cards().length >= most) return refused(t("builder-full"));
      cell.count = Math.max(0, cell.count + (adds ? 1 : -1));
      picked();
      draw();
    });
    return cell;
  }

  /** @param {boolean} adds */
  function setAdding(adds) {
    adding = adds;
    setProps(modes[0], { "aria-pressed": String(adds) });
    setProps(modes[1], { "aria-pressed": String(!adds) });
  }

  /** The pack is one stop for Tab, and the arrows move within it. @param {KeyboardEvent} event */
  function step(event) {
    const from = cells.findIndex(({ element }) => element === event.target);
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const onward = way > 0 ? cells.slice(from + 1) : cells.slice(0, from).reverse();
    const here = cells[from].element;
    const sideways = ["ArrowLeft", "ArrowRight"].includes(event.key);
    const next = onward.find(({ element }) => sideways || element.offsetLeft === here.offsetLeft);
    if (!next) return;
    here.tabIndex = -1;
    next.element.tabIndex = 0;
    next.element.focus();
  }

  function draw() {
    for (const { card, count, element, mark } of cells) {
      const name = cardName(card);
      setProps(element, {
        class: count ? "in" : "out",
        "aria-label": counted ? t("builder-copies", { card: name, count }) : name,
        "aria-pressed": !counted && String(count > 0),
      });
      fill(mark, counted ? `×${count}` : icon("M6 12l4 5 8-9"));
    }
    changed();
  }

  return {
    element: el("div", {}, counted && el("div", { class: "deck-modes" }, modes), grid),
    cards,
    /** Copies that the rules do not allow are left out. @param {string[]} chosen */
    set(chosen) {
      for (const cell of cells) cell.count = 0;
      for (const card of chosen) {
        const cell = cells.find((c) => c.card === card && (counted || c.count === 0));
        if (cell) cell.count += 1;
      }
      draw();
    },
  };
}

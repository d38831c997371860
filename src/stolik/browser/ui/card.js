/** Cards as pictures and as words. A card is spelled as in records: "10H", "JK" or "JK=8H". */

import { el, svg } from "./dom.js";
import { settings } from "./settings.js";
import { followWidth } from "./widths.js";
import { language, t } from "./words.js";

const JOKER = "JK";
const COURTS = ["J", "Q", "K"];
/** @type {Record<string, string>} */
const POLISH_LETTERS = { J: "W", Q: "D" };
/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** The heights of the pips from the panel's centre: in both side columns, and in the middle one.
 * @type {Record<string, [number[], number[]]>} */
const PIPS = {
  2: [[], [-27, 27]],
  3: [[], [-32, 0, 32]],
  4: [[-29, 29], []],
  5: [[-32, 32], [0]],
  6: [[-33, 0, 33], []],
  7: [[-35, 0, 35], [-17.5]],
  8: [
    [-35, 0, 35],
    [-17.5, 17.5],
  ],
  9: [[-36, -13, 13, 36], [0]],
  10: [
    [-36, -12, 12, 36],
    [-24, 24],
  ],
};
const SMALL_PX = 50;
const PIP_COLUMN = 18;
const ORNAMENT_BOXES = {
  rosette: "-50 -50 100 100",
  rooster: "-50 -50 100 100",
  border: "-2400 0 4800 24",
};

const usesPolishLetters = () => language === "pl" && settings.polishCourts;

/** The style sheet does the rest, so cards already on the table change too. */
function applySettings() {
  document.documentElement.toggleAttribute("data-four-colours", settings.fourColours);
  document.documentElement.toggleAttribute("data-polish-courts", usesPolishLetters());
}
applySettings();
document.addEventListener("settings", applySettings);

/** A laid joker has the rank and suit that it stands for; any other has none. @param {string} card */
function read(card) {
  const joker = card.startsWith(JOKER);
  const face = joker ? card.slice(`${JOKER}=`.length) : card;
  return { joker, rank: face.slice(0, -1), suit: face.slice(-1) };
}

/** A drawing from pages/deck.svg. @param {string} name @param {string} [look] its class */
function part(name, look) {
  return svg("use", { href: `#deck-${name}`, class: look });
}

/** @param {string} rank @param {string} suit */
function indices(rank, suit) {
  const polish = POLISH_LETTERS[rank];
  const letters = polish
    ? [part(`rank-${rank}`, "card-english"), part(`rank-${polish}`, "card-polish")]
    : [part(`rank-${rank}`)];
  return [
    svg("g", { class: "card-rank" }, letters),
    part(suit, "card-side-suit"),
    part(suit, "card-top-suit"),
  ];
}

/** The fewer the pips, the larger; the lower ones are upside down. @param {string} rank @param {string} suit */
function pips(rank, suit) {
  const [sides, middle] = PIPS[rank];
  const size = 1.45 - Number(rank) * 0.058;
  /** @param {number} x @param {number} y */
  const pip = (x, y) => {
    const transform = `translate(${63 + x} ${85 + y}) scale(${size} ${y > 0 ? -size : size})`;
    return svg("use", { href: `#deck-${suit}`, transform });
  };
  return [
    ...sides.flatMap((y) => [pip(-PIP_COLUMN, y), pip(PIP_COLUMN, y)]),
    ...middle.map((y) => pip(0, y)),
  ];
}

/** @param {string} rank @param {string} suit */
function largePicture(rank, suit) {
  if (rank in PIPS) return [part("panel"), ...pips(rank, suit)];
  if (rank === "A") return [part("wreath"), part(suit, "card-ace-suit"), part("ace-flower")];
  return [part(rank + suit)];
}

/** Each face has a picture for large cards and one for small. @param {string} card */
function face(card) {
  const { joker, rank, suit } = read(card);
  if (joker && !rank) return [part("joker")];
  if (joker) {
    const pictures = [part("stand-in", "card-large"), part("stand-in-small", "card-small")];
    return [...pictures, ...indices(rank, suit)];
  }
  const small = COURTS.includes(rank)
    ? part(`bust-${rank}${suit}`, "card-small")
    : part(suit, "card-small card-lone-suit");
  return [
    svg("g", { class: "card-large" }, largePicture(rank, suit)),
    small,
    ...indices(rank, suit),
  ];
}

/**
 * A card's face or, for null, its back. It is `--card-width` wide, 5 by 7, and hidden from
 * screen readers, so whatever holds it gives it a name.
 * @param {string | null} card
 */
export function cardPicture(card) {
  const drawing = svg("svg", { viewBox: "0 0 100 140" }, card ? face(card) : part("back"));
  const suit = (card && read(card).suit) || null;
  const picture = el("span", { class: "card", "data-ink": suit, "aria-hidden": "true" }, drawing);
  return followWidth(picture, (width) => picture.toggleAttribute("data-small", width < SMALL_PX));
}

/** The card in words, for a screen reader: "ten of hearts". @param {string} card */
export function cardName(card) {
  const { joker, rank, suit } = read(card);
  if (!rank) return t("deck-joker");
  const name = t("deck-card", { rank: t("deck-rank", { rank }), suit: t("deck-suit", { suit }) });
  return joker ? t("deck-joker-as", { card: name }) : name;
}

/** The card in running text: "10♥". @param {string} card */
export function cardText(card) {
  const { joker, rank, suit } = read(card);
  if (!rank) return t("deck-joker");
  const text = ((usesPolishLetters() && POLISH_LETTERS[rank]) || rank) + SYMBOLS[suit];
  return joker ? t("deck-joker-as", { card: text }) : text;
}

/** A suit's symbol as a picture, one line of text high. @param {string} suit C, D, H or S */
export function suitPicture(suit) {
  const props = { class: "suit", viewBox: "-11 -11 22 22", "aria-hidden": "true" };
  return svg("svg", { ...props, "data-ink": suit }, part(suit));
}

/**
 * A paper cut-out to decorate a screen, sized by CSS. The border repeats to fill any width.
 * @param {keyof typeof ORNAMENT_BOXES} name
 */
export function ornament(name) {
  const props = {
    class: `ornament ornament-${name}`,
    viewBox: ORNAMENT_BOXES[name],
    preserveAspectRatio: name === "border" ? "xMidYMid slice" : null,
    "aria-hidden": "true",
  };
  return svg("svg", props, part(name));
}

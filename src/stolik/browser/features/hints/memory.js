/** Card memory as a grid, with a column for each rank. */

import { cardText, suitPicture } from "../../ui/card.js";
import { el } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/**
 * As `coach/memory.py` makes it.
 * @typedef {import("../../net/wire.js").Pack} Pack
 * @typedef {import("../../net/wire.js").CardMemory} Memory
 */

const JOKER = "JK";
const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = ["C", "D", "S", "H"];

/**
 * @param {Memory} memory @param {import("../../net/wire.js").PageTable} shown
 * @param {boolean} [suitless] whether one row stands for all four suits
 */
export function memoryPanel({ packs, known }, { seat, room }, suitless = false) {
  // Four rows for each of several packs would leave a phone no room for the game.
  const byRank = suitless || packs.length > 1;
  const columns = packs.some(({ copies }) => !copies || copies[JOKER]) ? [...RANKS, JOKER] : RANKS;
  /** @param {number} whose */
  const name = (whose) => (whose === seat ? t("table-you") : (room.seats[whose - 1]?.name ?? ""));

  /** @param {number | null} whose @param {string[]} cards @param {Pack["copies"]} copies */
  const rankRow = (whose, cards, copies) =>
    el(
      "tr",
      {},
      el("th", { scope: "row", class: "memory-name" }, whose ? name(whose) : t("memory-gone")),
      columns.map((rank) => cell(cardsOf(rank), cards, copies)),
    );

  /** @param {Pack} pack */
  const suitRows = ({ gone, copies }) =>
    SUITS.map((suit, index) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, spoken(suitPicture(suit), t("deck-suit", { suit }))),
        RANKS.map((rank) => cell([rank + suit], gone, copies)),
        columns.includes(JOKER) && !index && cell([JOKER], gone, copies, SUITS.length),
      ),
    );

  const gone = packs.flatMap((pack) =>
    byRank ? rankRow(pack.seat, pack.gone, pack.copies) : suitRows(pack),
  );
  const held = [
    el("tr", {}, el("th", { scope: "rowgroup", colspan: columns.length + 1 }, t("memory-known"))),
    ...known.map(({ seat, cards }) => rankRow(seat, cards, null)),
  ];
  const copies = Math.max(0, ...Object.values(packs[0]?.copies ?? {}));
  return el(
    "section",
    { class: `memory paper ${byRank ? "by-rank" : ""}`, "aria-label": t("memory-title") },
    el(
      "table",
      {},
      el("caption", {}, t("memory-caption", { copies })),
      el("thead", {}, el("tr", {}, el("td"), columns.map(heading))),
      el("tbody", {}, gone),
      known.length > 0 && el("tbody", {}, held),
    ),
  );
}

/** @param {string} rank */
function cardsOf(rank) {
  return rank === JOKER ? [JOKER] : SUITS.map((suit) => rank + suit);
}

/** With the letter that the cards themselves show. @param {string} rank */
function heading(rank) {
  const [sign, words] =
    rank === JOKER
      ? ["★", t("deck-joker")]
      : [cardText(`${rank}S`).slice(0, -1), t("deck-rank", { rank })];
  return el("th", { scope: "col" }, spoken(sign, words));
}

/**
 * How many of `cards` are `wanted`; a cross when that is all there are.
 * @param {string[]} wanted @param {string[]} cards @param {Pack["copies"]} copies
 */
function cell(wanted, cards, copies, rowspan = 1) {
  const found = cards.filter((card) => wanted.includes(card));
  const count = found.length;
  const all = wanted.reduce((sum, card) => sum + (copies?.[card] ?? 0), 0);
  const look = !count ? "" : count === all ? "all" : "some";
  const sign = look === "all" ? "✕" : count || "";
  const words = all ? t("memory-out-of", { count, copies: all }) : count;
  return el(
    "td",
    { rowspan, class: look, title: found.map(cardText).join(" ") || null },
    spoken(sign, words),
  );
}

/** One thing for the eye, and another for a screen reader.
 * @param {import("../../ui/dom.js").Child} sign @param {string | number} words */
function spoken(sign, words) {
  return [el("span", { "aria-hidden": "true" }, sign), el("span", { class: "unseen" }, words)];
}

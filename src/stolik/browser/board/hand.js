/** The cards in my hand: their keys, their order and their places in the fan. */

import { settings } from "../ui/settings.js";

/** @typedef {import("./game.js").Held} Held */

export const CARD_RATIO = 1.4;
const SUITS = "CDSH"; // black and red by turns
const MARGIN = 12;
const LIFT = 16;
const HEADROOM = 20;
const ROW_STEP = 44;
const INDEX_DEPTH = 0.55; // of a card's width
const NARROWEST_STEP = 22;
const NARROWEST_CARD = 46;

export class Hand {
  /** @param {Held[]} cards @param {boolean} arranged by dragging, so that sorting leaves it alone */
  constructor(cards = [], arranged = false) {
    this.cards = cards;
    this.arranged = arranged;
  }

  /** @param {string[]} keys */
  holds(keys) {
    return keys.every((key) => this.cards.some((held) => held.key === key));
  }

  /** A key for each card, and another for each copy. @param {string[]} cards */
  keysOf(cards) {
    const left = [...this.cards];
    return cards.flatMap((card) => {
      const index = left.findIndex((held) => held.card === card);
      return index < 0 ? [] : left.splice(index, 1)[0].key;
    });
  }

  /** Of two equal cards, a selected one is the first to go. @param {string[]} cards @param {string[]} selected */
  update(cards, selected) {
    const fresh = [...cards];
    const kept = [...this.cards]
      .sort((a, b) => Number(selected.includes(a.key)) - Number(selected.includes(b.key)))
      .filter(({ card }) => fresh.includes(card) && fresh.splice(fresh.indexOf(card), 1));
    const taken = new Set(this.cards.map((held) => held.key));
    this.cards = this.cards.filter((held) => kept.includes(held));
    if (!kept.length) this.arranged = false;
    for (const card of fresh) {
      let copy = 0;
      while (taken.has(`${card}#${copy}`)) copy++;
      taken.add(`${card}#${copy}`);
      this.cards.push({ key: `${card}#${copy}`, card });
    }
  }

  sort(ranks = "23456789TJQKA") {
    if (this.arranged) return;
    const worth = (/** @type {Held} */ { card }) => {
      const rank = ranks.indexOf(card.replace("10", "T")[0]);
      const suit = SUITS.indexOf(card.slice(-1));
      if (suit < 0) return 100;
      return settings.sort === "suit" ? suit * 20 + rank : rank * 4 + suit;
    };
    this.cards.sort((a, b) => worth(a) - worth(b));
  }

  /** Put a card where another is. @param {string} key @param {string} other */
  move(key, other) {
    const [from, to] = [key, other].map((k) => this.cards.findIndex((held) => held.key === k));
    if (from < 0 || to < 0 || from === to) return;
    this.cards.splice(to, 0, ...this.cards.splice(from, 1));
    this.arranged = true;
  }
}

/**
 * The fewest rows, and then the largest cards, that leave every index in sight.
 * @param {number} count @param {number} width @param {number} tallest @param {number} widestCard
 */
export function fitFan(count, width, tallest, widestCard) {
  const room = width - 2 * MARGIN;
  for (let rows = 1; ; rows++) {
    const rowStep = Math.max(ROW_STEP, widestCard * INDEX_DEPTH) * (rows > 3 ? 0.75 : 1);
    const above = HEADROOM + (rows - 1) * rowStep;
    const steps = Math.ceil(count / rows) - 1;
    const largest = Math.min(widestCard, (tallest - above) / CARD_RATIO, room / (1 + steps / 3));
    const card = Math.floor(Math.max(NARROWEST_CARD, largest));
    const cramped = steps > 0 && (room - card) / steps < Math.max(NARROWEST_STEP, widestCard / 4);
    if (!cramped) {
      return { rows, rowStep, card, width, height: Math.ceil(above + card * CARD_RATIO) + 4 };
    }
  }
}

/** Where each of `count` cards lies. @param {number} count @param {ReturnType<typeof fitFan>} fan */
export function fanPlaces(count, { rows, rowStep, card, width }) {
  const perRow = Math.ceil(count / rows);
  const step = Math.min(card * 0.72, (width - 2 * MARGIN - card) / Math.max(1, perRow - 1));
  const curve = rows === 1 ? Math.min(1, count / 6) : 0;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const middle = (Math.min(perRow, count - row * perRow) - 1) / 2;
    const along = (index % perRow) - middle;
    const lean = middle ? along / middle : 0;
    return {
      x: (width - card) / 2 + along * step,
      y: HEADROOM + row * rowStep + curve * (lean * lean * 6 - 4),
      angle: curve * lean * 3,
      // A card that rose far would hide the row behind it.
      lift: row === 0 ? LIFT : LIFT / 2,
    };
  });
}

/** A side's part of the table: its heading, its melds, and the groups that I am staging. */

import { CARD_RATIO } from "../../board/hand.js";
import { cardPicture, suitPicture } from "../../ui/card.js";
import { el, icon } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { rankOf } from "./groups.js";
import { meldPlaces } from "./layout.js";
import { figure, seatsOf, sideName, sideOf } from "./sides.js";

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("../../board/game.js").Held} Held */
/** @typedef {import("./layout.js").Area} Area */
/** @typedef {{rank: string, laid: Held[], staged: Held[], canasta?: string, mine: boolean, open: boolean}} Meld `open` to the wild card that I hold */

const RANKS = "3 4 5 6 7 8 9 10 J Q K A wild".split(" ");
const STAR = "M12 2l3 7 7 .6-5.4 4.8 1.7 7.3-6.3-4-6.3 4 1.7-7.3L2 9.6 9 9z";
/** @type {Record<string, string>} */
const SEALS = {
  natural: "M12 2a10 10 0 100 20 10 10 0 000-20z",
  mixed: "M12 2a10 10 0 100 20 10 10 0 000-20zm0 3a7 7 0 010 14z",
  wild: STAR,
};
// In cards' widths: how much shows of each card under a meld's top one.
const WHOLE_INDEX = 0.44;
const LOOSE_EDGE = 0.07;
const SQUARED_EDGE = 0.018;
const TOUCH = 44;
const OVER_CARDS = 400;

/** Keys that last while a card stays where it is. @param {string} where @param {string[]} cards @returns {Held[]} */
export function keyed(where, cards) {
  return cards.map((card, index) => ({
    card,
    key: `${where} ${card} ${cards.slice(0, index).filter((other) => other === card).length}`,
  }));
}

/** @param {Turn} turn @param {import("./groups.js").Staging} staging @param {number} side @returns {Meld[]} */
export function meldsOf({ view, shown, sending }, staging, side) {
  const mine = shown.seat !== null && sideOf(shown, shown.seat) === side;
  const groups = mine ? staging.groups : new Map();
  const open = mine && !sending ? staging.meldsFor(staging.homeless) : [];
  if (mine && staging.taking && view.pile.length > 0 && !staging.isWild(view.pile.at(-1))) {
    const [top] = keyed("pile", view.pile).slice(-1);
    groups.set(rankOf(top.card), [top, ...(groups.get(rankOf(top.card)) ?? [])]);
  }
  return RANKS.map((rank) => {
    const laid = keyed(`meld ${side} ${rank}`, view.melds[side][rank] ?? []);
    const group = groups.get(rank) ?? [];
    return {
      rank,
      laid: sending ? [...laid, ...group] : laid,
      staged: sending ? [] : group,
      canasta: view.canastas[side][rank],
      mine,
      open: open.includes(rank),
    };
  }).filter(({ laid, staged, open }) => laid.length || staged.length || open);
}

/**
 * @param {Turn} turn @param {number} side @param {Area} area
 * @param {number | undefined} points staged toward the side's minimum
 * @returns {import("../../board/game.js").Spot}
 */
export function sidePanel({ view, shown }, side, area, points) {
  const mine = shown.seat !== null && sideOf(shown, shown.seat) === side;
  const own = seatsOf(shown, side).length > 1 ? "canasta-we" : "canasta-you";
  const name = mine ? t(own) : sideName(shown, side);
  const [score, minimum] = [view.scores[side], view.minimums[side]];
  // Once a deal is scored, its points are in the score.
  const made = view.turn === null ? 0 : view.table_points[side];
  /** @type {string[]} */
  const threes = view.red_three_cards[side];
  const counting = mine && points !== undefined;
  const opening = counting
    ? t("canasta-count", { points, minimum })
    : t("canasta-minimum", { minimum });
  const told = [
    t("canasta-side", { name, score }),
    made !== 0 && t("canasta-this-deal", { points: made }),
    threes.length && t("canasta-red-threes", { count: threes.length }),
    minimum && opening,
  ];
  const heading = el(
    "div",
    { class: "side-head" },
    el("b", { class: "side-name" }, name),
    el("span", { class: "side-score" }, figure(score)),
    made !== 0 && el("span", { class: "side-made" }, made > 0 ? "+" : "", figure(made)),
    el(
      "span",
      { class: "side-threes" },
      threes.map((card) => el("span", {}, "3", suitPicture(card.slice(-1)))),
    ),
    minimum > 0 &&
      counting &&
      el("span", { class: "side-count", "--done": Math.min(1, points / minimum) }, opening),
  );
  const waiting = minimum > 0 && !counting && el("p", { class: "side-waiting" }, opening);
  return {
    ...area,
    key: `side ${side}`,
    look: `side ${mine ? "mine" : ""}`,
    target: mine ? "" : undefined,
    label: told.filter(Boolean).join(", "),
    content: [heading, waiting],
  };
}

/**
 * @param {import("./groups.js").Staging} staging @param {Meld[]} melds @param {Area} area
 * @param {Parameters<typeof meldPlaces>[2]} sizes @param {number} side
 */
export function drawMelds(staging, melds, area, sizes, side) {
  const places = meldPlaces(area, melds.length, sizes);
  return melds.map((meld, index) => {
    const { x, y, width, height, shown } = places[index];
    const cards = stacked(staging, meld);
    const below = Math.max(1, cards.length - 1);
    const room = (height - width * CARD_RATIO) / below;
    // Half an index is only clutter, so with no room for a whole one, just the edges show.
    const fan = room >= width * WHOLE_INDEX ? WHOLE_INDEX : LOOSE_EDGE;
    const step = Math.min(room, width * (meld.canasta ? SQUARED_EDGE : fan));
    const length = width * CARD_RATIO + step * Math.max(0, cards.length - 1);
    return {
      cards: cards.map((held, depth) => ({ ...held, x, y: y + depth * step, width })),
      spot: {
        ...{ key: `meld ${side} ${meld.rank}`, x, y, width: shown, z: OVER_CARDS },
        height: Math.max(length, TOUCH),
        target: meld.mine ? meld.rank : undefined,
        ...face(staging, meld, { length, width, shown }),
      },
    };
  });
}

/** From the bottom up: wild cards first, and on a canasta a card of its colour last.
 * @param {import("./groups.js").Staging} staging @param {Meld} meld */
function stacked(staging, { laid, canasta }) {
  const depth = (/** @type {Held} */ { card }) => {
    if (staging.isWild(card)) return rankOf(card) === "2" ? 0 : 1;
    return canasta && /[DH]$/.test(card) === (canasta === "natural") ? 3 : 2;
  };
  return [...laid].sort((a, b) => depth(a) - depth(b));
}

/** @param {import("./groups.js").Staging} staging @param {Meld} meld
 * @param {{length: number, width: number, shown: number}} size */
function face(staging, { rank, laid, staged, canasta, open }, { length, width, shown }) {
  const wildsIn = (/** @type {Held[]} */ cards) =>
    rank === "wild" ? 0 : cards.filter(({ card }) => staging.isWild(card)).length;
  const tally = (/** @type {Held[]} */ cards) => [
    el("b", {}, cards.length),
    wildsIn(cards) > 0 && el("span", { class: "wilds" }, icon(STAR), wildsIn(cards)),
  ];
  const seal = (/** @type {string} */ kind) => [
    icon(SEALS[kind]),
    el("b", {}, `×${laid.length}`),
    el("span", { class: "kind" }, t("canasta-kind", { kind })),
  ];
  const all = [...laid, ...staged];
  const shows = staged.find(({ card }) => !staging.isWild(card)) ?? staged[0];
  const name = t("canasta-ranks", { rank });
  const told = [
    t("canasta-meld", { name, count: all.length }),
    wildsIn(all) && t("canasta-wilds", { count: wildsIn(all) }),
    canasta && t("canasta-canasta", { kind: canasta }),
    staged.length && t("canasta-staged", { count: staged.length }),
  ]
    .filter(Boolean)
    .join(", ");
  const wild = staging.homeless;
  const look = [canasta, staged.length && "staged", open && "open", !laid.length && "new"];
  const content = el(
    "div",
    {
      class: ["meld", ...look].filter(Boolean).join(" "),
      "--length": `${length}px`,
      "--card-width": `${width}px`,
      "--shown": `${shown}px`,
    },
    !laid.length && (shows ? cardPicture(shows.card) : icon(STAR)),
    laid.length > 0 && staged.length > 0 && el("span", { class: "more" }, `+${staged.length}`),
    all.length > 0 && el("span", { class: "tag" }, canasta ? seal(canasta) : tally(all)),
  );
  if (wild && open) {
    const label = t("canasta-place-wild", { meld: told });
    return { content, label, look: "meld-spot lit", ontap: () => staging.place(wild, rank) };
  }
  return { content, label: told, look: "meld-spot" };
}

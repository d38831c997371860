/** The middle of Makao's table: the stock, the pile, what is in force, and the picker for a demand. */

import { CARD_RATIO } from "../../board/hand.js";
import { cardName, ornament, suitPicture } from "../../ui/card.js";
import { el } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { playedCards } from "./controls.js";

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("../../board/game.js").Box} Box */
/** @typedef {import("../../board/game.js").Spot} Spot */
/** @typedef {import("../../board/game.js").PlacedCard} PlacedCard */
/** @typedef {{x: number, y: number, width: number}} Place */

const WIDEST_CARD = { tall: 92, low: 88, wide: 148 };
const CAPTION = 22;
const PICK = 44;
const PICK_GAP = 4;
const PILE_SHOWN = 5;
const TILTS = [-7, 4, -2, 8, -5, 2, 6];

/** @param {Turn} turn @param {Box} box @param {import("./controls.js").Ask[]} asks */
export function board(turn, box, asks) {
  const picks = picker(turn, box, asks);
  const room = picks.length ? picks[0].y - 2 * PICK_GAP : box.height;
  const fitting = Math.min((room - CAPTION - 12) / CARD_RATIO, box.width / 4.1);
  const width = Math.max(36, Math.floor(Math.min(WIDEST_CARD[box.shape], fitting)));
  const height = width * CARD_RATIO;
  const y = Math.max(2, Math.min((box.height - height) / 2 - 6, room - height - CAPTION));
  const x = (box.width - width) / 2;
  const apart = Math.min(width * 1.7, (box.width - width) / 2 - 14);
  const stock = { x: x - apart, y, width };
  const sign = signOf(turn.view);
  const size = Math.min(width * 1.25, box.width / 2 - width / 2 - 24);
  const count = turn.view.stock;
  /** @type {Spot[]} */
  const spots = [
    { key: "stock", ...stock, height, look: "slot" },
    {
      key: "stock-count",
      ...stock,
      y: y + height + 4,
      height: CAPTION - 4,
      look: "caption",
      content: t("table-cards", { count }),
      label: t("makao-stock", { count }),
    },
  ];
  const left = Math.min(x + apart + (width - size) / 2, box.width - size - 8);
  const at = { x: left, y: y + (height - size) / 2, width: size, height: size };
  if (sign) spots.push({ key: `sign ${sign.label}`, ...at, z: 60, ...sign });
  else spots.push({ key: "resting", ...at, look: "resting", content: ornament("rosette") });
  return {
    cards: [...stockCards(turn, stock), ...pileCards(turn, { x, y, width })],
    spots: [...spots, ...picks],
    stock: () => ({ x: stock.x + width / 2, y: y + height / 2, width }),
  };
}

/** The first tap on the stock selects the draw, and the second makes it.
 * @param {Turn} turn @param {Place} at @returns {PlacedCard[]} */
function stockCards(turn, at) {
  const { stock } = turn.view;
  const depth = Math.min(stock, 2 + Math.floor(stock / 20), 4);
  const chosen = turn.draft.move === "draw";
  const open = turn.mine && turn.shown.moves.includes("draw");
  const pulled = turn.sending === "draw" ? 0.3 : chosen ? 0.08 : 0;
  return Array.from({ length: depth }, (_, index) => ({
    key: `stock ${index}`,
    card: null,
    ...at,
    y: at.y - index * 2,
    ...(index === depth - 1 && {
      key: "stock top",
      y: at.y - index * 2 + pulled * at.width,
      look: chosen ? "chosen" : "",
      label: open ? t("makao-from-stock") : undefined,
      pressed: chosen,
      ontap: open && (() => (chosen ? turn.send() : turn.stage({ move: "draw" }))),
    }),
  }));
}

/** Earlier cards peep out on the left, so that a set or a run can be read.
 * @param {Turn} turn @param {Place} at @returns {PlacedCard[]} */
function pileCards(turn, at) {
  /** @type {string[]} */
  const pile = turn.view.pile;
  const sent = turn.sending?.startsWith("play") ? playedCards(turn.sending) : [];
  const cards = [
    ...pile.map((card, index) => ({ key: `pile ${index}`, card })),
    ...sent.map((card, index) => ({ key: turn.draft.keys[index], card })),
  ];
  const latest = turn.shown.events.findLast(({ kind }) => kind === "play")?.count ?? 1;
  const spread = sent.length || latest;
  const step = at.width * Math.min(0.27, 0.6 / spread);
  const first = Math.max(0, cards.length - Math.max(PILE_SHOWN, spread + 1));
  return cards.slice(first).map((card, offset) => {
    const index = first + offset;
    const under = cards.length - 1 - index;
    const fanned = spread > 1 && under < spread;
    return {
      ...card,
      ...at,
      x: at.x + (fanned ? ((spread - 1) / 2 - under) * step : 0),
      angle: fanned ? 0 : TILTS[index % TILTS.length],
      label: under ? undefined : t("table-top", { card: cardName(card.card) }),
    };
  });
}

/** The live attack, wait or demand. @param {import("../../net/wire.js").ViewState} view */
function signOf({ attack, fours, demand }) {
  /** @param {string} kind @param {string | Node} big @param {string} small @param {string} label */
  const sign = (kind, big, small, label) => ({
    look: `sign ${kind}`,
    content: [el("b", {}, big), el("span", {}, small)],
    label,
  });
  if (attack) {
    return sign("attack", `+${attack}`, t("makao-attack"), t("makao-attack-of", { count: attack }));
  }
  if (fours) return sign("wait", `${fours}`, t("makao-stop"), t("makao-stop-of", { count: fours }));
  if (!demand) return null;
  const what = t("makao-asked", { ask: demand });
  return sign("demand", askPicture(demand), t("makao-demand"), t("makao-demand-of", { what }));
}

/** @param {string} ask */
const isSuit = (ask) => /^[CDHS]$/.test(ask);

/** @param {string} ask */
function askPicture(ask) {
  return isSuit(ask) ? suitPicture(ask) : ask;
}

/** @param {Turn} turn @param {Box} box @param {import("./controls.js").Ask[]} asks @returns {Spot[]} */
function picker(turn, box, asks) {
  const rows = Math.ceil(asks.length / Math.floor((box.width - 12) / (PICK + PICK_GAP)));
  const perRow = Math.ceil(asks.length / rows);
  const step = Math.min(PICK * 1.6, (box.width - 12) / perRow);
  const nothing = t("makao-nothing");
  return asks.map(({ ask, move }, index) => ({
    key: `ask ${ask}`,
    x: (box.width - perRow * step + PICK_GAP) / 2 + (index % perRow) * step,
    y: box.height - (rows - Math.floor(index / perRow)) * (PICK + PICK_GAP) - 2 * PICK_GAP,
    z: 70,
    width: step - PICK_GAP,
    height: PICK,
    look: `pick ${ask ? "" : "nothing"} ${turn.draft.ask === undefined ? "lit" : ""}`,
    content: askPicture(ask) || nothing,
    label: t("makao-ask", { what: isSuit(ask) ? t("makao-asked", { ask }) : ask || nothing }),
    pressed: turn.draft.ask === ask,
    ontap: () => turn.stage({ ...turn.draft, ask, move }),
  }));
}

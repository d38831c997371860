/** A plain board, for a game that has none of its own. It shows the view's `pile` and `stock`. */

import { cardName } from "../../ui/card.js";
import { t } from "../../ui/words.js";
import { CARD_RATIO } from "../hand.js";
import { marked } from "../log.js";
import { cardsIn, draftOf } from "./draft.js";

/** @typedef {import("../turn.js").Turn} Turn */
/** @typedef {import("../game.js").Held} Held */

const WIDEST_CARD = { tall: 88, low: 80, wide: 140 };
const CAPTION = 24;
const PILE_SHOWN = 5;

/** @param {Turn} turn @returns {import("../game.js").Game} */
export function createGame(turn) {
  return {
    scene: (box) => ({ ...middle(turn, box), ...controls(turn) }),
    tapHand: (held) => tapHand(turn, held),
    drop: (held) => turn.draft.keys.includes(held.key) || tapHand(turn, held),
  };
}

/** The listed moves that take all of these cards, the shortest first. @param {Turn} turn @param {string[]} cards */
function movesWith(turn, cards) {
  return turn.shown.moves
    .filter((move) => cards.every((card) => cardsIn(move).includes(card)))
    .sort((one, other) => cardsIn(one).length - cardsIn(other).length);
}

/** A card that no move takes is offered all the same, which brings the server's reason.
 * @param {Turn} turn @param {Held} held */
function tapHand(turn, { key, card }) {
  if (turn.draft.keys.includes(key)) return turn.stage();
  const chosen = turn.selected.map((held) => held.card);
  const move = movesWith(turn, [...chosen, card])[0] ?? movesWith(turn, [card])[0];
  const verb = turn.shown.moves.find((one) => cardsIn(one).length)?.split(" ")[0] ?? "play";
  turn.stage(move ? draftOf(move, turn.hand) : { keys: [key], move: `${verb} ${card}` });
}

/** @param {Turn} turn */
function controls(turn) {
  if (!turn.mine) return {};
  const { moves, room } = turn.shown;
  const { move: chosen } = turn.draft;
  const label = (/** @type {string} */ move) =>
    marked(room.labels[move].replace(/^./, (first) => first.toUpperCase()));
  /** @type {import("../game.js").Action[]} */
  const actions = moves
    .filter((move) => !cardsIn(move).length && move !== chosen)
    .map((move) => ({ key: move, label: label(move), ontap: () => turn.send(move) }));
  const ready = moves.includes(chosen);
  actions.push({
    key: "confirm",
    label: ready ? label(chosen) : t("table-choose-card"),
    look: "primary",
    quick: movesWith(turn, cardsIn(chosen)).length === 1 ? "tap" : "drop",
    disabled: !ready,
    ontap: () => turn.send(),
  });
  return { actions, playable: moves.flatMap(cardsIn) };
}

/** @param {Turn} turn @param {import("../game.js").Box} box */
function middle({ view }, box) {
  const fitting = Math.min((box.height - CAPTION - 8) / CARD_RATIO, box.width / 4);
  const width = Math.max(36, Math.min(WIDEST_CARD[box.shape], fitting));
  const height = width * CARD_RATIO;
  const y = Math.max(2, (box.height - height - CAPTION) / 2);
  /** @type {string[]} */
  const pile = view.pile ?? [];
  const shown = pile.slice(-PILE_SHOWN);
  const step = width * 0.3;
  const spread = width + step * Math.max(0, shown.length - 1);
  const beside = view.stock ? width * 1.3 : 0;
  const left = (box.width - spread + beside) / 2;
  /** @param {string} key @param {number} x @param {number} across @param {number} count */
  const caption = (key, x, across, count) => ({
    ...{ key, x, y: y + height + 4, width: across, height: CAPTION, look: "general-caption" },
    content: t("table-cards", { count }),
  });
  /** @type {import("../game.js").PlacedCard[]} */
  const cards = shown.map((card, place) => ({
    ...{
      key: `pile ${pile.length - shown.length + place}`,
      card,
      x: left + place * step,
      y,
      width,
    },
    label: place === shown.length - 1 ? t("table-top", { card: cardName(card) }) : undefined,
  }));
  const slot = { key: "pile", x: left, y, width, height, look: "slot" };
  const spots = view.pile ? [slot, caption("pile count", left, spread, pile.length)] : [];
  if (view.stock) {
    cards.push({ key: "stock", card: null, x: left - beside, y, width });
    spots.push(caption("stock count", left - beside, width, view.stock));
  }
  // With no stock, cards are taken from the pile.
  return { cards, spots, stock: () => ({ x: left - beside + width / 2, y: y + height / 2 }) };
}

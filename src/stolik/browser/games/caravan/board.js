/** The six caravans as pieces of a scene. */

import { cardName } from "../../ui/card.js";
import { el, icon } from "../../ui/dom.js";
import { CROSS } from "../../ui/icons.js";
import { t } from "../../ui/words.js";
import { arrange, siteOf, stockOf } from "./layout.js";
import { LETTERS, plate, plateWords } from "./plate.js";

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("./choice.js").Choice} Choice */
/** @typedef {import("../../board/game.js").Spot} Spot */
/** @typedef {import("../../board/game.js").PlacedCard} PlacedCard */

const OVER_CARDS = 400;

/** @param {Turn} turn @param {Choice} choice @param {import("../../board/game.js").Box} box */
export function board(turn, choice, box) {
  const near = turn.shown.seat ?? 1;
  const caravans = [3 - near, near].flatMap((seat) =>
    LETTERS.map((_, column) =>
      caravan(turn, choice, seat, column, siteOf(box, column, seat !== near)),
    ),
  );
  const stocks = box.shape === "wide" ? [1, 2] : [];
  const parts = [
    ...caravans,
    ...stocks.map((seat) => stock(turn, seat, stockOf(box, seat !== near))),
  ];
  return {
    cards: parts.flatMap(({ cards }) => cards),
    spots: parts.flatMap(({ spots }) => spots),
    stock: (/** @type {number} */ seat) => stockOf(box, seat !== near).centre,
  };
}

/**
 * @param {Turn} turn @param {number} seat @param {import("./layout.js").Rect} at
 * @returns {{cards: PlacedCard[], spots: Spot[]}}
 */
function stock(turn, seat, at) {
  const count = turn.view.stocks[seat - 1];
  const caption = { ...at, y: at.y + at.height, height: 34, look: "caravan-stock", content: count };
  return {
    cards: count ? [{ ...at, key: `stock ${seat}`, card: null }] : [],
    spots: [
      { ...at, key: `slot ${seat}`, look: "slot" },
      { ...caption, key: `count ${seat}` },
    ],
  };
}

/** "Your caravan A". @param {Turn} turn @param {number} seat @param {string} letter */
function caravanName(turn, seat, letter) {
  const id = seat === turn.shown.seat ? "caravan-mine" : "caravan-theirs";
  return t(id, { letter, name: turn.name(seat) });
}

/** @param {string[]} stack */
function stackName([card, ...figures]) {
  const facts = { card: cardName(card), figures: figures.map(cardName).join(", ") };
  return figures.length ? t("caravan-stack", facts) : facts.card;
}

/**
 * @param {Turn} turn @param {Choice} choice @param {number} seat @param {number} column
 * @param {import("./layout.js").Site} site
 */
function caravan(turn, choice, seat, column, site) {
  const { held, on, effect, targets } = choice;
  const letter = LETTERS[column];
  const id = `${seat}${letter}`;
  const mine = seat === turn.shown.seat;
  const title = caravanName(turn, seat, letter);
  /** @type {import("./plate.js").Line} */
  const line = turn.view.lines[seat - 1][column];
  const after = effect?.lines[seat - 1][column] ?? line;
  const picks = line.cards.map((stack, place) => ({
    stack,
    target: `${id}${place + 1}`,
    label: t("caravan-place", { caravan: title, place: place + 1, stack: stackName(stack) }),
  }));

  const stacks = picks.map(({ stack, target }) => (target === on ? [...stack, held.card] : stack));
  const chosen = mine && on === letter;
  if (chosen && held) stacks.push([held.card]);
  const { places, cramped } = arrange(site, stacks);
  const keyOf = keyMaker(id);
  /** @type {PlacedCard[]} */
  const cards = stacks.flatMap((stack, place) => {
    const target = picks[place]?.target;
    const goes = effect?.removes.includes(target);
    const lit = turn.mine && !on && targets.includes(target);
    return stack.map((card, layer) => {
      const staged = !line.cards[place]?.[layer];
      return {
        ...places[place].cards[layer],
        card,
        key: staged ? held.key : keyOf(card),
        target,
        angle: layer ? 5 : 0,
        look: staged ? "chosen" : goes ? "caravan-goes" : lit && !layer ? "lit" : "",
        content: goes && !layer && icon(CROSS),
      };
    });
  });

  const open = picks.filter(({ target }) => turn.mine && targets.includes(target));
  const lit = turn.mine && mine && targets.includes(letter);
  const inviting = lit && (chosen || !on);
  const tappable = turn.mine && mine && (held ? choice.verb === "play" && !choice.onCards : lit);
  const spread = async () => {
    const { openCaravan } = await import("./closer.js");
    openCaravan(title, picks, open.length ? targets : null, (target) => {
      if (target !== on) choice.aimAt(target);
    });
  };
  const words = [plateWords(after, turn.view.aim), ...line.cards.map(stackName)].join("; ");
  /** @type {Spot[]} */
  const spots = [
    {
      ...site.whole,
      key: `road ${id}`,
      look: `caravan-road ${site.far ? "far" : ""} ${inviting ? "open" : ""}`,
      // A spectator has no side of their own to tell the two apart by.
      content: !turn.shown.seat && column === 2 && el("span", {}, turn.name(seat)),
    },
    {
      ...site.plate,
      key: `plate ${id}`,
      look: site.plate.width > 180 && site.plate.height > 50 ? "large" : "",
      content: plate(after, letter, turn.view.aim, line),
    },
    {
      ...site.whole,
      key: id,
      target: mine ? letter : undefined,
      z: OVER_CARDS,
      look: `caravan-target ${inviting || (cramped && open.length && !on) ? "lit open" : ""}`,
      label: `${title}: ${words}`,
      pressed: tappable ? chosen : undefined,
      ontap: tappable ? () => choice.aimAt(letter) : cramped && spread,
    },
  ];
  if (turn.mine && choice.onCards && !cramped) {
    for (const [place, { target, label }] of picks.entries()) {
      const ontap = () => choice.aimAt(target);
      const piece = { key: target, z: OVER_CARDS + 1, label, ontap, pressed: target === on };
      const look = `caravan-target ${targets.includes(target) ? "lit" : ""}`;
      spots.push({ ...places[place].area, ...piece, look });
    }
  }
  return { cards, spots };
}

/** A card keeps its key when others leave its caravan. @param {string} id */
function keyMaker(id) {
  /** @type {Record<string, number>} */
  const seen = {};
  return (/** @type {string} */ card) => {
    seen[card] = (seen[card] ?? 0) + 1;
    return `${id} ${card} ${seen[card]}`;
  };
}

/** The stock and the pile. */

import { CARD_RATIO } from "../../board/hand.js";
import { cardName, cardPicture } from "../../ui/card.js";
import { openDialog } from "../../ui/dialog.js";
import { el, icon } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { keyed } from "./melds.js";

/** @typedef {import("../../board/game.js").PlacedCard} PlacedCard */

const FLAKE =
  "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 4l3 3 3-3M9 20l3-3 3 3M3 11l4.5-1.5L6.5 5M21 13l-4.5 1.5 1 4.5M3 13l4.5 1.5-1 4.5M21 11l-4.5-1.5 1-4.5";
const LENS = "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM14.5 14.5L20 20";
const TOUCH = 44;
const GAP = 4;
const WORDED_FROM = 280;
const WORD_WIDTH = 72;
const SEEN_ON_TOP = 3;
const LEANS = [-3, 2, 0, 3, -2];
const CARDS_A_BACK = 15;
// In cards' widths: how far a crosswise card shows, and how far the next one down shows beyond it.
const CROSSWISE = 0.5;
const CROSSWISE_STEP = 0.4;
const OVER_CARDS = 400;

/**
 * @param {import("../../board/turn.js").Turn} turn @param {import("./groups.js").Staging} staging
 * @param {import("./layout.js").Area} area @param {number} widest
 */
export function drawPiles(turn, staging, area, widest) {
  const { view, shown, draft, sending } = turn;
  const width = Math.min(widest, (area.height - 4) / CARD_RATIO, (area.width - TOUCH) / 3.1);
  const height = width * CARD_RATIO;
  const y = area.y + (area.height - height) / 2;
  const stockX = Math.max(area.x + 2, area.x + area.width / 2 - width * 1.15 - TOUCH);
  const pileX = stockX + Math.min(width * 1.3, area.width / 3.6);
  const discarded = sending?.startsWith("discard") ? turn.selected : [];
  const pile = [...keyed("pile", view.pile), ...discarded];
  const wilds = pile.filter(({ card }) => staging.isWild(card));
  const worded = area.width > WORDED_FROM;
  const lookWidth = worded ? WORD_WIDTH : TOUCH;
  const room = area.x + area.width - lookWidth - GAP - pileX - width;
  const reach = Math.min(room, width * (CROSSWISE + CROSSWISE_STEP * (wilds.length - 1)));
  const nearest = Math.min(reach, width * CROSSWISE);

  /** @type {PlacedCard[]} */
  const cards = Array.from({ length: Math.ceil(view.stock / CARDS_A_BACK) }, (_, depth) => ({
    ...{ key: `stock ${depth}`, card: null, width },
    ...{ x: stockX - depth * 0.6, y: y - depth * 0.6 },
  }));
  pile.forEach((held, depth) => {
    const order = wilds.indexOf(held);
    if (order >= 0) {
      const out = reach - ((reach - nearest) * order) / Math.max(1, wilds.length - 1);
      const x = pileX + out - (height - width) / 2;
      cards.push({ ...held, x, y, width, angle: 90, look: "crosswise" });
    } else if (depth >= pile.length - SEEN_ON_TOP - wilds.length) {
      cards.push({ ...held, x: pileX, y, width, angle: LEANS[depth % LEANS.length] });
    }
  });

  const offered = (/** @type {string} */ verb) =>
    turn.mine && shown.next.some(({ move }) => move === verb);
  const beginning = turn.mine && !view.has_drawn;
  const drawing = (sending ?? draft.move) === "draw";
  const top = pile.at(-1);
  const frozen = view.frozen ? "yes" : "no";
  const look = () => lookThrough(view.pile, view.pile_wilds);
  const tapStock = () => {
    if (draft.keys.length > 0) turn.say(t("canasta-keeps-group"));
    else if (drawing) turn.send();
    else turn.stage({ move: "draw" });
  };
  const tapPile = () => (staging.taking ? staging.ready && turn.send() : staging.beginTake());
  /** @param {number} count @param {boolean} chosen @param {boolean} lit */
  const heap = (count, chosen, lit) => ({
    ...{ y, width, height, z: OVER_CARDS, pressed: beginning ? chosen : undefined },
    look: `heap ${chosen ? "chosen" : lit ? "lit" : ""} ${count ? "" : "slot"}`,
    content: count > 0 && el("span", { class: "tag" }, el("b", {}, count)),
  });
  /** @type {import("../../board/game.js").Spot[]} */
  const spots = [
    {
      ...heap(view.stock, drawing, offered("draw") && !staging.taking),
      key: "stock",
      x: stockX,
      label: t("canasta-stock", { count: view.stock }),
      ontap: beginning && tapStock,
    },
    {
      ...heap(pile.length, staging.taking, offered("take")),
      key: "pile",
      x: pileX,
      label: top
        ? t("canasta-pile", { count: pile.length, top: cardName(top.card), frozen })
        : t("canasta-pile-empty"),
      ontap: beginning ? tapPile : top && look,
    },
  ];
  if (top && (turn.live || view.frozen)) {
    spots.push({
      key: "look",
      x: pileX + width + (wilds.length ? reach : 0) + GAP,
      y: y + (height - TOUCH) / 2,
      width: lookWidth,
      height: TOUCH,
      look: `look ${view.frozen ? "frozen" : ""}`,
      label: t(turn.live ? "canasta-look" : "canasta-frozen", { frozen }),
      content: [
        icon(view.frozen ? FLAKE : LENS),
        worded && t(view.frozen ? "canasta-frozen" : "canasta-see"),
      ],
      ontap: look,
    });
  }
  return { cards, spots, stock: { x: stockX + width / 2, y: y + height / 2, width } };
}

/** @param {string[]} pile @param {number[]} wilds their places in it */
function lookThrough(pile, wilds) {
  const cards = pile.map((card, place) =>
    el(
      "li",
      { class: wilds.includes(place) && "crosswise" },
      cardPicture(card),
      el("span", { class: "unseen" }, cardName(card)),
    ),
  );
  openDialog(t("canasta-pile-title"), [
    el("p", {}, t("canasta-pile-order", { count: pile.length })),
    el("ol", { class: "pile-cards" }, cards.reverse()),
  ]);
}

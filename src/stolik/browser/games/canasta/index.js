/** Canasta's table. */

import { t } from "../../ui/words.js";
import { asking } from "./controls.js";
import { Staging } from "./groups.js";
import { layOut } from "./layout.js";
import { drawMelds, meldsOf, sidePanel } from "./melds.js";
import { drawPiles } from "./piles.js";
import { Reading } from "./sheet-reader.js";
import { sideOf } from "./sides.js";

/** Card memory counts by rank alone. */
export const suitless = true;

/** @param {import("../../board/turn.js").Turn} turn @returns {import("../../board/game.js").Game} */
export function createGame(turn) {
  const staging = new Staging(turn);
  const reading = new Reading(turn);
  /** Shown while the next is on its way, so nothing flickers.
   * @type {import("../../net/wire.js").Preview | undefined} */
  let latest;

  return {
    ranks: "3456789TJQKA2",
    handShare: 0.24,
    roomyBadges: { low: 1 },
    tapHand: (held) => staging.tap(held),
    drop: (held, onto) =>
      staging.drop(held, onto.find(({ target }) => target !== undefined)?.target),
    destroy: () => reading.close(),

    scene(box) {
      queueMicrotask(() => staging.settle());
      latest = turn.draft.move ? (turn.preview ?? latest) : undefined;
      const { view, shown } = turn;
      const count = view.scores.length;
      const mine = shown.seat ? sideOf(shown, shown.seat) : count - 1;
      const sides = Array.from({ length: count }, (_, index) => (mine + 1 + index) % count);
      const melds = sides.map((side) => meldsOf(turn, staging, side));
      const counts = melds.map(({ length }) => length);
      const { sizes, centre, sides: areas } = layOut(box, counts);
      const piles = drawPiles(turn, staging, centre, sizes.pile);
      const drawn = sides.map((side, i) => drawMelds(staging, melds[i], areas[i], sizes, side));
      const melded = drawn.flat().flatMap(({ cards }) => cards);
      const spots = sides.flatMap((side, i) => [
        sidePanel(turn, side, areas[i], counts[i] ? (latest?.effect?.points ?? 0) : undefined),
        ...drawn[i].map(({ spot }) => spot),
      ]);
      // The top card is in its meld as soon as a take is confirmed.
      const unmelded = piles.cards.filter(({ key }) => !melded.some((card) => card.key === key));
      return {
        cards: [...unmelded, ...melded],
        spots: [...piles.spots, ...spots],
        stock: () => piles.stock,
        ...asking(turn, staging, latest),
        ...reading.follow(),
      };
    },

    badge(seat) {
      const { shown } = turn;
      const partner = shown.seat && sideOf(shown, seat) === sideOf(shown, shown.seat);
      return partner && seat !== shown.seat ? { note: t("canasta-partner"), look: "partner" } : {};
    },

    announce: (event) =>
      event.kind === "canasta" ? t("canasta-made", { kind: event.canasta }) : null,
  };
}

/** @param {import("../../net/wire.js").PageTable} shown */
export async function outcome(shown) {
  const { scoreSheet } = await import("./sheet.js");
  return shown.room.sheet && scoreSheet(shown.room.sheet, shown);
}

/** This game's own entries in the menu. @param {import("../../net/session.js").Session} session */
export function menuItems(session) {
  const open = async () => (await import("./sheet.js")).openSheets(session);
  return [{ label: t("canasta-sheets"), open }];
}

/** Where cards come from and go to, as the events tell it. */

/** @typedef {import("./layer.js").Pose} Pose */

const FROM_STOCK = ["dealt", "drew"];
const MOST_UNSEEN = 5;
const WIDTH_AT_BADGE = 30;

/**
 * @param {import("../net/wire.js").ToldEvent[]} events since the last scene
 * @param {number | null} me
 * @param {(seat: number) => Pose} badge
 * @param {(seat: number) => Pose | undefined} stock
 * @returns {import("./layer.js").Routes}
 */
export function routesOf(events, me, badge, stock) {
  const at = (/** @type {number | null} */ seat) => ({
    ...badge(seat ?? 1),
    width: WIDTH_AT_BADGE,
  });
  const naming = (/** @type {string | null | undefined} */ card) =>
    events.findLast((event) => card && event.cards.includes(card));
  const others = events.filter(({ seat }) => seat !== null && seat !== me);
  return {
    origin({ card, inHand }) {
      const event = naming(card);
      if (!event) return undefined;
      if (others.includes(event)) return at(event.seat);
      return event.kind === "took" && inHand ? undefined : stock(event.seat ?? 1);
    },
    fate({ card }) {
      const event = naming(card);
      if (event?.kind === "shuffled") return stock(1);
      return event?.kind === "took" ? at(event.seat) : undefined;
    },
    unseen: others.flatMap(({ kind, seat, count }) => {
      const from = FROM_STOCK.includes(kind) && stock(seat ?? 1);
      return from ? Array(Math.min(count, MOST_UNSEEN)).fill({ from, to: at(seat) }) : [];
    }),
  };
}

/** Where things lie: the other sides at the top, the stock and the pile below them, and then mine. */

import { CARD_RATIO } from "../../board/hand.js";

/** @typedef {import("../../board/game.js").Point & {width: number, height: number}} Area */

const SIZES = {
  tall: { gap: 4, pad: 4, head: 19, meld: 48, pile: 64 },
  low: { gap: 3, pad: 3, head: 17, meld: 48, pile: 64 },
  wide: { gap: 14, pad: 10, head: 30, meld: 70, pile: 92 },
};
// In melds, what a heading needs.
const NARROWEST_SIDE = 5;
const MOST_ROWS = 3;
// Melds overlap like a hand rather than get narrower than a finger, while this much of each shows.
const TOUCH = 44;
const LEAST_SHOWN = 0.62;

/** @param {import("../../board/game.js").Box} box @param {number[]} melds how many each side has, mine last */
export function layOut({ width, height, shape }, melds) {
  const sizes = SIZES[shape];
  const { gap } = sizes;
  const free = height - 2 * gap - (shape === "tall" ? 0 : gap);
  const shared = melds.length > 3;
  const middle = shared ? free / 3 : Math.min(free * 0.3, sizes.pile * CARD_RATIO + 2 * gap);
  const outer = (free - middle) / 2;
  const top = shape === "tall" ? 0 : gap;
  const weights = melds.map((count) => Math.max(count, NARROWEST_SIDE) + NARROWEST_SIDE);

  /** @param {number} y @param {number} height @param {number[]} shares @returns {Area[]} */
  function row(y, height, shares) {
    const unit = (width - gap * (shares.length + 1)) / shares.reduce((a, b) => a + b);
    let x = gap;
    return shares.map((share) => {
      const area = { x, y, width: share * unit, height };
      x += area.width + gap;
      return area;
    });
  }

  const above = row(top, outer, weights.slice(0, Math.min(2, melds.length - 1)));
  const [centre, ...beside] = row(top + outer + gap, middle, shared ? [1, 1] : [1]);
  const mine = row(top + outer + middle + 2 * gap, outer, [1]);
  return { sizes, centre, sides: [...above, ...beside, ...mine] };
}

/**
 * A place for each of a side's melds, in as many rows as give the largest cards.
 * `shown` is as much of its width as the next meld leaves in sight.
 * @param {Area} side @param {number} count @param {typeof SIZES.tall} sizes
 * @returns {(Area & {shown: number})[]}
 */
export function meldPlaces(side, count, { pad, head, meld }) {
  const [across, down] = [side.width - 2 * pad, side.height - head - pad];
  const fits = Array.from({ length: MOST_ROWS }, (_, more) => {
    const columns = Math.ceil(count / (more + 1));
    const gap = across / columns > meld ? 2 * pad : pad * 0.75;
    const height = (down - more * gap) / (more + 1);
    const apart = (across + gap) / columns - gap;
    const overlapping = Math.min(TOUCH, across / (1 + (columns - 1) * LEAST_SHOWN));
    const width = Math.min(meld, Math.max(apart, overlapping), height / CARD_RATIO);
    return { columns, gap, width, height };
  });
  const { columns, gap, width, height } = fits.reduce((a, b) => (b.width > a.width ? b : a));
  const step = Math.min(width + 2 * pad, (across - width) / Math.max(1, columns - 1));
  const left = side.x + (side.width - width - step * (columns - 1)) / 2;
  return Array.from({ length: count }, (_, index) => ({
    x: left + (index % columns) * step,
    y: side.y + head + Math.floor(index / columns) * (height + gap),
    width,
    height,
    shown: (index + 1) % columns && index + 1 < count ? Math.min(width, step) : width,
  }));
}

/** Where the caravans and their cards lie. */

/** @typedef {import("../../board/game.js").Box} Box */
/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/** @typedef {{plate: Rect, road: Rect, whole: Rect, far: boolean}} Site */

const TALL = 1.4;
const TOUCH = 44;
/** How far a card's touch area may stray from its picture. */
const SLACK = 8;
/** In card widths: the least of a covered card that shows its index, and the most worth showing. */
const LEAST_STEP = 0.48;
const MOST_STEP = 0.9;
/** In card widths too: a figure, and a card with its figures beside it. */
const FIGURE = 0.84;
const LANE = 1.8;
const STOCK_WIDTH = 76;
const SHORT_BOARD = 260;

/** One caravan's place. Its plate touches the opposite one.
 * @param {Box} box @param {number} column @param {boolean} far @returns {Site} */
export function siteOf({ width, height, shape }, column, far) {
  const [gap, thick, aside] =
    shape === "wide" ? [18, 56, STOCK_WIDTH * 3] : [5, height < SHORT_BOARD ? 34 : 40, 0];
  const each = Math.min(260, (width - aside - gap * 4) / 3);
  const x = (width - each) / 2 + (column - 1) * (each + gap);
  const half = height / 2 - 2;
  const whole = { x, y: far ? 0 : height - half, width: each, height: half };
  const plate = { ...whole, y: far ? half - thick : whole.y, height: thick };
  const y = far ? 3 : whole.y + thick + 3;
  return { whole, far, plate, road: { x: x + 2, y, width: each - 4, height: half - thick - 6 } };
}

/** A stock lies beside its caravans; on a phone, that is off the screen.
 * @param {Box} box @param {boolean} far */
export function stockOf(box, far) {
  const { x, y, width, height } = siteOf(box, 2, far).road;
  const [left, middle] = [x + width + 24, y + height / 2];
  const centre = { x: left + STOCK_WIDTH / 2, y: middle };
  const size = { width: STOCK_WIDTH, height: STOCK_WIDTH * TALL };
  return { x: left, y: middle - size.height / 2, ...size, centre };
}

/** The largest cards that keep every index in sight, in as few lanes as give that.
 * @param {Rect} road @param {number} count */
function fit(road, count) {
  // A short caravan has larger cards, for as long as each can still be tapped.
  const tappable = road.height - (count - 1) * (TOUCH - (2 * SLACK) / Math.max(1, count - 2));
  const roomy = Math.min(road.width / LANE, road.height / 1.75, tappable / TALL, 120);
  const usual = Math.max(roomy, Math.min(road.width / 2.3, road.height / 2.85, 92));
  const ways = [1, 2, 3].map((lanes) => {
    const each = Math.ceil(count / lanes) || 1;
    const snug = road.height / (TALL + (each - 1) * LEAST_STEP);
    const width = Math.min(usual, snug, road.width / lanes / LANE);
    const step = Math.min(width * MOST_STEP, (road.height - width * TALL) / (each - 1 || 1));
    return { lanes, each, width, step, used: width * TALL + step * (each - 1) };
  });
  return ways.reduce((best, way) => (way.width > best.width * 1.15 ? way : best));
}

/**
 * Each stack's cards, the number card first, and the area in which it is tapped. If `cramped`,
 * those areas are too small for a finger.
 * @param {Site} site @param {string[][]} stacks
 */
export function arrange({ road, far }, stacks) {
  const { lanes, each, width, step, used } = fit(road, stacks.length);
  const lane = road.width / lanes;
  const top = road.y + (far ? road.height - used : 0);
  const figure = width * FIGURE;
  // A figure leaves its card's suit in sight: below the rank if that shows, or else beside it.
  const offset = width * (step > width * 0.74 ? 0.62 : 0.92);
  const margin = Math.max(0, Math.min((lane - width) / 2, lane - width * LANE));
  const stretch = Math.max(0, TOUCH - step);
  const places = stacks.map((stack, place) => {
    const [x, y] = [road.x + Math.floor(place / each) * lane, top + (place % each) * step];
    const room = lane - margin - offset - figure;
    const fan = Math.min(width * 0.42, room / (stack.length - 2 || 1));
    const cards = stack.map((_, layer) =>
      layer
        ? { x: x + margin + offset + fan * (layer - 1), y: y + 1, width: figure }
        : { x: x + margin, y, width },
    );
    const from = y + stretch * (place - each / 2);
    const height = place === each - 1 ? Math.max(TOUCH, top + used - from) : step + stretch;
    return { cards, area: { x, y: from, width: lane, height } };
  });
  return { places, cramped: lanes > 1 || (stretch * (each - 2)) / 2 > SLACK + 0.01 };
}

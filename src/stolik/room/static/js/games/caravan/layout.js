/** Where the caravans and their cards lie. */

/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/** @typedef {{plate: Rect, road: Rect, whole: Rect, across: boolean, far: boolean}} Site */

const TALL = 1.4;
const TOUCH = 44;
/** How far a card's touch area may stray from its picture. */
const SLACK = 7;
/** In card widths: the least of a covered card that shows its index, and the most worth showing. */
const LEAST_STEP = 0.46;
const MOST_STEP = 0.95;
const FIGURE = 0.84;

/**
 * The place of one caravan. Cards run down the board or, where it is low, across it.
 * @param {import("../../table/game.js").Box} box @param {number} column @param {boolean} far
 * @returns {Site}
 */
export function siteOf({ width, height, shape }, column, far) {
  const wide = shape === "wide";
  const gap = wide ? 20 : 5;
  const each = Math.min(290, (width - gap * 4) / 3);
  const x = (width - each) / 2 + (column - 1) * (each + gap);
  const half = (height - (wide ? 10 : 4)) / 2;
  const whole = { x, y: far ? 0 : height - half, width: each, height: half };
  const across = each > half * 1.75;
  if (across) {
    const road = { ...whole, x: x + 80, width: each - 82, y: whole.y + 2, height: half - 4 };
    return { whole, across, far, plate: { ...whole, width: 76 }, road };
  }
  const thick = wide ? 54 : 38;
  const plate = { ...whole, y: far ? half - thick : whole.y, height: thick };
  const y = far ? 3 : whole.y + thick + 3;
  const road = { x: x + 3, y, width: each - 6, height: half - thick - 6 };
  return { whole, across, far, plate, road };
}

/** The largest cards that keep every index in sight, in as few lanes as give that.
 * @param {number} length @param {number} breadth @param {boolean} across @param {number} count */
function fit(length, breadth, across, count) {
  const [along, athwart] = across ? [1, TALL + 0.3] : [TALL, 1.75];
  const usual = Math.min(breadth / (athwart + (across ? 0 : 0.5)), length / (along + 1.5), 92);
  const ways = [1, 2, 3].map((lanes) => {
    const each = Math.ceil(count / lanes) || 1;
    const snug = length / (along + (each - 1) * LEAST_STEP);
    const width = Math.min(usual, snug, breadth / lanes / athwart);
    const step = Math.min(width * MOST_STEP, (length - width * along) / (each - 1 || 1));
    return { lanes, each, width, step, used: width * along + step * (each - 1) };
  });
  return ways.reduce((best, way) => (way.width > best.width * 1.1 ? way : best));
}

/**
 * Each stack's cards, the number card first, and the area in which it is tapped. If `cramped`,
 * those areas are too small for a finger.
 * @param {Site} site @param {string[][]} stacks
 */
export function arrange({ road, across, far }, stacks) {
  const [length, breadth] = across ? [road.width, road.height] : [road.height, road.width];
  const { lanes, each, width, step, used } = fit(length, breadth, across, stacks.length);
  const lane = breadth / lanes;
  const start = far && !across ? length - used : 0;
  const [card, figure] = [1, FIGURE].map((share) => width * share * (across ? TALL : 1));
  // A figure leaves its card's suit in sight: below the rank if that shows, or else beside it.
  const offset = Math.min(lane - figure, width * (across || step > width * 0.75 ? 0.55 : 0.93));
  const margin = across ? 0 : Math.max(0, Math.min((lane - card) / 2, lane - offset - figure * 2));
  /** @param {number} along @param {number} athwart */
  const point = (along, athwart) =>
    across
      ? { x: road.x + along, y: road.y + athwart }
      : { x: road.x + athwart, y: road.y + along };
  const stretch = Math.max(0, TOUCH - step);
  const places = stacks.map((stack, place) => {
    const along = start + (place % each) * step;
    const edge = Math.floor(place / each) * lane;
    const fan = Math.min(width * 0.42, (lane - margin - offset - figure) / (stack.length - 2 || 1));
    const cards = stack.map((_, layer) =>
      layer
        ? { ...point(along + 1, edge + margin + offset + fan * (layer - 1)), width: width * FIGURE }
        : { ...point(along, edge + margin), width },
    );
    const from = along + stretch * (place - each / 2);
    const span = place === each - 1 ? Math.max(TOUCH, start + used - from) : step + stretch;
    const size = across ? { width: span, height: lane } : { width: lane, height: span };
    return { cards, area: { ...point(from, edge), ...size } };
  });
  const strays = each > 1 && (stretch * (each - 2)) / 2 > SLACK;
  return { places, cramped: lanes > 1 || strays || (each > 1 && stretch > SLACK * 2) };
}

/** The cards and spots on the table, as keyed elements that move from one scene to the next. */

import { cardPicture } from "../ui/card.js";
import { el, fill, setProps } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { CARD_RATIO } from "./hand.js";

/** @typedef {import("./game.js").Point} Point */
/** @typedef {import("./game.js").Piece & Partial<import("./game.js").PlacedCard> & {height?: number, inHand?: boolean, dragged?: boolean}} Item */
/** @typedef {{element: HTMLElement, over: HTMLElement, item: Item}} Drawn */
/** @typedef {Point & {width?: number, angle?: number}} Pose a card's centre */
/**
 * @typedef {object} Routes
 * @property {(item: Item) => Pose | undefined} origin
 * @property {(item: Item) => Pose | undefined} fate
 * @property {{from: Pose, to: Pose}[]} unseen cards that go face down to other players
 */

const FLIGHT_MS = 380;
const NUDGE_MS = 130;
const STAGGER_MS = 70;
const LONGEST_STAGGER_MS = 560;
const IN_THE_AIR = 900;
const EASING = "cubic-bezier(.25,.7,.3,1)";
const ADDS_UP = "composite" in KeyframeEffect.prototype; // not before iOS 16
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Layer {
  board = el("div", { class: "layer", role: "group", "aria-label": t("table-board") });
  hand = el("div", {
    class: "layer",
    role: "group",
    "aria-label": t("table-hand"),
    "aria-description": t("table-keys"),
  });
  air = el("div", { class: "layer", "aria-hidden": "true" });
  /** @type {Map<string, Drawn>} */
  drawn = new Map();
  /** @type {Set<Promise<unknown>>} */
  #moving = new Set();

  /** With no `routes`, nothing is seen to move. @param {Item[]} items @param {Routes | null} routes */
  render(items, routes) {
    const way = stillness.matches || document.hidden ? null : routes;
    const gone = this.drawn;
    const kept = items.map((item) => {
      const drawn = gone.get(item.key);
      return drawn && face(drawn.item) === face(item) && gone.delete(item.key) ? drawn : null;
    });
    this.drawn = new Map();
    let arrivals = 0;
    for (const [index, item] of items.entries()) {
      const old = kept[index] ?? takeNearest(gone, item);
      const before = old?.item;
      const drawn = old ?? create();
      dress(drawn, item, index);
      this.drawn.set(item.key, drawn);
      if (!way || item.card === undefined || item.dragged) continue;
      const origin = before ? pose(before) : (item.from ?? way.origin(item));
      const delay = origin && !before ? stagger(arrivals++) : 0;
      if (origin) this.#glide(drawn.element, origin, item, delay);
      if (!before) this.#animate(drawn.element, { opacity: [0, 1] }, { duration: NUDGE_MS, delay });
    }
    for (const { element, item } of gone.values()) {
      element.remove();
      if (way && item.card) this.#ghost(item.card, pose(item), way.fate(item), 0);
    }
    for (const [index, { from, to }] of way?.unseen.entries() ?? []) {
      this.#ghost(null, from, to, stagger(index));
    }
    const all = [...this.drawn.values()];
    const elements = (/** @type {boolean} */ inHand) =>
      all.filter(({ item }) => Boolean(item.inHand) === inHand).map(({ element }) => element);
    arrange(this.board, elements(false));
    arrange(this.hand, elements(true));
  }

  /** @param {EventTarget | null} target */
  find(target) {
    return [...this.drawn.values()].find(
      ({ element }) => target instanceof Node && element.contains(target),
    );
  }

  /** The board's pieces under a point, the topmost first. @param {Point} point */
  piecesAt({ x, y }) {
    const covers = (/** @type {Item} */ { width, height = width * CARD_RATIO, ...at }) =>
      !at.inHand && x >= at.x && x <= at.x + width && y >= at.y && y <= at.y + height;
    const items = [...this.drawn.values()].map(({ item }) => item);
    return items.filter(covers).reverse();
  }

  async settled() {
    while (this.#moving.size) await Promise.all(this.#moving);
  }

  /** Glides add up, so a card that is sent elsewhere in mid-flight does not jump.
   * @param {HTMLElement} element @param {Pose} from @param {Item} item */
  #glide(element, from, item, delay = 0) {
    const to = pose(item);
    const [x, y, angle] = [from.x - to.x, from.y - to.y, (from.angle ?? 0) - to.angle];
    const scale = (from.width ?? to.width) / to.width;
    if (!x && !y && !angle && scale === 1) return;
    const far = Math.hypot(x, y) > item.width;
    const timing = { duration: far ? FLIGHT_MS : NUDGE_MS, delay };
    const rest = ADDS_UP ? { x: 0, y: 0, angle: 0 } : { x: item.x, y: item.y, angle: to.angle };
    const frames = {
      translate: [`${rest.x + x}px ${rest.y + y}px`, `${rest.x}px ${rest.y}px`],
      rotate: [`${rest.angle + angle}deg`, `${rest.angle}deg`],
      scale: [scale, 1],
    };
    this.#animate(element, frames, { ...timing, composite: ADDS_UP ? "add" : "replace" });
    if (far && !item.inHand) this.#animate(element, { zIndex: [IN_THE_AIR, IN_THE_AIR] }, timing);
  }

  /** A card that is in no scene: it flies off, or fades where it lay.
   * @param {string | null} card @param {Pose} from @param {Pose | undefined} to @param {number} delay */
  async #ghost(card, from, to, delay) {
    const { x, y, width = 48, angle } = to ?? from;
    const item = { key: "", card, width, angle, x: x - width / 2, y: y - (width * CARD_RATIO) / 2 };
    const drawn = create();
    dress(drawn, item, -100);
    this.air.append(drawn.element);
    this.#glide(drawn.element, from, item, delay);
    const frames = { opacity: to ? [1, 1, 1, 0] : [1, 0] };
    await this.#animate(drawn.element, frames, { duration: FLIGHT_MS, delay, easing: "linear" });
    drawn.element.remove();
  }

  /** @param {HTMLElement} element @param {PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing */
  #animate(element, frames, timing) {
    const animation = element.animate(frames, { easing: EASING, fill: "backwards", ...timing });
    /** @type {Promise<unknown>} */
    const done = Promise.allSettled([animation.finished]).then(() => this.#moving.delete(done));
    this.#moving.add(done);
    return done;
  }
}

/** Put children in order, touching only those that are out of it, and keep the focus.
 * @param {HTMLElement} parent @param {HTMLElement[]} children */
export function arrange(parent, children) {
  const focused = document.activeElement;
  /** @type {Set<Element>} */
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
}

/** @param {number} index */
const stagger = (index) => Math.min(index * STAGGER_MS, LONGEST_STAGGER_MS);

/** A joker is the same card whatever it stands for. @param {Item} item */
const face = ({ card }) => (card ? card.split("=")[0] : card);

/** @param {Item} item */
function pose({ x, y, width, angle = 0 }) {
  return { x: x + width / 2, y: y + (width * CARD_RATIO) / 2, width, angle };
}

/** @param {Map<string, Drawn>} gone @param {Item} item */
function takeNearest(gone, item) {
  if (!item.card) return null;
  const distance = (/** @type {Drawn} */ d) => Math.hypot(d.item.x - item.x, d.item.y - item.y);
  const [nearest] = [...gone.values()]
    .filter((drawn) => face(drawn.item) === face(item))
    .sort((a, b) => distance(a) - distance(b));
  if (nearest) gone.delete(nearest.item.key);
  return nearest;
}

/** @returns {Drawn} */
function create() {
  const item = { key: "", x: 0, y: 0, width: 0 };
  return { element: el("div"), over: el("div", { class: "over" }), item };
}

/** @param {Drawn} drawn @param {Item} item @param {number} index */
function dress(drawn, item, index) {
  const { element, over } = drawn;
  const { card, label, ontap } = item;
  if (card === undefined) fill(element, item.content);
  else if (card !== drawn.item.card) fill(element, cardPicture(card), over);
  if (card !== undefined) fill(over, item.content);
  drawn.item = item;
  setProps(element, {
    class: `piece ${card === undefined ? "spot" : "placed"} ${item.look ?? ""}`,
    role: ontap ? "button" : label && "img",
    tabindex: ontap ? 0 : null,
    "aria-label": label,
    "aria-pressed": ontap && item.pressed !== undefined && String(item.pressed),
    "--card-width": `${item.width}px`,
  });
  // The separate properties, unlike `transform`, let a glide add to each of them.
  Object.assign(element.style, {
    translate: `${item.x}px ${item.y}px`,
    rotate: `${item.angle ?? 0}deg`,
    width: `${item.width}px`,
    height: `${item.height ?? item.width * CARD_RATIO}px`,
    zIndex: item.z ?? (card === undefined ? 0 : Math.max(0, index + 1)),
  });
}

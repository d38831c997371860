/** What is read from a caravan: its value, direction and suit, and how its bid stands. */

import { suitPicture } from "../../ui/card.js";
import { el, icon } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @typedef {{cards: string[][], value: number, direction: string | null, suit: string | null, status: string}} Line */

export const LETTERS = [..."ABC"];
/** @type {Record<string, string>} */
const ARROWS = { up: "M12 20V5M6 11l6-6 6 6", down: "M12 4v15M6 13l6 6 6-6" };
/** The gauge runs this far past the aim. */
const BEYOND = 5;

/**
 * @param {Line} line @param {string} letter @param {number[]} aim
 * @param {Line} [before] if `line` is what a move would make of it
 */
export function plate(line, letter, [low, high], before = line) {
  const { value, direction, suit, status } = line;
  const change = value - before.value;
  const changes = change || [direction, suit, status].join() !== reading(before);
  /** @param {number} amount */
  const share = (amount) => `${Math.min(100, (amount / (high + BEYOND)) * 100)}%`;
  return el(
    "span",
    { class: `caravan-plate ${status} ${changes ? "foreseen" : ""}`, "aria-hidden": "true" },
    el("b", { class: value > 99 && "long" }, value > 9999 ? "9999+" : value),
    el(
      "span",
      { class: "caravan-course" },
      el("i", {}, letter),
      change !== 0 && el("em", {}, `${change > 0 ? "+" : "−"}${Math.abs(change)}`),
      direction && icon(ARROWS[direction]),
      suit && suitPicture(suit),
    ),
    el("small", {}, t("caravan-status", { status, low, high })),
    el("span", {
      class: "caravan-gauge",
      "--value": share(value),
      "--low": share(low - 0.5),
      "--high": share(high + 0.5),
    }),
  );
}

/** @param {Line} line */
const reading = ({ direction, suit, status }) => [direction, suit, status].join();

/** The same in words. @param {Line} line @param {number[]} aim */
export function plateWords({ value, direction, suit, status }, [low, high]) {
  const parts = [
    String(value),
    t("caravan-status", { status, low, high }),
    direction && t("caravan-direction", { direction }),
    suit && t("caravan-suit", { suit }),
  ];
  return parts.filter(Boolean).join(", ");
}

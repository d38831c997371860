/** What is asked of me, and what the chosen move would do. */

import { cardText } from "../../ui/card.js";
import { t } from "../../ui/words.js";
import { LETTERS } from "./plate.js";

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("./choice.js").Choice} Choice */
/** @typedef {import("./plate.js").Line} Line */

const MOST_NAMED = 4;

/** @param {Turn} turn @param {Choice} choice */
export function prompt(turn, choice) {
  const { view } = turn;
  const { held, verb, whole, whyNot, onCards } = choice;
  if (whole) return foresight(turn, choice);
  if (verb === "disband") return t("caravan-ask-disband");
  if (!held) {
    const [low, high] = view.aim;
    if (view.opening) return t("caravan-ask-opening", { low, high });
    return t(view.needs_all_three ? "caravan-ask-all" : "caravan-ask", { low, high });
  }
  const card = cardText(held.card);
  if (onCards) return t("caravan-ask-figure", { card, figure: held.card.replace(/[CDHS]$/, "") });
  return whyNot ?? t("caravan-ask-number", { card });
}

/** @param {Turn} turn @param {Choice} choice */
function foresight(turn, { effect, verb, held, on }) {
  if (!effect) return t("caravan-confirm");
  const { seat } = turn.shown;
  /** @type {Line[][]} */
  const lines = turn.view.lines;
  const sentences = [];
  if (effect.winner) sentences.push(t(effect.winner === seat ? "caravan-wins" : "caravan-loses"));
  if (verb === "discard") {
    sentences.push(t("caravan-discards", { card: cardText(held.card) }));
  } else if (effect.removes.length) {
    const cards = effect.removes.map((target) => {
      const line = lines[Number(target[0]) - 1][LETTERS.indexOf(target[1])];
      return cardText(line.cards[Number(target.slice(2)) - 1][0]);
    });
    const id = cards.length > MOST_NAMED ? "caravan-removes-many" : "caravan-removes";
    sentences.push(t(id, { cards: cards.join(", "), count: cards.length }));
  }
  if (on && (sentences.length < 2 || !effect.winner)) {
    const [owner, letter] = on.length > 1 ? [Number(on[0]), on[1]] : [Number(seat), on];
    const [before, after] = [lines, effect.lines].map(
      (all) => all[owner - 1][LETTERS.indexOf(letter)],
    );
    sentences.push(change(before, after, { letter, whose: owner === seat ? "mine" : "theirs" }));
  }
  return sentences.join(" ");
}

/** @param {Line} before @param {Line} after @param {{letter: string, whose: string}} which */
function change(before, after, which) {
  const { value, status, direction, suit } = after;
  if (value !== before.value) return t("caravan-becomes", { ...which, value, status });
  if (direction === before.direction && suit === before.suit) return t("caravan-stays", which);
  const course = [
    direction && t("caravan-direction", { direction }),
    suit && t("caravan-suit", { suit }),
  ];
  return t("caravan-turns", { ...which, course: course.filter(Boolean).join(", ") });
}

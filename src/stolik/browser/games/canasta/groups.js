/**
 * Putting a move together. Chosen cards stay raised in the hand, which so keeps still under the
 * finger. The draft's `homes` has the meld that was picked for each wild card, by the card's key.
 */

import { t } from "../../ui/words.js";
import { sideOf } from "./sides.js";

/** @typedef {import("../../board/game.js").Held} Held */
/** @typedef {Record<string, string>} Homes */

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

export class Staging {
  #turn;

  /** @param {import("../../board/turn.js").Turn} turn */
  constructor(turn) {
    this.#turn = turn;
  }

  get taking() {
    return this.#turn.draft.move.startsWith("take");
  }

  /** A card chosen by itself, which may yet be discarded. @returns {Held | undefined} */
  get single() {
    const { draft, selected } = this.#turn;
    return !draft.move && selected.length === 1 ? selected[0] : undefined;
  }

  /** The chosen cards that have a meld to go to, by its rank. */
  get groups() {
    const melding = this.taking || this.#turn.draft.move.startsWith("meld");
    return this.#group(melding ? this.#turn.selected : [], this.#homes);
  }

  /** The first wild card that has no meld yet. */
  get homeless() {
    return this.#turn.selected.find(({ key, card }) => this.isWild(card) && !this.#homes[key]);
  }

  /** Whether what is staged can be confirmed. */
  get ready() {
    return Boolean(this.#turn.preview?.whole) && !this.homeless;
  }

  /** The cards that the server would let me add; undefined until it has said. */
  get steps() {
    const { draft, preview, shown } = this.#turn;
    return (draft.move ? preview : shown)?.next.filter((step) => step.meld);
  }

  /** The move that adds the single card to a meld on the table, if there is just one. */
  get addition() {
    const { view, shown } = this.#turn;
    const [step, other] = this.steps?.filter(({ card }) => card === this.single?.card) ?? [];
    const laid = step?.meld && shown.seat && view.melds[sideOf(shown, shown.seat)][step.meld];
    return laid && !other ? step : undefined;
  }

  /** @returns {Homes} */
  get #homes() {
    return this.#turn.draft.homes ?? {};
  }

  /** @param {string} card @returns {boolean} */
  isWild(card) {
    return this.#turn.view.wild_cards.includes(card);
  }

  /** @param {Held | undefined} held */
  meldsFor(held) {
    return this.steps?.flatMap(({ card, meld }) => (card === held?.card && meld) || []) ?? [];
  }

  /** @param {Held} held */
  tap(held) {
    const turn = this.#turn;
    const { keys } = turn.draft;
    if (keys.includes(held.key)) return this.takeBack([held]);
    if (!turn.mine) return turn.stage({ keys: [held.key], move: `discard ${held.card}` });
    if (!turn.view.has_drawn && !this.taking) return this.#tapBeforeDrawing(held);
    const { single } = this;
    if (single && !this.#goTogether(single, held)) return this.#stage([held], {});
    this.#stage([...turn.selected, held], this.#homes);
  }

  /** On my side of the table a card is melded, with its fellows if it needs them. Anywhere else
   * it is discarded. @param {Held} dropped @param {string | undefined} meld "" for no meld in particular */
  drop({ key }, meld) {
    const turn = this.#turn;
    const [held] = turn.hand.cards.filter((card) => card.key === key);
    const chosen = turn.draft.keys.includes(held.key);
    if (!turn.view.has_drawn) {
      if (!chosen) this.tap(held);
      if (this.taking) this.#stage(this.#withFellows(held), this.#homes);
    } else if (meld === undefined) {
      // A group is not given up for a card that went too far.
      if (turn.draft.move) return turn.say(t("canasta-keeps-group"));
      turn.stage({ keys: [held.key], discarding: true });
    } else {
      const [wild, rank] = [this.isWild(held.card), rankOf(held.card)];
      const laid = turn.view.melds[sideOf(turn.shown, turn.shown.seat ?? 0)][rank];
      const cards = wild || laid ? [...new Set([...this.#grouped, held])] : this.#withFellows(held);
      this.#stage(cards, { ...this.#homes, [held.key]: wild ? meld : rank });
    }
  }

  get #grouped() {
    return this.#turn.draft.move ? this.#turn.selected : [];
  }

  /** @param {Held} held */
  #withFellows({ card }) {
    const fellows = this.#turn.hand.cards.filter((other) => rankOf(other.card) === rankOf(card));
    return [...new Set([...this.#grouped, ...fellows])];
  }

  beginTake() {
    this.#turn.stage({ move: "take" });
  }

  /** @param {Held[]} cards */
  takeBack(cards) {
    const kept = this.#turn.selected.filter((held) => !cards.includes(held));
    const homes = Object.fromEntries(kept.map(({ key }) => [key, this.#homes[key]]));
    this.#stage(kept, kept.length > 1 || this.taking ? homes : {});
  }

  /** @param {Held} wild @param {string} meld */
  place(wild, meld) {
    this.#stage(this.#turn.selected, { ...this.#homes, [wild.key]: meld });
  }

  /** A wild card that has no choice of melds is not asked about. */
  settle() {
    const wild = this.homeless;
    if (!wild || this.single || !this.steps) return;
    const melds = this.meldsFor(wild);
    const tried = [...this.groups.keys()].at(-1);
    if (melds.length === 1) this.place(wild, melds[0]);
    if (melds.length || !tried) return;
    // It fits nowhere. Offering it all the same brings the server's reason.
    const { selected } = this.#turn;
    this.takeBack([wild]);
    this.#stage(selected, { ...this.#homes, [wild.key]: tried });
  }

  /** A match for the pile's top card begins a take; the server says why another is too early.
   * @param {Held} held */
  #tapBeforeDrawing(held) {
    const { view, shown } = this.#turn;
    const matches = rankOf(held.card) === rankOf(view.pile.at(-1) ?? "");
    const takes = matches && shown.next.some(({ move }) => move === "take");
    this.#turn.stage({ keys: [held.key], move: `${takes ? "take" : "discard"} ${held.card}` });
  }

  /** Whether a second card joins the first, or is a change of mind. @param {Held} first @param {Held} second */
  #goTogether(first, second) {
    const fits = (/** @type {Held} */ held) => this.meldsFor(held).length > 0;
    if (rankOf(first.card) === rankOf(second.card)) return true;
    if (this.isWild(first.card)) return this.isWild(second.card) || fits(second);
    return this.isWild(second.card) ? fits(first) : Boolean(this.addition) && fits(second);
  }

  /** @param {Held[]} cards @param {Homes} homes */
  #group(cards, homes) {
    /** @type {Map<string, Held[]>} */
    const groups = new Map();
    for (const held of cards) {
      const meld = this.isWild(held.card) ? homes[held.key] : rankOf(held.card);
      if (meld) groups.set(meld, [...(groups.get(meld) ?? []), held]);
    }
    return groups;
  }

  /** @param {Held[]} cards @param {Homes} homes */
  #stage(cards, homes) {
    const alone = !this.taking && cards.length === 1 && !homes[cards[0].key];
    const groups = [...this.#group(alone ? [] : cards, homes)]
      .map(([meld, group]) => `${meld}: ${group.map(({ card }) => card).join(" ")}`)
      .join(", ");
    const move = this.taking ? `take ${groups}`.trim() : groups && `meld ${groups}`;
    this.#turn.stage({ keys: cards.map(({ key }) => key), homes, move });
  }
}

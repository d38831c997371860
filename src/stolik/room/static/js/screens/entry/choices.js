/** The games on offer, and what this browser last chose for each. */

import { ApiError, ask } from "../../lib/api.js";
import { toast } from "../../lib/dialog.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { takeSeat } from "../../lib/tokens.js";

/**
 * @typedef {{name: string, title: string, summary: string}} Named
 * @typedef {{name: string, title: string, pitch: string, emblem: string[][], players: number[], short_game: string | null, presets: (Named & {gist: string, length: string})[], decks: (Named & {cards: string[]})[]}} Game
 * @typedef {{levels: string[], games: Game[]}} Offer
 * @typedef {{rules?: string | null, parked?: Record<string, string>, deck?: string | null, bots?: string[] | null}} Choice
 */

export const BASIC = "basic";
export const USUAL_LEVEL = "normal";
const REFUSED = 422;

/** @type {Offer | undefined} */
let offer;

/** @returns {Promise<Offer>} */
export async function gamesOnOffer() {
  offer ??= /** @type {Offer} */ (await ask("/room/games"));
  return offer;
}

/** @param {string} game @returns {Choice} */
export function lastChoice(game) {
  return recall(`choice:${game}`, {});
}

/** @param {string} game @param {Choice} changes */
export function rememberChoice(game, changes) {
  remember(`choice:${game}`, { ...lastChoice(game), ...changes });
}

/**
 * Try with what was remembered and, if the room no longer allows it, with nothing.
 * @template T @param {string | null | undefined} remembered @param {(choice: string | null) => Promise<T>} attempt
 */
export async function orUsual(remembered, attempt) {
  try {
    return await attempt(remembered ?? null);
  } catch (error) {
    if (remembered && error instanceof ApiError && error.status === REFUSED) return attempt(null);
    throw error;
  }
}

/** @param {string} id @param {string} game @param {string} name */
export function sitWithLastDeck(id, game, name) {
  const last = lastChoice(game).deck;
  return orUsual(last, (deck) => {
    if (last && !deck) toast(t("lobby-deck-unfit"));
    return takeSeat(id, { name, deck, wait: true });
  });
}

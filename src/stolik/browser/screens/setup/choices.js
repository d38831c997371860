/** The games on offer, and what this browser last chose for each. */

import { ApiError, ask } from "../../net/api.js";
import { takeSeat } from "../../net/tokens.js";
import { toast } from "../../ui/dialog.js";
import { recall, remember } from "../../ui/storage.js";
import { t } from "../../ui/words.js";

/**
 * @typedef {import("../../net/wire.js").GameOffered} Game
 * @typedef {import("../../net/wire.js").Offer} Offer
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

/** Asking after a table without sitting at it. */

import { ApiError, ask } from "../../net/api.js";
import { keepTokens, tokensAt } from "../../net/tokens.js";
import { forget } from "../../ui/storage.js";

/** @typedef {import("../../net/wire.js").TableSummary} Summary */

const DEAD = [401, 404];

/** A token that opens nothing any more is forgotten. @param {string} id @param {string} token @returns {Promise<Summary | null>} */
export async function summaryOf(id, token) {
  try {
    return await ask(`/room/tables/${id}/summary`, { token });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!DEAD.includes(error.status)) return null;
    const others = tokensAt(id).filter((other) => other !== token);
    keepTokens(id, others);
    if (others.length === 0) forget(`visit:${id}`);
    return null;
  }
}

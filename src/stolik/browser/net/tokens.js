/** Getting and keeping the tokens of the people who sit at a table on this device. */

import { clearShelves } from "../board/saved-hands.js";
import { pause } from "../ui/pause.js";
import { forget, recall, remember } from "../ui/storage.js";
import { noteVisit } from "../ui/visits.js";
import { ApiError, ask } from "./api.js";

const TRIES = 3;
const RETRY_MS = 500;

/** @param {string} id @returns {string[]} */
export function tokensAt(id) {
  return recall(`tokens:${id}`, []);
}

/** @param {string} id @param {string[]} tokens */
export function keepTokens(id, tokens) {
  const most = Math.max(new Set(tokens).size, tokensAt(id).length);
  if (most > 1) noteVisit(id, { shared: true });
  if (most > 1 || tokens.length === 0) clearShelves(id);
  if (tokens.length > 0) remember(`tokens:${id}`, [...new Set(tokens)]);
  else forget(`tokens:${id}`);
}

/** Sit down, and keep the token. @param {string} id @param {object} body as in docs/http.md */
export async function takeSeat(id, body) {
  const guest = tokensAt(id).length > 0;
  const token = await askForToken(`/api/tables/${id}/seats`, { guest, ...body });
  keepTokens(id, [...tokensAt(id), token]);
  return token;
}

/** Ask for the seat of this device's person, and tell whether it is on another's device.
 * @param {string} id */
export async function fetchSeat(id, insist = false) {
  /** @type {import("./wire.js").SeatFound} */
  const { token, elsewhere } = await ask(`/room/me/tables/${id}/seat`, { body: { insist } });
  if (token) keepTokens(id, [token, ...tokensAt(id)]);
  return elsewhere;
}

/** Finish sitting down, if the page was closed before the answer came. @param {string} id */
export async function resumeSitting(id) {
  const asking = unanswered(`/api/tables/${id}/seats`);
  // If it is refused, the page offers a seat as it does to anybody.
  if (asking) await takeSeat(id, asking.body).catch(() => {});
}

/**
 * The seat may be taken though no answer comes, so the request keeps its key until one does.
 * @param {string} path @param {object} body @returns {Promise<string>}
 */
export async function askForToken(path, body) {
  const key = unanswered(path)?.key ?? crypto.getRandomValues(new Uint8Array(32)).join(".");
  remember(`asking:${path}`, { body, key });
  for (let tries = 1; ; tries++) {
    try {
      /** @type {import("./wire.js").SeatTaken | import("./wire.js").TokenGiven} */
      const { token } = await ask(path, { body, key });
      forget(`asking:${path}`);
      return token;
    } catch (error) {
      const passing = error instanceof ApiError && error.passing;
      if (!passing) forget(`asking:${path}`);
      if (!passing || tries === TRIES) throw error;
      await pause(RETRY_MS * tries);
    }
  }
}

/** @param {string} path @returns {{body: object, key: string} | null} */
function unanswered(path) {
  return recall(`asking:${path}`, null);
}

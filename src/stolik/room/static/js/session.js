/** This browser's connection to one table: its tokens, its socket, and what it may ask. */

import { ApiError, ask } from "./lib/api.js";
import { language } from "./lib/i18n.js";
import { recall, remember } from "./lib/storage.js";

/** @typedef {import("./lib/types.js").Shown} Shown */

const RETRY_MS = [250, 500, 1000, 2000, 3000];
const TOKEN_UNKNOWN = 4401;
const NO_SUCH_TABLE = 4404;

/** The tokens of the people who sit at a table on this device. @param {string} id @returns {string[]} */
export function tokensAt(id) {
  return recall(`tokens:${id}`, []);
}

/**
 * Sit down, and keep the token.
 * @param {string} id @param {{name: string, deck?: string | null, wait?: boolean}} body
 * @returns {Promise<string>}
 */
export async function takeSeat(id, body) {
  const { token } = await ask(`/api/tables/${id}/seats`, { body });
  remember(`tokens:${id}`, [...tokensAt(id), token]);
  return token;
}

/** Its events are "change" (of `shown`), "connection" (of `online`) and "gone" (no such table). */
export class Session extends EventTarget {
  /** @type {Shown | null} */
  shown = null;
  online = true;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #closed = false;
  /** The token with which `shown` was asked for. @type {string | null | undefined} */
  #shownFor = undefined;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
    /** Whose eyes we look through; null for a spectator's. @type {string | null} */
    this.token = tokensAt(id)[0] ?? null;
    this.#connect();
  }

  /** @param {string | null} token */
  lookAs(token) {
    this.token = token;
    this.#connect();
  }

  close() {
    this.#closed = true;
    this.#socket?.close();
  }

  /** @param {string} move */
  async move(move) {
    await this.#change(`/api/tables/${this.id}/moves`, { version: this.shown?.version, move });
  }

  /** One of those in `room/commands.py`. @param {string} name @param {object} [details] */
  async command(name, details = {}, token = this.token) {
    await this.#change(`/room/tables/${this.id}/commands`, { do: name, ...details }, token);
  }

  /** @param {string} move @returns {Promise<import("./lib/types.js").Preview>} */
  preview(move) {
    return ask(`/api/tables/${this.id}/preview`, { body: { move }, token: this.token });
  }

  /** @param {number} since @returns {Promise<{epoch: number, events: import("./lib/types.js").GameEvent[]}>} */
  events(since) {
    return ask(`/room/tables/${this.id}/events`, { query: { since }, token: this.token });
  }

  /** @param {string} path @param {object} body */
  async #change(path, body, token = this.token) {
    try {
      this.#take(await ask(path, { body, token }), token);
    } catch (error) {
      // The socket may be dead without knowing it, and so behind.
      if (error instanceof ApiError && ["offline", "old-version"].includes(error.code)) {
        this.#connect();
      }
      throw error;
    }
  }

  /** Answers and the socket race, so only what is newer is taken. @param {Shown} shown @param {string | null} token */
  #take(shown, token) {
    if (token !== this.token || this.#closed) return;
    const known = this.#shownFor === token && this.shown ? this.shown.room.revision : -1;
    if (shown.room.revision <= known) return;
    this.shown = shown;
    this.#shownFor = token;
    this.dispatchEvent(new Event("change"));
  }

  #connect() {
    if (this.#closed) return;
    const old = this.#socket;
    const token = this.token;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const path = `/api/tables/${this.id}/live?lang=${language}`;
    const socket = new WebSocket(`${scheme}://${location.host}${path}`);
    this.#socket = socket;
    if (old?.readyState === WebSocket.OPEN) old.close();
    let identified = token === null;
    socket.onopen = () => {
      if (socket !== this.#socket || this.#closed) socket.close();
      else if (token) socket.send(JSON.stringify({ token }));
    };
    socket.onmessage = ({ data }) => {
      const shown = JSON.parse(data);
      if (shown.error || socket !== this.#socket) return;
      this.#failures = 0;
      this.#setOnline(true);
      if (shown.room.you) identified = true;
      else if (token && identified) this.#forget(token);
      if (identified && Boolean(shown.room.you) === Boolean(token)) this.#take(shown, token);
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket || this.#closed) return;
      if (code === NO_SUCH_TABLE) this.dispatchEvent(new Event("gone"));
      else if (code === TOKEN_UNKNOWN && token) this.#forget(token);
      else this.#retry(socket);
    };
  }

  /** @param {WebSocket} failed */
  #retry(failed) {
    this.#setOnline(false);
    const pause = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    setTimeout(() => failed === this.#socket && this.#connect(), pause);
  }

  /** The seat was freed or left. @param {string} token */
  #forget(token) {
    const others = tokensAt(this.id).filter((other) => other !== token);
    remember(`tokens:${this.id}`, others);
    this.lookAs(others[0] ?? null);
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.dispatchEvent(new Event("connection"));
  }
}

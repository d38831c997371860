/** Several people on one device: who holds it, who needs it next, and when it is covered. */

import { ApiError, ask } from "../../net/api.js";
import { keepTokens, tokensAt } from "../../net/tokens.js";
import { playerToMove, tokenHolders } from "../../screens/play/players.js";
import { toastError } from "../../ui/dialog.js";
import { noteVisit } from "../../ui/visits.js";
import { coverScreen } from "./cover.js";

/** @typedef {import("../../net/wire.js").PageTable} Shown */

/** Time to see what one's move did, such as the cards drawn, before the cover comes down. */
const LINGER_MS = 900;

/** @param {import("../../screens/play/play.js").Play} play */
export function shareDevice(play) {
  const { session } = play;
  /** The player whose token each is; null if nobody's any more. @type {Map<string, string | null>} */
  const owners = new Map();
  const screen = coverScreen(play.stage, takeDevice);
  /** @type {Set<string>} */
  const isHeir = new Set();
  let identifying = false;
  /** Who has said that the device is in their hands. It is never stored, so a reload covers. @type {string | null} */
  let holder = null;
  /** @type {string | null} */
  let needed = null;
  let outOfTurn = false;
  let gameNumber = 0;
  let covered = true;
  /** Counts the covers that were put off, so that only the latest comes. */
  let postponed = 0;
  keepTokens(session.id, tokensAt(session.id)); // marks the device as shared

  function people() {
    const seated = session.shown?.room.seats.map((player) => player?.id) ?? [];
    return tokensAt(session.id).flatMap((token) => {
      const id = owners.get(token);
      return id && seated.includes(id) ? [{ id, token }] : [];
    });
  }

  /** @param {string} token */
  async function identify(token) {
    try {
      owners.set(token, (await ask(`/api/tables/${session.id}`, { token })).room.you);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "token-unknown")) throw error;
      owners.set(token, null);
    }
  }

  /** After a failure, the next change or reconnection tries again. @param {Shown} shown */
  function knowsEveryone({ room }) {
    const holders = tokenHolders(room);
    // An heir's token changes its owner when it gets the seat.
    for (const [token, id] of owners)
      if (id && !holders.includes(id) && isHeir.delete(id)) owners.delete(token);
    for (const player of room.seats) if (player?.heir) isHeir.add(player.heir);
    const unknown = tokensAt(session.id).filter((token) => !owners.has(token));
    if (unknown.length > 0 && !identifying) {
      identifying = true;
      Promise.all(unknown.map(identify))
        .finally(() => {
          identifying = false;
        })
        .then(play.refresh, toastError);
    }
    return unknown.length === 0;
  }

  /** A question or a score sheet goes round before play goes on, since the table waits for them. @param {Shown} shown */
  function whoNeedsIt(shown) {
    const here = people().map(({ id }) => id);
    const request = shown.room.take_back ?? shown.room.ending;
    const undecided = here.find((id) => request && !request.agreed.includes(id));
    const mover = here.find((id) => id === playerToMove(shown)?.id);
    const readers = here.filter((id) => shown.room.reading.includes(id));
    const reader = readers.find((id) => id === holder) ?? readers.find((id) => id !== mover);
    return undecided ?? reader ?? mover ?? null;
  }

  /** @param {string | null | undefined} id */
  function lookAs(id) {
    const token = people().find((person) => person.id === id)?.token;
    if (token && token !== session.token) session.lookAs(token);
  }

  /** @param {string} id */
  function takeDevice(id) {
    holder = id;
    if (tokensAt(session.id).length === 1) noteVisit(session.id, { shared: false });
    outOfTurn = needed !== null && needed !== id;
    postponed += 1;
    play.refresh();
  }

  function cover() {
    holder = null;
    play.refresh();
  }

  /** While the table holds the next move for a late call, the mover keeps the device to make it. @param {Shown} shown */
  async function coverSoon({ room }) {
    const mine = postponed;
    await play.settled();
    setTimeout(() => mine === postponed && cover(), Math.max(LINGER_MS, room.hold_ms));
  }

  /** @param {Shown} shown */
  function follow(shown) {
    const here = people().map(({ id }) => id);
    const dealtToSeveral = shown.room.game_number !== gameNumber && here.length > 1;
    if (dealtToSeveral || !here.includes(holder ?? "")) holder = null;
    gameNumber = shown.room.game_number;
    const before = needed;
    needed = whoNeedsIt(shown);
    if (needed === before) return;
    outOfTurn = false;
    postponed += 1;
    if (holder && needed && needed !== holder) coverSoon(shown);
  }

  /** @param {Shown} shown */
  function decide(shown) {
    if (!knowsEveryone(shown)) return false;
    const here = people().map(({ id }) => id);
    if (here.length === 0 || shown.room.phase === "over") {
      needed = null;
      screen.remove();
      if (!here.includes(owners.get(session.token ?? "") ?? "")) lookAs(here[0]);
      return true;
    }
    follow(shown);
    // Behind the cover the next person's view is fetched, so that their tap shows it at once.
    lookAs(holder ?? needed);
    const ready = holder !== null && holder === shown.room.you;
    if (ready) screen.remove();
    else screen.show(shown, here, needed, holder);
    return ready;
  }

  return {
    people,
    cover,
    covered: () => covered,
    /** Who needs the device, while somebody else has it out of turn. */
    keptWaiting: () => (outOfTurn && !covered ? needed : null),
    /** Whether the table may be shown; if not, the cover is. @param {Shown} shown */
    mayShow(shown) {
      covered = !decide(shown);
      return !covered;
    },
    destroy() {
      postponed += 1;
    },
  };
}

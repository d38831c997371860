/** Requests and ready phrases, which are loaded only once somebody makes one. */

import { toastError } from "../../ui/dialog.js";

/** @typedef {import("../../net/wire.js").RoomShown} Room */

/** @param {import("./play.js").Play} play @returns {import("./play.js").Part} */
export function talk(play) {
  let quiet = /** @type {Room} */ (play.session.shown?.room);
  /** @type {import("./play.js").Part[] | undefined} */
  let parts;

  async function load() {
    parts = [];
    const [{ agreements }, { bubbles }] = await Promise.all([
      import("../../features/agreements/agreement.js"),
      import("../../features/chat/bubbles.js"),
    ]);
    parts = [...agreements(play, quiet), bubbles(play, quiet)];
    play.refresh();
  }

  return {
    show(shown) {
      if (parts) for (const part of parts) part.show(shown);
      else if (hasNews(shown.room, quiet)) load().catch(toastError);
      else quiet = shown.room;
    },
  };
}

/** @param {Room} room @param {Room} before */
function hasNews(room, before) {
  const takenBack = room.game_number === before.game_number && room.epoch !== before.epoch;
  return takenBack || room.take_back || room.ending || room.said?.number !== before.said?.number;
}

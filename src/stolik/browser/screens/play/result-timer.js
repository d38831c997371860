/** When the result is shown, put aside and taken away. */

import { toastError } from "../../ui/dialog.js";

/** Time to take in the last move before the result lies over it. */
const LAST_LOOK_MS = 700;

/** @param {import("./play.js").Play} play */
export function ending(play) {
  const { session } = play;
  /** The number of the game that is over; 0 while one is played. */
  let ended = 0;
  let seenInPlay = false;
  let aside = false;
  /** @type {Awaited<ReturnType<typeof import("../result/result.js").openResult>> | undefined} */
  let result;

  const rematch = () => session.command("rematch", { after: ended });

  async function open() {
    const { shown } = session;
    const number = ended;
    if (shown?.room.phase !== "over" || !number) return;
    const { openResult } = await import("../result/result.js");
    result = await openResult(play, shown, rematch);
    if (ended !== number) return result.dialog.close();
    result.dialog.addEventListener("close", () => {
      aside = ended === number;
      play.refresh();
    });
  }

  async function openOnceSettled() {
    const pause = seenInPlay ? LAST_LOOK_MS : 0;
    await play.settled();
    setTimeout(() => open().catch(toastError), pause);
  }

  function destroy() {
    ended = 0;
    aside = false;
    result?.dialog.close();
    result = undefined;
  }

  return {
    open,
    rematch,
    destroy,
    putAside: () => aside && session.shown?.room.phase === "over",
    /** @param {import("../../net/wire.js").PageTable} shown */
    show(shown) {
      const over = shown.room.phase === "over" ? shown.room.game_number : 0;
      seenInPlay ||= !over;
      if (over === ended) return result?.show(shown);
      destroy();
      ended = over;
      if (over) openOnceSettled();
    },
  };
}

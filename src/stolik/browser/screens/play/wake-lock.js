/** Keeping the screen lit while a game is on. Browsers allow it under https only. */

/** @returns {import("./play.js").Part} */
export function screenAwake() {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;
  let playing = false;

  /** The browser lets the lock go whenever the page is hidden. */
  function settle() {
    if (playing && !document.hidden) {
      if (navigator.wakeLock) held ??= navigator.wakeLock.request("screen").catch(() => null);
      return;
    }
    held?.then((lock) => lock?.release());
    held = null;
  }

  document.addEventListener("visibilitychange", settle);
  return {
    show({ room }) {
      playing = room.phase === "playing";
      settle();
    },
    destroy() {
      document.removeEventListener("visibilitychange", settle);
      playing = false;
      settle();
    },
  };
}

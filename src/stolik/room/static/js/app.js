/** Chooses the screen: the first one, or a table's setting-up or play. */

import { Session } from "./session.js";

/**
 * A screen fills the element that it is given, and returns what takes it down again.
 * @typedef {(root: HTMLElement, session: Session) => Promise<() => void>} TableScreen
 */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const tableId = /^\/t\/([^/]+)$/.exec(location.pathname)?.[1];

if (tableId) followTable(new Session(tableId));
else (await import("./screens/home.js")).showHome(root);

/** @param {Session} session */
function followTable(session) {
  let showing = "";
  let screen = Promise.resolve(() => {});
  session.addEventListener("change", () => {
    const room = session.shown?.room;
    const wanted = room?.phase === "setup" ? "setup" : `play ${room?.game}`;
    if (wanted === showing) return;
    showing = wanted;
    screen = screen.then(async (takeDown) => {
      const show =
        wanted === "setup"
          ? (await import("./screens/lobby.js")).showLobby
          : (await import("./screens/play.js")).showPlay;
      takeDown();
      return show(root, session);
    });
  });
}

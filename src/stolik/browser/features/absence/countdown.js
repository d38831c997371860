/** The time left for a move, by the server's clock. */

import { insist } from "../../net/recovery.js";
import { fill, loadStyles } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** @param {import("../../screens/play/play.js").Play} play @param {HTMLElement} face @returns {Promise<() => void>} what stops it */
export async function startCountdown({ session, announce }, face) {
  await loadStyles("features/absence/absence");
  let ahead = await serverAhead();
  let warnedOf = 0;
  const correct = async () => {
    if (session.online) ahead = await serverAhead();
  };

  function tick() {
    const { room, turn, seat } = session.shown ?? {};
    face.hidden = !room?.clock_due;
    if (!room?.clock_due) return;
    const left = Math.max(0, Math.ceil(room.clock_due - Date.now() / 1000 - ahead));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (face.textContent !== text) fill(face, text);
    const urgent = left <= URGENT_SECONDS;
    face.classList.toggle("urgent", urgent);
    if (!urgent || turn !== seat || warnedOf === room.clock_due) return;
    warnedOf = room.clock_due;
    announce(t("clock-hurry", { seconds: left }));
  }

  const ticking = setInterval(tick, TICK_MS);
  session.addEventListener("connection", correct);
  tick();
  return () => {
    clearInterval(ticking);
    session.removeEventListener("connection", correct);
  };
}

/** In seconds, to within the time that an answer takes to come. */
async function serverAhead() {
  /** @type {import("../../net/wire.js").ServerTime} */
  const { now } = await insist("/room/time");
  return now - Date.now() / 1000;
}

/** Keeping the hint and the card memory true to the position on the table. */

import { loadGame } from "../../board/game-modules.js";
import { place } from "../../board/turn.js";
import { ApiError, ask } from "../../net/api.js";
import { loadStyles } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";
import { loadWords } from "../../ui/words.js";
import { hintPanel } from "./hint.js";
import { memoryPanel } from "./memory.js";

/** @typedef {import("../../net/wire.js").PageTable} Shown */

/** @param {import("../../screens/play/play.js").Play} play */
export async function openCoach(play) {
  const { session } = play;
  const shown = () => /** @type {Shown} */ (session.shown);
  const [game] = await Promise.all([
    loadGame(shown().room.game),
    loadStyles("features/hints/hints"),
    loadWords("hints"),
  ]);
  /** The hint for a position; one that was closed is not asked for again.
   * @type {{at: string, answer: Promise<import("./hint.js").Hint>} | null} */
  let asked = null;
  /** @type {{at: string, panel: HTMLElement} | null} */
  let hinted = null;
  /** The last panel stays until the next comes, but only for the same seat and game.
   * @type {{place: string, panel: HTMLElement} | null} */
  let memory = null;
  let recalledAt = "";

  /** "" where no help is to be given. */
  function position() {
    const { seat, version, room } = shown();
    const helped = seat && room.allows_hints && room.phase === "playing" && play.table();
    return helped ? `${place(shown())} ${version}` : "";
  }

  /** @param {string} what @param {Record<string, number>} [query] */
  const fetchMy = (what, query) =>
    ask(`/room/tables/${session.id}/${what}`, { query, token: session.token });

  async function draw() {
    const table = await play.table();
    const at = position();
    if (hinted?.at !== at) hinted = null;
    if (!at || !settings.cardMemory || memory?.place !== place(shown())) memory = null;
    const panels = [memory?.panel, hinted?.panel].filter((panel) => panel !== undefined);
    if (!table) return;
    for (const old of [...table.aside.children]) {
      if (!panels.some((panel) => panel === old)) old.remove();
    }
    if (memory && !table.aside.contains(memory.panel)) table.aside.prepend(memory.panel);
    if (hinted && !table.aside.contains(hinted.panel)) table.aside.append(hinted.panel);
  }

  async function recall() {
    const at = settings.cardMemory ? position() : "";
    if (at === recalledAt) return;
    recalledAt = at;
    if (!at) return;
    const seen = await fetchMy("memory").catch(() => null);
    if (at !== recalledAt) return;
    // Better none than an old one. The next change or reconnection tries again.
    if (!seen) recalledAt = "";
    memory = seen && { place: place(shown()), panel: memoryPanel(seen, shown(), game.suitless) };
    await draw();
  }

  async function hint() {
    const at = position();
    const { turn, seat, version } = shown();
    if (!at || turn !== seat) return;
    if (asked?.at !== at) asked = { at, answer: fetchMy("hint", { version }) };
    const answer = await asked.answer.catch((error) => {
      asked = null;
      const overtaken = error instanceof ApiError && error.code === "old-version";
      if (!overtaken && at === position()) throw error;
    });
    const table = await play.table();
    if (!answer || !table || at !== position()) return;
    const close = () => {
      hinted = null;
      draw();
      table.focus();
    };
    /** @param {string} move */
    const choose = async (move) => {
      await table.stage(move);
      await table.focus();
    };
    const panel = hintPanel(answer, shown().room.seats, choose, close);
    hinted = { at, panel };
    await draw();
    await choose(answer.moves[0].move);
    play.announce(`${answer.moves[0].label}. ${answer.why}`);
  }

  return { hint, show: () => Promise.all([draw(), recall()]) };
}

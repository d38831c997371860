/** Moves that make themselves: a forced one if the person has asked for that, or the game's own. */

import { settings } from "../ui/settings.js";
import { place } from "./turn.js";

const FORCED = ["draw", "wait"];
// The pause varies as a person's does, so that it tells the others nothing about my cards.
const SHORTEST_MS = 800;
const SPREAD_MS = 900;

export class Automatic {
  #planned = "";
  #timer = 0;

  /** @param {import("./turn.js").Turn} turn @param {import("./game.js").Game} game */
  plan(turn, game) {
    const { moves, version, room } = turn.shown;
    const forced = settings.forcedMoves && moves.length === 1 && FORCED.includes(moves[0]);
    // In a lesson no move makes itself.
    const move = turn.mine && !("lesson" in room) && (game.automatic?.() ?? (forced && moves[0]));
    const planned = move ? `${place(turn.shown)} ${version} ${move}` : "";
    if (planned === this.#planned) return;
    this.cancel();
    this.#planned = planned;
    const pause = SHORTEST_MS + Math.random() * SPREAD_MS;
    if (move) this.#timer = setTimeout(() => turn.send(move), pause);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#planned = "";
  }
}

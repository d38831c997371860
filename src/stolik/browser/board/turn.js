/** My part in the game: what I see, the move that I am putting together, and sending it. */

import { ApiError } from "../net/api.js";
import { pause } from "../ui/pause.js";
import { t } from "../ui/words.js";
import { Hand } from "./hand.js";
import { shelve, shelved } from "./saved-hands.js";

/** @typedef {import("../net/wire.js").PageTable} Shown */
/** @typedef {import("../net/wire.js").Preview} Preview */
/** @typedef {import("./game.js").Draft} Draft */

const HELD_FOR_CATCH = 425;
const POLL_MS = 100;
const RETRY_MS = 1000;

/** @returns {Draft} */
const emptyDraft = () => ({ keys: [], move: "" });

export class Turn {
  /** Set before the game is first asked for anything. */
  shown = /** @type {Shown} */ (/** @type {unknown} */ (null));
  /** Rises with each new position. */
  position = 0;
  hand = new Hand();
  draft = emptyDraft();
  /** The confirmed move, until the server answers. Draw it as if it were made. @type {string | null} */
  sending = null;
  /** Why the last tap did not work. */
  notice = "";
  /** Earlier drafts, to go back to when one is refused. @type {Draft[]} */
  #trail = [];
  /** @type {Map<string, Preview | undefined>} */
  #previews = new Map();
  #link;
  #heldUntil = 0;
  #posted = false;
  /** Rises when the seat or the epoch changes, or the table closes: a waiting move is then void. */
  #sitting = 0;

  /** @param {import("../net/session.js").Session | null} link @param {() => void} redraw */
  constructor(link, redraw) {
    this.#link = link;
    this.redraw = redraw;
  }

  get view() {
    return /** @type {import("../net/wire.js").ViewState} */ (this.shown.view);
  }

  /** Whether I sit at a game that is being played. */
  get live() {
    return this.#link !== null && this.shown.seat !== null && this.shown.room.phase === "playing";
  }

  /** Whether a move is asked of me now. */
  get mine() {
    return this.live && this.shown.turn === this.shown.seat && !this.sending;
  }

  /** The selected cards, in the order of `draft.keys`. */
  get selected() {
    return this.draft.keys.flatMap((key) => this.hand.cards.filter((held) => held.key === key));
  }

  /** The server's word on the draft; undefined if it has no move, or until the answer comes. */
  get preview() {
    return this.draft.move ? this.previewOf(this.draft.move) : undefined;
  }

  /** Whether a preview has been asked for and has not come. */
  get asking() {
    return [...this.#previews.values()].includes(undefined);
  }

  /** @param {number} seat */
  name(seat) {
    return this.shown.room.seats[seat - 1]?.name ?? "";
  }

  /** The preview of any move, if it has come. If not, it is asked for. @param {string} move */
  previewOf(move) {
    if (this.live && !this.#previews.has(move)) this.#ask(move);
    return this.#previews.get(move);
  }

  /**
   * Show a draft at once. If its move is refused, the one before comes back with the reason.
   * @param {Partial<Draft>} [draft] with none, the selection is cleared
   */
  stage(draft) {
    if (this.sending) return;
    this.#trail = draft ? [...this.#trail, this.draft] : [];
    this.draft = { ...emptyDraft(), ...draft };
    this.notice = "";
    this.#judge();
  }

  /** Show a sentence until the next tap or move. @param {string} text */
  say(text) {
    this.notice = text;
    this.redraw();
  }

  /** Confirm a move. If it is refused, the draft comes back. @param {string} [move] */
  async send(move = this.draft.move) {
    if (this.sending || !this.live) return;
    const [draft, sitting, { version }] = [this.draft, this.#sitting, this.shown];
    this.sending = move;
    this.say("");
    try {
      await this.#post(move, sitting);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const unanswered = error.code === "offline";
      // The socket has already told what became of a move whose answer was lost.
      if (sitting !== this.#sitting || (unanswered && version !== this.shown.version)) return;
      this.sending = null;
      this.#posted = false;
      if (this.hand.holds(draft.keys)) this.draft = draft;
      this.notice = error.code === "old-version" ? t("table-overtaken") : error.message;
      if (unanswered) this.notice = t("table-unanswered");
      this.#judge();
    }
  }

  /** Make a move that is not a turn, such as a catch. The draft stays. @param {string} move */
  async interject(move) {
    try {
      await this.#link?.move(move);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code !== "old-version") this.say(error.message);
    }
  }

  /** @param {import("../net/wire.js").Wire["Command"]["do"]} name */
  async command(name) {
    await this.#link?.command(name);
  }

  /** Whether a bot is taking its time, and a tap would cut that short. */
  get mayHurry() {
    const { turn, room } = this.shown;
    const mover = turn ? room.seats[turn - 1] : null;
    const idle = !room.hurried && !room.hold_ms && !room.asked && !room.reading?.length;
    return this.live && idle && Boolean(mover?.level || mover?.stand_in);
  }

  hurry() {
    // If it fails, the bots only keep their pace.
    if (this.mayHurry) this.command("hurry").catch(() => {});
  }

  /** For the table: take a new position. @param {Shown} shown */
  see(shown) {
    const before = this.shown;
    this.shown = shown;
    const jumped = !before || place(before) !== place(shown);
    const same = !jumped && before.version === shown.version && before.turn === shown.turn;
    if (same && this.#link) return;
    this.position++;
    this.#previews = new Map();
    this.#heldUntil = performance.now() + shown.room.hold_ms;
    this.notice = "";
    this.#trail = [];
    if (jumped) this.#resume();
    this.hand.update(this.view.hand, this.draft.keys);
    if (this.#posted || !this.live || !this.hand.holds(this.draft.keys)) {
      this.draft = emptyDraft();
      this.sending = null;
      this.#posted = false;
    }
    this.#judge();
  }

  /** For the table: keep the draft and the hand's order for a reload. */
  save() {
    if (!this.live) return;
    const { cards, arranged } = this.hand;
    shelve(this.shown, { place: place(this.shown), draft: this.draft, cards, arranged });
  }

  close() {
    this.#sitting++;
  }

  #resume() {
    const saved = this.live ? shelved(this.shown) : null;
    const fits = saved?.place === place(this.shown);
    this.#sitting++;
    this.sending = null;
    this.#posted = false;
    this.draft = fits ? saved.draft : emptyDraft();
    if (fits) this.hand = new Hand(saved.cards, saved.arranged);
  }

  /** @param {string} move @param {number} sitting */
  async #post(move, sitting) {
    while (sitting === this.#sitting && this.sending === move) {
      if (performance.now() < this.#heldUntil) {
        await pause(POLL_MS);
        continue;
      }
      try {
        this.#posted = true;
        return await this.#link?.move(move);
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== HELD_FOR_CATCH) throw error;
        this.#posted = false;
        this.#heldUntil = performance.now() + RETRY_MS / 2;
      }
    }
  }

  /** @param {string} move */
  async #ask(move) {
    const previews = this.#previews;
    const sitting = this.#sitting;
    previews.set(move, undefined);
    try {
      previews.set(move, await this.#link?.preview(move));
    } catch {
      await pause(RETRY_MS);
      previews.delete(move);
    }
    if (previews === this.#previews && sitting === this.#sitting) this.#judge();
  }

  #judge() {
    while (!this.sending && this.preview?.refusal) {
      // A draft that the game has overtaken has no trail, and goes without a word.
      if (this.#trail.length) this.notice = this.preview.refusal.message;
      this.draft = this.#trail.pop() ?? emptyDraft();
    }
    this.redraw();
  }
}

/** Positions with the same place follow on from one another. @param {Shown} shown */
export function place({ room, seat }) {
  return `${room.id} ${room.epoch} ${seat}`;
}

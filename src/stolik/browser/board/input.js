/** Fingers, the mouse and the keyboard on the table's cards and spots. */

import { settings } from "../ui/settings.js";

const DRAG_AFTER_PX = 14;
const FLICK_PX = 36;
const FLICK_MS = 250;
/** A flicked card flies on by so many times the way that it was pushed. */
const FLICK_REACH = 2;
const ASK_ROW_PX = 44;
const UNUSABLE = ":disabled, .piece:not([role=button])";
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -999, End: 999 };

export class Input {
  /** The card being dragged, and where it is.
   * @type {{key: string, x: number, y: number, sorting: boolean} | null} */
  drag = null;
  #dragged = false;
  #handStop = 0;
  /** An Enter that came before the server's word on the draft.
   * @type {{draft: object, position: number} | null} */
  #early = null;
  /** @type {{kind: "tap" | "drop", position: number} | null} */
  #gesture = null;
  #game;
  #root;
  #layer;
  #turn;

  /** @param {HTMLElement} root @param {import("./layer.js").Layer} layer @param {import("./turn.js").Turn} turn @param {import("./game.js").Game} game */
  constructor(root, layer, turn, game) {
    this.#game = game;
    this.#root = root;
    this.#layer = layer;
    this.#turn = turn;
    root.addEventListener("click", ({ target }) => this.#dragged || this.#click(target));
    root.addEventListener("keydown", (event) => this.#press(event));
    layer.hand.addEventListener("pointerdown", (event) => this.#grab(event));
    layer.hand.addEventListener("focusin", ({ target }) => {
      this.#handStop = Math.max(0, buttonsIn(layer.hand).indexOf(/** @type {any} */ (target)));
      this.#markStop();
    });
  }

  /** Redraw; if what had the focus goes away, the hand gets it. @param {() => void} draw */
  keepingFocus(draw) {
    const within = this.#root.contains(document.activeElement);
    draw();
    const stop = this.#markStop();
    const focused = document.activeElement;
    if (within && (!this.#root.contains(focused) || focused?.matches(UNUSABLE))) stop?.focus();
    const early = this.#early;
    this.#early = null;
    if (early?.draft === this.#turn.draft && early.position === this.#turn.position)
      this.#confirm();
  }

  focusSelected() {
    const kinds = [".piece[aria-pressed=true]", ".table-actions .primary:enabled"];
    const selected = kinds.map((kind) => this.#root.querySelector(kind)).find(Boolean);
    (selected instanceof HTMLElement ? selected : this.#markStop())?.focus();
  }

  /** The hand is one stop for Tab, and the arrows move within it. */
  #markStop() {
    const cards = buttonsIn(this.#layer.hand);
    const stop = cards.at(Math.min(this.#handStop, cards.length - 1));
    for (const card of cards) card.tabIndex = card === stop ? 0 : -1;
    return stop;
  }

  /** @param {EventTarget | null} target */
  #click(target) {
    const item = this.#layer.find(target)?.item;
    if (!item?.ontap) {
      if (!(target instanceof Element && target.closest("button, .table-log"))) this.#turn.hurry();
      return;
    }
    const selecting = item.ontap();
    // Letting a card go plays nothing.
    if (settings.oneTap && !item.pressed) this.#finishQuickly("tap", selecting);
  }

  /** @param {EventTarget | null} target */
  #tap(target) {
    const ontap = this.#layer.find(target)?.item.ontap;
    if (ontap) ontap();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    this.#gesture = null;
    if (event.key === "Escape" && this.#turn.live) return this.#turn.stage();
    const drawn = this.#layer.find(event.target);
    if (!drawn || event.altKey || event.ctrlKey || event.metaKey) return;
    const { element, item } = drawn;
    if (event.key in ARROWS) {
      const row = buttonsIn(item.inHand ? this.#layer.hand : this.#layer.board);
      const index = row.indexOf(element) + ARROWS[event.key];
      const next = row[Math.max(0, Math.min(index, row.length - 1))];
      if (event.shiftKey && item.inHand) this.#reorder(item.key, next);
      else next.focus();
    } else if (event.repeat) {
      // A key that is held must not both select and confirm.
      return;
    } else if (event.key === "Enter" && item.pressed) this.#confirm();
    else if (event.key === "Enter" || event.key === " ") this.#tap(element);
    else return;
    event.preventDefault();
  }

  #confirm() {
    const primary = this.#root.querySelector(".table-actions .primary:enabled");
    const { asking, draft, position } = this.#turn;
    if (primary instanceof HTMLElement) primary.click();
    else if (asking) this.#early = { draft, position };
    else buttonsIn(this.#layer.board, ".lit")[0]?.focus();
  }

  /** @param {string} key @param {Element | undefined} onto */
  #reorder(key, onto) {
    const other = this.#layer.find(onto ?? null)?.item;
    if (other?.inHand) this.#turn.hand.move(key, other.key);
    this.#turn.redraw();
  }

  /** Sideways a card moves within the hand; onto the board, or flicked at it, it is played.
   * @param {PointerEvent} down */
  #grab(down) {
    const item = this.#layer.find(down.target)?.item;
    if (!item?.ontap || down.button || !down.isPrimary) return;
    const listening = new AbortController();
    const { signal } = listening;
    const { left, top } = this.#root.getBoundingClientRect();
    const handTop = this.#root.querySelector(".table-hand")?.getBoundingClientRect().top ?? 0;
    let sideways = false;
    const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (!this.drag && Math.hypot(x, y) < DRAG_AFTER_PX) return;
      sideways ||= Math.abs(x) > -y;
      const sorting = sideways && clientY >= handTop;
      this.drag = { key: item.key, x: item.x + x, y: item.y + y, sorting };
      this.#turn.redraw();
    };
    const release = (/** @type {PointerEvent} */ { type, clientX, clientY, timeStamp }) => {
      listening.abort();
      if (!this.drag) return;
      this.drag = null;
      // The click that ends a drag is not a tap.
      this.#dragged = true;
      setTimeout(() => {
        this.#dragged = false;
      });
      this.#turn.redraw();
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      const flicked = !sideways && -y > FLICK_PX && timeStamp - down.timeStamp < FLICK_MS;
      const onward = flicked && clientY > handTop - ASK_ROW_PX ? FLICK_REACH : 0;
      const at = { x: clientX + x * onward - left, y: clientY + y * onward - top };
      if (type !== "pointerup" || !this.#turn.mine || at.y + top > handTop - ASK_ROW_PX / 2) return;
      const held = { key: item.key, card: item.card ?? "" };
      this.#finishQuickly("drop", this.#game.drop(held, this.#layer.piecesAt(at)));
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  }

  /** @param {"tap" | "drop"} kind @param {unknown} selecting it may take a while */
  async #finishQuickly(kind, selecting) {
    const { position } = this.#turn;
    await selecting;
    this.#gesture = { kind, position };
    this.#turn.redraw();
  }

  /** Once the server has judged what a gesture selected, make the move if it is plain.
   * @param {import("./game.js").Action[]} actions */
  finishGesture(actions) {
    if (!this.#gesture || this.#turn.asking) return;
    const { kind, position } = this.#gesture;
    this.#gesture = null;
    const { draft, notice } = this.#turn;
    if (position !== this.#turn.position || notice || !(draft.move || draft.keys.length)) return;
    actions
      .find(({ quick, disabled }) => !disabled && (quick === "tap" || quick === kind))
      ?.ontap();
  }
}

/** @param {HTMLElement} parent @returns {HTMLElement[]} */
function buttonsIn(parent, kind = "") {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(`[role=button]${kind}`)]);
}

/** Fingers, the mouse and the keyboard on the table's cards and spots. */

const DRAG_AFTER_PX = 14;
const UNUSABLE = ":disabled, .piece:not([role=button])";
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -999, End: 999 };

export class Input {
  /** The card being dragged, and where it is.
   * @type {{key: string, x: number, y: number} | null} */
  drag = null;
  #dragged = false;
  #handStop = 0;
  /** An Enter that came before the server's word on the draft.
   * @type {{draft: object, position: number} | null} */
  #early = null;
  #root;
  #layer;
  #turn;

  /** @param {HTMLElement} root @param {import("./layer.js").Layer} layer @param {import("./turn.js").Turn} turn */
  constructor(root, layer, turn) {
    this.#root = root;
    this.#layer = layer;
    this.#turn = turn;
    root.addEventListener("click", ({ target }) => this.#dragged || this.#tap(target));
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
  #tap(target) {
    const ontap = this.#layer.find(target)?.item.ontap;
    if (ontap) ontap();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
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

  /** @param {PointerEvent} down */
  #grab(down) {
    const item = this.#layer.find(down.target)?.item;
    if (!item?.ontap || down.button || !down.isPrimary) return;
    const listening = new AbortController();
    const { signal } = listening;
    const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (!this.drag && Math.hypot(x, y) < DRAG_AFTER_PX) return;
      this.drag = { key: item.key, x: item.x + x, y: item.y + y };
      this.#turn.redraw();
    };
    const drop = () => {
      listening.abort();
      if (!this.drag) return;
      this.drag = null;
      // The click that ends a drag is not a tap.
      this.#dragged = true;
      setTimeout(() => {
        this.#dragged = false;
      });
      this.#turn.redraw();
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  }
}

/** @param {HTMLElement} parent @returns {HTMLElement[]} */
function buttonsIn(parent, kind = "") {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(`[role=button]${kind}`)]);
}

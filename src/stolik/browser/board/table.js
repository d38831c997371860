/** The surface common to all games. What a game's module adds to it is set out in `game.js`. */

import { el, fill, loadStyles } from "../ui/dom.js";
import { pause } from "../ui/pause.js";
import { Automatic } from "./automatic.js";
import { Badges } from "./badges.js";
import { Bar } from "./bar.js";
import { fanned } from "./fan.js";
import { folderOf, loadGame } from "./game-modules.js";
import { fitFan } from "./hand.js";
import { Input } from "./input.js";
import { Layer } from "./layer.js";
import { Log } from "./log.js";
import { routesOf } from "./routes.js";
import { place, Turn } from "./turn.js";

/** @typedef {import("./game.js").Point} Point */
/** @typedef {import("../net/wire.js").PageTable} Shown */

const STYLES = ["board/table", "board/badges", "board/prompt", "board/log"];
const WIDEST_CARD = { tall: 80, low: 64, wide: 116 };
const HAND_SHARE = 0.34;
// Positions that come faster than this are drawn together.
const COALESCE_MS = 90;
const ANNOUNCEMENT_MS = 2200;

/**
 * Fill `root` with a game's table. With no `link` it is read-only.
 * @param {HTMLElement} root @param {string} game @param {import("../net/session.js").Session | null} link
 */
export async function mountTable(root, game, link) {
  const styles = [...STYLES, `${folderOf(game)}/board`].map(loadStyles);
  const [module] = await Promise.all([loadGame(game), ...styles]);
  return new Table(root, game, module.createGame, link);
}

class Table {
  /** For panels: beside the log on a large screen, or where their styles put it. */
  aside = el("div", { class: "table-aside" });
  #layer = new Layer();
  #badges = new Badges();
  #automatic = new Automatic();
  #board = el("div", { class: "table-board" });
  #handRoom = el("div", { class: "table-hand" });
  #banner = el("p", { class: "table-banner", role: "status" });
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => this.#redraw());
  /** What has happened since the last drawing. @type {import("../net/wire.js").ToldEvent[]} */
  #news = [];
  /** @type {Promise<void> | null} */
  #due = null;
  #shownAt = -COALESCE_MS;
  #size = "";
  #bannerTimer = 0;
  #name;
  #turn;
  #game;
  #log;
  #bar;
  #input;
  #element;

  /**
   * @param {HTMLElement} root @param {string} name
   * @param {(turn: Turn) => import("./game.js").Game} createGame
   * @param {import("../net/session.js").Session | null} link
   */
  constructor(root, name, createGame, link) {
    this.#name = name;
    this.#turn = new Turn(link, () => this.#redraw());
    this.#game = createGame(this.#turn);
    this.#log = new Log(link);
    this.#bar = new Bar(this.#turn);
    const [layer, log, bar] = [this.#layer, this.#log, this.#bar];
    this.#element = el(
      "div",
      { class: `table ${name}`, "data-read-only": !link },
      [this.#badges.others, log.latest, fill(this.#board, this.#banner), layer.board],
      el("div", { class: "table-ask" }, this.#badges.own, bar.prompt, bar.sort, bar.notice),
      [this.#handRoom, layer.hand, bar.actions, log.panel, log.voice, layer.air],
    );
    this.#input = new Input(this.#element, layer, this.#turn, this.#game);
    fill(root, this.#element);
    this.#resizing.observe(this.#element);
    this.#resizing.observe(this.aside);
    const { signal } = this.#listening;
    document.addEventListener("settings", () => this.#redraw(), { signal });
  }

  /** @param {Shown} latest */
  show(latest) {
    if (!latest.view) return;
    const shown = whileSheetIsRead(latest);
    const before = this.#turn.shown;
    // Another seat's cards must not be seen to fly away.
    if (before && before.seat !== shown.seat) this.#layer.render([], null);
    if (before && place(before) !== place(shown)) this.#news = [];
    const news = this.#log.see(shown);
    this.#news.push(...news);
    const hurried = performance.now() - this.#shownAt < COALESCE_MS && before?.seat === shown.seat;
    this.#shownAt = performance.now();
    this.#redraw(hurried ? COALESCE_MS : 0);
    this.#turn.see(shown);
  }

  /**
   * Select a whole move of the position shown, as if it had been tapped. A read-only table shows
   * it too. Nothing is selected if the position changes meanwhile.
   * @param {string} move as the engine writes it
   */
  async stage(move) {
    const { position } = this.#turn;
    /** @type {{draftOf: import("./game.js").Drafting}} */
    const { draftOf } = await import(`../${folderOf(this.#name)}/draft.js`);
    if (position === this.#turn.position) this.#turn.stage(draftOf(move, this.#turn.hand));
  }

  /** Put the focus where Enter confirms what is selected. */
  async focus() {
    await this.#due;
    this.#input.focusSelected();
  }

  async drawn() {
    await this.#due;
  }

  /** Resolves when the cards have stopped moving. */
  async settled() {
    await this.#due;
    await this.#layer.settled();
  }

  destroy() {
    this.#listening.abort();
    this.#resizing.disconnect();
    this.#automatic.cancel();
    this.#turn.close();
    this.#game.destroy?.();
    this.#log.close();
    this.#element.remove();
  }

  #redraw(delay = 0) {
    const wait = delay ? pause(delay) : Promise.resolve();
    this.#due ??= wait.then(() => {
      this.#due = null;
      if (!this.#turn.shown || this.#listening.signal.aborted) return;
      this.#input.keepingFocus(() => this.#draw());
    });
  }

  #draw() {
    const [turn, game, element] = [this.#turn, this.#game, this.#element];
    const { clientWidth: width, clientHeight: height } = element;
    if (!width || !height) return;
    const shape = width >= 900 && height >= 560 ? "wide" : width > height * 1.3 ? "low" : "tall";
    if (shape !== element.dataset.shape) {
      (shape === "wide" ? this.#log.panel : element).append(this.aside);
    }
    element.dataset.shape = shape;
    element.toggleAttribute("data-mine", turn.mine);
    element.toggleAttribute("data-watching", turn.shown.seat === null);
    this.#badges.render(turn, game, shape);
    turn.hand.sort(game.ranks);
    const tallest = height * (game.handShare ?? HAND_SHARE);
    const count = turn.hand.cards.length;
    const fan = fitFan(count, this.#handRoom.clientWidth, tallest, WIDEST_CARD[shape]);
    this.#handRoom.style.height = `${turn.shown.seat === null ? 0 : fan.height}px`;

    const board = this.#measure(this.#board);
    const scene = game.scene({ width: board.width, height: board.height, shape });
    /** @template {Point} P @param {P} point */
    const onBoard = (point) => ({ ...point, x: point.x + board.x, y: point.y + board.y });
    const pieces = [...(scene.spots ?? []), ...scene.cards].map((piece) => ({
      ...onBoard(piece),
      ontap: turn.live && piece.ontap,
      from: "from" in piece && piece.from ? onBoard(piece.from) : undefined,
    }));
    const { x, y } = this.#measure(this.#handRoom);
    const hand = fanned(turn, game, scene, { ...fan, x, y }, this.#input.drag);

    const news = this.#news.splice(0);
    const routes = routesOf(
      news,
      turn.shown.seat,
      (seat) => this.#measure(this.#badges.of(seat)).centre,
      (seat) => scene.stock && onBoard(scene.stock(seat)),
    );
    const resized = this.#size !== "" && this.#size !== `${width} ${height}`;
    this.#size = `${width} ${height}`;
    this.#layer.render([...pieces, ...hand], resized ? null : routes);
    this.#bar.render(scene);
    this.#announce(news);
    this.#log.refresh();
    this.#automatic.plan(turn, game);
    turn.save();
    this.#input.finishGesture(scene.actions ?? []);
  }

  /** @param {import("../net/wire.js").ToldEvent[]} news */
  #announce(news) {
    const words = news.map((event) => this.#game.announce?.(event)).findLast(Boolean);
    if (!words) return;
    fill(this.#banner, el("span", {}, words));
    clearTimeout(this.#bannerTimer);
    this.#bannerTimer = setTimeout(() => fill(this.#banner), ANNOUNCEMENT_MS);
  }

  /** @param {HTMLElement} part */
  #measure(part) {
    const whole = this.#element.getBoundingClientRect();
    const { left, top, width, height } = part.getBoundingClientRect();
    const [x, y] = [left - whole.left, top - whole.top];
    return { x, y, width, height, centre: { x: x + width / 2, y: y + height / 2 } };
  }
}

/** The next deal is made at once, but is shown only when its reader has seen the last one out.
 * @param {Shown} shown @returns {Shown} */
function whileSheetIsRead(shown) {
  const { sheet, sheet_view: view } = shown.room;
  if (!sheet || !view) return shown;
  const events = shown.events.filter(({ index }) => index <= sheet.index);
  const room = { ...shown.room, events_to: sheet.index + 1 };
  return { ...shown, view, turn: null, moves: [], next: [], events, room };
}

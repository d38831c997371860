/** The players' badges. */

import { cardPicture } from "../ui/card.js";
import { el, fill, fitted, icon, setProps } from "../ui/dom.js";
import { labelOf } from "../ui/names.js";
import { t } from "../ui/words.js";
import { arrange } from "./layer.js";

const ROBOT = "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2";
const COLOURS = ["#bf3328", "#27569e", "#a8541a", "#8a3479", "#2c7549"];
const MOST_BACKS = 10;
const MOST_ROOMY = 3;
const MOST_IN_A_ROW = 5;

export class Badges {
  others = el("ul", { class: "table-seats", "aria-label": t("table-players") });
  own = el("ul", { class: "table-own" });
  /** By seat. @type {Map<number, {element: HTMLElement, drawn: string}>} */
  #badges = new Map();

  /** The others are listed in the order of play, from the one after me.
   * @param {import("./turn.js").Turn} turn @param {import("./game.js").Game} game
   * @param {import("./game.js").Box["shape"]} shape */
  render(turn, game, shape) {
    const me = turn.shown.seat;
    const players = turn.view.hand_sizes.length;
    const seats = Array.from({ length: players }, (_, i) => (((me ?? 0) + i) % players) + 1);
    const badges = seats.map((seat) => this.#badge(turn, seat, game.badge?.(seat) ?? {}));
    arrange(this.own, me ? badges.splice(-1) : []);
    arrange(this.others, badges);
    this.own.hidden = !me;
    setProps(this.others, {
      "data-crowded": badges.length > (game.roomyBadges?.[shape] ?? MOST_ROOMY),
      "--columns": Math.ceil(badges.length / Math.ceil(badges.length / MOST_IN_A_ROW)),
      "data-count": badges.length,
    });
  }

  /** @param {number} seat */
  of(seat) {
    return this.#badges.get(seat)?.element ?? this.others;
  }

  /** @param {import("./turn.js").Turn} turn @param {number} seat @param {{note?: string, look?: string}} extra */
  #badge({ shown, view, live }, seat, { note: own = "", look = "" }) {
    const badge = this.#badges.get(seat) ?? { element: el("li"), drawn: "" };
    this.#badges.set(seat, badge);
    const { id, level, away, stand_in } = shown.room.seats[seat - 1] ?? {};
    const name = labelOf(shown.room, shown.room.seats[seat - 1]);
    const absence = away && t(stand_in ? "away-stand-in" : "away");
    const roomy = view.hand_sizes.length <= MOST_ROOMY;
    const note = absence ? [absence, roomy && own].filter(Boolean).join(" · ") : own;
    const count = view.hand_sizes[seat - 1];
    setProps(badge.element, {
      class: `badge ${look}`,
      "data-player": id,
      "data-away": away,
      "aria-current": shown.turn === seat && !shown.over && "true",
      "--colour": COLOURS[(seat - 1) % COLOURS.length],
    });
    const drawn = JSON.stringify([name, level, count, note, seat === shown.seat, live]);
    if (drawn === badge.drawn) return badge.element;
    badge.drawn = drawn;
    const bot = level ? t("table-bot", { level }) : "";
    const backs = Array.from({ length: Math.min(count, MOST_BACKS) }, (_, index) =>
      el("span", { "--lean": index - (Math.min(count, MOST_BACKS) - 1) / 2 }, cardPicture(null)),
    );
    return fill(
      badge.element,
      el(
        "span",
        { class: "avatar", "aria-hidden": "true" },
        level || stand_in ? icon(ROBOT) : [...name][0],
      ),
      seat === shown.seat && el("span", { class: "you" }, live ? t("table-you") : name),
      el("span", { class: "who", title: [name, bot].join(" ").trim() }, fitted(name)),
      el("span", { class: note ? "unseen" : "level" }, bot),
      note && el("span", { class: "note" }, note),
      el("span", { class: "count", role: "img", "aria-label": t("table-cards", { count }) }, count),
      el("span", { class: "backs" }, backs),
    );
  }
}

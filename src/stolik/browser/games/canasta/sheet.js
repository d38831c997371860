/** A deal's score sheet: a row for each item, a column for each side. */

import { openDialog } from "../../ui/dialog.js";
import { el, fitted, loadStyles } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { figure, sideName, sideOf } from "./sides.js";

/**
 * A side's column, as `scoring.py` makes it.
 * @typedef {object} Column
 * @property {Record<string, string[]>} melds
 * @property {number} melded
 * @property {Record<string, number>} canastas
 * @property {number} canasta_points
 * @property {number} red_threes
 * @property {number} red_three_points
 * @property {number} going_out
 * @property {number} hands
 * @property {number} total
 * @property {number} score
 */

/** Each row's points, and notes on what they are for. @type {Record<string, (side: Column) => [number, ...string[]]>} */
const ITEMS = {
  melded: (side) => [side.melded, ...note("cards", Object.values(side.melds).flat().length)],
  canastas: (side) => [
    side.canasta_points,
    ...Object.entries(side.canastas).flatMap(([kind, count]) => note(kind, count)),
  ],
  "red-threes": (side) => [
    side.red_three_points,
    ...note(side.red_three_points < 0 ? "no-meld" : "threes", side.red_threes),
  ],
  "going-out": (side) => [side.going_out],
  hands: (side) => [side.hands],
};

/** @param {string} what @param {number} count */
function note(what, count) {
  return count ? [t(`canasta-sheet-count-${what}`, { count })] : [];
}

/**
 * @param {import("../../net/wire.js").ToldEvent} scored
 * @param {import("../../net/wire.js").PageTable} shown
 */
export async function scoreSheet(scored, shown) {
  await loadStyles("games/canasta/sheet");
  /** @type {Column[]} */
  const sides = scored.sides;
  const mine = shown.seat && sideOf(shown, shown.seat);
  const title = t("canasta-sheet-title", { number: scored.count });
  const best = Math.max(...sides.map((side) => side.score));

  /** @param {string} name @param {(side: Column) => import("../../ui/dom.js").Child[]} cell */
  const row = (name, cell) =>
    el(
      "tr",
      { class: `sheet-${name}` },
      el("th", { scope: "row" }, t(`canasta-sheet-${name}`)),
      sides.map((side, index) => el("td", { class: index === mine && "mine" }, cell(side))),
    );
  const heads = sides.map((_, index) =>
    el("th", { scope: "col", class: index === mine && "mine" }, fitted(sideName(shown, index), 4)),
  );
  const items = Object.entries(ITEMS).map(([name, item]) =>
    row(name, (side) => {
      const [points, ...notes] = item(side);
      const amount = el("span", { class: !points && "nothing" }, figure(points));
      return [amount, ...notes.map((text) => el("small", {}, text))];
    }),
  );
  return el(
    "table",
    { class: `score-sheet sides-${sides.length}`, "aria-label": title },
    el("caption", {}, title),
    el("thead", {}, el("tr", {}, el("td"), heads)),
    el("tbody", {}, items),
    el(
      "tfoot",
      {},
      row("total", (side) => [figure(side.total)]),
      row("before", (side) => [figure(side.score - side.total)]),
      row("score", (side) => [el(side.score === best ? "mark" : "span", {}, figure(side.score))]),
    ),
  );
}

/** Every deal scored so far, the latest first. @param {import("../../net/session.js").Session} session */
export async function openSheets(session) {
  /** @type {{events: import("../../net/wire.js").ToldEvent[]}} */
  const { events } = await session.events(0, "scored");
  const { shown } = session;
  if (!shown?.view) return;
  const sheets = await Promise.all(events.reverse().map((event) => scoreSheet(event, shown)));
  openDialog(t("canasta-sheets"), sheets.length ? sheets : [el("p", {}, t("canasta-no-sheets"))]);
}

/** Who leads at a table: this evening, in a season, or ever. */

import { ask } from "../../net/api.js";
import { toastError } from "../../ui/dialog.js";
import { el, fill } from "../../ui/dom.js";
import { dayOf, tenths } from "../../ui/formats.js";
import { lineChart } from "../../ui/line-chart.js";
import { aside, picker, sheet } from "../../ui/page.js";
import { radios } from "../../ui/radios.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../net/wire.js").StandingShown} Standing */
/** @typedef {import("../../ui/dom.js").Child} Child */

const COMPARED = 6;

/** @param {import("./club.js").Club} club */
export async function standingsSheets({ path, facts, games }) {
  const query = { span: "season", season: facts.season, game: "" };
  const [first, rest] = [el("div", { class: "page-stack" }), el("div", { class: "page-stack" })];

  async function load() {
    const asked = JSON.stringify(query);
    seasons.hidden = query.span !== "season" || facts.season === 1;
    /** @type {import("../../net/wire.js").Standings} */
    const { rows, steps, since } = await ask(`${path}/standings`, { query });
    if (asked !== JSON.stringify(query)) return;
    const counted = { games: steps.at(-1) ?? 0, span: query.span, day: dayOf(since ?? 0) };
    fill(
      first,
      rows.length > 0 ? [ranking(rows), aside(t("club-counted", counted))] : aside(t("games-none")),
    );
    const leaders = rows.slice(0, COMPARED);
    fill(rest, rows.length > 0 && [chart(leaders, steps), headToHead(leaders)]);
  }

  const change = (/** @type {Partial<typeof query>} */ changes) => {
    Object.assign(query, changes);
    load().catch(toastError);
  };
  const spans = ["evening", "season", "all"].map((value) => ({
    value,
    label: t(`club-span-${value}`),
  }));
  /** @type {[number, string][]} */
  const past = Array.from({ length: facts.season }, (_, at) => [
    at + 1,
    t("club-season", { number: at + 1 }),
  ]);
  const seasons = picker(t("club-span-season"), past.reverse(), facts.season, (season) =>
    change({ season: Number(season) }),
  );
  /** @type {[string, string][]} */
  const titles = games.map(({ name, title }) => [name, title]);
  const which = picker(t("lobby-which-game"), [["", t("club-every-game")], ...titles], "", (game) =>
    change({ game }),
  );
  await load();
  const span = radios(
    "span",
    t("club-standings"),
    spans,
    query.span,
    ({ value }) => change({ span: value }),
    "joined",
  );
  return [
    sheet(t("club-standings"), span, el("div", { class: "page-line" }, which, seasons), first),
    rest,
  ];
}

/** @param {Child[]} headings @param {[Child | Child[], HTMLElement[]][]} rows */
export function grid(headings, rows) {
  const head = el(
    "tr",
    {},
    headings.map((text) => el(text ? "th" : "td", { scope: text ? "col" : null }, text)),
  );
  const body = rows.map(([name, cells]) => el("tr", {}, el("th", { scope: "row" }, name), cells));
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, body));
  return el("div", { class: "page-table", tabindex: 0 }, table);
}

/** @param {Standing[]} rows */
function ranking(rows) {
  const isScored = rows.some(({ points }) => points !== null);
  const columns = ["player", "games", "wins", "place", ...(isScored ? ["points"] : [])];
  return grid(
    columns.map((column) => t(`club-column-${column}`)),
    rows.map(({ name, level, games, wins, mean_place, points, streak, best_streak }) => {
      const figures = [games, wins, tenths(mean_place), ...(isScored ? [points ?? "–"] : [])];
      const notes = [
        level && `${t("lobby-bot")} · ${t(`level-${level}`)}`,
        best_streak > 1 && t("club-streak", { streak, best: best_streak }),
      ];
      const about = notes.flatMap((note) => (note ? el("small", {}, note) : []));
      return [[name, ...about], figures.map((figure) => el("td", {}, figure))];
    }),
  );
}

/** @param {Standing[]} rows @param {number[]} steps */
function chart(rows, steps) {
  const lines = rows.map(({ name, wins_by_step }) => ({ name, values: wins_by_step }));
  /** @type {[string, number][]} */
  const marks = [...new Set([0, Math.round(rows[0].wins / 2), rows[0].wins])].map((at) => [
    `${at}`,
    at,
  ]);
  return sheet(t("club-chart"), lineChart(t("club-chart"), steps, lines, marks));
}

/** @param {Standing[]} rows */
function headToHead(rows) {
  /** @param {Standing} one @param {Standing} other */
  const cell = (one, other) => {
    const [above, below] = [one.above[other.key] ?? 0, other.above[one.key] ?? 0];
    return el(
      "td",
      { class: above > below && "ahead" },
      above + below > 0 ? `${above}:${below}` : "–",
    );
  };
  const table = grid(
    ["", ...rows.map(({ name }) => name)],
    rows.map((one) => [one.name, rows.map((other) => cell(one, other))]),
  );
  return sheet(t("club-head-to-head"), table, aside(t("club-head-to-head-how")));
}

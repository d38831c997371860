/** The first screen's list of the tables that this browser can go back to. */

import { tokensAt } from "../../net/tokens.js";
import { button, el, fill, icon, loadStyles } from "../../ui/dom.js";
import { NEXT } from "../../ui/icons.js";
import { lastVisit } from "../../ui/visits.js";
import { t } from "../../ui/words.js";
import { listed } from "../result/wins.js";
import { summaryOf } from "./summary.js";

/** @typedef {import("./summary.js").Summary & {id: string}} Unfinished */

const MOST_ASKED = 20;
const SHOWN_AT_FIRST = 3;
/** For this long, a table that has had no game may yet start one. */
const EVENING_MS = 12 * 60 * 60 * 1000;

/** @param {HTMLElement} section @param {string[]} ids */
export async function listUnfinished(section, ids) {
  const latest = ids
    .sort((one, other) => (lastVisit(other).at ?? 0) - (lastVisit(one).at ?? 0))
    .slice(0, MOST_ASKED);
  const [found] = await Promise.all([
    Promise.all(latest.map(lookUp)),
    loadStyles("features/absence/absence"),
  ]);
  const rows = found
    .flatMap((table) => table ?? [])
    .sort((one, other) => urgency(other) - urgency(one))
    .map(row);
  if (rows.length === 0) return;
  const list = el("ul", {}, rows.slice(0, SHOWN_AT_FIRST));
  const showAll = () => {
    fill(list, rows);
    more.remove();
    rows[SHOWN_AT_FIRST].querySelector("a")?.focus();
  };
  const more = button(t("unfinished-all", { count: rows.length }), showAll, "bare");
  const title = el("h2", {}, t("unfinished-title"));
  fill(section, el("header", {}, title, rows.length > SHOWN_AT_FIRST && more), list);
  section.hidden = false;
}

/** @param {string} id */
function isRecent(id) {
  return Date.now() - (lastVisit(id).at ?? 0) < EVENING_MS;
}

/** @param {string} id @returns {Promise<Unfinished | null>} */
async function lookUp(id) {
  const answers = await Promise.all(tokensAt(id).map((token) => summaryOf(id, token)));
  const summary = answers.find((answer) => answer?.your_turn) ?? answers.find(Boolean);
  if (!summary) return null;
  return summary.games > 0 || isRecent(id) ? { ...summary, id } : null;
}

/** @param {Unfinished} table */
const urgency = ({ your_turn, phase }) => Number(your_turn) + Number(phase === "playing");

/** @param {Unfinished} table */
function row({ id, title, phase, names, your_turn }) {
  const state = your_turn
    ? t("unfinished-your-turn")
    : phase !== "playing" && t(`unfinished-${phase}`);
  const players = listed(names.flatMap((name) => name ?? []));
  return el(
    "li",
    {},
    el(
      "a",
      { class: "paper", href: `/t/${id}` },
      el("span", {}, el("strong", {}, title), " ", el("small", {}, players)),
      " ",
      state && el("b", { class: your_turn && "mine" }, state),
      icon(NEXT),
    ),
  );
}

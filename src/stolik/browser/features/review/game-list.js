/** Finished games, newest first, each of which opens. */

import { ask } from "../../net/api.js";
import { ratingText } from "../../screens/result/season-line.js";
import { el, icon } from "../../ui/dom.js";
import { timeOf } from "../../ui/formats.js";
import { NEXT } from "../../ui/icons.js";
import { aside } from "../../ui/page.js";
import { patientButton } from "../../ui/patient-button.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../net/wire.js").GameListed} Game */
/** @typedef {(game: Game) => (() => unknown) | null} Opener null for one that does not open */

/** @param {string} path @param {Opener} opener */
export async function gameList(path, opener) {
  const list = el("ul", { class: "page-list" });
  async function loadMore() {
    /** @type {import("../../net/wire.js").GamesPage} */
    const page = await ask(path, { query: { skip: list.children.length } });
    list.append(...page.games.map((game) => gameRow(game, opener(game))));
    more.hidden = !page.more;
  }
  const more = patientButton(t("games-more"), loadMore);
  await loadMore();
  return list.children.length > 0 ? [list, more] : [aside(t("games-none"))];
}

/** @param {Game} game @param {(() => unknown) | null} open */
export function gameRow(game, open) {
  const { title, at, source, players } = game;
  const ranked = [...players].sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
  const told = ranked.map(({ name, place, points }) =>
    [place && `${place}.`, name, points !== null && `(${points})`].filter(Boolean).join("\u00a0"),
  );
  const how = source === "played" ? ratingText(game) : t("games-source", { source });
  const text = el(
    "div",
    {},
    el("strong", {}, title),
    at && el("span", { class: "aside" }, ` · ${timeOf(at)}`),
    el("p", {}, told.join(", ")),
    how && aside(how),
  );
  return el("li", {}, open ? patientButton([text, icon(NEXT)], open, "bare whole") : text);
}

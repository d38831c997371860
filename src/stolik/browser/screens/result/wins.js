/** The evening's count of wins. */

import { el } from "../../ui/dom.js";
import { labelOf } from "../../ui/names.js";
import { language, t } from "../../ui/words.js";

/** "Ala, Olek and Ewa". @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(names);
}

/** Its styles are in menu.css. @param {import("../../net/wire.js").RoomShown} room */
export function winsTonight(room) {
  const players = room.seats.flatMap((player) => player ?? []).sort((a, b) => b.wins - a.wins);
  const rows = players.map((player) => {
    const [name, { wins }] = [labelOf(room, player), player];
    const leads = wins > 0 && wins === players[0].wins;
    return el("li", { class: leads && "leads" }, el("span", {}, name), " ", el("b", {}, wins));
  });
  const title = t("result-wins");
  const list = el("ul", { "aria-label": title }, rows);
  return el("section", { class: "evening" }, el("h3", {}, title), list);
}

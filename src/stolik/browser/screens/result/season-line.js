/** What a game has done to a rating, and the way to the standings. */

import { ask } from "../../net/api.js";
import { tokensAt } from "../../net/tokens.js";
import { el, fill } from "../../ui/dom.js";
import { signed } from "../../ui/formats.js";
import { t } from "../../ui/words.js";

/** @param {Pick<import("../../net/wire.js").GameListed, "unrated" | "rating" | "change">} game */
export function ratingText({ unrated, rating, change }) {
  if (unrated) return t("unrated", { why: unrated });
  return rating === null ? "" : t("rated", { rating, change: signed(change ?? 0) });
}

/** @param {import("../../net/wire.js").PageTable} shown */
export function seasonLine({ room, seat }) {
  const rated = el("span", {}, seat && ratingText({ ...room, rating: null, change: null }));
  // On a shared device, "your rating" would be anybody's.
  if (seat && !room.unrated && tokensAt(room.id).length === 1) {
    ask(`/room/me/tables/${room.id}/results/${room.game_number}`).then(
      ({ games }) => fill(rated, games.map(ratingText)),
      () => {},
    );
  }
  const way = { class: "button bare", href: `/t/${room.id}/standings` };
  return el(
    "p",
    { class: "result-season" },
    rated,
    room.member && el("a", way, t("club-standings")),
  );
}

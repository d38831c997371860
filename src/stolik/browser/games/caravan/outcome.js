/** How a game of Caravan was won. */

import { tokensAt } from "../../net/tokens.js";
import { el, fitted, loadStyles } from "../../ui/dom.js";
import { labelOf } from "../../ui/names.js";
import { language, t } from "../../ui/words.js";
import { LETTERS } from "./plate.js";

/** @param {import("../../net/wire.js").PageTable} shown */
export async function outcome({ view, room, events, seat: me }) {
  if (!view) return null;
  await loadStyles("games/caravan/board");
  const [low, high] = view.aim;
  /** @param {number} seat */
  const name = (seat) => labelOf(room, room.seats[seat - 1]);
  // On a shared device, "you" would be anybody.
  const whose = (/** @type {number} */ seat) =>
    seat === me && tokensAt(room.id).length === 1 ? "mine" : "";
  const [winner] = view.winners;
  const sold = LETTERS.filter((_, column) => view.sold[column] === winner);
  const why = events.some((event) => event.kind === "out-of-cards")
    ? t("caravan-won-by-cards", { name: name(3 - winner), whose: whose(3 - winner) })
    : t("caravan-won-by-sales", {
        name: name(winner),
        whose: whose(winner),
        letters: new Intl.ListFormat(language).format(sold),
      });
  /** @param {import("./plate.js").Line} line */
  const cell = ({ value, status }) =>
    el(
      "td",
      { class: status },
      el("b", {}, value),
      " ",
      el(
        "small",
        {},
        t(status === "under" ? "caravan-under" : "caravan-status", { status, low, high }),
      ),
    );
  const rows = [winner, 3 - winner].map((seat) =>
    el("tr", {}, el("th", { scope: "row" }, fitted(name(seat), 3)), view.lines[seat - 1].map(cell)),
  );
  const heads = LETTERS.map((letter) => el("th", { scope: "col" }, letter));
  return el(
    "table",
    { class: "caravan-outcome" },
    el("caption", {}, why),
    el("thead", {}, el("tr", {}, el("td"), heads)),
    el("tbody", {}, rows),
  );
}

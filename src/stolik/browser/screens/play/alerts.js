/** Telling a person who has looked away that it is their turn. */

import { t } from "../../ui/words.js";
import { playerToMove } from "./players.js";
import { buzz, chime } from "./signals.js";

/** @param {import("./play.js").Play} play @returns {import("./play.js").Part} */
export function turnAlerts(play) {
  const plainTitle = document.title;
  let alerted = "";
  return {
    show(shown) {
      const mover = playerToMove(shown);
      const mine = mover && play.people().some(({ id }) => id === mover.id);
      const turn = mine ? `${shown.room.game_number} ${mover.id}` : "";
      document.title = `${mine ? `${t("alert-turn")} · ` : ""}${shown.room.title} · Stolik`;
      if (turn && turn !== alerted) {
        chime();
        buzz();
      }
      alerted = turn;
    },
    destroy() {
      document.title = plainTitle;
    },
  };
}

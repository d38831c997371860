/** What follows the lessons. */

import { t } from "../../lib/i18n.js";
import { patientButton } from "../around/patient.js";

/** A button that starts a game against one easy bot, by the rules just taught.
 * @param {import("./course.js").Course} course @param {string} look */
export function firstGameButton({ game }, look) {
  const start = async () => {
    const { openTable } = await import("../entry/home.js");
    location.assign(`/t/${await openTable(game, null, ["bot:easy"], false)}`);
  };
  return patientButton(t("lessons-play"), start, look);
}

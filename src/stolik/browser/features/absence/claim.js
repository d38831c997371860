/** Taking a seat over with the pass in a private link. */

import { ApiError } from "../../net/api.js";
import { askForToken, keepTokens, tokensAt } from "../../net/tokens.js";
import { summaryOf } from "../../screens/home/summary.js";
import { t } from "../../ui/words.js";
import { explain } from "./seat-news.js";

/** While the room is out of reach, the pass stays in the address for another try. @param {string} id @param {string} pass */
export async function claimSeat(id, pass) {
  try {
    const token = await askForToken(`/room/tables/${id}/claims`, { pass });
    const earlier = tokensAt(id);
    keepTokens(id, [token, ...earlier]);
    // One of them may have been this very seat's.
    await Promise.all(earlier.map((old) => summaryOf(id, old)));
  } catch (error) {
    if (!(error instanceof ApiError) || error.passing) throw error;
    if (tokensAt(id).length === 0) explain(t("pass-refused"), error.message);
  }
  history.replaceState(null, "", location.pathname);
}

/** What a player is called on the screen. */

import { t } from "./words.js";

/** Somebody who gave no name is "You" to themselves.
 * @param {{you: string | null}} room @param {{id: string, name: string} | null | undefined} player */
export function labelOf({ you }, player) {
  const unnamed = player?.id === you && player?.name === t("home-unnamed");
  return unnamed ? t("table-you") : (player?.name ?? "");
}

/** My hand as cards on the layer. */

import { cardName } from "../ui/card.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { fanPlaces } from "./hand.js";

const HAND_Z = 500;
const DRAGGED_Z = 950;
const SINK = 4;

/**
 * A dragged card follows the finger, and takes the place in the hand that it is nearest to.
 * @param {import("./turn.js").Turn} turn
 * @param {import("./game.js").Game} game
 * @param {import("./game.js").Scene} scene
 * @param {ReturnType<typeof import("./hand.js").fitFan> & import("./game.js").Point} fan
 * @param {import("./input.js").Input["drag"]} drag
 * @returns {import("./layer.js").Item[]}
 */
export function fanned(turn, game, scene, fan, drag) {
  const away = new Set(scene.cards.map(({ key }) => key));
  const inFan = () => turn.hand.cards.filter(({ key }) => !away.has(key));
  const places = fanPlaces(inFan().length, fan);
  if (drag?.sorting && places.length) {
    const gaps = places.map(({ x, y }) => Math.hypot(fan.x + x - drag.x, fan.y + y - drag.y));
    turn.hand.move(drag.key, inFan()[gaps.indexOf(Math.min(...gaps))].key);
  }
  const numbered = game.numbered && turn.draft.keys.length > 1;
  // A card that sank behind another row would lose its index.
  const sink = fan.rows === 1 ? SINK : 0;
  return inFan().map((held, index) => {
    const { x, y, angle, lift } = places[index];
    const order = turn.draft.keys.indexOf(held.key) + 1;
    const playable = turn.live ? scene.playable?.includes(held.card) : undefined;
    const look = order ? "chosen" : playable ? "lit" : playable === false ? "dim" : "";
    const number = order > 0 && numbered && order;
    const name = number ? `${cardName(held.card)}, ${number}` : cardName(held.card);
    return {
      ...held,
      inHand: true,
      x: fan.x + x,
      y: fan.y + y - (order ? lift : playable ? lift / 4 : 0) + (look === "dim" ? sink : 0),
      z: HAND_Z + index,
      width: fan.card,
      angle,
      look,
      label: look === "lit" ? t("table-playable", { card: name }) : name,
      pressed: order > 0,
      content: number && el("span", { class: "order" }, number),
      ontap: turn.live && (() => turn.sending || game.tapHand(held)),
      ...(drag?.key === held.key && { x: drag.x, y: drag.y, z: DRAGGED_Z, dragged: true }),
    };
  });
}

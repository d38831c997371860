/** Caravan's table. */

import { t } from "../../ui/words.js";
import { board } from "./board.js";
import { readChoice } from "./choice.js";
import { prompt } from "./prompt.js";

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("../../board/game.js").Action} Action */

/** @type {typeof import("./decks.js").chooseDeck} */
export async function chooseDeck(game, rules, current) {
  return (await import("./decks.js")).chooseDeck(game, rules, current);
}

/** @param {import("../../net/wire.js").PageTable} shown */
export async function outcome(shown) {
  return (await import("./outcome.js")).outcome(shown);
}

/** @param {Turn} turn @returns {import("../../board/game.js").Game} */
export function createGame(turn) {
  return {
    ranks: "A23456789TJQK",
    // On a phone's side, the hand lies beside the caravans and takes no height from them.
    get handShare() {
      return innerWidth > innerHeight && innerHeight < 500 ? 0.26 : 0.19;
    },
    badge: (seat) => ({ note: t("caravan-stock-size", { count: turn.view.stocks[seat - 1] }) }),
    tapHand: ({ key }) => turn.stage(turn.draft.keys.includes(key) ? undefined : { keys: [key] }),
    drop({ key, card }, onto) {
      const places = onto.flatMap(({ target }) => target ?? []);
      const onCard = turn.shown.moves.some(
        (move) => move.startsWith(`play ${card} on `) && /\d$/.test(move),
      );
      const on = places.find((target) => target.length > 1 === onCard);
      turn.stage({ keys: [key] });
      if (on) turn.stage({ keys: [key], verb: "play", on, move: `play ${card} on ${on}` });
    },
    scene(box) {
      const choice = readChoice(turn);
      const plays = turn.shown.next.filter(({ move }) => move.startsWith("play"));
      return {
        ...board(turn, choice, box),
        prompt: turn.mine ? prompt(turn, choice) : undefined,
        actions: actions(turn, choice),
        playable: turn.mine ? plays.flatMap(({ card }) => card ?? []) : null,
      };
    },
  };
}

/** @param {Turn} turn @param {import("./choice.js").Choice} choice @returns {Action[]} */
function actions(turn, { verb, held, on, whole, effect }) {
  if (!turn.live) return [];
  const { keys } = turn.draft;
  /** @param {string} move */
  const offered = (move) => turn.mine && turn.shown.next.some((s) => s.move.startsWith(move));
  const loses = effect?.winner && effect.winner !== turn.shown.seat;
  /** @type {Action} */
  const confirm = {
    key: "confirm",
    label: t("caravan-do", { verb, letter: on ?? "" }).trim(),
    look: loses ? "primary urgent" : "primary",
    disabled: !turn.mine || !whole,
    quick: verb === "play" && !loses && "tap",
    ontap: () => turn.send(),
  };
  if (verb !== "play") {
    return [{ key: "other", label: t("cancel"), ontap: () => turn.stage({ keys }) }, confirm];
  }
  if (held) {
    const move = `discard ${held.card}`;
    const ontap = () => turn.stage({ keys, verb: "discard", move });
    return [
      { key: "other", label: t("caravan-discard"), disabled: !offered(move), ontap },
      confirm,
    ];
  }
  const stock = turn.view.own_stock;
  return [
    {
      key: "stock",
      label: t("caravan-stock", { count: stock.length }),
      ontap: async () => (await import("./closer.js")).openStock(stock),
    },
    {
      key: "other",
      label: t("caravan-disband"),
      disabled: !offered("disband"),
      ontap: () => turn.stage({ verb: "disband" }),
    },
  ];
}

/** Makao's table. */

import { cardText } from "../../ui/card.js";
import { el } from "../../ui/dom.js";
import { labelOf } from "../../ui/names.js";
import { t } from "../../ui/words.js";
import { board } from "./board.js";
import { asks, controls } from "./controls.js";

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("../../net/wire.js").Step} Step */

/**
 * The draft's `plays` holds the move's text after each selected card, and its `ask` the demand
 * that was picked ("" for none).
 * @param {Turn} turn @returns {import("../../board/game.js").Game}
 */
export function createGame(turn) {
  return {
    numbered: true,
    scene: (box) => ({ ...board(turn, box, asks(turn)), ...controls(turn) }),
    tapHand: (held) => tapHand(turn, held),
    drop: (held) => turn.draft.keys.includes(held.key) || tapHand(turn, held),
    badge: (seat) => badge(turn.view, seat),
    automatic: () => (turn.shown.moves.join() === "pass" ? "pass" : null),
    announce: (event) => announce(turn, event),
  };
}

/** @param {Turn} turn @param {import("../../board/game.js").Held} held */
async function tapHand(turn, { key, card }) {
  const { keys, plays = [] } = turn.draft;
  const place = keys.indexOf(key);
  if (place === 0) return turn.stage();
  if (place > 0) {
    const kept = plays.slice(0, place);
    return turn.stage({ keys: keys.slice(0, place), plays: kept, move: kept.at(-1) });
  }
  const begun = plays.at(-1);
  const following = begun ? turn.previewOf(begun)?.next : turn.shown.next;
  const fits = (/** @type {Step[]} */ steps) => steps.filter((step) => step.card === card);
  // A card that cannot follow the selected ones, but could start a play, starts afresh.
  const afresh = following && !fits(following).length && fits(turn.shown.next).length > 0;
  const steps = fits(afresh ? turn.shown.next : (following ?? []));
  let move = steps[0]?.move ?? `${begun ?? "play"} ${card}`;
  if (card === "JK") {
    if (!following) return;
    if (!steps.length && turn.mine) return turn.say(t("makao-joker-useless"));
    const { version } = turn.shown;
    if (steps.length > 1) move = await (await import("./joker.js")).nameJoker(steps);
    if (!move || (version !== turn.shown.version && !turn.mine)) return;
    if (!steps.length) move += `=${turn.view.top}`;
  }
  if (afresh) turn.stage({ keys: [key], plays: [move], move });
  else turn.stage({ keys: [...keys, key], plays: [...plays, move], move });
}

/** @param {import("../../net/wire.js").ViewState} view @param {number} seat */
function badge(view, seat) {
  const place = view.places.indexOf(seat) + 1;
  const waits = view.waits[seat - 1];
  if (place) return { note: t("makao-place", { place }), look: "out" };
  if (view.leaver === seat) return { note: t("makao-no-cards") };
  if (waits) return { note: t("makao-waits", { count: waits }) };
  return view.called.includes(seat) ? { note: t("makao-call") } : {};
}

/** @param {Turn} turn @param {import("../../net/wire.js").ToldEvent} event */
function announce(turn, { kind, seat, call, target }) {
  if (seat === null) return null;
  const { room, seat: me } = turn.shown;
  const name = labelOf(room, room.seats[seat - 1]);
  const whose = (/** @type {number} */ one) => (one === me ? "mine" : "");
  if (call || kind === "makao") return t("makao-says-makao", { name });
  if (kind === "catch") return t("makao-caught", { name: turn.name(target), whose: whose(target) });
  if (kind === "leaving") return t("makao-last-chance", { name, card: cardText("KS") });
  if (kind === "pulled-back") return t("makao-pulled-back", { name, whose: whose(seat) });
  return kind === "out" ? t("makao-says-out", { name }) : null;
}

/** The places; those who did not finish follow, by the cards that they were left with.
 * @param {import("../../net/wire.js").PageTable} shown */
export function outcome({ view, room }) {
  /** @type {number[]} */
  const places = view?.places ?? [];
  const sizes = view?.hand_sizes ?? [];
  const rest = sizes.map((_, index) => index + 1).filter((seat) => !places.includes(seat));
  rest.sort((a, b) => sizes[a - 1] - sizes[b - 1]);
  const rows = [...places, ...rest].map((seat) =>
    el(
      "li",
      {},
      el("span", { class: "place" }, places.indexOf(seat) + 1 || "–"),
      el("b", {}, labelOf(room, room.seats[seat - 1])),
      el("span", {}, t("makao-left-with", { count: sizes[seat - 1] })),
    ),
  );
  return el("ol", { class: "makao-places", "aria-label": t("makao-places") }, rows);
}

/** What Makao asks of me, and the buttons for it. */

import { cardText } from "../../ui/card.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("../../board/game.js").Action} Action */
/** @typedef {{ask: string, move: string}} Ask */

const DECLINING = ["draw", "pass", "wait"];

/** The preview of the selected cards, before any demand. @param {Turn} turn */
function laid(turn) {
  const play = turn.draft.plays?.at(-1);
  return play ? turn.previewOf(play) : undefined;
}

/** What the selected cards may demand; "" is nothing. @param {Turn} turn @returns {Ask[]} */
export function asks(turn) {
  const preview = turn.mine ? laid(turn) : undefined;
  const demands = preview?.next.flatMap(({ ask, move }) => (ask ? [{ ask, move }] : [])) ?? [];
  return demands.length && preview?.whole ? [...demands, { ask: "", move: preview.move }] : demands;
}

/** @param {Turn} turn */
export function controls(turn) {
  const aside = asideAction(turn);
  if (!turn.mine) {
    const caught = turn.view.catchable;
    const prompt = aside.length
      ? t(caught === turn.shown.seat ? "makao-say-it" : "makao-silent", { name: turn.name(caught) })
      : undefined;
    return { actions: aside, prompt };
  }
  const selecting = turn.draft.keys.length > 0;
  const steps = selecting ? laid(turn)?.next : turn.shown.next;
  const playable = (steps ?? []).flatMap(({ card }) => card ?? []);
  const { actions, prompt } = selecting ? playing(turn, playable) : starting(turn, playable);
  return { playable, prompt, actions: [...aside, ...actions] };
}

/** A late call, or a catch. @param {Turn} turn @returns {Action[]} */
function asideAction(turn) {
  const move = turn.shown.next.find((step) => /^(makao|catch)/.test(step.move))?.move;
  if (!move) return [];
  const label = t(move === "makao" ? "makao-call" : "makao-catch");
  const ontap = () => {
    if (turn.draft.move === move) turn.stage();
    return turn.interject(move);
  };
  const look = turn.draft.move === move ? "primary urgent" : "urgent";
  return [{ key: "aside", slot: 1, label, look, ontap }];
}

/** @param {Turn} turn @param {string[]} playable @returns {{actions: Action[], prompt: string}} */
function starting(turn, playable) {
  const { attack, fours, demand, has_drawn: drawn } = turn.view;
  const can = playable.length ? "yes" : "no";
  const move = turn.shown.next.find((step) => DECLINING.includes(step.move))?.move;
  const draws = move && attack ? turn.previewOf(move)?.effect?.draws : 0;
  let label = t(`makao-${move ?? "draw"}`);
  if (draws) label = t(draws < attack ? "makao-draw-first" : "makao-take", { count: draws });
  const suggested = turn.draft.move ? turn.draft.move === move : !playable.length;
  const look = suggested ? "primary" : "";
  const quick = turn.draft.move === move && "tap";
  /** @type {Action[]} */
  const actions = move
    ? [{ key: "decline", slot: 3, label, look, quick, ontap: () => turn.send(move) }]
    : [];
  let prompt = t("makao-your-turn", { can });
  if (drawn) prompt = t("makao-drawn", { can });
  else if (attack) prompt = t("makao-attacked", { can, count: attack });
  else if (fours) prompt = t("makao-stopped", { can, count: fours });
  else if (demand) prompt = t("makao-demanded", { can, what: t("makao-asked", { ask: demand }) });
  return { actions, prompt };
}

/** @param {Turn} turn @param {string[]} playable @returns {{actions: Action[], prompt: string}} */
function playing(turn, playable) {
  const { draft, preview } = turn;
  const undecided = asks(turn).length > 0 && draft.ask === undefined;
  const disabled = !preview?.whole || undecided;
  const effect = preview?.effect ?? {};
  const cards = playedCards(draft.move).map(cardText).join(" ");
  const confirm = async (/** @type {string} */ move) => {
    if (!effect.disarms || (await (await import("./warning.js")).meansToDisarm(cards))) {
      if (turn.draft.move === draft.move) turn.send(move);
    }
  };
  /** @type {Action[]} */
  const actions = [];
  // The call and a catch share a slot, but for the rare moment at which both are open.
  const crowded = effect.must_call && asideAction(turn).length > 0;
  const calling = effect.must_call && draft.calling;
  if (effect.must_call) {
    const ontap = () => confirm(`${draft.move} makao`);
    const look = calling ? "primary urgent" : "urgent";
    actions.push({
      key: "call",
      slot: crowded ? 2 : 1,
      label: t("makao-call"),
      look,
      disabled,
      ontap,
    });
  }
  if (!crowded)
    actions.push({ key: "cancel", slot: 2, label: t("cancel"), ontap: () => turn.stage() });
  const ontap = () => confirm(draft.move);
  const look = calling ? "" : "primary";
  const quick = !effect.must_call && (playable.length && draft.ask === undefined ? "drop" : "tap");
  actions.push({ key: "play", slot: 3, label: t("makao-play"), look, disabled, quick, ontap });

  let advice = playable.length ? t("makao-may-add") : "";
  if (undecided) advice = t("makao-pick");
  else if (preview?.missing) advice = t("makao-add-more");
  else if (effect.disarms) advice = t("makao-disarms");
  else if (effect.must_call) advice = t("makao-one-left");
  else if (effect.cancels) advice = t("makao-cancels");
  else if (effect.target) {
    const facts = { name: turn.name(effect.target), count: effect.attack || effect.fours };
    advice = t(effect.attack ? "makao-will-attack" : "makao-will-stop", facts);
  } else if (draft.ask)
    advice = t("makao-will-ask", { what: t("makao-asked", { ask: draft.ask }) });
  const prompt = `${cards} ${advice}`.trim().replace(/^./, (first) => first.toUpperCase());
  return { actions, prompt };
}

/** The cards in a play's text. @param {string} move */
export function playedCards(move) {
  return move
    .split(/ ask| makao/)[0]
    .split(" ")
    .slice(1);
}

/** The prompt and the three buttons. Each keeps its place, so no tap lands on a discard by surprise. */

import { cardName, cardText } from "../../ui/card.js";
import { icon } from "../../ui/dom.js";
import { CROSS } from "../../ui/icons.js";
import { t } from "../../ui/words.js";

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("./groups.js").Staging} Staging */
/** @typedef {import("../../net/wire.js").Preview} Preview */
/** @typedef {Pick<import("../../board/game.js").Scene, "prompt" | "actions" | "playable">} Asking */

/** @param {Turn} turn @param {Staging} staging @param {Preview | undefined} latest of the staged move
 * @returns {Asking} */
export function asking(turn, staging, latest) {
  if (!turn.mine) return {};
  const { draft, view } = turn;
  if (staging.taking) return confirming(turn, staging, latest);
  if (!view.has_drawn) return beginning(turn, staging);
  return draft.keys.length && !staging.single
    ? confirming(turn, staging, latest)
    : choosing(turn, staging);
}

/** @param {import("../../net/wire.js").Step[]} steps */
function meldable(steps) {
  const cards = steps.flatMap(({ card, meld }) => (meld && card) || []);
  return cards.length ? cards : null;
}

/** @typedef {Omit<import("../../board/game.js").Action, "key" | "ontap"> & {ontap?: () => unknown}} Button */

/** One with no `ontap` is disabled.
 * @param {Turn} turn @param {Button} pile takes it, or discards @param {Button} other draws, or melds */
function buttons(turn, pile, other) {
  const selecting = turn.draft.keys.length > 0 || turn.draft.move !== "";
  const cancel = { label: icon(CROSS), name: t("cancel"), look: "cancel" };
  /** @type {Button[]} */
  const row = [pile, selecting ? { ...cancel, ontap: () => turn.stage() } : cancel, other];
  return row.map(({ ontap, ...rest }, place) => ({
    ...rest,
    key: String(place),
    disabled: !ontap,
    ontap: () => ontap?.(),
  }));
}

/** @param {Turn} turn */
const drawLabel = (turn) => t(turn.view.stock ? "canasta-draw" : "canasta-end-deal");

/** @param {Turn} turn @param {Staging} staging @returns {Asking} */
function beginning(turn, staging) {
  const [draws, takes] = ["draw", "take"].map((verb) =>
    turn.shown.next.some(({ move }) => move === verb),
  );
  return {
    prompt: t("canasta-ask-begin", { may: takes ? (draws ? "either" : "take") : "draw" }),
    actions: buttons(
      turn,
      { label: t("canasta-take"), look: draws ? "" : "primary", ontap: () => staging.beginTake() },
      {
        label: drawLabel(turn),
        look: draws ? "primary" : "",
        quick: turn.draft.move === "draw" && "tap",
        ontap: () => turn.send("draw"),
      },
    ),
  };
}

/** @param {Turn} turn @param {Staging} staging @returns {Asking} */
function choosing(turn, staging) {
  const { single, addition } = staging;
  const playable = meldable(turn.shown.next);
  const melds = staging.meldsFor(single);
  const wild = single && staging.isWild(single.card);
  const card = single ? cardText(single.card) : "";
  const may = addition ? "add" : !melds.length ? "discard" : wild ? "place" : "group";
  const ranks = t("canasta-ranks", { rank: addition?.meld ?? "" });
  // A wild card is seldom meant for the pile, so Enter does not send it there.
  const discards = single && (turn.draft.discarding || (!addition && !(wild && melds.length)));
  const add = () => {
    if (single && addition?.meld) staging.place(single, addition.meld);
    turn.send();
  };
  return {
    playable,
    prompt: single
      ? t("canasta-ask-single", { card, may: wild && may === "discard" ? "freeze" : may })
      : t(playable ? "canasta-ask-meld" : "canasta-ask-discard"),
    actions: buttons(
      turn,
      {
        label: t("canasta-discard", { card }),
        name: single && t("canasta-discard", { card: cardName(single.card) }),
        look: discards ? "primary" : "",
        quick: turn.draft.discarding ? "drop" : may === "discard" && !wild && "tap",
        ontap: single && (() => turn.send(`discard ${single.card}`)),
      },
      {
        label: addition ? t("canasta-add", { ranks }) : t("canasta-lay"),
        look: addition && !discards ? "primary" : "",
        quick: !discards && !wild && "tap",
        ontap: addition && add,
      },
    ),
  };
}

/** @param {Turn} turn @param {Staging} staging @param {Preview | undefined} latest @returns {Asking} */
function confirming(turn, staging, latest) {
  const { taking, ready } = staging;
  /** @type {Button} */
  const confirm = {
    label: t(taking ? "canasta-take" : "canasta-lay"),
    look: ready ? "primary" : "",
    quick: turn.preview?.next.length ? "drop" : "tap",
    ontap: ready ? () => turn.send() : undefined,
  };
  return {
    playable: meldable((turn.draft.move ? latest : turn.shown)?.next ?? []) ?? (latest && []),
    prompt: progress(staging, latest),
    actions: taking
      ? buttons(turn, confirm, { label: drawLabel(turn) })
      : buttons(turn, { label: t("canasta-discard", { card: "" }) }, confirm),
  };
}

/** @param {Staging} staging @param {Preview | undefined} latest */
function progress(staging, latest) {
  const { homeless } = staging;
  if (homeless && staging.meldsFor(homeless).length) {
    return t("canasta-ask-where", { card: cardText(homeless.card) });
  }
  if (latest?.missing) return latest.missing.message;
  if (!latest?.effect) return t("canasta-ask-more");
  const { points, left, gains } = latest.effect;
  if (staging.taking) return t("canasta-ready-take", { points, count: gains });
  return t("canasta-ready-meld", { points, count: left });
}

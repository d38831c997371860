/** The move that is being chosen: a card and its target, a discard, or a caravan to disband. */

/** @typedef {import("../../board/turn.js").Turn} Turn */
/** @typedef {import("./plate.js").Line} Line */
/** @typedef {ReturnType<typeof readChoice>} Choice */

/** @param {Turn} turn */
export function readChoice(turn) {
  const { draft, shown } = turn;
  const [held] = turn.selected;
  /** @type {"play" | "discard" | "disband"} */
  const verb = draft.verb ?? "play";
  const beginning = verb === "play" ? held && `play ${held.card} on ` : `${verb} `;
  const asked = turn.mine && held && verb === "play" ? turn.previewOf(`play ${held.card}`) : null;
  // The moves that came with the position light the targets before the preview can arrive.
  const moves = asked?.next.map((step) => step.move) ?? shown.moves;
  const targets = moves
    .filter((move) => beginning && verb !== "discard" && move.startsWith(beginning))
    .map((move) => move.slice(beginning.length));
  /** @type {string | null} */
  const on = (!turn.live || targets.includes(draft.on) ? draft.on : null) ?? null;
  const effect = /** @type {{removes: string[], lines: Line[][], winner: number | null} | null} */ (
    turn.preview?.effect ?? null
  );
  return {
    verb,
    held,
    targets,
    on,
    effect,
    whole: on !== null || verb === "discard",
    /** Whether the targets are cards, not caravans. */
    onCards: targets.some((target) => target.length > 1),
    whyNot: asked?.refusal?.message,
    /** @param {string} target */
    aimAt(target) {
      const { keys } = draft;
      turn.stage(
        target === on ? { keys, verb } : { keys, verb, on: target, move: beginning + target },
      );
    },
  };
}

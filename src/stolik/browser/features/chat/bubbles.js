/** Ready phrases, shown at the badge of whoever said them. */

import { nameOf } from "../../screens/play/players.js";
import { toast } from "../../ui/dialog.js";
import { el, setProps } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { mutedAt } from "./muting.js";

const SHOWN_MS = 4500;
const GAP = 8;

/** @param {import("../../screens/play/play.js").Play} play @param {import("../../net/wire.js").RoomShown} before @returns {import("../../screens/play/play.js").Part} */
export function bubbles({ stage, announce }, before) {
  let heard = before.said?.number;
  /** @type {Map<string, HTMLElement>} */
  const latest = new Map();
  return {
    show(shown) {
      const { said } = shown.room;
      if (!said || said.number === heard) return;
      heard = said.number;
      if (mutedAt(shown.room.id).includes(said.by)) return;
      const text = t(`phrase-${said.phrase}`);
      const line = `${nameOf(shown, said.by)}: ${text}`;
      const badge = stage.querySelector(`[data-player="${said.by}"]`);
      if (!badge || document.querySelector("dialog[open]")) return toast(line);
      announce(line);
      const bubble = el("p", { class: "speech paper", "aria-hidden": "true" }, text);
      latest.get(said.by)?.remove();
      latest.set(said.by, bubble);
      stage.append(bubble);
      // The observer also places it at first.
      const following = new ResizeObserver(() =>
        pointAt(bubble, badge.getBoundingClientRect(), stage.getBoundingClientRect()),
      );
      for (const part of [stage, badge]) following.observe(part);
      setTimeout(() => {
        following.disconnect();
        bubble.remove();
      }, SHOWN_MS);
    },
  };
}

/** @param {HTMLElement} bubble @param {DOMRect} badge @param {DOMRect} stage */
function pointAt(bubble, badge, stage) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = badge.left + badge.width / 2 - stage.left;
  const left = Math.max(GAP, Math.min(middle - width / 2, stage.width - width - GAP));
  const above = badge.top - stage.top > stage.height / 2;
  const top = (above ? badge.top - height - GAP : badge.bottom + GAP) - stage.top;
  bubble.classList.toggle("above", above);
  setProps(bubble, { "--left": `${left}px`, "--top": `${top}px`, "--tail": `${middle - left}px` });
}

/** The screen that hides every hand while a shared device is passed on. */

import { nameOf } from "../../screens/play/players.js";
import { cardPicture } from "../../ui/card.js";
import { button, el, fill } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

const FAN = [-2, -1, 0, 1, 2];

/** @param {HTMLElement} stage @param {(id: string) => void} ontake */
export function coverScreen(stage, ontake) {
  const element = el("section", { class: "cover", "aria-label": t("cover-title") });
  let drawn = "";
  return {
    /**
     * @param {import("../../net/wire.js").PageTable} shown
     * @param {string[]} people
     * @param {string | null} needed whom the game waits for
     * @param {string | null} taker who has tapped, and whose cards are on their way
     */
    show(shown, people, needed, taker) {
      const state = [people, needed, taker].join("/");
      if (state === drawn) return;
      drawn = state;
      /** @param {string} id */
      const choice = (id) => {
        const label = t(id === needed ? "cover-show" : "cover-peek", { name: nameOf(shown, id) });
        const look = id === needed ? "primary" : needed ? "bare" : "";
        return button(label, () => ontake(id), look, { "aria-busy": id === taker && "true" });
      };
      const backs = FAN.map((place) => el("span", { "--place": place }, cardPicture(null)));
      const title = needed ? t("cover-next", { name: nameOf(shown, needed) }) : t("cover-title");
      const heading = el("h2", { tabindex: -1 }, title);
      const others = people.filter((id) => id !== needed).map(choice);
      const words = el(
        "div",
        { class: "cover-words" },
        heading,
        el("p", {}, t(needed ? "cover-pass" : "cover-idle")),
        needed && choice(needed),
        el("div", { class: "cover-others" }, others),
      );
      stage.append(fill(element, el("div", { class: "cover-fan" }, backs), words));
      heading.focus();
    },
    remove() {
      drawn = "";
      element.remove();
    },
  };
}

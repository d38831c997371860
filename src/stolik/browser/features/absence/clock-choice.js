/** The host's choice of a turn clock. */

import { el } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

const USUAL_SECONDS = [15, 30, 60, 120, 300];

/** @param {number | null} seconds */
export function clockLength(seconds) {
  if (!seconds) return t("clock-off");
  return seconds % 60 ? t("clock-seconds", { seconds }) : t("clock-minutes", { n: seconds / 60 });
}

/** @param {number | null} chosen @param {(seconds: number | null) => unknown} choose */
export function clockChoice(chosen, choose) {
  const lengths = [...new Set([0, ...USUAL_SECONDS, chosen ?? 0])].sort((a, b) => a - b);
  const options = lengths.map((value) =>
    el("option", { value, selected: value === (chosen ?? 0) }, clockLength(value)),
  );
  const select = el("select", { id: "clock", class: "field" }, options);
  select.addEventListener("change", () => choose(Number(select.value) || null));
  return el("label", { class: "clock-choice" }, t("clock-title"), select);
}

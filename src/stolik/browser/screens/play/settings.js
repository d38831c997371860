/** The dialog of one person's preferences. */

import { cardPicture } from "../../ui/card.js";
import { openDialog, toastError } from "../../ui/dialog.js";
import { el, fill, loadStyles } from "../../ui/dom.js";
import { languageSwitch } from "../../ui/language-switch.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { language, t } from "../../ui/words.js";
import { buzz, chime } from "./signals.js";

const PACES = ["slow", "normal", "fast"];
const SAMPLE_CARDS = ["JC", "QD", "KH", "AS"];

/** @param {import("../../net/session.js").Session} [session] a table whose bots take up a new pace */
export async function openSettings(session) {
  await loadStyles("screens/play/settings");
  const sample = el("div", { class: "settings-sample" });
  const showSample = () => fill(sample, SAMPLE_CARDS.map(cardPicture));
  showSample();
  const cards = [
    el("div", { class: "setting" }, el("span", {}, t("settings-language")), languageSwitch()),
    sample,
    toggle("fourColours", t("settings-four-colours"), t("settings-four-colours-note"), showSample),
    language === "pl" &&
      toggle("polishCourts", t("settings-courts"), t("settings-courts-note"), showSample),
  ];
  const play = [
    toggle("sound", t("settings-sound"), t("settings-signal-note"), chime),
    "vibrate" in navigator &&
      toggle("vibration", t("settings-vibration"), t("settings-signal-note"), buzz),
    toggle("forcedMoves", t("settings-forced"), t("settings-forced-note")),
    toggle("oneTap", t("settings-one-tap"), t("settings-one-tap-note")),
    paceChoice(session),
  ];
  openDialog(t("settings-title"), [el("div", {}, cards), el("div", {}, play)], {
    look: "settings",
  });
}

/**
 * @param {"fourColours" | "polishCourts" | "sound" | "vibration" | "forcedMoves" | "oneTap"} name
 * @param {string} label @param {string} note @param {() => unknown} [demonstrate]
 */
function toggle(name, label, note, demonstrate) {
  const input = el("input", {
    type: "checkbox",
    role: "switch",
    checked: settings[name],
    onchange: () => {
      changeSettings({ [name]: input.checked });
      demonstrate?.();
    },
  });
  return el("label", { class: "setting" }, el("span", {}, label, el("small", {}, note)), input);
}

/** @param {import("../../net/session.js").Session} [session] */
function paceChoice(session) {
  const tablePace = session?.shown?.seat ? session.shown.room.pace : null;
  /** @param {string} pace */
  const choose = (pace) => {
    changeSettings({ pace });
    if (tablePace) session?.command("set-pace", { pace }).catch(toastError);
  };
  const choices = PACES.map((pace) => {
    const checked = pace === (tablePace ?? settings.pace);
    const onchange = () => choose(pace);
    const input = el("input", { type: "radio", name: "pace", checked, onchange });
    return el("label", {}, input, t("settings-pace-choice", { pace }));
  });
  const legend = el("legend", {}, t("settings-pace"));
  return el("fieldset", { class: "settings-pace" }, legend, el("div", {}, choices));
}

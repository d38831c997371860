/** The keys for hints and card memory, whose code comes only when they are used. */

import { toastError } from "../../ui/dialog.js";
import { changeSettings, settings } from "../../ui/settings.js";

/** @param {import("./play.js").Play} play */
export function coaching(play) {
  /** @type {ReturnType<typeof import("../../features/hints/coach.js").openCoach> | undefined} */
  let opened;
  const open = () =>
    (opened ??= import("../../features/hints/coach.js").then((m) => m.openCoach(play)));
  const hint = async () => (await open()).hint();
  const allowed = () => play.session.shown?.seat && play.session.shown.room.allows_hints;

  function show() {
    if (settings.cardMemory && allowed()) open();
    opened?.then((coach) => coach.show()).catch(toastError);
  }

  /** @param {KeyboardEvent} event */
  function press({ key, altKey, ctrlKey, metaKey, repeat }) {
    if (altKey || ctrlKey || metaKey || repeat) return;
    if (!allowed() || document.querySelector("dialog[open]")) return;
    if (/^h$/i.test(key)) hint().catch(toastError);
    if (/^m$/i.test(key)) changeSettings({ cardMemory: !settings.cardMemory });
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("keydown", press, { signal });
  document.addEventListener("settings", show, { signal });
  return { hint, show, destroy: () => listening.abort() };
}

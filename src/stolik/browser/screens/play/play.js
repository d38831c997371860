/** A game being played: the table, and all that goes on around it. */

import { mountTable } from "../../board/table.js";
import { tokensAt } from "../../net/tokens.js";
import { toastError } from "../../ui/dialog.js";
import { el, fill, loadStyles } from "../../ui/dom.js";
import { lastVisit } from "../../ui/visits.js";
import { turnAlerts } from "./alerts.js";
import { topBar } from "./bar.js";
import { coaching } from "./hint-keys.js";
import { talk } from "./late-parts.js";
import { notices } from "./notices.js";
import { ending } from "./result-timer.js";
import { screenAwake } from "./wake-lock.js";

/**
 * @typedef {import("../../net/wire.js").PageTable} Shown
 * @typedef {{show(shown: Shown): void, destroy?(): void}} Part
 *
 * @typedef {object} Play what the parts around the table share
 * @property {import("../../net/session.js").Session} session
 * @property {HTMLElement} stage holds the table, and whatever lies over it
 * @property {ReturnType<typeof import("../../features/shared-device/holders.js").shareDevice> | null} sharing
 * @property {() => {id: string, token: string}[]} people who has a seat, on this device
 * @property {() => ReturnType<typeof mountTable> | undefined} table none under a cover
 * @property {() => Promise<unknown>} settled
 * @property {(text: string) => void} announce to screen readers
 * @property {() => void} refresh
 */

/** @type {import("../../app.js").TableScreen} */
export async function showPlay(root, session) {
  await loadStyles("screens/play/play");
  const game = session.shown?.room.game;
  const stage = el("main", { class: "stage" });
  const spoken = el("div", { class: "unseen", "aria-live": "polite" });
  const table = removableTable(stage, session);
  let closed = false;

  /** @type {Play} */
  const play = {
    session,
    stage,
    sharing: null,
    people() {
      const { shown, token } = session;
      const one = shown?.seat && shown.room.you && token ? [{ id: shown.room.you, token }] : [];
      return play.sharing?.people() ?? one;
    },
    table: table.loaded,
    settled: table.settled,
    announce: (text) => fill(spoken, el("p", {}, text)),
    refresh,
  };
  const coach = coaching(play);
  const bar = topBar(play, coach.hint);
  const end = ending(play);
  const strip = notices(play, end);
  /** @type {Part[]} */
  const parts = [bar, coach, strip, end, talk(play), turnAlerts(play), screenAwake()];

  async function startSharing() {
    const [{ shareDevice }] = await Promise.all([
      import("../../features/shared-device/holders.js"),
      loadStyles("features/shared-device/cover"),
    ]);
    play.sharing ??= shareDevice(play);
    refresh();
  }

  /** A hint or a refusal names cards too. */
  function hideCards() {
    if (!table.loaded()) return;
    table.remove();
    fill(spoken);
    document.querySelector(".toast")?.remove();
  }

  function refresh() {
    const { shown } = session;
    if (closed || !shown?.view || shown.room.game !== game) return;
    const shared = tokensAt(session.id).length > 1 || lastVisit(session.id).shared;
    if (shared && !play.sharing) startSharing().catch(toastError);
    if (play.sharing ? play.sharing.mayShow(shown) : !shared) table.show(shown);
    else hideCards();
    for (const part of parts) part.show(shown);
  }

  fill(root, el("div", { class: "play" }, bar.element, stage, strip.element, spoken));
  session.addEventListener("change", refresh);
  session.addEventListener("connection", refresh);
  refresh();
  await (await table.loaded())?.drawn();
  return () => {
    closed = true;
    session.removeEventListener("change", refresh);
    session.removeEventListener("connection", refresh);
    for (const part of [...parts, play.sharing]) part?.destroy?.();
    table.remove();
  };
}

/**
 * Under a cover the table is taken away whole: no card stays in the page, and no move makes itself.
 * @param {HTMLElement} stage @param {import("../../net/session.js").Session} session
 */
function removableTable(stage, session) {
  /** @type {{felt: HTMLElement, ready: ReturnType<typeof mountTable>} | null} */
  let mounted = null;
  return {
    /** @param {Shown} shown */
    async show(shown) {
      if (!mounted) {
        const felt = el("div", { class: "stage-table" });
        stage.prepend(felt);
        mounted = { felt, ready: mountTable(felt, shown.room.game, session) };
      }
      const mine = mounted;
      const table = await mine.ready;
      if (mine === mounted) table.show(shown);
    },
    loaded: () => mounted?.ready,
    settled: async () => (await mounted?.ready)?.settled(),
    remove() {
      mounted?.ready.then((table) => table.destroy());
      mounted?.felt.remove();
      mounted = null;
    },
  };
}

/** Chooses the screen: the first one, the lessons, or a table's setting-up or play. */

import { ApiError } from "./net/api.js";
import { failedToLoad, reloadWhenReachable } from "./net/recovery.js";
import { Session } from "./net/session.js";
import { resumeSitting } from "./net/tokens.js";
import { followBack } from "./ui/back.js";
import { toastError } from "./ui/dialog.js";
import { button, el, fill, focusFirst } from "./ui/dom.js";
import { guardAgainstSlips } from "./ui/slips.js";
import { lastVisit, noteVisit } from "./ui/visits.js";
import { loadWords, t } from "./ui/words.js";

/**
 * A screen fills the element that it is given, and returns what takes it down again.
 * @typedef {(root: HTMLElement, session: Session) => Promise<() => void>} TableScreen
 */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const tableId = /^\/t\/([^/]+)$/.exec(location.pathname)?.[1];
const [, studied, lesson] = /^\/learn\/([^/]+)\/?([^/]*)$/.exec(location.pathname) ?? [];

// A table is entered without loading the page again; going back starts afresh.
followBack(() => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

addEventListener("keydown", () => document.documentElement.toggleAttribute("data-keyboard", true), {
  capture: true,
});
guardAgainstSlips();

start().catch(showFailure);

async function start() {
  await loadWords();
  if (tableId) await arrive(tableId);
  else if (studied)
    await (await import("./features/lessons/lessons.js")).showLessons(root, studied, lesson);
  else await (await import("./screens/home/home.js")).showHome(root, enter);
  focusFirst(root);
}

/** @param {string} id */
async function arrive(id) {
  const pass = new URLSearchParams(location.hash.slice(1)).get("pass");
  if (pass) await (await import("./features/absence/claim.js")).claimSeat(id, pass);
  await resumeSitting(id);
  followTable(id);
}

/** @param {string} id */
function enter(id) {
  history.pushState(null, "", `/t/${id}`);
  followTable(id);
}

/** @param {string} id */
function followTable(id) {
  const session = new Session(id);
  let showing = "";
  let screen = Promise.resolve(() => {});
  /** @param {() => Promise<TableScreen>} load */
  const turnTo = (load) => {
    screen = screen
      .then(async (takeDown) => {
        const show = await load();
        takeDown();
        scrollTo(0, 0);
        const shown = await show(root, session);
        focusFirst(root);
        return shown;
      })
      .catch(showFailure);
  };
  session.addEventListener("change", () => {
    const room = session.shown?.room;
    const wanted = room?.phase === "setup" ? "setup" : `play ${room?.game}`;
    if (wanted === showing) return;
    showing = wanted;
    if (wanted === "setup")
      turnTo(async () => (await import("./screens/lobby/lobby.js")).showLobby);
    else turnTo(async () => (await import("./screens/play/play.js")).showPlay);
  });
  followNews(session);
  const note = el("div", { class: "offline-note", role: "status" });
  document.body.append(note);
  session.addEventListener("connection", () => fill(note, !session.online && t("offline")));
  session.addEventListener("gone", () => {
    note.remove();
    turnTo(async () => showGone);
  });
}

/** What happened while I was away is told on my return; a newcomer is told nothing old. @param {Session} session */
function followNews(session) {
  const telling = () => import("./features/absence/seat-news.js");
  let told = lastVisit(session.id).notice;
  session.addEventListener("change", () => {
    const room = session.shown?.room;
    if (!room) return;
    const notice = Math.max(told ?? 0, room.notices.at(-1)?.number ?? 0);
    const news = room.notices.filter(({ number }) => number > (told ?? notice));
    if (news.length) telling().then(({ tellNotices }) => tellNotices(news, room.you), toastError);
    told = notice;
    if (room.you) noteVisit(session.id, { at: Date.now(), notice });
  });
  session.addEventListener("unseated", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    telling().then(({ tellUnseated }) => tellUnseated(detail), toastError);
  });
}

async function showGone() {
  const home = el("a", { class: "button primary", href: "/" }, t("entry-home"));
  return showNotice(t("entry-gone"), el("p", {}, t("entry-gone-why")), home);
}

/** @param {unknown} error */
function showFailure(error) {
  if (failedToLoad(error) || (error instanceof ApiError && error.passing)) reloadWhenReachable();
  else reportError(error);
  return showNotice(
    t("entry-failed"),
    button(t("entry-again"), () => location.reload(), "primary"),
  );
}

/** @param {string} title @param {HTMLElement[]} rest */
function showNotice(title, ...rest) {
  fill(root, el("main", { class: "notice-page paper" }, el("h1", {}, title), rest));
  focusFirst(root);
  return () => {};
}

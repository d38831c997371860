/** Who sits where, and the host's means of changing it. */

import { clockChoice, clockLength } from "../../features/absence/clock-choice.js";
import { tokensAt } from "../../net/tokens.js";
import { toastError } from "../../ui/dialog.js";
import { button, el, icon } from "../../ui/dom.js";
import { radios } from "../../ui/radios.js";
import { changeSettings } from "../../ui/settings.js";
import { t } from "../../ui/words.js";
import { isGone } from "../play/players.js";
import { USUAL_LEVEL } from "../setup/choices.js";
import { askToSit } from "./name-form.js";

/** @typedef {import("./pending-changes.js").Setup} Setup */
/** @typedef {import("../../net/wire.js").PlayerShown} Player */

const PLUS = "M12 5v14M5 12h14";
const DOTS = "M12 5v1M12 11.5v1M12 18v1";
const PHONE = "M7 3h10v18H7zM11 17h2";

/** @param {Setup} setup */
export function seats(setup) {
  const { room, game, hosting } = setup;
  const most = Math.max(...game.players);
  const people = room.seats.filter((player) => player && !player.level);
  const addSeat = () => setup.act("add-seat", {}, (guess) => guess.seats.push(null));
  return [
    el("h2", {}, t("lobby-seats")),
    el(
      "ol",
      { class: "seat-list" },
      room.seats.map((player, index) => seatRow(setup, player, index)),
    ),
    el(
      "div",
      { class: "lobby-more" },
      hosting &&
        room.seats.length < most &&
        button([icon(PLUS), t("lobby-add-seat")], addSeat, "bare", { id: "add-seat" }),
      room.you &&
        people.length < most &&
        button([icon(PHONE), t("sit-another")], () => askToSit(setup.session), "bare", {
          id: "sit-another",
        }),
    ),
    ...partners(setup),
    ...queue(setup),
    ...resting(setup),
    !room.slow_days && clock(setup),
    room.slow_days && el("p", {}, t("slow-told", { days: room.slow_days })),
    room.seats.filter((player) => !player?.level).length > 1 && hints(setup),
  ];
}

/** @param {Setup} setup @param {Player | null} player @param {number} index */
function seatRow(setup, player, index) {
  const { room, hosting, leading } = setup;
  const number = index + 1;
  const name = player?.name ?? t("lobby-empty");
  const local = player && setup.locals.has(player.id);
  const notes = player && [
    player.level && t("lobby-bot"),
    player.level && !leading && t(`level-${player.level}`),
    local && t(setup.locals.size > 1 ? "lobby-here" : "lobby-you"),
    player.id === room.host && t(room.host_lent ? "lobby-host-lent" : "lobby-host"),
    player.away && t("away"),
    player.wins > 0 && t("lobby-wins", { count: player.wins }),
  ];
  const openMenu = async () => (await import("./seat-menu.js")).openSeatMenu(setup, player, index);
  return el(
    "li",
    { class: player ? (player.level ? "is-bot" : "is-person") : "is-empty" },
    el("span", { class: "seat-number", "aria-hidden": "true" }, number),
    el(
      "div",
      { class: "seat-name" },
      el("strong", {}, name),
      el("span", { class: "aside" }, notes?.filter(Boolean).join(" · ")),
    ),
    leading &&
      !player &&
      button([icon(PLUS), t("lobby-bot")], () => seatBot(setup, index, USUAL_LEVEL), "", {
        id: `bot-${number}`,
        "aria-label": t("lobby-add-bot", { number }),
      }),
    leading && player?.level && levelPicker(setup, player, index),
    (hosting || local || (leading && isGone(player))) &&
      button(icon(DOTS), () => openMenu().catch(toastError), "bare seat-menu", {
        id: `seat-${player?.id ?? number}`,
        "aria-label": t("lobby-seat-menu", { number }),
      }),
  );
}

/** @param {Setup} setup @param {Player} bot @param {number} index */
function levelPicker(setup, bot, index) {
  return el(
    "select",
    {
      id: `bot-${index + 1}`,
      class: "field",
      "aria-label": t("lobby-level", { name: bot.name }),
      onchange: (event) => seatBot(setup, index, event.target.value),
    },
    setup.offer.levels.map((value) =>
      el("option", { value, selected: value === bot.level }, t(`level-${value}`)),
    ),
  );
}

/** @param {Setup} setup @param {number} index @param {string} level */
function seatBot(setup, index, level) {
  setup.act("set-seat", { seat: index + 1, to: `bot:${level}` }, ({ seats }) => {
    const fresh = {
      id: `new-${index}`,
      name: "…",
      wins: 0,
      away: false,
      stand_in: false,
      heir: null,
      awaited_until: null,
    };
    seats[index] = { ...fresh, ...seats[index], level };
  });
}

/** @param {Setup} setup @param {number} one @param {number} other */
export function swap(setup, one, other) {
  setup.act("swap-seats", { seat: one + 1, other: other + 1 }, ({ seats }) => {
    [seats[one], seats[other]] = [seats[other], seats[one]];
  });
}

/** @param {Setup} setup @param {string} id @param {string} name */
export async function rename({ session, locals }, id, name) {
  const token = locals.get(id)?.token;
  await session.command("rename", { name }, token);
  if (token === tokensAt(session.id)[0]) changeSettings({ name });
}

/** Partners sit opposite each other. @param {Setup} setup */
function partners(setup) {
  const { seats, host } = setup.room;
  if (!setup.rules?.partners || seats.length % 2) return [];
  const half = seats.length / 2;
  const names = seats.map(
    (player, index) => player?.name ?? t("lobby-seat", { number: index + 1 }),
  );
  const [first, second] = names
    .slice(0, half)
    .map((one, index) => el("strong", {}, t("lobby-pair", { one, other: names[index + half] })));
  const own = seats.findIndex((player) => player?.id === host);
  const opposite = (own + half) % seats.length;
  // In an order of their own, so that they stay put when the seats are swapped.
  const others = names
    .map((label, index) => ({ value: seats[index]?.id ?? String(index), label, index }))
    .filter(({ index }) => index !== own)
    .sort((one, other) => one.label.localeCompare(other.label));
  const chosen = others.find(({ index }) => index === opposite);
  return [
    setup.hosting &&
      radios("partner", t("lobby-partner"), others, chosen?.value, ({ index }) =>
        swap(setup, index, opposite),
      ),
    el("p", { class: "lobby-pairs" }, first, " ", t("lobby-versus"), " ", second),
  ];
}

/** @param {Setup} setup */
function clock(setup) {
  const chosen = setup.room.clock;
  if (!setup.hosting) return chosen && el("p", {}, `${t("clock-title")}: ${clockLength(chosen)}`);
  return clockChoice(chosen, (seconds) =>
    setup.act("set-clock", { seconds }, (guess) => Object.assign(guess, { clock: seconds })),
  );
}

/** @param {Setup} setup */
function hints(setup) {
  const title = t("hints-title");
  const choices = ["false", "true"].map((value) => ({
    value,
    label: t("hints-state", { allowed: value }),
  }));
  const chosen = choices[Number(setup.room.hints)];
  if (!setup.hosting) return el("p", {}, `${title}: ${chosen.label}`);
  return radios("hints", title, choices, chosen.value, ({ value }) => {
    const allowed = value === "true";
    setup.act("set-hints", { allowed }, (guess) => Object.assign(guess, { hints: allowed }));
  });
}

/** @param {Setup} setup */
function queue(setup) {
  const rows = setup.room.waiting.map(({ id, name }) =>
    el(
      "li",
      {},
      el("div", { class: "seat-name" }, el("strong", {}, name)),
      setup.locals.has(id) &&
        button(t("lobby-leave"), () => setup.act("leave", {}, undefined, id), "bare"),
    ),
  );
  if (rows.length === 0) return [];
  return [
    el("h3", { class: "eyebrow" }, t("lobby-waiting")),
    el("ul", { class: "seat-list" }, rows),
  ];
}

/** The members who have no seat yet. Those on this device can take one. @param {Setup} setup */
function resting(setup) {
  const { resting } = setup.room;
  const here = resting.filter(({ id }) => setup.locals.has(id));
  const others = resting.filter((player) => !here.includes(player)).map(({ name }) => name);
  return [
    ...here.map(({ id, name }) =>
      button(t("sit-again", { name }), () => setup.act("sit-again", {}, undefined, id)),
    ),
    others.length > 0 &&
      el("p", { class: "aside" }, t("lobby-resting", { names: others.join(", ") })),
  ];
}

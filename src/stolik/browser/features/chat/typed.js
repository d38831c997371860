/** The typed chat of a table's members. */

import { ask } from "../../net/api.js";
import { toast, toastError } from "../../ui/dialog.js";
import { button, el, fill, loadStyles } from "../../ui/dom.js";
import { timeOf } from "../../ui/formats.js";
import { lastVisit, noteVisit } from "../../ui/visits.js";
import { loadWords, t } from "../../ui/words.js";
import { mutedAt, setMuted } from "./muting.js";

/** @typedef {import("../../net/wire.js").Message} Message */
/** @typedef {import("../../net/wire.js").RoomShown} Room */

const LONGEST = 200;

/** Show the latest message for a moment, unless the chat is open. @param {Room} room */
export function tellWritten({ id, written, you }) {
  if (!written || written.number <= (lastVisit(id).written ?? 0)) return;
  noteVisit(id, { written: written.number });
  if (written.by === you || mutedAt(id).includes(written.by) || document.querySelector(".chat"))
    return;
  toast(`${written.name}: ${written.text}`);
}

/** @param {import("../../net/session.js").Session} session @param {AbortSignal} signal ends its following */
export async function typedChat(session, signal) {
  const room = () => /** @type {Room} */ (session.shown?.room);
  /** @type {Map<number, Message>} */
  const known = new Map();
  let hasEarlier = false;
  const lines = el("ol", { class: "chat-lines", "aria-live": "polite", tabindex: 0 });

  /** @param {number} [before] */
  async function load(before) {
    /** @type {import("../../net/wire.js").ChatPage} */
    const { messages, more } = await ask(`/room/tables/${session.id}/chat`, {
      token: session.token,
      query: before ? { before } : {},
    });
    if (before || known.size === 0) hasEarlier = more;
    for (const message of messages) known.set(message.number, message);
    draw();
    if (!before) lines.scrollTop = lines.scrollHeight;
  }

  function draw() {
    const muted = mutedAt(session.id);
    const all = [...known.values()].sort((one, other) => one.number - other.number);
    const earlier = button(t("chat-earlier"), () => load(all[0].number).catch(toastError), "bare");
    const shown = all.filter(({ by }) => !muted.includes(by)).map(line);
    fill(lines, hasEarlier && el("li", {}, earlier), shown);
    lines.hidden = lines.children.length === 0;
  }

  /** @param {Message} message */
  function line({ by, name, text, at }) {
    const who = el("small", {}, el("bdi", {}, name), ` · ${timeOf(at)}`);
    return el("li", { class: by === room().you && "mine" }, who, el("p", { dir: "auto" }, text));
  }

  await Promise.all([loadWords("club"), loadStyles("features/chat/chat")]);
  await load();
  const follow = () => {
    const { written } = room();
    if (written && !known.has(written.number)) load().catch(toastError);
  };
  session.addEventListener("change", follow, { signal });
  const isWatching = room().phase === "playing" && !session.shown?.seat;
  const writing = isWatching ? el("p", {}, t("chat-watching")) : messageForm(session);
  return el("div", { class: "chat" }, lines, writing, muteList(room(), draw));
}

/** @param {import("../../net/session.js").Session} session */
function messageForm(session) {
  const field = el("input", {
    class: "field",
    required: true,
    maxlength: LONGEST,
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": t("chat-message"),
    placeholder: t("chat-message"),
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const text = field.value;
    field.value = "";
    session.command("write", { text }).catch((error) => {
      field.value ||= text;
      toastError(error);
    });
  };
  return el("form", { onsubmit }, field, el("button", { class: "button primary" }, t("chat-send")));
}

/** @param {Room} room @param {() => void} redraw */
function muteList({ id, seats, waiting, resting, you }, redraw) {
  const others = [...seats, ...waiting, ...resting].flatMap((one) =>
    one && !one.level && one.id !== you ? one : [],
  );
  const boxes = others.map((player) => {
    const box = el("input", { type: "checkbox", checked: mutedAt(id).includes(player.id) });
    box.addEventListener("change", () => {
      setMuted(id, player.id, box.checked);
      redraw();
    });
    return el("label", {}, box, player.name);
  });
  return el("details", {}, el("summary", {}, t("chat-mute")), boxes);
}

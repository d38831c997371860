/** Giving a name and sitting down. */

import { openDialog } from "../../ui/dialog.js";
import { el, fill, loadStyles } from "../../ui/dom.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { loadWords, t } from "../../ui/words.js";
import { sitWithLastDeck } from "../setup/choices.js";

/** @typedef {import("../../net/session.js").Session} Session */

const LONGEST_NAME = 40;

/** Sits down, or queues for the next game. @param {Session} session */
export async function askToSit(session) {
  await Promise.all([loadStyles("screens/lobby/dialogs"), loadWords("lobby")]);
  const room = session.shown?.room;
  const action = t(room?.phase === "setup" ? "sit-down" : "sit-queue");
  const another = session.token !== null;
  askName(t(another ? "sit-another" : "sit-title"), {
    label: t(another ? "sit-their-name" : "sit-your-name"),
    name: another ? "" : settings.name,
    action,
    submit: (name) => sit(session, name),
  });
}

/** The first to sit on a device is its owner, whose name it keeps. @param {Session} session @param {string} name */
export async function sit(session, name) {
  const token = await sitWithLastDeck(session.id, session.shown?.room.game ?? "", name);
  if (session.token === null) {
    changeSettings({ name });
    session.lookAs(token);
  }
  session.dispatchEvent(new Event("sat"));
}

/** @typedef {{label: string, name: string, action: string, look?: string, submit: (name: string) => Promise<unknown>}} Asking */

/** @param {string} title @param {Asking} asking */
export function askName(title, asking) {
  const form = nameForm({
    ...asking,
    submit: (name) => asking.submit(name).then(() => dialog.close()),
  });
  const dialog = openDialog(title, [form]);
  form.querySelector("input")?.select();
}

/** @param {Asking} asking */
export function nameForm({ label, name, action, look = "primary", submit }) {
  const field = el("input", {
    class: "field",
    value: name,
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "go",
  });
  const send = el("button", { class: `button ${look}` }, action);
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    send.disabled = true;
    try {
      await submit(field.value.trim());
    } catch (error) {
      fill(problem, /** @type {Error} */ (error).message);
      send.disabled = false;
      field.focus();
    }
  };
  return el("form", { class: "name-form", onsubmit }, el("label", {}, label, field), send, problem);
}

/** Opening a record, pasted or from a file. */

import { becomeKnown } from "../../features/person/seat.js";
import { ask } from "../../net/api.js";
import { el } from "../../ui/dom.js";
import { aside, carefulForm, sheet } from "../../ui/page.js";
import { t } from "../../ui/words.js";

const LARGEST_KB = 256;

/** @param {number} id @param {string} title */
export async function openOwnGame(id, title) {
  await (await import("../../features/review/history.js")).stepThrough(
    `/room/me/games/${id}`,
    title,
  );
}

export function recordSheet() {
  const text = el("textarea", {
    class: "field",
    rows: 3,
    spellcheck: "false",
    placeholder: "game: makao",
  });
  const file = el("input", { type: "file" });
  const open = async () => {
    const [chosen] = file.files ?? [];
    // Sent as bytes, since only the room knows the encodings that a record may have.
    const body = chosen
      ? new Blob([await chosen.slice(0, 1024 * LARGEST_KB + 1).arrayBuffer()])
      : new Blob([text.value]);
    file.value = "";
    if (body.size > 1024 * LARGEST_KB) throw new Error(t("record-limit", { most: LARGEST_KB }));
    await becomeKnown();
    /** @type {import("../../net/wire.js").RecordOpened} */
    const { id } = await ask("/room/me/records", { body });
    await openOwnGame(id, t("record-title"));
  };
  const form = carefulForm(
    open,
    el("label", {}, t("record-file"), file),
    el("label", {}, t("record-paste"), text),
    el("button", { class: "button" }, t("record-open")),
  );
  file.addEventListener("change", () => form.querySelector("button")?.click());
  return sheet(
    t("record-open"),
    aside(`${t("record-how")} ${t("record-limit", { most: LARGEST_KB })}`),
    form,
  );
}

/** One game on the score pad: its deals or its places, and correcting them. The room adds up. */

import { ApiError, ask } from "../../net/api.js";
import { askFirst } from "../../ui/confirm.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill } from "../../ui/dom.js";
import { aside, carefulForm, picker, row, sheet } from "../../ui/page.js";
import { t } from "../../ui/words.js";
import { listed } from "../result/wins.js";
import { explainRules, houseRuleList } from "../setup/rules.js";
import { grid } from "./standings.js";

/** @typedef {import("../../net/wire.js").PadShown} Shown */
/** @typedef {Record<string, number>[]} Deal an entry for each side */
/** @typedef {(changes: Partial<Shown["pad"]>) => Promise<void>} Save */

/** Above this, a figure is typed rather than picked. */
const MOST_PICKED = 12;

/** @param {import("./club.js").Club} club @param {Shown} shown */
export async function padSheet(club, shown) {
  const { id, revision, pad, result } = shown;
  const path = `${club.path}/pads/${id}`;
  /** @type {Save} */
  async function save(changes) {
    try {
      await ask(path, { body: { pad: { ...pad, ...changes }, revision } });
    } catch (error) {
      if (error instanceof ApiError && error.code === "pad-changed") await club.show("pad", id);
      throw error;
    }
    await club.show("pad", id);
  }
  const discard = () => ask(`${path}/delete`, { body: {} }).then(() => club.show("pad"));
  const winners = result.players.filter(({ place }) => place === 1).map(({ name }) => name);
  const rules = await explainRules(pad.game, pad.rules, pad.names.length);
  const presets = club.games.find(({ name }) => name === pad.game)?.presets;
  return sheet(
    `${result.title} · ${presets?.find(({ name }) => name === rules.preset)?.title}`,
    houseRuleList(rules),
    winners.length > 0 &&
      el("h3", {}, t("result-winners", { names: listed(winners), count: winners.length })),
    winners.length > 0 && aside(t("pad-counted")),
    shown.fields.length > 0 ? deals(shown, save) : places(shown, save),
    el(
      "div",
      { class: "page-line" },
      button(t("pad-another"), () => club.show("pad"), "bare"),
      button(
        t("pad-discard"),
        () => askFirst(t("pad-discard"), t("pad-discard-how"), t("pad-discard"), discard),
        "bare",
      ),
    ),
  );
}

/** @param {Shown} shown @param {Save} save */
function places({ pad }, save) {
  const given = [...(pad.places ?? [])];
  /** @type {[number, string][]} */
  const choices = pad.names.map((_, index) => [index + 1, t("pad-place", { place: index + 1 })]);
  const rows = pad.names.map((name, index) =>
    row(
      name,
      null,
      picker(name, choices, given[index], (place) => {
        given[index] = Number(place);
      }),
    ),
  );
  const list = el("ul", { class: "page-list" }, rows);
  return [
    carefulForm(
      () => save({ places: given }),
      list,
      el("button", { class: "button" }, t("pad-correct")),
    ),
  ];
}

/** @param {Shown} shown @param {Save} save */
function deals(shown, save) {
  const { sides, deals, totals, minimums, result } = shown;
  const isOver = result.at !== null;
  const cells = (/** @type {number[]} */ figures, bold = false) =>
    figures.map((figure) =>
      el("td", {}, el(bold ? "b" : "span", {}, String(figure).replace("-", "−"))),
    );
  /** @type {Parameters<typeof grid>[1]} */
  const rows = deals.map((points, index) => [
    button(
      `${t("pad-deal", { number: index + 1 })} ✎`,
      () => editDeal(shown, index, save),
      "bare pad-deal",
    ),
    cells(points),
  ]);
  rows.push([t("pad-total"), cells(totals, true)]);
  if (!isOver) rows.push([t("pad-minimum"), cells(minimums)]);
  const next = () => editDeal(shown, deals.length, save);
  return [
    grid(["", ...sides], rows),
    !isOver && button(t("pad-enter", { number: deals.length + 1 }), next, "primary"),
  ];
}

/** @param {Shown} shown @param {number} index @param {Save} save */
function editDeal({ pad, sides, fields }, index, save) {
  const all = /** @type {Deal[]} */ (pad.deals ?? []);
  const deal = sides.map((_, side) => ({ ...all[index]?.[side] }));
  const entries = el("div", { class: "pad-entry", "--sides": sides.length });
  fill(
    entries,
    sides.map((side) => el("b", {}, side)),
    fields.flatMap((field) => [
      el("span", { "aria-hidden": "true" }, field.label),
      ...sides.map((name, side) => control(field, `${field.label}: ${name}`, deal[side])),
    ]),
  );
  const replaceBy = (/** @type {Deal[]} */ ...put) =>
    save({ deals: [...all.slice(0, index), ...put, ...all.slice(index + 1)] }).then(() =>
      dialog.close(),
    );
  const form = carefulForm(() => replaceBy(deal), entries);
  form.id = "pad-deal";
  const title = t("pad-deal", { number: index + 1 });
  const strike = () => askFirst(title, t("pad-strike-how"), t("pad-strike"), replaceBy);
  const actions = [el("button", { class: "button primary", form: form.id }, t("sit-save"))];
  if (index < all.length) actions.unshift(button(t("pad-strike"), strike));
  const dialog = openDialog(title, [form], { actions });
}

/** @param {Shown["fields"][number]} field @param {string} label @param {Deal[number]} entry is changed in place */
function control({ name, most, choices }, label, entry) {
  const set = (/** @type {string} */ value) => {
    entry[name] = Number(value);
  };
  if (most <= MOST_PICKED) {
    /** @type {[number, string][]} */
    const values = Array.from({ length: most + 1 }, (_, value) => [
      value,
      choices?.[value] ?? `${value}`,
    ]);
    return picker(label, values, entry[name] ?? 0, set);
  }
  const props = { type: "number", inputmode: "numeric", min: 0, max: most, placeholder: 0 };
  const input = el("input", {
    class: "field",
    ...props,
    value: entry[name] || null,
    "aria-label": label,
  });
  input.addEventListener("input", () => set(input.value));
  return input;
}

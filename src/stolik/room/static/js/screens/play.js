/** A game being played: the table, and all that goes on around it. */

import { el, fill } from "../lib/dom.js";
import { mountTable } from "../table/table.js";

/** @type {import("../app.js").TableScreen} */
export async function showPlay(root, session) {
  const felt = el("main", {});
  felt.style.height = "calc(100dvh - 44px)";
  fill(root, el("header", {}), felt);
  const table = await mountTable(felt, session.shown?.room.game ?? "", session);
  const show = () => session.shown?.view && table.show(session.shown);
  session.addEventListener("change", show);
  show();
  return () => {
    session.removeEventListener("change", show);
    table.destroy();
  };
}

/** Telling the room of a saved deck or a finished lesson. */

import { recall } from "../../ui/storage.js";

let sending = Promise.resolve();

/** What fails to go now goes at the next visit to the first screen. */
export function noteThingsChanged() {
  if (!recall("person", null)) return;
  const send = async () => void (await (await import("./things.js")).whoAmI());
  sending = sending.then(send).catch(() => {});
}

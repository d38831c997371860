/** Finding a game's module by its name. */

import { loadWords } from "./i18n.js";

/** `games/NAME.js`, with its words. @param {string} name @returns {Promise<any>} */
export async function loadGame(name) {
  const [module] = await Promise.all([import(`../games/${name}.js`), loadWords(name)]);
  return module;
}

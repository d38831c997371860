/** Finding a game's board by its name. */

import { loadWords } from "../ui/words.js";

/** Under `/static`. A game with no board of its own gets the general one. @param {string} name */
export function folderOf(name) {
  const own = document.documentElement.dataset.boards?.split(" ").includes(name);
  return own ? `games/${name}` : "board/general";
}

/** Its `index.js`, with its words. @param {string} name @returns {Promise<any>} */
export async function loadGame(name) {
  const [module] = await Promise.all([import(`../${folderOf(name)}/index.js`), loadWords(name)]);
  return module;
}

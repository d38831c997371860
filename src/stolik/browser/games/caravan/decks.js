/** The deck builder: start from a ready, random or saved deck, and change it card by card. */

import { ask } from "../../net/api.js";
import { openDialog, toast } from "../../ui/dialog.js";
import { button, el, fill, icon, loadStyles } from "../../ui/dom.js";
import { recall, remember } from "../../ui/storage.js";
import { loadWords, t } from "../../ui/words.js";
import { packPicker } from "./pack.js";
import { askDeckName, forgetDeck, keepDeck, savedDecks } from "./saved.js";

/** @typedef {{name?: string, title: string, summary?: string, cards: string[]}} Deck */

const RANDOM = "random";
const DICE = "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01";

/**
 * @param {string} game @param {string} rules
 * @param {string | null} current a ready deck's name, or cards; null for the usual deck
 * @returns {Promise<string | null>} the same, or null if nothing was chosen
 */
export async function chooseDeck(game, rules, current) {
  const query = { game, rules, players: 2 };
  /** The server's verdict. @param {string} deck @returns {Promise<string[]>} */
  const cardsOf = async (deck) => (await ask("/room/decks", { body: { ...query, deck } })).cards;
  /** @type {[import("../../net/wire.js").Offer, import("../../net/wire.js").RulesExplained, ...unknown[]]} */
  const [{ games }, { deck: limits }] = await Promise.all([
    ask("/room/games"),
    ask("/room/rules", { query }),
    loadStyles("games/caravan/decks"),
    loadWords("lobby"),
  ]);
  /** @type {Deck[]} */
  const ready = games.find(({ name }) => name === game)?.decks ?? [];
  if (!limits) return null;
  const first = current ? await cardsOf(current) : ready[0].cards;
  return new Promise((resolve) => openBuilder({ game, ready, limits, first, cardsOf }, resolve));
}

/** @param {string[]} cards */
const spell = (cards) => [...cards].sort().join(" ");

/**
 * @param {{game: string, ready: Deck[], limits: import("./pack.js").Limits, first: string[], cardsOf: (deck: string) => Promise<string[]>}} given
 * @param {(deck: string | null) => void} done
 */
function openBuilder({ game, ready, limits, first, cardsOf }, done) {
  const pack = packPicker(limits, refresh, tell, keepWork);
  /** The deck last deleted, which can be brought back. @type {Deck | null} */
  let deleted = null;
  const shelf = el("div", { class: "deck-shelf", role: "group", "aria-label": t("builder-shelf") });
  const about = el("p", { class: "deck-about" });
  const status = el("p", { class: "deck-status", role: "status" });
  const save = button(t("builder-save"), () => whenAllowed(saveDeck));
  const use = button(t("builder-use"), () => whenAllowed(useDeck), "primary");
  const dialog = openDialog(t("builder-title"), [shelf, about, pack.element], {
    actions: [status, save, use],
    look: "deck-builder",
    onclose() {
      if (work()?.unused) toast(t("builder-kept"));
      done(null);
    },
  });
  const begun = work();
  pack.set(begun?.unused ? begun.cards : first);

  /** What was last picked by hand. It outlasts the builder and a change of rules.
   * @returns {(Deck & {unused: boolean}) | null} */
  function work() {
    const kept = recall(
      `deck-work:${game}`,
      /** @type {{cards: string[], unused: boolean} | null} */ (null),
    );
    return kept && { ...kept, title: t("lobby-own-deck") };
  }

  function keepWork() {
    remember(`deck-work:${game}`, { cards: pack.cards(), unused: true });
  }

  /** @param {Deck} deck */
  function isLaidOut(deck) {
    return spell(deck.cards) === spell(pack.cards());
  }

  function refresh() {
    const count = pack.cards().length;
    const { fewest, most } = limits;
    const own = work();
    const focused = [...shelf.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
    fill(
      shelf,
      ready.map(deckButton),
      button([icon(DICE), t("builder-random")], drawRandom),
      savedDecks(game).map(savedButtons),
      deleted && button(t("builder-restore", { name: deleted.title }), restore),
      // It is there from the first, so that the pack does not move under the finger.
      own ? deckButton(own) : el("button", { type: "button", disabled: true }, t("lobby-own-deck")),
      button(t("builder-clear"), () => pack.set([])),
    );
    const buttons = shelf.querySelectorAll("button");
    buttons[Math.min(focused, buttons.length - 1)]?.focus();
    about.textContent = ready.find(isLaidOut)?.summary ?? t("builder-how");
    save.disabled = use.disabled = count < fewest || count > most;
    let advice = fewest < most ? t("builder-range", { fewest, most }) : t("builder-complete");
    if (count < fewest) advice = t("builder-short", { count: fewest - count });
    if (count > most) advice = t("builder-long", { count: count - most });
    tell(advice, false);
  }

  /** @param {string} text */
  function tell(text, wrong = true) {
    status.classList.toggle("wrong", wrong);
    fill(status, el("strong", {}, t("builder-count", { count: pack.cards().length })), " ", text);
  }

  /** @param {Deck} deck */
  function deckButton(deck) {
    const props = { "aria-pressed": String(isLaidOut(deck)) };
    return button(el("span", {}, deck.title), () => layOut(deck.cards), "", props);
  }

  /** @param {Deck} deck */
  function savedButtons(deck) {
    const forget = () => {
      forgetDeck(game, deck.title);
      deleted = deck;
      refresh();
    };
    const cross = button(icon("M5 7h14M10 4h4M7 7l1 13h8l1-13"), forget, "bare", {
      "aria-label": t("builder-delete", { name: deck.title }),
    });
    return el("span", { class: "deck-saved" }, deckButton(deck), isLaidOut(deck) && cross);
  }

  function restore() {
    if (deleted) keepDeck(game, deleted);
    deleted = null;
    refresh();
  }

  /** @param {string[]} cards */
  function layOut(cards) {
    pack.set(cards);
    if (pack.cards().length < cards.length) toast(t("builder-trimmed"));
  }

  function drawRandom() {
    return cardsOf(RANDOM).then(layOut, (error) => tell(error.message));
  }

  /** @param {(cards: string[]) => void} then */
  function whenAllowed(then) {
    return cardsOf(spell(pack.cards())).then(then, (error) => tell(error.message));
  }

  /** @param {string[]} cards */
  function saveDeck(cards) {
    askDeckName(game, cards, refresh);
  }

  /** @param {string[]} cards */
  function useDeck(cards) {
    const own = work();
    if (own) remember(`deck-work:${game}`, { cards: own.cards, unused: false });
    done(ready.find((deck) => spell(deck.cards) === spell(cards))?.name ?? spell(cards));
    dialog.close();
  }
}

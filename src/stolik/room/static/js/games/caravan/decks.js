/** The deck builder: start from a ready, random or saved deck, and change it card by card. */

import { ask } from "../../lib/api.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { button, el, fill, icon, loadStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { packPicker } from "./pack.js";
import { askDeckName, forgetDeck, savedDecks } from "./saved.js";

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
  const [{ games }, { deck: limits }] = await Promise.all([
    ask("/room/games"),
    ask("/room/rules", { query }),
    loadStyles("caravan-decks"),
  ]);
  /** @type {Deck[]} */
  const ready = games.find((/** @type {{name: string}} */ { name }) => name === game).decks;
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
  const pack = packPicker(limits, refresh, tell);
  const shelf = el("div", { class: "deck-shelf", role: "group", "aria-label": t("builder-shelf") });
  const about = el("p", { class: "deck-about" });
  const status = el("p", { class: "deck-status", role: "status" });
  const save = button(t("builder-save"), () => whenAllowed(saveDeck));
  const use = button(t("builder-use"), () => whenAllowed(useDeck), "primary");
  const dialog = openDialog(t("builder-title"), [shelf, about, pack.element], {
    actions: [status, save, use],
    look: "deck-builder",
    onclose: () => done(null),
  });
  pack.set(first);

  /** @param {Deck} deck */
  function isLaidOut(deck) {
    return spell(deck.cards) === spell(pack.cards());
  }

  function refresh() {
    const count = pack.cards().length;
    const { fewest, most } = limits;
    const focused = [...shelf.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
    fill(
      shelf,
      ready.map(deckButton),
      button([icon(DICE), t("builder-random")], drawRandom),
      savedDecks(game).map(savedButtons),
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
      refresh();
    };
    // Only the deck that is laid out can be deleted, so a slip is undone by saving it again.
    const cross = button(icon("M5 7h14M10 4h4M7 7l1 13h8l1-13"), forget, "bare", {
      "aria-label": t("builder-delete", { name: deck.title }),
    });
    return el("span", { class: "deck-saved" }, deckButton(deck), isLaidOut(deck) && cross);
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
    done(ready.find((deck) => spell(deck.cards) === spell(cards))?.name ?? spell(cards));
    dialog.close();
  }
}

/** A table being set up: the server's word, and the taps that are on their way there. */

import { ask } from "../../net/api.js";
import { keepTokens, tokensAt } from "../../net/tokens.js";
import { toast, toastError } from "../../ui/dialog.js";
import { t } from "../../ui/words.js";
import { tokenHolders } from "../play/players.js";
import { lastChoice } from "../setup/choices.js";
import { explainRules } from "../setup/rules.js";

/** @typedef {import("../../net/wire.js").RoomShown} Room */
/** @typedef {(room: Room) => void} Guess */

export class Setup {
  /** The rules last explained, which lag a little behind `room`. @type {import("../setup/rules.js").Explained | null} */
  rules = null;
  /** Those who sit on this device, by id. @type {Map<string, {token: string, deck: string | null, seenAt: number}>} */
  locals = new Map();
  /** @type {Room | null} */
  #guessed = null;
  /** @type {string | undefined} */
  #deckRules;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {import("../../net/session.js").Session} session @param {import("../setup/choices.js").Offer} offer @param {() => void} draw */
  constructor(session, offer, draw) {
    this.session = session;
    this.offer = offer;
    this.draw = draw;
  }

  get room() {
    return this.#guessed ?? this.#known;
  }

  get #known() {
    return /** @type {Room} */ (this.session.shown?.room);
  }

  get game() {
    return this.gameNamed(this.room.game);
  }

  /** Whether this device may fill the seats and start, if only in the host's absence. */
  get leading() {
    return this.locals.has(this.room.host ?? "");
  }

  get hosting() {
    return this.leading && !this.room.host_lent;
  }

  /** @param {string} name */
  gameNamed(name) {
    return /** @type {import("../setup/choices.js").Game} */ (
      this.offer.games.find((game) => game.name === name)
    );
  }

  /** Draw what is known at once, and again when the rest has been asked for. */
  async refresh() {
    const { you, deck, revision } = this.#known;
    const token = this.locals.get(you ?? "")?.token ?? this.session.token;
    if (you && token) this.locals.set(you, { token, deck, seenAt: revision });
    this.draw();
    this.#bringLastDeck();
    await Promise.allSettled([this.#findLocals(), this.#explain()]);
    this.draw();
  }

  /**
   * Commands go one after another. Until the last is answered, the room is as they were guessed to leave it.
   * @param {import("../../net/wire.js").Wire["Command"]["do"]} command
   * @param {object} [details] @param {Guess} [guess] @param {string | null} [by] a local person's id
   * @returns {Promise<boolean>} whether it was done
   */
  act(command, details = {}, guess = undefined, by = this.room.host) {
    const token = this.locals.get(by ?? "")?.token;
    this.#guessed = structuredClone(this.room);
    guess?.(this.#guessed);
    this.draw();
    const done = this.#queue
      .then(() => this.session.command(command, details, token))
      .then(
        () => true,
        (error) => {
          toastError(error);
          return false;
        },
      );
    this.#queue = done;
    done.then(() => {
      if (this.#queue === done) this.#guessed = null;
      this.refresh();
    });
    return done;
  }

  /** When the game or its rules change, the deck last chosen is brought again if it fits. */
  #bringLastDeck() {
    const { you, game, rules, deck } = this.#known;
    const turned = this.#deckRules !== undefined && this.#deckRules !== `${game} ${rules}`;
    this.#deckRules = `${game} ${rules}`;
    const last = lastChoice(game).deck;
    if (turned && you && last && !deck)
      this.session.command("choose-deck", { deck: last }).catch(() => toast(t("lobby-deck-unfit")));
  }

  async #explain() {
    const asked = () =>
      /** @type {const} */ ([this.room.game, this.room.rules, this.room.seats.length]);
    const before = asked();
    const rules = await explainRules(...before);
    if (String(before) === String(asked())) this.rules = rules;
  }

  async #findLocals() {
    const { id } = this.session;
    const { revision } = this.#known;
    const present = tokenHolders(this.#known);
    for (const [person, { token, seenAt }] of this.locals) {
      // Somebody who has just sat down may be known here before the socket tells of them.
      if (seenAt > revision || present.includes(person)) continue;
      this.locals.delete(person);
      keepTokens(
        id,
        tokensAt(id).filter((other) => other !== token),
      );
    }
    const known = [...this.locals.values()].map(({ token }) => token);
    for (const token of tokensAt(id).filter(
      (other) => other !== this.session.token && !known.includes(other),
    )) {
      /** @type {import("../../net/wire.js").PageTable} */
      const { room } = await ask(`/api/tables/${id}`, { token });
      this.locals.set(room.you ?? "", { token, deck: room.deck, seenAt: room.revision });
    }
  }
}

/**
 * What a game's module, `games/NAME/index.js`, gives the table, and what it gets. Types only.
 *
 * The module exports `createGame(turn): Game`, and its styles are `board.css` beside it. The
 * table draws the badges, the hand, the prompt, the buttons and the log. On any change it asks
 * the game to describe its board afresh, and moves the cards from the last description to the new
 * one. So a game draws from `turn` alone (see `turn.js`) and keeps what is selected in its draft.
 */

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{key: string, card: string}} Held a card in my hand; its key lasts while it is there */

/**
 * The room for the board, in pixels. Positions count from its top left corner.
 * @typedef {object} Box
 * @property {number} width
 * @property {number} height
 * @property {"tall" | "low" | "wide"} shape a phone, a phone on its side, or a large screen
 */

/**
 * What is being put together. It is plain JSON, and a game may add fields of its own. It outlasts
 * a reload and others' moves, and is emptied once it is played or is no longer possible.
 * @typedef {{keys: string[], move: string} & Record<string, any>} Draft
 *   `keys` are the selected cards of the hand, and `move` is the text to preview, or "" for none.
 */

/**
 * `games/NAME/draft.js` exports one, as `draftOf`. It is given a whole move's text.
 * @typedef {(move: string, hand: import("./hand.js").Hand) => Partial<Draft>} Drafting
 */

/**
 * @typedef {object} Piece
 * @property {string} key unique on the board
 * @property {number} x of the top left corner, before any turning
 * @property {number} y
 * @property {number} width
 * @property {number} [z] 0 to 499; by default spots lie under cards, and cards in the order given
 * @property {string} [look] class names; the table styles `lit`, `dim`, `chosen` and `slot`
 * @property {string} [label] for screen readers; a card without one is hidden from them
 * @property {(() => unknown) | false | null} [ontap] makes it a button, which needs a `label`
 * @property {boolean} [pressed]
 * @property {string} [target] the game's own name for it, as a place to drop a card
 * @property {Child | Child[]} [content] shown in a spot, or over a card
 */

/**
 * A card, 1.4 times as high as it is wide; `card` is null for a back. One that has the key of a
 * card in my hand is taken out of the fan. Keys need not follow a card from place to place: a card
 * that leaves one key and appears under another is moved there. Any other new card comes from
 * `from` or, as the events tell, from a player's badge or the stock.
 * @typedef {Piece & {card: string | null, angle?: number, from?: Point}} PlacedCard
 */

/** @typedef {Piece & {height: number}} Spot anything else: a caption, a target, an empty place */

/**
 * A button in the bar. `look` is "primary" for the one that confirms, as Enter in the hand does.
 * @typedef {object} Action
 * @property {string} key
 * @property {Child | Child[]} label
 * @property {() => unknown} ontap
 * @property {string} [look]
 * @property {string} [name] for screen readers, if the label does not say it
 * @property {number} [slot] its column, where the game's styles fix them; by default the next
 * @property {"tap" | "drop" | false} [quick] a card dropped on the board sets it off, and with "tap"
 *   so does a tap, for whoever has asked that one tap plays
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 */

/**
 * A read-only table drops `actions` and every `ontap` by itself.
 * @typedef {object} Scene
 * @property {PlacedCard[]} cards
 * @property {Spot[]} [spots]
 * @property {string} [prompt] what is asked of me, in two short lines; by default, whose turn it is
 * @property {Action[]} [actions]
 * @property {string[] | null} [playable] cards ("7H") that stand out in the hand; the rest are dim
 * @property {(seat: number) => Point} [stock] the centre of the stock from which a seat draws
 */

/**
 * @typedef {object} Game
 * @property {(box: Box) => Scene} scene
 * @property {(held: Held) => unknown} tapHand
 * @property {(held: Held, onto: Piece[]) => unknown} drop select the move that a card dropped on
 *   these pieces, the topmost first, would make
 * @property {(seat: number) => {note?: string, look?: string}} [badge] a few words, and classes
 * @property {() => string | null} [automatic] a move to make by itself, after a person's pause
 * @property {(event: import("../net/wire.js").ToldEvent) => string | null} [announce]
 *   a few words to show large for a moment
 * @property {() => void} [destroy] the table is being taken away
 * @property {string} [ranks] the hand's order, such as "3456789TJQKA2"; jokers come last
 * @property {boolean} [numbered] whether selected cards show the order in which they were chosen
 * @property {Partial<Record<Box["shape"], number>>} [roomyBadges] how many badges fit at full size; 3 if unset
 * @property {number} [handShare] the most of the table's height that the hand takes; 0.34 if unset
 */

export {};

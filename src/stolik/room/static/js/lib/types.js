/** The shapes that the server sends; `room/showing.py` makes them. */

/**
 * @typedef {{id: string, name: string, level: string | null, wins: number, away?: boolean, stand_in?: boolean, heir?: string | null}} Player
 * @typedef {{move: string, card?: string, named?: string, ask?: string, meld?: string, on?: string}} Step
 * @typedef {{number: number, kind: string, player: string, name: string, game: number, at: number}} Notice
 * @typedef {{code: string, message: string}} Problem
 * @typedef {{index: number, kind: string, seat: number | null, count: number, cards: string[], text: string | null} & Record<string, any>} GameEvent
 * @typedef {{game: string, turn: number | null, over: boolean, winners: number[], seat: number | null, hand: string[], hand_sizes: number[]} & Record<string, any>} View
 */

/**
 * @typedef {object} Preview
 * @property {string} move
 * @property {boolean} whole
 * @property {Step[]} next
 * @property {Record<string, any> | null} effect
 * @property {Problem | null} missing
 * @property {Problem | null} refusal
 */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string} code
 * @property {number} revision rises with every change
 * @property {"setup" | "playing" | "over"} phase
 * @property {string} game
 * @property {string} title the game's name, in the reader's language
 * @property {number} game_number how many games have been started at this table
 * @property {string[]} reading the people who have yet to put the score sheet down
 * @property {string} rules
 * @property {string} pace
 * @property {string | null} you a player's id, as are `host` and `by`
 * @property {string | null} host
 * @property {boolean} host_lent by the real host, who is away
 * @property {string | null} deck
 * @property {(Player | null)[]} seats
 * @property {Player[]} waiting
 * @property {{number: number, game: string, names: string[], players: (string | null)[], winners: number[]}[]} results
 * @property {number} epoch changes with a new game or a take-back, after which events count afresh
 * @property {number} events_from the index from which `events` runs
 * @property {number} events_to the index of the next event
 * @property {number} hold_ms how long after this move the next is held for a catch
 * @property {{by: string, agreed: string[]} | null} take_back
 * @property {{by: string, agreed: string[]} | null} ending
 * @property {number | null} clock the seconds allowed for a move
 * @property {number | null} clock_due when they run out, in seconds by the server's clock
 * @property {boolean} hints the host's setting, which counts where several people play
 * @property {boolean} allows_hints and card memory
 * @property {Notice[]} notices what everybody has been told, oldest first
 * @property {boolean} may_take_back
 * @property {boolean} may_skip
 * @property {boolean} skipping
 * @property {boolean} hurried the bots do not pause, until a person next moves
 * @property {string[]} phrases
 * @property {{number: number, by: string, phrase: string} | null} said
 * @property {GameEvent | null} sheet a score sheet that waits to be read, or the game's last
 * @property {View | null} [sheet_view] the table as that deal ended
 * @property {boolean} [lesson] in which no move makes itself
 */

/**
 * @typedef {object} Shown
 * @property {number} version
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {boolean} over
 * @property {"played" | "agreed" | "too-long" | null} [end]
 * @property {View | null} view
 * @property {string[]} moves
 * @property {Step[]} next
 * @property {GameEvent[]} events
 * @property {Room} room
 */

export {};

## Each makao-rules- message is a section; Catalog.sections says how its attributes are read.

makao-packs = { $packs ->
    [1] one pack
    [2] two packs
   *[3] three packs
    }
makao-jokers = { $all-jokers ->
    [0] no jokers
    [one] one joker
   *[other] { $all-jokers } jokers in all
    }

makao-rules-aim = The aim and the deal
    .aim = Be the first to get rid of all your cards. { $finish ->
        [first] The game ends as soon as one player is out.
       *[places] The first player out wins; any others play on for their places until only one is
            left.
        }
    .cards = The game uses { makao-packs } of 52 cards{ $decks ->
        [auto] {" "}(a pack for every four players)
       *[other] {""}
        }, with { makao-jokers }. Everyone gets five cards. The rest lie face down as the stock.
    .start = { $first-card ->
        [plain] Cards are turned up until a plain one shows (5 to 10, K♣ or K♦), and it starts the
            pile.
       *[any] One card is turned up to start the pile. Whatever it is, it has no effect on the first
            player.
        }

makao-rules-turn = Your turn
    .play = Play a card of the same suit or the same rank as the top of the pile: on 9♥, any heart
        or any nine.
    .sets = You may add more cards of the same rank in the same play; only the first has to fit.
        { $pairs ->
        [off] A pair alone is not allowed: play one card of a rank, or at least three.
       *[on] {""}
        }
    .runs = { $runs ->
        [steps] You may also play a run: a further card may have the suit of the one before it and a
            rank one up or down, as in 6♥ 7♥ 8♥ 8♣. The two is lowest and the ace highest.
        [chain] You may also play a run: a further card may be any card in the suit of the one
            before it, as in 6♥ 10♥ 10♣.
       *[off] {""}
        } { $runs ->
        [off] {""}
       *[other] Only the cards of one rank that end the run take effect. There are no runs under an
            attack, a four or a demand.
        }
    .draw = If you cannot play, or would rather not, draw one card. { $drawn ->
        [keep] That ends your turn.
       *[other] Then play that card alone, if it fits, or pass.
        } When the stock runs out, the pile is shuffled into a new one, all but its top card.

makao-rules-cards = What the cards do
    .row-two = 2 | The next player draws two cards.
    .row-three = 3 | The next player draws three cards.
    .row-four = 4 | The next player misses a turn.
    .row-plain = 5–10, K♣, K♦ | Plain cards, with no effect.
    .row-jack = J | The jack may demand a rank from 5 to 10. { $free-demands ->
        [both] He goes on any card, but not under an attack, a four or a demand.
       *[other] {""}
        }
    .row-queen = Q | { $queen ->
        [wild] The queen goes on any card, and any card on her, but not under an attack, a four or a
            demand.
        [plain] The queen is matched by suit or rank like any other card.
       *[strict] The queen also goes on any plain card, and any plain card on her, but not under a
            demand.
        }
    .row-heart-king = K♥ | A battle king: the next player draws five cards.
    .row-spade-king = K♠ | A battle king: the previous player draws five cards.
    .row-ace = A | The ace demands a suit. { $free-demands ->
        [off] {""}
       *[other] It goes on any card, but not under an attack, a four or a demand.
        }
    .row-joker = { $jokers ->
        [0] {""}
       *[other] Joker | It is whichever card you name when you play it. It never starts the pile.
        }

makao-rules-attacks = Attacks
    .attack = Twos, threes and battle kings attack, and their cards add up. If you are attacked, you
        move at once, even out of turn. Answer with an attacking card, and the whole attack moves
        on, larger by that card.
    .answers = { $answers ->
        [rank] A two answers a two, a three a three, and a battle king a battle king.
        [any] Any two or three answers a two or a three. A battle king answers a battle king.
        [all] Any two, three or battle king answers any other.
        [kings] An attacking card answers one of the same rank or the same suit: on 2♥ go any two,
            3♥ and K♥.
       *[suit] A two or three answers one of the same rank or the same suit: on 2♥ go any two and
            3♥. A battle king answers a battle king.
        }
    .cancels = { $queen-cancels ->
        [on] With a battle king on top, the queen of his suit cancels the whole attack.
       *[off] {""}
        } { $king-cancels ->
        [on] K♣ or K♦ played on a battle king cancels the whole attack.
       *[off] {""}
        }
    .draw = { $drawn ->
        [saves] If you do not answer, draw one card first. If it stops the attack, you may play it;
            otherwise pass and draw the rest.
       *[other] If you do not answer, you draw all the cards, and your turn is over.
        }
    .kings = A battle king does not attack if a plain king follows him in the same play, and an
        answer cannot mix the two kinds.
    .after = { $spade-king ->
        [again] After an attack by K♠, the turn goes to the player after the one attacked, so
            whoever laid the king usually moves again.
       *[resume] After an attack by K♠, play goes on from the player after the one who laid it. If
            that is the attacked player, the turn moves one further.
        }

makao-rules-fours = Fours
    .wait = Against a four, play a four of your own or wait; you cannot draw. Whoever waits misses
        one turn for each four played.
    .helpless = While you wait you cannot defend yourself: you draw for any attack, and new fours
        add to your wait.

makao-rules-demands = Demands
    .jack = With a jack you may demand a rank from 5 to 10. For one round everyone plays that rank
        or draws{ $jack ->
        [others] , except you.
       *[round] , and you do so last.
        }
    .ace = With an ace you must demand a suit. { $ace ->
        [until-met] Each player in turn plays that suit or draws, until someone has played it.
       *[next] The next player plays that suit or draws, and then the demand is over.
        }
    .override = Until someone has met a demand, { $override ->
        [either] any jack or ace may replace it.
       *[same] any jack may replace a jack's, and any ace an ace's.
        }

makao-rules-end = “Makao” and going out
    .call = When a play leaves you one card, say “makao”. { $call ->
        [catch] If you forget, you can still say it before the next player moves; but if someone
            catches you first, you draw five cards.
        [auto] Forgetting costs nothing.
       *[strict] If you forget, you draw five cards at once.
        }
    .last = { $last-card ->
        [plain] Your last card must be a plain one.
       *[any] Any card may be your last, and it has its usual effect.
        } { $pull-back ->
        [off] Once it is laid, you are out.
       *[on] You are out only after the next turn: if that sends an attack back at you with K♠, you
            draw the cards and play on.
        }

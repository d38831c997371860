## Each canasta-rules- message is a section; Catalog.sections says how its attributes are read.

canasta-rules-aim = The aim and the deal
    .aim = Score by laying down melds: three or more cards of one rank. Seven or more make a
        canasta, which earns a large bonus. The game takes several deals, and is won by whoever
        leads alone with at least { $target } points after one.
    .sides = { $paired ->
        [yes] You play in pairs, seats 1 and 3 against seats 2 and 4. Partners share their melds,
            red threes and score.
       *[no] Everyone plays for themselves.
        }
    .deal = Two packs and four jokers are shuffled together, and everyone gets { $cards } cards. The
        rest lie face down as the stock, and one card is turned up to start the pile. A wild card or { $first-black-three ->
        [covered] any three
       *[stays] a red three
        } is covered with another.

canasta-rules-turn = Your turn
    .turn = First draw { $draw ->
        [2] two cards
       *[1] one card
        } from the stock, or take the whole pile. Then meld, if you can and wish to. Last, discard
            one card onto the pile.
    .red-threes = A red three never stays in your hand: it is laid out for a bonus, and you draw
        another card, unless it came with the pile.

canasta-rules-melds = Melds
    .meld = The cards from 4 to ace are natural; twos and jokers are wild. A meld needs at least two
        natural cards, and wild cards may make up the rest{ $max-wilds ->
        [none] .
        [fewer] , as long as they are fewer than the natural ones.
        [half] , but never outnumber the natural ones.
       *[other] , up to { $max-wilds } in one meld.
        } You have one meld of each rank. You may add to it in any turn, but never take a card back.
    .wild = { $wild-meld ->
        [on] You may also have one meld of wild cards alone.
       *[off] {""}
        } Black threes (three or four, with no wild card) are melded only as you go out, with at
            most one card left.

canasta-rules-values = What the cards are worth
    .row-joker = Joker | 50
    .row-high = A, 2 | 20
    .row-middle = 8, 9, 10, J, Q, K | 10
    .row-low = 4, 5, 6, 7 | 5
    .row-black = 3♣, 3♠ | { $black-three ->
        [100] 5 in a meld, but each costs 100 if left in hand
       *[5] 5
        }

canasta-rules-minimum = The first meld
    .minimum = The first cards that { $paired ->
        [yes] your pair lays
       *[no] you lay
        } in a deal must { $opening ->
        [meld] include one meld that alone is
       *[move] together be
        } worth { $minimum ->
        [scale] a minimum, which depends on your score so far
       *[other] at least { $minimum } points
        }. Bonuses do not count. { $concealed-opens ->
        [on] A meld that leaves you at most one card needs no minimum, unless you are taking the
            pile with it.
       *[off] {""}
        }
    .row-negative = { $minimum ->
        [scale] Score below 0 | 15
       *[other] {""}
        }
    .row-low = { $minimum ->
        [scale] 0 to 1495 | 50
       *[other] {""}
        }
    .row-middle = { $minimum ->
        [scale] 1500 to 2995 | 90
       *[other] {""}
        }
    .row-high = { $minimum ->
        [scale] 3000 or more | 120
       *[other] {""}
        }

canasta-rules-pile = Taking the pile
    .take = You may take the pile only if its top card is natural and you meld it at once: on your
        meld of that rank, or in a new one with two or more cards from your hand. The rest of the pile comes
        into your hand afterwards, so only the top card helps you reach the minimum. { $lone-take ->
        [off] With one card in hand, you cannot take a pile of one card.
       *[on] {""}
        }
    .frozen = { $frozen ->
        [always] The pile is always frozen: to take it,
       *[wilds] The pile is frozen while it holds a wild card or a red three, and always until
            { $paired ->
                [yes] your pair has
               *[no] you have
            } melded. To take it then,
        } you need two natural cards of the top card's rank from your hand.

canasta-rules-end = The end of a deal
    .out = You go out, and end the deal, by melding or discarding your last card. { $canastas ->
        [1] You need a canasta for that; without one you must keep a card after your discard.
        [2] You need two canastas for that; without them you must keep a card after your discard.
       *[0] You need no canasta for that.
        }
    .concealed = You go out concealed if you meld for the first time and go out in the same
        turn{ $paired ->
        [yes] , adding nothing to your partner's melds
       *[no] {""}
        }{ $canastas ->
        [0] .
       *[other] , with a canasta among your new melds.
        }
    .stock = { $stock-end ->
        [after-turn] The deal also ends after the turn in which the stock's last card is drawn.
        [play-on] When the stock is empty, play goes on while each player takes the pile.{ $frozen ->
                [always] {""}
               *[wilds] {" "}You must take it if it is not frozen and its top card can join one of
                    your melds.
            } The first player who does not take it ends the deal.
       *[at-once] The deal also ends the moment the stock's last card is drawn.
        } { $stock-end ->
        [at-once] {""}
       *[other] A red three that cannot be replaced ends it at once.
        }

canasta-rules-score = Scoring
    .cards = Add the value of your melded cards, subtract that of the cards left in hand, and add
        the bonuses below. If you have no meld, your red threes count against you.
    .row-natural = Natural (red) canasta: no wild card | 500
    .row-mixed = Mixed (black) canasta | 300
    .row-wild = { $wild-meld ->
        [on] Wild canasta: wild cards alone | { $wild-bonus }
       *[off] {""}
        }
    .row-red = Each red three | 100
    .row-all-red = All four red threes, in all | 800
    .row-out = { $out-bonus ->
        [0] {""}
       *[other] Going out, not concealed | { $out-bonus }
        }
    .row-concealed = Going out concealed | 200

## Each caravan-rules- message is a section; Catalog.sections says how its attributes are read.

caravan-rules-aim = The aim
    .aim = Each of the two players builds three rows of cards, the caravans A, B and C. Each
        competes with the caravan opposite.
    .sold = A caravan is sold while its cards add up to between 21 and 26, unless the one opposite
        is also in that range and worth as much or more. So a sold caravan can still be outbid or
        spoilt.
    .win = { $win ->
        [all-three] The game ends once each of the three pairs has a sold caravan, and whoever has
            at least two of them wins.
       *[two] You win as soon as two of your caravans are sold, whoever made the move.
        } If your move leaves you with no cards in hand and nobody has won, you lose.

caravan-rules-start = Decks and the opening
    .deck = You play with a deck of your own: { $decks ->
        [open] 30 to 108 cards, with as many copies of a card as you like.
       *[other] 30 cards chosen from one pack with two jokers.
        } The ace and 2 to 10 are number cards; the jack, queen, king and joker are figures.
    .opening = You start with eight cards, at least three of them number cards. In each of your
        first three turns, lay a number card on an empty caravan of yours, and draw nothing.

caravan-rules-turn = Your turn
    .choice = Do one of three things: play a card and draw one; discard a card face down and draw
        one; or disband one of your caravans, removing all its cards. Removed cards never come back,
        and once your stock is empty you draw no more.
    .numbers = A number card goes at the end of one of your own caravans, never on a card of the
        same rank. { $max-numbers ->
        [none] {""}
       *[other] A caravan holds at most { $max-numbers } number cards.
        }
    .direction = The last two number cards set a caravan's direction, up or down, and the last one
        sets its suit. A new card must keep to the direction or have that suit. After 4♣ 7♥ you may
        lay 8, 9 or 10 of any suit, or a lower heart, which turns the caravan downwards. { $suit ->
        [either] The suit of the caravan's first card serves as well: here, a lower club.
       *[last] {""}
        }

caravan-rules-cards = What the cards do
    .figures = A figure goes on a number card, yours or your opponent's, and leaves the table with
        it. { $max-figures ->
        [none] {""}
       *[other] A card holds at most { $max-figures } figures; a full one takes not even a jack or a
            joker.
        }
    .row-numbers = A, 2–10 | Worth their number; the ace is 1.
    .row-jack = J | The jack removes the card, with all that lies on it.
    .row-queen = Q | The queen goes { $queen ->
        [last] only on a caravan's last number card.
       *[any] on any number card.
        } She reverses the caravan's direction{ $queen-suit ->
        [on] {" "}and gives it her suit
       *[off] {""}
        }, for as long as it ends in the same card.
    .row-king = K | The king doubles the card's value, and each further king doubles it again.
    .row-joker = Joker | On an ace, it removes the number cards of that ace's suit from all six
        caravans; on 2 to 10, the cards of that rank. { $joker-target ->
        [stays] The card it lies on stays.
       *[goes] The card it lies on goes too.
        }

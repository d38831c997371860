caravan-game = Caravan
    .pitch = A duel with your own deck: bring your caravans to 21–26 and wreck your opponent's.

caravan-preset-basic = Standard
    .summary = The standard rules: decks of 30 cards from one pack, and the first to sell two caravans wins.
    .gist = The standard rules: sell two caravans to win.
    .length = about 5 minutes
caravan-preset-new-vegas = New Vegas
    .summary = As in the video game: open decks, limits on cards and figures, and all three pairs must be settled.
    .gist = As in the video game: all three pairs are settled.
    .length = about 10 minutes

caravan-option-decks = What may a deck hold?
    .example = You would like 40 cards, eight of them kings.
    .label = { $value ->
        [open] Any 30 to 108 cards
       *[other] 30 cards from one pack
        }
caravan-option-suit = Which suit may break a caravan's direction?
    .example = The caravan is 4♣ 7♥, and you want to add 2♣.
    .label = { $value ->
        [either] That of its last card, or of its first
       *[last] That of its last card
        }
caravan-option-queen = Where may a queen go?
    .example = The caravan is 4♣ 7♥, and you want the queen on 4♣.
    .label = { $value ->
        [last] Only on the last number card
       *[any] On any number card
        }
caravan-option-queen-suit = Does a queen give the caravan her suit?
    .example = The queen of spades on 4♣ 7♥: she always turns the direction round.
    .label = { $value ->
        [off] No
       *[on] Yes
        }
caravan-option-joker-target = What happens to the card under a joker?
    .example = A joker on 7♥ removes all the other sevens, and perhaps 7♥ too.
    .label = { $value ->
        [stays] It stays
       *[goes] It is removed
        }
caravan-option-max-numbers = How many number cards fit in a caravan?
    .example = Seven low cards make only 19, and you want to add an eighth.
    .label = { $value ->
        [none] Any number
       *[other] At most { $value }
        }
caravan-option-max-figures = How many figures fit on a card?
    .example = With a limit of three, 3♠ under three kings is safe from jacks.
    .label = { $value ->
        [none] Any number
       *[other] At most { $value }
        }
caravan-option-win = When does the game end?
    .example = You have sold A and B, and neither caravan C is sold.
    .label = { $value ->
        [all-three] When each pair has a sold caravan
       *[two] When someone has sold two caravans
        }

caravan-deck-trader = Trader
    .summary = Sixes to tens with every king and jack: quick to sell, and a good first deck.
caravan-deck-two-suits = Two suits
    .summary = Nearly all hearts and spades, so a caravan turns easily and low cards fine-tune it.
caravan-deck-raider = Raider
    .summary = Every figure there is and few number cards: it wins by wrecking.
caravan-deck-random = Random
    .summary = Thirty cards picked by chance from one pack.

caravan-topic-decks = Decks
caravan-topic-numbers = Number cards
caravan-topic-queens = Queens
caravan-topic-figures = Jokers and other figures
caravan-topic-end = Winning

## The names of the cards.

room-deck-card = { $rank } of { $suit }
room-deck-joker = joker
room-deck-joker-as = joker as { $card }
room-deck-rank = { $rank ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [J] jack
    [Q] queen
    [K] king
   *[A] ace
    }
room-deck-suit = { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
    }

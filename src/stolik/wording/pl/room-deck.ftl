## The names of the cards.

room-deck-card = { $rank } { $suit }
room-deck-joker = joker
room-deck-joker-as = joker jako { $card }
room-deck-rank = { $rank ->
    [2] dwójka
    [3] trójka
    [4] czwórka
    [5] piątka
    [6] szóstka
    [7] siódemka
    [8] ósemka
    [9] dziewiątka
    [10] dziesiątka
    [J] walet
    [Q] dama
    [K] król
   *[A] as
    }
room-deck-suit = { $suit ->
    [C] trefl
    [D] karo
    [H] kier
   *[S] pik
    }

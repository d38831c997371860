## Pieces that other messages share. A message passes its variables on to those it names.
## Names are never inflected, and no verb is in the past tense, which would show a gender.
## Where a card may be a joker, JOKER(…) gives that word in the case that the sentence needs.

player = Gracz { $number }
listing = { $first } i { $last }
did-you-mean = Czy chodzi o „{ $suggestion }”?

# Accusative.
card-count = { $count } { $count ->
    [one] kartę
    [few] karty
   *[other] kart
    }
cards-seen = { card-count } ({ $cards })
turn-count = { $count } { $count ->
    [one] kolejkę
    [few] kolejki
   *[other] kolejek
    }
# Genitive plural.
rank-plural = { $rank ->
    [2] dwójek
    [3] trójek
    [4] czwórek
    [5] piątek
    [6] szóstek
    [7] siódemek
    [8] ósemek
    [9] dziewiątek
    [10] dziesiątek
    [J] waletów
    [Q] dam
    [K] króli
    [A] asów
   *[wild] podpórek
    }
suit-plural = { $suit ->
    [C] trefli
    [D] karo
    [H] kierów
   *[S] pików
    }

## Who does what. { $you } is "yes" when { $seat } is the reader.

who-plays = { $you ->
    [yes] Zagrywasz
   *[no] { $seat } zagrywa
    }
who-draws = { $you ->
    [yes] Dobierasz
   *[no] { $seat } dobiera
    }
who-discards = { $you ->
    [yes] Odrzucasz
   *[no] { $seat } odrzuca
    }

## Events of every game

event-dealt = { $you ->
    [yes] Dostajesz
   *[no] { $seat } dostaje
    } { $what }.
event-drew = { who-draws } { $what }.
event-winner = { $you ->
    [yes] Wygrywasz!
   *[no] Wygrywa { $seat }.
    }
event-winners = Wygrywają { $winners }.
event-your-side-wins = Ty i { $partners } wygrywacie!

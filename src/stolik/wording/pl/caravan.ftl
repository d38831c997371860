## Refusals of moves

refusal-opening-needs-number = W każdej z trzech pierwszych kolejek musisz położyć kartę liczbową jako zalążek karawany.
refusal-opening-needs-empty = Karawana { $on } ma już zalążek. Połóż tę kartę na pustej karawanie.
refusal-same-rank = Nie można położyć { $card } po { $top }: te karty mają tę samą wartość.
refusal-caravan-rises = Karawana { $on } jest rosnąca: dołóż { caravan-suit }{ caravan-also } albo kartę wyższą niż { $top }, a nie { $card }.
refusal-caravan-falls = Karawana { $on } jest malejąca: dołóż { caravan-suit }{ caravan-also } albo kartę niższą niż { $top }, a nie { $card }.
refusal-caravan-full = Karawana { $on } jest pełna: mieści najwyżej { $most } kart liczbowych.
refusal-caravan-empty = Karawana { $on } jest pusta, więc nie ma czego usuwać.
refusal-card-full = Na { $other } nie ma już miejsca: na jednej karcie mieszczą się najwyżej { $most } figury.
refusal-queen-not-last = { $card } można położyć tylko na ostatniej karcie liczbowej karawany, czyli tutaj na { $top }.
refusal-number-on-card = { $card } to karta liczbowa, więc idzie na koniec twojej karawany: napisz „on A”, „on B” albo „on C”.
refusal-figure-on-caravan = { JOKER($card, as: "Joker") } to figura, więc kładzie się ją na karcie: podaj numer gracza, karawanę i numer karty, np. „on 2B1”.
refusal-no-such-place = Karawana { $on } { $count ->
    [0] jest pusta
    [one] ma tylko jedną kartę liczbową
    [few] ma tylko { $count } karty liczbowe
   *[other] ma tylko { $count } kart liczbowych
    }.
refusal-needs-target = Wybierz, gdzie położyć { JOKER($card, as: "jokera") }.
refusal-fits-nowhere = { JOKER($card, as: "Joker") } nigdzie teraz nie pasuje.
refusal-play-where = Podaj, gdzie położyć { JOKER($card, as: "jokera") }: np. „on A” dla karty liczbowej albo „on 2B1” dla figury.
refusal-not-a-target = „{ $text }” nie oznacza miejsca na stole. Napisz A, B lub C albo numer gracza, karawanę i numer karty, np. 2B1.
refusal-disband-what = Podaj, którą ze swoich karawan usunąć: A, B czy C.

## Refusals of decks and positions

refusal-unknown-deck = Nie ma gotowej talii „{ $text }”. Do wyboru: { $choices }.
refusal-deck-size = Talia musi mieć dokładnie { $low } kart, a ta ma { $count }.
refusal-open-deck-size = Talia musi mieć od { $low } do { $high } kart, a ta ma { $count }.
refusal-deck-lacks-numbers = Talia musi mieć co najmniej trzy karty liczbowe, a ta ma { $count }.
refusal-first-hand-lacks-numbers = Osiem pierwszych kart talii musi zawierać co najmniej trzy karty liczbowe, a zawiera { $count }.
refusal-decks-not-players = Podaj dwie talie, po jednej dla każdego gracza, a nie { $count }.
refusal-figure-alone = { $card } to figura, więc musi leżeć na karcie liczbowej, np. 10H+KD.
refusal-number-as-figure = { $card } to karta liczbowa, więc nie może stać po znaku „+”.
refusal-jack-in-position = { $card } nie może leżeć w karawanie: walet znika razem z kartą, którą usuwa.

## Events

caravan-suit = { $suit ->
    [C] trefla
    [D] karo
    [H] kiera
   *[S] pika
    }
caravan-also = { $also ->
    [C] , trefla
    [D] , karo
    [H] , kiera
    [S] , pika
   *[none] {""}
    }
caravan-event-play = { $you ->
    [yes] Dokładasz
   *[no] { $seat } dokłada
    } { $cards } do karawany { $on }.
caravan-event-figure = { $you ->
    [yes] Kładziesz
   *[no] { $seat } kładzie
    } { JOKER($cards, as: "jokera") } na { $other } w { $whose ->
    [your] twojej karawanie { $on }
    [other] karawanie { $on } przeciwnika
   *[own] swojej karawanie { $on }
    }.
caravan-event-discard = { who-discards } { $seen ->
    [0] zakrytą kartę
   *[other] { JOKER($cards, as: "jokera") }
    }.
caravan-event-disband = { $you ->
    [yes] Usuwasz
   *[no] { $seat } usuwa
    } karawanę { $on }.
caravan-event-removed = Ze stołu { $count ->
    [one] znika
   *[other] znikają
    } { $cards }.
caravan-event-sold = { $you ->
    [yes] Sprzedajesz
   *[no] { $seat } sprzedaje
    } karawanę { $on } za { $count }.
caravan-event-unsold = { $you ->
    [yes] Twoja karawana { $on } nie jest już sprzedana.
   *[no] { $seat } traci karawanę { $on }: nie jest już sprzedana.
    }
caravan-event-out-of-cards = { $you ->
    [yes] Nie masz
   *[no] { $seat } nie ma
    } już kart.

## Moves, as labels

caravan-move-pick = zagraj { JOKER($cards, as: "jokera") }
caravan-move-play = dołóż { $cards } do karawany { $on }
caravan-move-figure = zagraj { JOKER($cards, as: "jokera") } na { $place }. kartę karawany { $on }
caravan-move-figure-seen = zagraj { JOKER($cards, as: "jokera") } na { $copies ->
    [1] { $card }
   *[other] { $place }. kartę
    } w { $whose ->
    [your] swojej karawanie { $on }
   *[other] karawanie { $on } przeciwnika
    }
caravan-move-discard = odrzuć { JOKER($cards, as: "jokera") }
caravan-move-disband = usuń karawanę { $on }

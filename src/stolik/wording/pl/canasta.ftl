canasta-meld = ogon { rank-plural }

## Refusals of moves

refusal-draw-first = Zacznij kolejkę od dobrania albo od wzięcia stosu odkrytego.
refusal-turn-already-begun = Dobieranie masz już za sobą. Teraz wyłóż karty albo odrzuć jedną.
refusal-must-take = Stos zakryty jest pusty, a { $top } pasuje do twojego ogona, więc musisz wziąć stos odkryty.
refusal-last-card-needed = Nie możesz jeszcze skończyć: { $card ->
    [JK] jokerem
   *[other] kartą { $card }
    } trzeba dopełnić kanastę.
refusal-top-not-natural = Nie można wziąć stosu z { JOKER($top, as: "jokerem") } na wierzchu: musi tam leżeć karta od czwórki do asa.
refusal-lone-take = Mając jedną kartę w ręce, nie możesz wziąć stosu, w którym leży tylko { $top }.
refusal-pile-frozen = Stos jest zamrożony: potrzebujesz dwóch naturalnych { rank-plural } z ręki.
refusal-pile-frozen-unopened = Dopóki nie masz żadnego ogona, do wzięcia stosu potrzebujesz dwóch naturalnych { rank-plural } z ręki.
refusal-top-needs-cards = Nie masz ogona, do którego pasuje { $top }, więc musisz wyłożyć z tą kartą co najmniej dwie pasujące z ręki.
refusal-threes-too-early = Czarne trójki wykłada się tylko na zakończenie, a { $at_best ->
    [yes] teraz nie da się nimi skończyć
   *[no] po tym ruchu masz jeszcze { card-count }
    }.
refusal-below-minimum = Pierwsze wyłożenie musi być warte co najmniej { $minimum } punktów, a { $at_best ->
    [yes] z tej ręki uzbierasz w ten sposób najwyżej { $points }
   *[no] te karty dają { $points }
    }.
refusal-meld-below-minimum = Na pierwsze wyłożenie jeden ogon musi sam dać { $minimum } punktów, a { $at_best ->
    [yes] z tej ręki uzbierasz w ten sposób najwyżej { $points }
   *[no] najlepszy z tych daje { $points }
    }.
refusal-needs-canastas = Do zakończenia potrzebujesz { $count ->
    [one] kanasty
   *[other] dwóch kanast
    }, więc musisz zachować dwie karty, w tym jedną do odrzucenia. { $at_best ->
    [yes] Jakkolwiek dokończysz ten ruch, tylu ci nie zostanie
   *[no] Po tym ruchu { $left ->
        [0] nie zostałaby ci żadna
       *[other] zostałaby ci tylko jedna
        }
    }.
refusal-no-wild-meld = Według tych zasad nie można wyłożyć ogona z samych podpórek.
refusal-wild-with-threes = Czarne trójki wykłada się bez podpórek.
refusal-few-naturals = Na { canasta-meld } potrzeba co najmniej dwóch kart naturalnych.
refusal-many-wilds = Ten { canasta-meld } może mieć najwyżej { $most } { $most ->
    [one] podpórkę
    [few] podpórki
   *[other] podpórek
    }, a nie { $count }.
refusal-meld-too-short = Nowy { canasta-meld } musi mieć co najmniej trzy karty, a { $at_best ->
    [yes] masz na niego tylko { $count }
   *[no] ten ma { $count }
    }.
refusal-wrong-rank = { $card } nie pasuje do ogona { rank-plural }. Różne ogony oddziel przecinkiem.
refusal-not-wild = { $card } nie jest podpórką: w ogonie z podpórek mogą być tylko dwójki i jokery.
refusal-group-twice = Dwie grupy kart trafiają do ogona { rank-plural }. Zapisz je jako jedną.
refusal-empty-group = W jednej z grup nie ma kart. Sprawdź przecinki i dwukropki.
refusal-unknown-prefix = „{ $text }:” nie wskazuje żadnego ogona. Podaj wartość od 3 do A albo „wild”.
refusal-wilds-need-prefix = Podaj, do którego ogona dołożyć { JOKER($cards, as: "jokera") }, np. „K: { $cards }” albo „wild: { $cards }”.

## Refusals of a record's lines

refusal-deck-during-deal = Nowy wiersz „deck:” nie może się pojawić przed końcem rozdania.
refusal-deck-after-game = Gra się skończyła, więc nie może być kolejnego wiersza „deck:”.
refusal-scores-not-sides = Wiersz „scores:” musi mieć { $sides } liczby, po jednej dla każdej strony, a ma ich { $count }.
refusal-score-not-fives = Wynik musi być wielokrotnością 5, a { $number } nią nie jest.
refusal-no-such-side = Nie ma strony { $number }: w tej grze są { $count } strony.
refusal-not-a-red-three = { $card } nie jest czerwoną trójką.
refusal-red-three-held = { $card } nie może być w ręce: jej miejsce jest w wierszu „red threes N:”.
refusal-threes-in-position = W pozycji początkowej nie może być ogona trójek.

## Events

canasta-group = { JOKER($cards, as: "jokera") }{ $shows ->
    [rank] {""}
    [wild] {" "}(ogon podpórek)
   *[nothing] {" "}(do { rank-plural })
    }
canasta-who-melds = { $you ->
    [yes] Wykładasz
   *[no] { $seat } wykłada
    }
canasta-side = strona { $number }
canasta-result = { $side }: { $total } (razem { $score })

canasta-event-new-deal = Rozdanie { $count }: { $you ->
    [yes] ty zaczynasz
   *[no] zaczyna { $seat }
    }.
canasta-event-turned-up = Stos odkryty zaczyna się od { JOKER($cards, as: "jokera") }{ $count ->
    [one] .
   *[other] ; na wierzchu leży { $top }.
    }
canasta-event-red-three = { $you ->
    [yes] Wykładasz
   *[no] { $seat } wykłada
    } czerwoną trójkę: { $cards }.
canasta-event-meld = { canasta-who-melds } { $groups }.
canasta-event-take = { canasta-who-melds } { $groups }, żeby wziąć stos.
canasta-event-took = { $you ->
    [yes] Bierzesz
   *[no] { $seat } bierze
    } ze stosu odkrytego { card-count }; { $top } trafia do ogona.
canasta-event-canasta = { $you ->
    [yes] Masz
   *[no] { $seat } ma
    } { $canasta ->
    [wild] dziką kanastę
    [mixed] czarną kanastę z { rank-plural }
   *[natural] czerwoną kanastę z { rank-plural }
    }!
canasta-event-discard = { who-discards } { JOKER($cards, as: "jokera") }.
canasta-event-went-out = { $you ->
    [yes] Kończysz
   *[no] { $seat } kończy
    } rozdanie{ $concealed ->
    [yes] {" "}z ręki!
   *[no] .
    }
canasta-event-stock-ended = Stos zakryty się wyczerpał: koniec rozdania.
canasta-event-scored = Punkty za rozdanie { $count } – { $results }.

## Moves, as labels

canasta-move-draw = dobierz
canasta-move-take = weź stos{ $count ->
    [0] {""}
   *[other] , wykładając { $groups }
    }
canasta-move-meld = wyłóż { $groups }
canasta-move-discard = odrzuć { JOKER($cards, as: "jokera") }
refusal-pad-after-the-end = Partia skończyłaby się przed rozdaniem { $number }. Najpierw skreśl to rozdanie.
refusal-pad-red-threes = Rozdanie { $number }: czerwone trójki są cztery, a wpisano { $count }.
refusal-pad-black-threes = Rozdanie { $number }: czarne trójki są cztery, a wpisano { $count }.
refusal-pad-wilds = Rozdanie { $number }: na te kanasty nie starczy { $most } dzikich kart z talii.
refusal-pad-ranks = Rozdanie { $number }: w talii nie ma dość kart na tyle kanast.
refusal-pad-all-points = Rozdanie { $number }: wszystkie karty razem są warte tylko { $most } punktów. Nie doliczaj premii.
refusal-pad-two-out = Rozdanie { $number }: wyjść może tylko jedna strona.
refusal-pad-fives = Rozdanie { $number }, { $text }: punkty za karty dzielą się przez pięć.
refusal-pad-canasta-cards = Rozdanie { $number }, { $text }: same karty w tych kanastach są warte co najmniej { $least } punktów. Dolicz je do kart na stole.
refusal-pad-minimum = Rozdanie { $number }, { $text }: do otwarcia trzeba było wyłożyć co najmniej { $minimum } punktów.
refusal-pad-out-canastas = Rozdanie { $number }, { $text }: do wyjścia trzeba mieć { $count ->
    [one] kanastę
   *[other] { $count } kanasty
}.
refusal-pad-out-holding = Rozdanie { $number }, { $text }: kto wychodzi, nie ma już kart w ręce.
canasta-pad-natural = Kanasty czyste
canasta-pad-mixed = Kanasty mieszane
canasta-pad-wild = Kanasta z dzikich kart
canasta-pad-red-threes = Czerwone trójki
canasta-pad-melded = Punkty za karty na stole, także te w kanastach
canasta-pad-held = Punkty w ręce, bez czarnych trójek
canasta-pad-black-threes = Czarne trójki w ręce
canasta-pad-out = Wyjście
canasta-pad-out-0 = nie
canasta-pad-out-1 = tak
canasta-pad-out-2 = z ręki

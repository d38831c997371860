## The score sheet

room-canasta-sheet-title = Punkty za rozdanie { $number }
room-canasta-sheet-melded = Wyłożone karty
room-canasta-sheet-canastas = Kanasty
room-canasta-sheet-red-threes = Czerwone trójki
room-canasta-sheet-going-out = Zakończenie
room-canasta-sheet-hands = Karty w ręce
room-canasta-sheet-total = To rozdanie
room-canasta-sheet-before = Wcześniej
room-canasta-sheet-score = Razem
room-canasta-sheet-count-cards = { $count } { $count ->
    [few] karty
   *[other] kart
    }
room-canasta-sheet-count-natural = { $count } { $count ->
    [one] czerwona
    [few] czerwone
   *[other] czerwonych
    }
room-canasta-sheet-count-mixed = { $count } { $count ->
    [one] czarna
    [few] czarne
   *[other] czarnych
    }
room-canasta-sheet-count-wild = { $count } dzika
room-canasta-sheet-count-threes = { $count } { $count ->
    [one] trójka
   *[other] trójki
    }
room-canasta-sheet-count-no-meld = { $count }, bez ogona
room-canasta-sheets = Zapis punktów
room-canasta-no-sheets = Pierwszy zapis pojawi się po tym rozdaniu.
room-canasta-sheet-heading = Koniec rozdania
room-canasta-sheet-read = Następne rozdanie
room-canasta-sheet-table = Stół
room-canasta-sheet-show = Punkty

## The table

room-canasta-you = Ty
room-canasta-we = My
room-canasta-partner = z tobą
room-canasta-side = { $name }: { $score } punktów
room-canasta-this-deal = na stole w tym rozdaniu: { $points }
room-canasta-red-threes = czerwone trójki: { $count }
room-canasta-minimum = minimum: { $minimum } punktów
room-canasta-count = minimum: { $points } z { $minimum }
room-canasta-ranks = { $rank ->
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
room-canasta-meld = Ogon { $name }: { $count } { $count ->
    [one] karta
    [few] karty
   *[other] kart
    }
room-canasta-wilds = { $count } { $count ->
    [one] podpórka
    [few] podpórki
   *[other] podpórek
    }
room-canasta-staged = { $count } do wyłożenia
room-canasta-kind = { $kind ->
    [natural] czerwona
    [mixed] czarna
   *[wild] dzika
    }
room-canasta-canasta = { $kind ->
    [natural] czerwona
    [mixed] czarna
   *[wild] dzika
    } kanasta
room-canasta-made = { $kind ->
    [natural] Czerwona
    [mixed] Czarna
   *[wild] Dzika
    } kanasta!
room-canasta-place-wild = Dołóż tutaj. { $meld }
room-canasta-stock = Stos zakryty: { $count } { $count ->
    [one] karta
    [few] karty
   *[other] kart
    }
room-canasta-pile = Stos odkryty: { $count } { $count ->
    [one] karta
    [few] karty
   *[other] kart
    }, na wierzchu { $top }{ $frozen ->
    [yes] , zamrożony
   *[no] {""}
    }
room-canasta-pile-empty = Stos odkryty: pusty
room-canasta-frozen = zamrożony
room-canasta-see = przejrzyj
room-canasta-look = { $frozen ->
    [yes] Przejrzyj zamrożony stos odkryty
   *[no] Przejrzyj stos odkryty
    }
room-canasta-pile-title = Stos odkryty
room-canasta-pile-order = { $count ->
    [one] Jedna karta.
    [few] { $count } karty, od wierzchu.
   *[other] { $count } kart, od wierzchu.
    }

## What is asked, and the buttons

room-canasta-ask-begin = Twój ruch: { $may ->
    [either] dobierz albo weź stos.
    [take] weź stos.
   *[draw] dobierz ze stosu zakrytego.
    }
room-canasta-ask-meld = Wybierz karty do wyłożenia albo jedną do odrzucenia.
room-canasta-ask-discard = Wybierz kartę do odrzucenia.
room-canasta-ask-single = { $card ->
    [joker] Joker
   *[other] { $card }
    }: { $may ->
    [add] dołóż do ogona albo odrzuć.
    [place] wskaż podświetlony ogon albo wybierz więcej kart.
    [group] wybierz więcej kart na ogon albo odrzuć tę jedną.
    [freeze] odrzucenie tej karty zamrozi stos.
   *[discard] odrzucenie tej karty kończy kolejkę.
    }
room-canasta-ask-where = Dokąd trafi { $card }? Wskaż podświetlony ogon.
room-canasta-ask-more = Wybierz karty do wyłożenia.
room-canasta-keeps-group = Najpierw dokończ zaczęty ruch albo go anuluj.
room-canasta-ready-meld = { $points } punktów. { $count ->
    [0] Tym ruchem kończysz.
    [one] Zostanie ci jedna karta.
    [few] Zostaną ci { $count } karty.
   *[other] Zostanie ci { $count } kart.
    }
room-canasta-ready-take = { $points } punktów{ $count ->
    [0] .
    [one] {" "}i jedna karta do ręki.
    [few] {" "}i { $count } karty do ręki.
   *[other] {" "}i { $count } kart do ręki.
    }
room-canasta-draw = Dobierz
room-canasta-end-deal = Zakończ rozdanie
room-canasta-take = Weź stos
room-canasta-lay = Wyłóż
room-canasta-add = Dołóż do { $ranks }
room-canasta-discard = Odrzuć { $card ->
    [joker] jokera
   *[other] { $card }
    }

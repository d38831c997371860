caravan-game = Karawana
    .pitch = Pojedynek na własne talie: doprowadź swoje karawany do wartości 21–26 i psuj karawany przeciwnika.

caravan-preset-basic = Standard
    .summary = Zasady standardowe: talie po 30 kart bez powtórzeń, a wygrywa ten, kto pierwszy sprzeda dwie karawany.
    .gist = Zasady standardowe: wygrywają dwie sprzedane karawany.
    .length = około 5 minut
caravan-preset-new-vegas = New Vegas
    .summary = Jak w grze komputerowej: dowolne talie, limity kart i figur, a rozstrzygnąć trzeba wszystkie trzy pary.
    .gist = Jak w grze komputerowej: liczą się wszystkie trzy pary.
    .length = około 10 minut

caravan-option-decks = Z czego może się składać talia?
    .example = Chcesz mieć 40 kart, w tym osiem króli.
    .label = { $value ->
        [open] Z dowolnych 30–108 kart
       *[other] Z 30 kart jednego kompletu
        }
caravan-option-suit = Którym kolorem można przełamać kierunek karawany?
    .example = W karawanie leżą 4♣ 7♥, a chcesz dołożyć 2♣.
    .label = { $value ->
        [either] Kolorem ostatniej albo pierwszej karty
       *[last] Kolorem ostatniej karty
        }
caravan-option-queen = Gdzie można położyć damę?
    .example = Karawana to 4♣ 7♥, a ty chcesz położyć damę na 4♣.
    .label = { $value ->
        [last] Tylko na ostatniej karcie liczbowej
       *[any] Na każdej karcie liczbowej
        }
caravan-option-queen-suit = Czy dama nadaje karawanie swój kolor?
    .example = Dama pik na 4♣ 7♥: kierunek odwraca zawsze.
    .label = { $value ->
        [off] Nie
       *[on] Tak
        }
caravan-option-joker-target = Co się dzieje z kartą pod jokerem?
    .example = Joker na 7♥ usuwa wszystkie inne siódemki, a być może także 7♥.
    .label = { $value ->
        [stays] Zostaje
       *[goes] Znika
        }
caravan-option-max-numbers = Ile kart liczbowych mieści karawana?
    .example = Siedem niskich kart daje dopiero 19 i chcesz dołożyć ósmą.
    .label = { $value ->
        [none] Bez ograniczeń
       *[other] Najwyżej { $value }
        }
caravan-option-max-figures = Ile figur mieści się na jednej karcie?
    .example = Przy limicie trzech figur 3♠ z trzema królami jest bezpieczna przed waletem.
    .label = { $value ->
        [none] Bez ograniczeń
       *[other] Najwyżej { $value }
        }
caravan-option-win = Kiedy kończy się gra?
    .example = Masz sprzedane karawany A i B, ale żadna z karawan C nie jest sprzedana.
    .label = { $value ->
        [all-three] Gdy w każdej parze jest sprzedana karawana
       *[two] Gdy ktoś sprzeda dwie karawany
        }

caravan-deck-trader = Kupiec
    .summary = Od szóstek do dziesiątek, do tego wszystkie króle i walety: szybko sprzedaje i jest dobra na początek.
caravan-deck-two-suits = Dwa kolory
    .summary = Prawie same kiery i piki: łatwo zmienić kierunek karawany i dobić niską kartą do właściwej sumy.
caravan-deck-raider = Rozbójnik
    .summary = Wszystkie figury i niewiele kart liczbowych: wygrywa, psując cudze karawany.
caravan-deck-random = Losowa
    .summary = Trzydzieści kart wylosowanych z jednego kompletu.

caravan-topic-decks = Talie
caravan-topic-numbers = Karty liczbowe
caravan-topic-queens = Damy
caravan-topic-figures = Jokery i inne figury
caravan-topic-end = Wygrana

## Each caravan-rules- message is a section; Catalog.sections says how its attributes are read.

caravan-rules-aim = Cel gry
    .aim = Każdy z dwóch graczy buduje trzy rzędy kart: karawany A, B i C. Każda rywalizuje z
        karawaną naprzeciwko.
    .sold = Karawana jest sprzedana, dopóki jej wartość wynosi od 21 do 26, chyba że karawana
        naprzeciwko też mieści się w tym zakresie i jest warta tyle samo lub więcej. Sprzedaną
        karawanę można więc jeszcze przebić albo zepsuć.
    .win = { $win ->
        [all-three] Gra kończy się, gdy w każdej z trzech par jest sprzedana karawana. Wygrywa ten,
            kto ma co najmniej dwie z nich.
       *[two] Wygrywasz, gdy tylko masz dwie sprzedane karawany, nawet po ruchu przeciwnika.
        } Jeśli po swoim ruchu nie masz kart w ręce, a nikt nie wygrał, przegrywasz.

caravan-rules-start = Talie i otwarcie
    .deck = Grasz własną talią: { $decks ->
        [open] od 30 do 108 kart, które mogą się dowolnie powtarzać.
       *[other] to 30 kart wybranych spośród 52 kart i dwóch jokerów.
        } As oraz karty od 2 do 10 to karty liczbowe; walet, dama, król i joker to figury.
    .opening = Zaczynasz z ośmioma kartami, w tym co najmniej trzema liczbowymi. W każdej z trzech
        pierwszych kolejek kładziesz kartę liczbową jako zalążek jednej ze swoich karawan i niczego
        nie dobierasz.

caravan-rules-turn = Twoja kolejka
    .choice = Robisz jedną z trzech rzeczy: zagrywasz kartę i dobierasz nową; odrzucasz zakrytą
        kartę i dobierasz nową; albo usuwasz jedną ze swoich karawan ze wszystkimi jej kartami.
        Usunięte karty nie wracają do gry, a gdy twoja talia się skończy, przestajesz dobierać.
    .numbers = Kartę liczbową kładziesz na końcu własnej karawany, ale nigdy po karcie tej samej
        wartości. { $max-numbers ->
        [none] {""}
       *[other] Karawana mieści najwyżej { $max-numbers } kart liczbowych.
        }
    .direction = Dwie ostatnie karty liczbowe decydują, czy karawana jest rosnąca, czy malejąca, a
        ostatnia nadaje jej kolor. Nowa karta musi zachować kierunek albo mieć ten kolor. Po 4♣ 7♥
        możesz położyć dowolną ósemkę, dziewiątkę lub dziesiątkę albo niższego kiera, po którym
        karawana stanie się malejąca. { $suit ->
        [either] Pasuje też kolor pierwszej karty karawany, czyli tutaj niższy trefl.
       *[last] {""}
        }

caravan-rules-cards = Co robią karty
    .figures = Figurę kładziesz na karcie liczbowej, swojej albo przeciwnika; schodzi ze stołu razem
        z tą kartą. { $max-figures ->
        [none] {""}
       *[other] Na jednej karcie mieszczą się najwyżej { $max-figures } figury; potem nie można na
            nią położyć nawet waleta ani jokera.
        }
    .row-numbers = A, 2–10 | Liczą się według wartości; as to 1.
    .row-jack = W (J) | Walet usuwa kartę ze wszystkim, co na niej leży.
    .row-queen = D (Q) | Damę kładzie się { $queen ->
        [last] tylko na ostatniej karcie liczbowej karawany.
       *[any] na dowolnej karcie liczbowej.
        } Odwraca kierunek karawany{ $queen-suit ->
        [on] {" "}i nadaje jej swój kolor
       *[off] {""}
        }, dopóki karawana kończy się tą samą kartą.
    .row-king = K | Król podwaja wartość karty, a każdy następny podwaja ją znowu.
    .row-joker = Joker | Położony na asie usuwa ze wszystkich sześciu karawan karty liczbowe w
        kolorze tego asa; na karcie od 2 do 10 usuwa karty tej wartości. { $joker-target ->
        [stays] Karta, na której leży, zostaje.
       *[goes] Karta, na której leży, też znika.
        }

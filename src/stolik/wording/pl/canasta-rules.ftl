## Each canasta-rules- message is a section; Catalog.sections says how its attributes are read.

canasta-rules-aim = Cel gry i rozdanie
    .aim = Punkty zdobywa się za wykładanie ogonów, czyli co najmniej trzech kart tej samej
        wartości. Ogon z siedmiu lub więcej kart to kanasta, za którą jest wysoka premia. Gra składa
        się z kilku rozdań; wygrywa ten, kto po którymś z nich ma co najmniej { $target } punktów i
        samodzielnie prowadzi.
    .sides = { $paired ->
        [yes] Gra się parami: miejsca 1 i 3 przeciw miejscom 2 i 4. Partnerzy mają wspólne ogony,
            czerwone trójki i punkty.
       *[no] Każdy gra na własny rachunek.
        }
    .deal = Tasuje się razem dwie talie i cztery jokery, a każdy dostaje { $cards } kart. Reszta to
        stos zakryty; jedna odkryta karta zaczyna stos odkryty. Podpórkę albo { $first-black-three ->
        [covered] dowolną trójkę
       *[stays] czerwoną trójkę
        } przykrywa się następną kartą.

canasta-rules-turn = Twoja kolejka
    .turn = Najpierw dobierz { $draw ->
        [2] dwie karty
       *[1] jedną kartę
        } ze stosu zakrytego albo weź cały stos odkryty. Potem wyłóż karty, jeśli możesz i chcesz.
            Na koniec odrzuć jedną kartę na stos odkryty.
    .red-threes = Czerwonej trójki nie trzyma się w ręce: wykłada się ją, bo daje premię, i dobiera
        w zamian inną kartę, chyba że trójka pochodzi ze stosu odkrytego.

canasta-rules-melds = Ogony
    .meld = Karty od czwórki do asa są naturalne, a dwójki i jokery to podpórki. W ogonie muszą być
        co najmniej dwie karty naturalne; resztę mogą stanowić podpórki{ $max-wilds ->
        [none] .
        [fewer] , ale musi ich być mniej niż kart naturalnych.
        [half] , ale nie może ich być więcej niż kart naturalnych.
       *[other] , najwyżej { $max-wilds } w jednym ogonie.
        } Z kart danej wartości budujesz tylko jeden ogon. Możesz do niego dokładać w każdej kolejce,
            ale nie wolno nic z niego zabrać.
    .wild = { $wild-meld ->
        [on] Możesz też mieć jeden ogon z samych podpórek.
       *[off] {""}
        } Czarne trójki (trzy albo cztery, bez podpórek) wykłada się dopiero na koniec, gdy w ręce
            zostaje najwyżej jedna karta.

canasta-rules-values = Wartości kart
    .row-joker = Joker | 50
    .row-high = As, 2 | 20
    .row-middle = Od 8 do króla | 10
    .row-low = Od 4 do 7 | 5
    .row-black = 3♣, 3♠ | { $black-three ->
        [100] 5 w ogonie, ale każda pozostała w ręce kosztuje 100
       *[5] 5
        }

canasta-rules-minimum = Pierwsze wyłożenie
    .minimum = Pierwsze karty, które { $paired ->
        [yes] twoja para wykłada
       *[no] wykładasz
        } w rozdaniu, muszą { $opening ->
        [meld] zawierać ogon, który sam daje
       *[move] razem dać
        } { $minimum ->
        [scale] minimum zależne od dotychczasowego wyniku
       *[other] co najmniej { $minimum } punktów
        }. Premie się nie liczą. { $concealed-opens ->
        [on] Minimum nie obowiązuje, gdy po wyłożeniu zostaje ci najwyżej jedna karta, chyba że
            bierzesz przy tym stos odkryty.
       *[off] {""}
        }
    .row-negative = { $minimum ->
        [scale] Wynik ujemny | 15
       *[other] {""}
        }
    .row-low = { $minimum ->
        [scale] Od 0 do 1495 | 50
       *[other] {""}
        }
    .row-middle = { $minimum ->
        [scale] Od 1500 do 2995 | 90
       *[other] {""}
        }
    .row-high = { $minimum ->
        [scale] 3000 i więcej | 120
       *[other] {""}
        }

canasta-rules-pile = Branie stosu odkrytego
    .take = Stos możesz wziąć tylko wtedy, gdy na wierzchu leży karta naturalna i od razu ją
        wykładasz: do swojego ogona tej wartości albo w nowym ogonie, z co najmniej dwiema kartami z ręki.
        Reszta stosu trafia do ręki dopiero potem, więc do minimum liczy się z niego tylko
        wierzchnia karta. { $lone-take ->
        [off] Mając jedną kartę w ręce, nie można wziąć stosu złożonego z jednej karty.
       *[on] {""}
        }
    .frozen = { $frozen ->
        [always] Stos jest zawsze zamrożony: żeby go wziąć,
       *[wilds] Stos jest zamrożony, gdy leży w nim podpórka albo czerwona trójka, a także dopóki
            { $paired ->
                [yes] twoja para nie ma
               *[no] nie masz
            } żadnego ogona. Żeby go wtedy wziąć,
        } musisz wyłożyć z ręki dwie karty naturalne tej
            wartości co wierzchnia.

canasta-rules-end = Koniec rozdania
    .out = Kończysz rozdanie, wykładając albo odrzucając ostatnią kartę. { $canastas ->
        [1] Potrzebujesz do tego kanasty; bez niej po odrzuceniu musi ci zostać karta.
        [2] Potrzebujesz do tego dwóch kanast; bez nich po odrzuceniu musi ci zostać karta.
       *[0] Nie potrzebujesz do tego kanasty.
        }
    .concealed = Kończysz z ręki, jeśli w jednej kolejce wykładasz się po raz pierwszy i pozbywasz się
        wszystkich kart{ $paired ->
        [yes] , nie dokładając nic do ogonów partnera
       *[no] {""}
        }{ $canastas ->
        [0] .
       *[other] , a wśród nowych ogonów jest kanasta.
        }
    .stock = { $stock-end ->
        [after-turn] Rozdanie kończy się też po kolejce, w której ktoś dobierze ostatnią kartę ze
            stosu zakrytego.
        [play-on] Gdy stos zakryty się wyczerpie, gra trwa, dopóki kolejne osoby biorą stos
            odkryty.{ $frozen ->
                [always] {""}
               *[wilds] {" "}Musisz go wziąć, jeśli nie jest zamrożony, a wierzchnią kartę możesz
                    dołożyć do swojego ogona.
            } Kto go nie bierze, kończy rozdanie.
       *[at-once] Rozdanie kończy się też w chwili, gdy ktoś dobierze ostatnią kartę ze stosu
            zakrytego.
        } { $stock-end ->
        [at-once] {""}
       *[other] Czerwona trójka, za którą nie ma już czego dobrać, kończy je natychmiast.
        }

canasta-rules-score = Punktacja
    .cards = Dodaj wartość wyłożonych kart, odejmij wartość kart pozostałych w ręce i dolicz
        poniższe premie. Jeśli nie masz żadnego ogona, czerwone trójki liczą się na minus.
    .row-natural = Kanasta naturalna (czerwona), bez podpórek | 500
    .row-mixed = Kanasta nienaturalna (czarna) | 300
    .row-wild = { $wild-meld ->
        [on] Kanasta dzika, z samych podpórek | { $wild-bonus }
       *[off] {""}
        }
    .row-red = Każda czerwona trójka | 100
    .row-all-red = Wszystkie cztery czerwone trójki, łącznie | 800
    .row-out = { $out-bonus ->
        [0] {""}
       *[other] Zwykłe zakończenie rozdania | { $out-bonus }
        }
    .row-concealed = Zakończenie z ręki | 200

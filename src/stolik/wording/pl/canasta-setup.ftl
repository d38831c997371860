canasta-game = Kanasta
    .pitch = Zbieraj karty tej samej wartości, przejmuj stos i przez kilka rozdań buduj kanasty.

canasta-preset-basic = Standard
    .summary = Zasady standardowe: bez par i bez limitu podpórek. Skończyć można bez kanasty, więc rozdanie to krótki wyścig.
    .gist = Kanasta nie jest wymagana, więc rozdanie to krótki wyścig.
    .length = około godziny
canasta-preset-polish = Polskie
    .summary = Tak jak zwykle w Polsce: we czworo gra się parami, w ogonie są najwyżej trzy podpórki, a do zakończenia trzeba kanasty.
    .gist = We czworo parami; do zakończenia trzeba kanasty.
    .length = około 45 minut
canasta-preset-classic = Klasyczne
    .summary = Wersja międzynarodowa: bez dzikiej kanasty, z tanimi czarnymi trójkami i liczbą kart zależną od liczby graczy.
    .gist = Wersja międzynarodowa, bez dzikiej kanasty.
    .length = około 45 minut

canasta-option-partners = Czy we czworo gra się parami?
    .example = Miejsca 1 i 3 mają wspólne ogony i punkty, a grają przeciw miejscom 2 i 4.
    .label = { $value ->
        [on] Tak
       *[off] Nie
        }
canasta-option-cards = Ile kart dostaje każdy gracz?
    .example = Im więcej kart, tym łatwiej o pierwsze wyłożenie.
    .label = { $value } kart
canasta-option-draw = Ile kart dobiera się ze stosu zakrytego?
    .example = Gdy dobierasz dwie, a odrzucasz jedną, kart w ręce przybywa.
    .label = { $value ->
        [2] Dwie
       *[1] Jedną
        }
canasta-option-first-black-three = Czy przykrywa się czarną trójkę, która zaczyna stos?
    .example = Pierwsza odkryta karta to 3♠.
    .label = { $value ->
        [covered] Tak, jak podpórkę
       *[stays] Nie, zostaje na wierzchu
        }
canasta-option-max-wilds = Ile podpórek może być w ogonie?
    .example = 9♥ 9♣ 2♠ 2♦ i joker to dwie karty naturalne i trzy podpórki.
    .label = { $value ->
        [2] Najwyżej dwie
        [3] Najwyżej trzy
        [fewer] Mniej niż kart naturalnych
        [half] Nie więcej niż kart naturalnych
       *[none] Bez ograniczeń
        }
canasta-option-wild-meld = Czy wolno wyłożyć ogon z samych podpórek?
    .example = Na początek wystarczą 2♣ 2♦ i joker, a siedem takich kart to dzika kanasta.
    .label = { $value ->
        [off] Nie
       *[on] Tak
        }
canasta-option-wild-bonus = Ile jest warta dzika kanasta?
    .example = Siedem dwójek i jokerów w jednym ogonie, o ile wolno taki wyłożyć.
    .label = { $value } punktów
canasta-option-canastas = Ile kanast trzeba mieć, żeby skończyć rozdanie?
    .example = Możesz wyłożyć wszystko, ale najdłuższy ogon miałby tylko sześć kart.
    .label = { $value ->
        [1] Jedną
        [2] Dwie
       *[0] Nie trzeba żadnej
        }
canasta-option-out-bonus = Jaka jest premia za zakończenie rozdania?
    .example = Odrzucasz ostatnią kartę. Zakończenie z ręki zawsze daje zamiast tego 200 punktów.
    .label = { $value ->
        [100] 100 punktów
       *[0] Żadna
        }
canasta-option-black-three = Ile kosztuje czarna trójka pozostała w ręce?
    .example = Rozdanie się kończy, a ty masz w ręce 3♠.
    .label = { $value } punktów
canasta-option-lone-take = Czy z jedną kartą w ręce wolno wziąć stos z jednej karty?
    .example = Dokładasz jedyną kartę stosu do ogona, odrzucasz swoją i kończysz.
    .label = { $value ->
        [off] Nie
       *[on] Tak
        }
canasta-option-frozen = Czy do wzięcia stosu zawsze trzeba mieć parę?
    .example = Masz ogon dziewiątek, ale ani jednej w ręce, a ktoś odrzuca 9♥.
    .label = { $value ->
        [always] Tak, stos jest zawsze zamrożony
       *[wilds] Tylko gdy jest zamrożony
        }
canasta-option-minimum = Ile punktów trzeba na pierwsze wyłożenie?
    .example = Trzy asy to 60 punktów.
    .label = { $value ->
       *[scale] Od 15 do 120, zależnie od wyniku
        [50] Zawsze 50
        [80] Zawsze 80
        }
canasta-option-opening = Czy minimum można uzbierać z kilku ogonów?
    .example = Potrzebujesz 50 punktów, a masz trzy króle i trzy damy, po 30 punktów.
    .label = { $value ->
        [meld] Nie, musi je dać jeden ogon
       *[move] Tak
        }
canasta-option-concealed-opens = Czy wyłożenie całej ręki naraz zwalnia z minimum?
    .example = Potrzebujesz 120 punktów, a cała ręka jest warta 95.
    .label = { $value ->
        [on] Tak
       *[off] Nie
        }
canasta-option-stock-end = Co się dzieje, gdy skończy się stos zakryty?
    .example = Dobierasz ostatnią kartę i chcesz ją jeszcze wyłożyć.
    .label = { $value ->
        [after-turn] Można dokończyć kolejkę
        [play-on] Gra trwa, dopóki ktoś bierze stos odkryty
       *[at-once] Rozdanie od razu się kończy
        }
canasta-option-target = Do ilu punktów gramy?
    .example = 5000 to kilka rozdań, a 500 często tylko jedno.
    .label = { $value } { $value ->
        [few] punkty
       *[other] punktów
        }

canasta-topic-wilds = Dwójki i jokery
canasta-topic-pile = Stos odkryty
canasta-topic-opening = Pierwsze wyłożenie
canasta-topic-threes = Czarne trójki
canasta-topic-deal = Rozdanie
canasta-topic-end = Zakończenie i wygrana

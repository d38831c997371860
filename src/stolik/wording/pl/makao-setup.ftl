makao-game = Makao
    .pitch = Dokładaj do koloru lub wartości, atakuj sąsiadów i pozbądź się kart przed innymi.

makao-preset-basic = Standard
    .summary = Zasady standardowe: dobrana karta zostaje w ręce, a K♠ może zawrócić kogoś, kto właśnie skończył.
    .gist = Zasady standardowe: dobrana karta zostaje w ręce.
    .length = około 10 minut
makao-preset-popular = Popularne
    .summary = Tak jak w wielu domach: pierwsza karta ratuje, dama na wszystko, a brak „makao” trzeba komuś wytknąć.
    .gist = Jak w wielu domach: pierwsza karta ratuje.
    .length = około 10 minut

makao-option-decks = Iloma taliami gramy?
    .example = Przy dwóch taliach do ataku jest aż osiem dwójek.
    .label = { $value ->
        [1] Jedną
        [2] Dwiema
        [3] Trzema
       *[auto] Jedną na każdych czterech graczy
        }
makao-option-jokers = Ile jokerów jest w każdej talii?
    .example = Joker zagrany jako 2♥ atakuje tak samo jak 2♥.
    .label = { $value ->
        [1] Jeden
        [2] Dwa
        [3] Trzy
       *[0] Ani jednego
        }
makao-option-first-card = Jaka karta może zacząć stos?
    .example = Odkryto 3♠: albo zostaje i nie atakuje, albo odkrywa się następną kartę.
    .label = { $value ->
        [plain] Tylko zwykła
       *[any] Każda oprócz jokera
        }
makao-option-pairs = Czy wolno zagrać naraz dokładnie dwie karty tej samej wartości?
    .example = 8♥ 8♣ w jednym zagraniu.
    .label = { $value ->
        [off] Nie: jedną albo co najmniej trzy
       *[on] Tak
        }
makao-option-runs = Czy wolno grać schodki?
    .example = 6♥ 7♥ 8♥ idą po kolei; 6♥ 10♥ mają tylko wspólny kolor.
    .label = { $value ->
        [steps] Tak, po kolei
        [chain] Tak, w dowolnej kolejności
       *[off] Nie
        }
makao-option-drawn = Czy dobraną kartę wolno od razu zagrać?
    .example = Atakuje cię 2♥, a pierwsza dobrana karta to 2♣, którą można by się obronić.
    .label = { $value ->
        [play] Tak, ale nie podczas ataku
        [saves] Tak, pierwsza karta ratuje
       *[keep] Nie
        }
makao-option-answers = Czy dowolna trójka broni przed dwójką?
    .example = Na 2♥: 2♣ ma tę samą wartość, 3♥ ten sam kolor, 3♣ ani jednego, ani drugiego, a K♥ to król waleczny w tym kolorze.
    .label = { $value ->
        [rank] Nie, tylko dwójka
        [kings] Tylko w kolorze, podobnie jak król waleczny
        [any] Tak, każda dwójka i trójka
        [all] Tak: dwójki, trójki i króle waleczne bronią przed sobą nawzajem
       *[suit] Tylko w kolorze
        }
makao-option-queen = Do czego pasuje dama poza swoim kolorem i wartością?
    .example = Dama pik na 7♥, czyli na zwykłą kartę, albo na waleta kier, czyli na funkcyjną.
    .label = { $value ->
        [wild] Dama na wszystko, wszystko na damę
        [plain] Do niczego więcej
       *[strict] Do każdej zwykłej karty
        }
makao-option-free-demands = Czy asa można położyć na każdą kartę?
    .example = A♠ na 7♥, gdy nie trwa atak, postój ani żądanie.
    .label = { $value ->
        [ace] Tak
        [both] Tak, i waleta też
       *[off] Nie, tylko na ten sam kolor albo asa
        }
makao-option-queen-cancels = Czy dama kasuje atak króla w swoim kolorze?
    .example = Dama kier na K♥ i nikt nie dobiera.
    .label = { $value ->
        [off] Nie
       *[on] Tak
        }
makao-option-king-cancels = Czy zwykły król kasuje atak króla walecznego?
    .example = K♦ na K♥ i nikt nie dobiera.
    .label = { $value ->
        [on] Tak
       *[off] Nie
        }
makao-option-spade-king = Kto gra po ataku królem pik?
    .example = Zagrywasz K♠, a osoba przed tobą dobiera. Potem gra osoba po tobie albo znowu ty.
    .label = { $value ->
        [again] Osoba za zaatakowaną
       *[resume] Osoba za atakującą
        }
makao-option-jack = Czy żądanie waleta dotyczy też osoby, która go zagrała?
    .example = Żądasz siódemek; gdy kolejka do ciebie wróci, siódemka może być potrzebna i tobie.
    .label = { $value ->
        [others] Nie, tylko pozostałych
       *[round] Tak, na końcu
        }
makao-option-ace = Jak długo trwa żądanie asa?
    .example = Żądasz kierów, a następna osoba zamiast zagrać dobiera.
    .label = { $value ->
        [until-met] Aż ktoś zagra ten kolor
       *[next] Jedną kolejkę
        }
makao-option-override = Czym można zmienić żądanie?
    .example = A♣ położony na waleta, który żąda siódemek.
    .label = { $value ->
        [either] Waletem albo asem, bez różnicy
       *[same] Waleta waletem, asa asem
        }
makao-option-call = Co grozi za brak „makao”?
    .example = Zagrywasz przedostatnią kartę i nic nie mówisz.
    .label = { $value ->
        [catch] Pięć kart, jeśli ktoś cię złapie
        [auto] Nic
       *[strict] Od razu pięć kart
        }
makao-option-last-card = Jaką kartą można skończyć?
    .example = Została ci tylko 2♥ i pasuje do stosu.
    .label = { $value ->
        [plain] Tylko zwykłą
       *[any] Każdą
        }
makao-option-pull-back = Czy K♠ może zawrócić kogoś, kto jest po makale?
    .example = Kładziesz ostatnią kartę, a następna osoba zagrywa K♠.
    .label = { $value ->
        [off] Nie
       *[on] Tak
        }
makao-option-finish = Kiedy kończy się gra?
    .example = Jedna z czterech osób skończyła; pozostałe mogą grać o dalsze miejsca.
    .label = { $value ->
        [first] Gdy skończy pierwsza osoba
       *[places] Gdy zostanie jedna osoba
        }

makao-topic-attacks = Dwójki i trójki
makao-topic-queens = Damy
makao-topic-kings = Króle
makao-topic-demands = Walety i asy
makao-topic-turn = Zagrywanie i dobieranie
makao-topic-deck = Talia i jokery
makao-topic-end = Ostatnia karta

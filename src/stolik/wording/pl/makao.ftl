## Refusals

refusal-no-match = { $card } nie pasuje do { $top } ani kolorem, ani wartością.
refusal-queen-needs-plain = { $card } nie pasuje do { $top } ani kolorem, ani wartością, a dama łączy się dowolnie tylko ze zwykłymi kartami: od 5 do 10, K♣ i K♦.
refusal-no-answer = { $card } nie jest odpowiedzią na { $top }. Odeprzyj atak albo weź { card-count }.
refusal-not-a-four = Na czwórkę można położyć tylko czwórkę, a nie { $card }. Zagraj czwórkę albo odczekaj { turn-count }.
refusal-must-wait = Po czwórce nie można dobierać ani pasować. Zagraj czwórkę albo odczekaj { turn-count }.
refusal-no-four = Żadna czwórka nie każe ci teraz czekać.
refusal-not-demanded-suit = As żąda { suit-plural }, a { $card } jest w innym kolorze.
refusal-not-demanded-rank = Walet żąda { rank-plural }, a { $card } ma inną wartość.
refusal-demand-already-met = Ktoś już spełnił żądanie { rank-plural }, więc nie można go zmienić kartą { $card }.
refusal-already-drawn = W tej kolejce nie można już dobierać. Zagraj dobraną kartę albo spasuj.
refusal-pass-without-draw = Teraz nie można spasować. Zagraj kartę albo dobierz.
refusal-nothing-drawn = Zabrakło kart do dobrania, więc możesz tylko spasować.
refusal-only-drawn-card = Po dobraniu wolno zagrać tylko dobraną kartę, { JOKER($card, as: "jokera") }, bez żadnej innej.
refusal-no-pairs = { $cards } to para, a według tych zasad kładzie się jedną kartę danej wartości albo co najmniej trzy.
refusal-last-not-plain = Nie można skończyć kartą { $card }: ostatnia musi być karta od 5 do 10, K♣ albo K♦.
refusal-mixed-kings = Nie można położyć { $card } po { $other }: w odpowiedzi na atak nie łączy się króli walecznych ze zwykłymi.
refusal-not-a-set = Nie można położyć { $card } po { $other }: karty zagrywane razem muszą mieć tę samą wartość.
refusal-no-run-now = Nie można położyć { $card } po { $other }: podczas ataku, postoju i żądania nie gra się schodków.
refusal-not-a-step = Nie można położyć { $card } po { $other }: potrzebna jest ta sama wartość albo, w zwykłej kolejce, sąsiednia karta w tym samym kolorze.
refusal-not-a-chain = Nie można położyć { $card } po { $other }: nie ma ani tej samej wartości, ani tego samego koloru.
refusal-ace-asks-suit = Zagrywając { $card }, trzeba zażądać koloru: dopisz np. „ask H”.
refusal-jack-asks-rank = Kartą { $card } można zażądać tylko wartości od 5 do 10.
refusal-cannot-ask = Kartą { $card } nie można niczego żądać: żądają tylko walet i as.
refusal-ask-what = Podaj, czego żądasz: wartości, np. „ask 7”, albo koloru, np. „ask H”.
refusal-joker-unnamed = Przy jokerze trzeba podać, jaką kartę zastępuje, np. JK=8H.
refusal-only-jokers-name = „{ $text }”: tylko joker może zastępować inną kartę.
refusal-call-not-due = „Makao” mówi się przy jednej karcie w ręce, a po tym zagraniu { $count ->
    [0] nie zostanie ci żadna
    [few] zostaną ci { $count } karty
   *[other] zostanie ci { $count } kart
    }.
refusal-call-with-play = Według tych zasad „makao” mówi się tylko razem z zagraniem przedostatniej karty, np. „play 8H makao”.
refusal-no-call-due = Teraz nie pora na „makao”.
refusal-no-catching = Według tych zasad nie łapie się nikogo na braku „makao”.
refusal-catch-whom = Podaj numer miejsca osoby, którą łapiesz, np. „catch 2”.
refusal-catch-self = Nie możesz złapać siebie. Powiedz „makao”.
refusal-catch-without-cards = Łapać może tylko ktoś, kto ma jeszcze karty.
refusal-nothing-to-catch = { $target } nie ma zaległego „makao”: łapać można tylko tuż po zagraniu bez tego słowa.
refusal-no-first-card = Po rozdaniu nie zostaje w tej talii żadna karta, która mogłaby zacząć stos.
refusal-no-shuffle-due = Wiersz „shuffle:” może stać tylko zaraz po ruchu, w którym tasuje się stos.
refusal-wrong-shuffle = Wiersz „shuffle:” musi zawierać dokładnie tasowane karty: { $cards }.

## Events

makao-event-turned-up = Stos zaczyna się od { $top }{ $count ->
    [0] .
    [one] , a { $cards } wraca pod talię.
   *[other] , a { $cards } wracają pod talię.
    }
makao-event-position = Na wierzchu stosu leży { $top }.
makao-asked = { $asks ->
    [suit] { suit-plural }
   *[rank] { rank-plural }
    }
makao-demands = { $you ->
    [yes] żądasz
   *[no] żąda
    } { makao-asked }
makao-event-play = { who-plays } { JOKER($cards, as: "jokera", for: "jako") }{ $asks ->
    [nothing] {""}
   *[other] {" "}i { makao-demands }
    }{ $call ->
    [yes] . Makao!
   *[no] .
    }
makao-event-drew = { who-draws } { $what }{ $reason ->
    [forgot] {" "}za brak „makao”.
    [caught] {" "}za karę.
   *[other] .
    }
makao-event-pass = { $you ->
    [yes] Pasujesz.
   *[no] { $seat } pasuje.
    }
makao-event-makao = { $you ->
    [yes] Mówisz
   *[no] { $seat } mówi
    }: „Makao!”
makao-event-catch = { $you ->
    [yes] Wołasz
   *[no] { $seat } woła
    }: „{ $target }, stop makao!”
makao-event-attacked = { $you ->
    [yes] Musisz
   *[no] { $seat } musi
    } się bronić albo wziąć { card-count }.
makao-event-cancelled = { $you ->
    [yes] Kasujesz
   *[no] { $seat } kasuje
    } atak.
makao-event-waited = { $you ->
    [yes] Tracisz
   *[no] { $seat } traci
    } kolejkę{ $count ->
    [0] .
   *[other] ; postój potrwa jeszcze { turn-count }.
    }
makao-event-leaving = { $you ->
    [yes] Jesteś
   *[no] { $seat } jest
    } po makale, ale K♠ może to jeszcze zmienić.
makao-event-pulled-back = K♠ uderza wstecz: { $you ->
    [yes] musisz
   *[no] { $seat } musi
    } wziąć { card-count }.
makao-event-out = { $you ->
    [yes] Kończysz
   *[no] { $seat } kończy
    } grę na { $count }. miejscu.
makao-event-shuffled = Po przetasowaniu stosu talia ma { card-count }.
makao-event-forgiven = Brakuje kart, więc { $you ->
    [yes] dobierasz
   *[no] { $seat } dobiera
    } o { card-count } mniej.

## Moves, as labels

makao-move-play = zagraj { JOKER($cards, as: "jokera", for: "jako") }{ $asks ->
    [nothing] {""}
   *[other] , żądaj { makao-asked }
    }{ $call ->
    [yes] , powiedz „makao”
   *[no] {""}
    }
makao-move-draw = dobierz
makao-move-pass = spasuj
makao-move-wait = czekaj
makao-move-makao = powiedz „makao”
makao-move-catch = złap gracza nr { $number }
makao-move-catch-seen = zawołaj „stop makao”

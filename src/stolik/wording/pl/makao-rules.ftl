## Each makao-rules- message is a section; Catalog.sections says how its attributes are read.

makao-packs = { $packs ->
    [1] jedną talią
    [2] dwiema taliami
   *[3] trzema taliami
    }
makao-jokers = { $all-jokers ->
    [0] bez jokerów
    [one] z jednym jokerem
   *[other] z { $all-jokers } jokerami
    }

makao-rules-aim = Cel gry i rozdanie
    .aim = Pozbądź się wszystkich kart przed innymi. { $finish ->
        [first] Gra kończy się, gdy tylko ktoś tego dokona.
       *[places] Kto skończy najwcześniej, wygrywa; pozostali grają o dalsze miejsca, aż zostanie
            jedna osoba.
        }
    .cards = Gra się { makao-packs }{ $decks ->
        [auto] {" "}(jedna przypada na czterech graczy)
       *[other] {""}
        }, { makao-jokers }. Każdy dostaje pięć kart. Reszta leży zakryta: to talia, z której się
            dobiera.
    .start = { $first-card ->
        [plain] Z talii odkrywa się karty, aż trafi się zwykła (od 5 do 10, K♣ albo K♦). Od niej
            zaczyna się stos.
       *[any] Jedną kartę się odkrywa i od niej zaczyna się stos. Nawet jeśli jest funkcyjna, nie
            działa na pierwszą osobę.
        }

makao-rules-turn = Twoja kolejka
    .play = Zagraj kartę w tym samym kolorze albo o tej samej wartości co wierzchnia karta stosu: na
        9♥ pasuje każdy kier i każda dziewiątka.
    .sets = W tym samym zagraniu możesz dołożyć więcej kart tej samej wartości; pasować musi tylko
        pierwsza. { $pairs ->
        [off] Samej pary zagrać nie wolno: kładziesz jedną kartę albo co najmniej trzy.
       *[on] {""}
        }
    .runs = { $runs ->
        [steps] Możesz też grać schodki: kolejna karta może być w kolorze poprzedniej i o jeden
            wyższa lub niższa, np. 6♥ 7♥ 8♥ 8♣. Najniższa jest dwójka, najwyższy as.
        [chain] Możesz też grać schodki: kolejna karta może być dowolną kartą w kolorze poprzedniej,
            np. 6♥ 10♥ 10♣.
       *[off] {""}
        } { $runs ->
        [off] {""}
       *[other] Działają tylko karty jednej wartości, które kończą zagranie. Podczas ataku, postoju
            i żądania schodków nie ma.
        }
    .draw = Jeśli nie możesz albo nie chcesz zagrać, dobierz jedną kartę. { $drawn ->
        [keep] Na tym kończy się twoja kolejka.
       *[other] Potem zagraj tylko tę kartę, o ile pasuje, albo spasuj.
        } Gdy talia się wyczerpie, nową tasuje się ze stosu, zostawiając jego wierzchnią kartę.

makao-rules-cards = Co robią karty
    .row-two = 2 | Następna osoba dobiera dwie karty.
    .row-three = 3 | Następna osoba dobiera trzy karty.
    .row-four = 4 | Następna osoba traci kolejkę.
    .row-plain = 5–10, K♣, K♦ | Zwykłe karty, bez żadnej funkcji.
    .row-jack = W (J) | Walet może żądać wartości od 5 do 10. { $free-demands ->
        [both] Pasuje na każdą kartę, ale nie podczas ataku, postoju ani żądania.
       *[other] {""}
        }
    .row-queen = D (Q) | { $queen ->
        [wild] Dama na wszystko, wszystko na damę, ale nie podczas ataku, postoju ani żądania.
        [plain] Damę dokłada się do koloru lub wartości, jak każdą inną kartę.
       *[strict] Dama pasuje też na każdą zwykłą kartę, a każda zwykła karta na damę, ale nie
            podczas żądania.
        }
    .row-heart-king = K♥ | Król waleczny: następna osoba dobiera pięć kart.
    .row-spade-king = K♠ | Król waleczny: poprzednia osoba dobiera pięć kart.
    .row-ace = A | As żąda koloru. { $free-demands ->
        [off] {""}
       *[other] Pasuje na każdą kartę, ale nie podczas ataku, postoju ani żądania.
        }
    .row-joker = { $jokers ->
        [0] {""}
       *[other] Joker | Zastępuje kartę, którą wskażesz przy zagraniu. Nigdy nie zaczyna stosu.
        }

makao-rules-attacks = Ataki
    .attack = Dwójki, trójki i króle waleczne atakują, a kary się sumują. Zaatakowana osoba gra od
        razu, nawet poza kolejnością. Jeśli odpowie kartą waleczną, cały atak, powiększony o tę
        kartę, idzie dalej.
    .answers = { $answers ->
        [rank] Na dwójkę odpowiada się dwójką, na trójkę trójką, a na króla walecznego królem
            walecznym.
        [any] Na dwójkę lub trójkę odpowiada się dowolną dwójką lub trójką, a na króla walecznego
            królem walecznym.
        [all] Na każdą dwójkę, trójkę i króla walecznego odpowiada się dowolną z tych kart.
        [kings] Odpowiada się kartą waleczną tej samej wartości albo w tym samym kolorze: na 2♥
            pasuje każda dwójka, 3♥ i K♥.
       *[suit] Na dwójkę lub trójkę odpowiada się dwójką lub trójką tej samej wartości albo w tym
            samym kolorze: na 2♥ pasuje każda dwójka i 3♥. Na króla walecznego odpowiada się królem
            walecznym.
        }
    .cancels = { $queen-cancels ->
        [on] Gdy na wierzchu leży król waleczny, dama w jego kolorze kasuje cały atak.
       *[off] {""}
        } { $king-cancels ->
        [on] K♣ lub K♦ położony na króla walecznego kasuje cały atak.
       *[off] {""}
        }
    .draw = { $drawn ->
        [saves] Jeśli nie odpowiadasz, dobierasz najpierw jedną kartę. Pierwsza karta ratuje: gdy
            odpiera atak, możesz ją zagrać. W przeciwnym razie pasujesz i dobierasz resztę.
       *[other] Jeśli nie odpowiadasz, dobierasz wszystkie karne karty i na tym kończy się twoja
            kolejka.
        }
    .kings = Król waleczny nie atakuje, jeśli w tym samym zagraniu przykryje go zwykły król. W
        odpowiedzi na atak nie wolno łączyć jednych z drugimi.
    .after = { $spade-king ->
        [again] Po ataku królem pik gra osoba siedząca za zaatakowaną, czyli zwykle znów ta, która
            go położyła.
       *[resume] Po ataku królem pik gra osoba siedząca za tą, która go położyła. Jeśli wypada na
            zaatakowaną, kolejka przechodzi o jedno miejsce dalej.
        }

makao-rules-fours = Czwórki i postój
    .wait = Na czwórkę odpowiadasz czwórką albo czekasz; dobierać nie wolno. Kto czeka, traci tyle
        kolejek, ile zagrano czwórek.
    .helpless = Podczas postoju nie możesz się bronić: przy ataku dobierasz karty, a nowe czwórki
        wydłużają postój.

makao-rules-demands = Żądania
    .jack = Waletem możesz zażądać wartości od 5 do 10. Przez jedno okrążenie każdy kładzie taką
        kartę albo dobiera{ $jack ->
        [others] , oprócz ciebie.
       *[round] , na końcu także ty.
        }
    .ace = Asem musisz zażądać koloru. { $ace ->
        [until-met] Kolejne osoby dobierają, dopóki któraś nie zagra karty w tym kolorze.
       *[next] Następna osoba kładzie kartę w tym kolorze albo dobiera i na tym żądanie się kończy.
        }
    .override = Dopóki nikt nie spełnił żądania, { $override ->
        [either] można je zmienić dowolnym waletem albo asem.
       *[same] można je zmienić: żądanie waleta innym waletem, a żądanie asa innym asem.
        }

makao-rules-end = „Makao” i koniec gry
    .call = Gdy po zagraniu zostaje ci jedna karta, powiedz „makao”. { $call ->
        [catch] Jeśli zapomnisz, możesz to nadrobić przed następnym ruchem; gdy jednak ktoś złapie
            cię wcześniej, dobierasz pięć kart.
        [auto] Za zapomnienie nie ma kary.
       *[strict] Jeśli zapomnisz, od razu dobierasz pięć kart.
        }
    .last = { $last-card ->
        [plain] Twoja ostatnia karta musi być zwykła.
       *[any] Skończyć możesz każdą kartą, a jej funkcja działa jak zwykle.
        } { $pull-back ->
        [off] Gdy ją położysz, jesteś po makale i wychodzisz z gry.
       *[on] Jesteś wtedy po makale, ale z gry wychodzisz dopiero po następnej kolejce: jeśli ktoś
            zaatakuje cię w niej królem pik, dobierasz karty i grasz dalej.
        }

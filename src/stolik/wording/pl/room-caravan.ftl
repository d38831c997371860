## The deck builder

room-builder-title = Twoja talia
room-builder-shelf = Talie na początek
room-builder-pack = Karty
room-builder-random = Losowa
room-builder-clear = Wyczyść
room-builder-how = Dotykaj kart, żeby ułożyć własną talię. Przeciwnik jej nie zobaczy.
room-builder-add = Dodawaj karty
room-builder-remove = Odkładaj karty
room-builder-copies = { $card }: { $count } w talii
room-builder-count = { $count } { $count ->
    [one] karta
    [few] karty
   *[other] kart
    }
room-builder-complete = Można grać.
room-builder-range = Może być od { $fewest } do { $most }.
room-builder-short = Dodaj jeszcze { $count }.
room-builder-long = Odłóż { $count }.
room-builder-full = Komplet: najpierw odłóż kartę.
room-builder-trimmed = Pominięto powtórzone karty, na które te zasady nie pozwalają.
room-builder-use = Graj tą talią
room-builder-save = Zapisz
room-builder-save-title = Zapisz talię w tej przeglądarce
room-builder-name = Nazwa talii
room-builder-replace = Zastąp talię o tej nazwie
room-builder-delete = Usuń talię „{ $name }”
room-builder-kept = Wybrane karty zostają w edytorze, ale jeszcze nimi nie grasz.
room-builder-restore = Przywróć „{ $name }”

## The caravans

room-caravan-mine = Twoja karawana { $letter }
room-caravan-theirs = { $name }: karawana { $letter }
room-caravan-place = { $caravan }, karta { $place }: { $stack }
room-caravan-stack = { $card }, a na tej karcie { $figures }
room-caravan-status = { $status ->
    [sold] sprzedana
    [tied] remis
    [outbid] przebita
    [over] ponad { $high }
   *[under] cel { $low }–{ $high }
    }
room-caravan-direction = { $direction ->
    [up] rosnąca
   *[down] malejąca
    }
room-caravan-suit = { $suit ->
    [C] trefl
    [D] karo
    [H] kier
   *[S] pik
    }
room-caravan-stock-size = talia: { $count }
room-caravan-stock = Moja talia ({ $count })
room-caravan-stock-title = Twoja talia
room-caravan-stock-note = { $count ->
    [0] Jest pusta. Kto zagra ostatnią kartę i nie wygra, ten przegrywa.
    [one] Do dobrania została jedna karta.
    [few] Do dobrania zostały te { $count } karty, w nieznanej kolejności.
   *[other] Do dobrania zostało tych { $count } kart, w nieznanej kolejności.
    }

## What is asked

room-caravan-ask-opening = Zacznij każdą karawanę kartą liczbową. Cel: { $low }–{ $high }.
room-caravan-ask = Wybierz kartę. Cel: sprzedać dwie karawany za { $low }–{ $high }.
room-caravan-ask-all = Rozstrzygnij trzy pary sumą { $low }–{ $high } i wygraj dwie z nich.
room-caravan-ask-number = Wybierz podświetloną karawanę dla { $card }.
room-caravan-ask-figure = { $figure ->
    [J] { $card } usuwa to, na czym leży.
    [Q] { $card } zmienia kierunek i kolor.
    [K] { $card } podwaja wartość.
   *[JK] Usuwa karty tej wartości (na asie: koloru).
    } Wskaż kartę.
room-caravan-ask-disband = Którą ze swoich karawan usuwasz?
room-caravan-pick = Wybierz, na której karcie położyć figurę.
room-caravan-discard = Odrzuć…
room-caravan-disband = Usuń karawanę…
room-caravan-do = { $verb ->
    [discard] Odrzuć
    [disband] Usuń karawanę { $letter }
   *[play] Zagraj
    }

## What a move would do

room-caravan-confirm = Potwierdź albo zmień wybór.
room-caravan-wins = Tym ruchem wygrywasz!
room-caravan-loses = Uwaga: tym ruchem przegrywasz!
room-caravan-discards = Z gry wypadnie { $card }.
room-caravan-removes = Usuniesz { $cards }.
room-caravan-removes-many = Usuniesz { $count } { $count ->
    [few] karty liczbowe
   *[other] kart liczbowych
    }.
room-caravan-becomes = { $whose ->
    [mine] Twoja karawana { $letter }
   *[theirs] Karawana { $letter } przeciwnika
    } będzie warta { $value }{ $status ->
    [sold] : sprzedana.
    [tied] : remis.
    [outbid] , ale przebita.
    [over] : za dużo.
   *[under] .
    }
room-caravan-turns = { $whose ->
    [mine] Twoja karawana { $letter }
   *[theirs] Karawana { $letter } przeciwnika
    } zmieni się: { $course }.
room-caravan-stays = { $whose ->
    [mine] Twoja karawana { $letter }
   *[theirs] Karawana { $letter } przeciwnika
    } się nie zmieni.

## The end

room-caravan-won-by-sales = { $whose ->
    [mine] Sprzedajesz karawany { $letters }.
   *[other] { $name } sprzedaje karawany { $letters }.
}
room-caravan-won-by-cards = { $whose ->
    [mine] Nie masz już kart.
   *[other] { $name } nie ma już kart.
}
room-caravan-under = poniżej { $low }

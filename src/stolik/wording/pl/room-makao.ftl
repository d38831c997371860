## The board

room-makao-stock = Kart w talii: { $count }
room-makao-from-stock = Wierzchnia karta talii
room-makao-attack = atak
room-makao-attack-of = Atak za { $count } { $count ->
    [one] kartę
    [few] karty
   *[other] kart
    }
room-makao-stop = postój
room-makao-stop-of = Postój na { $count } { $count ->
    [one] kolejkę
    [few] kolejki
   *[other] kolejek
    }
room-makao-demand = żądanie
room-makao-demand-of = Żądanie { $what }
room-makao-asked = { $ask ->
    [5] piątek
    [6] szóstek
    [7] siódemek
    [8] ósemek
    [9] dziewiątek
    [10] dziesiątek
    [C] trefli
    [D] karo
    [H] kierów
   *[S] pików
    }

## Buttons and pickers

room-makao-play = Zagraj
room-makao-draw = Dobierz
room-makao-draw-first = Dobierz pierwszą kartę
room-makao-take = Weź { $count } { $count ->
    [one] kartę
    [few] karty
   *[other] kart
    }
room-makao-pass = Spasuj
room-makao-wait = Czekaj
room-makao-call = Makao!
room-makao-catch = Stop makao!
room-makao-ask = Żądanie: { $what }
room-makao-nothing = nic
room-makao-joker = Jaką kartę zastąpi joker?
room-makao-joker-useless = Nie pasuje tu żadna karta, więc joker też nie.
room-makao-disarms-title = Rezygnujesz z ataku?
room-makao-disarms-why = W zagraniu { $cards } zwykły król przykrywa walecznego, więc nikt nie dobierze kart. Żeby zaatakować, połóż króla walecznego na końcu.
room-makao-play-anyway = Zagraj mimo to
room-makao-think-again = Wróć

## Prompts. { $can } is "yes" when a card can be played.

room-makao-your-turn = Twój ruch: { $can ->
    [yes] zagraj kartę albo dobierz.
   *[no] nic nie pasuje, dobierz kartę.
    }
room-makao-drawn = { $can ->
    [yes] Dobrana karta pasuje. Zagrasz ją?
   *[no] Dobrana karta nie pomaga.
    }
room-makao-attacked = { $can ->
    [yes] Odeprzyj atak albo weź
   *[no] Nie masz obrony: weź
    } { $count } { $count ->
    [one] kartę
    [few] karty
   *[other] kart
    }.
room-makao-stopped = { $can ->
    [yes] Zagraj czwórkę albo odczekaj
   *[no] Nie masz czwórki: odczekaj
    } { $count } { $count ->
    [one] kolejkę
    [few] kolejki
   *[other] kolejek
    }.
room-makao-demanded = Żądanie { $what }: { $can ->
    [yes] zagraj kartę albo dobierz.
   *[no] musisz dobrać.
    }
room-makao-say-it = Masz jedną kartę: mów „makao”, zanim cię złapią!
room-makao-silent = { $name } ma jedną kartę i nie mówi „makao”.
room-makao-may-add = Zagraj albo dołóż kolejną.
room-makao-add-more = Dołóż jeszcze kartę.
room-makao-pick = Czego żądasz?
room-makao-disarms = W ten sposób tracisz atak.
room-makao-one-left = Zostanie ci jedna karta.
room-makao-cancels = To kasuje atak.
room-makao-will-attack = { $name } dostanie atak za { $count }.
room-makao-will-stop = { $name } dostanie { $count } { $count ->
    [one] kolejkę
    [few] kolejki
   *[other] kolejek
    } postoju.
room-makao-will-ask = Żądasz { $what }.

## Badges, announcements and the result

room-makao-place = { $place }. miejsce
room-makao-no-cards = po makale
room-makao-waits = czeka { $count }
room-makao-says-makao = { $name }: Makao!
room-makao-says-out = { $name }: Po makale!
room-makao-caught = { $whose ->
    [mine] Stop makao! Dobierasz za karę.
   *[other] { $name }, stop makao!
    }
room-makao-last-chance = { $name }: Po makale! Ostatnia szansa na { $card }
room-makao-pulled-back = { $whose ->
    [mine] Wracasz do gry!
   *[other] { $name } wraca do gry!
    }
room-makao-places = Miejsca
room-makao-left-with = { $count ->
    [0] bez kart
    [one] 1 karta w ręce
    [few] { $count } karty w ręce
   *[other] { $count } kart w ręce
    }

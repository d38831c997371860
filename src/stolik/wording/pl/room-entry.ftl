## Bots' levels

room-level-random = Losowy
room-level-easy = Łatwy
room-level-normal = Zwykły
room-level-strong = Mocny

## The first screen

room-entry-loading = Chwileczkę…
room-entry-home = Wszystkie gry
room-entry-gone = Nie ma tu stolika
room-entry-gone-why = Link może być niepełny. Poproś o niego jeszcze raz albo o krótki kod stolika.
room-entry-failed = Nie udało się wczytać stolika
room-entry-again = Spróbuj ponownie
room-home-players = { $least }–{ $most } { $most ->
    [few] osoby
   *[other] osób
    }
room-home-players-exactly = { $count ->
    [2] dla dwojga
    [few] { $count } osoby
   *[other] { $count } osób
    }
room-home-play = Graj
room-home-play-label = Graj z botami: { $game }
room-home-friends = Ze znajomymi
room-home-friends-label = Ze znajomymi: { $game }
room-home-set-up = Zasady i boty: { $game }
room-home-rules = Zasady: { $game }
room-home-house-rules = Z twoimi zasadami domowymi ({ $count }).
room-home-learn = Nauka gry
room-home-lessons = Lekcje { $done }/{ $count }
room-home-code = Masz kod stolika?
room-home-join = Dołącz
room-home-unnamed = Gracz

## The invitation

room-invitation-title = Zaproś znajomych
room-invitation-code = Kod stolika
room-invitation-where = Zeskanuj albo wpisz na { $address }
room-invitation-qr = Kod QR z linkiem do stolika
room-invitation-link = Link do stolika
room-invitation-copy = Kopiuj
room-invitation-copied = Link skopiowany.
room-invitation-copy-by-hand = Link jest zaznaczony: skopiuj go z pola.
room-invitation-share = Udostępnij link
room-invitation-text = Chodź na karty!
room-invitation-local-only = Ten link działa tylko na tym komputerze. Aby wpuścić telefony z twojej sieci, uruchom Stolik ponownie poleceniem:

## Sitting down

room-sit-title = Dosiądź się
room-sit-another = Kolejna osoba na tym urządzeniu
room-sit-your-name = Twoje imię
room-sit-their-name = Imię
room-sit-down = Usiądź
room-sit-queue = Czekaj na miejsce
room-sit-full = Wszystkie miejsca są zajęte. Możesz kibicować albo poczekać na miejsce.
room-sit-rename = Zmień imię
room-sit-save = Zapisz

## Seats

room-lobby-seats = Przy stoliku
room-lobby-seat = Miejsce { $number }
room-lobby-seat-menu = Zmień miejsce { $number }
room-lobby-empty = Wolne miejsce
room-lobby-you = ty
room-lobby-here = na tym urządzeniu
room-lobby-host = gospodarz
room-lobby-host-lent = zastępuje gospodarza
room-lobby-bot = Bot
room-lobby-level = Poziom: { $name }
room-lobby-add-bot = Bot na miejsce { $number }
room-lobby-add-seat = Dodaj miejsce
room-lobby-earlier = Przesuń wyżej
room-lobby-later = Przesuń niżej
room-lobby-free = Zwolnij miejsce
room-lobby-remove = Usuń miejsce
room-lobby-leave = Odejdź od stolika
room-lobby-wins = { $count } { $count ->
    [one] wygrana
    [few] wygrane
   *[other] wygranych
    }
room-lobby-partner = W parze z tobą
room-lobby-pair = { $one } i { $other }
room-lobby-versus = kontra
room-lobby-waiting = Czekają na miejsce
room-lobby-decks = { $count ->
    [one] Twoja talia
   *[other] Wasze talie
    }
room-lobby-own-deck = Własna
room-lobby-deck-unfit = Twoja talia nie pasuje do tych zasad, więc dostajesz gotową. Własna nie przepada.
room-lobby-start = Zacznij grę
room-lobby-start-present = Zacznij grę w { $count } { $count ->
    [few] osoby
   *[other] osób
    }
room-lobby-too-few = Zaproś kogoś albo dodaj bota, żeby zacząć.
room-lobby-host-starts = Grę rozpocznie { $name }.
room-lobby-no-host = Kto pierwszy usiądzie, zostaje gospodarzem.
room-lobby-results = Rozegrane partie
room-lobby-won = Wygrana: { $names }
room-lobby-nobody-won = Bez zwycięzcy

## The game and its rules

room-lobby-game = Gra i zasady
room-lobby-which-game = Gra
room-lobby-preset = Zasady
room-lobby-short = Krótka gra
room-rules-in-force = Obowiązujące zasady
room-rules-house = Zasady domowe
room-rules-more = Pozostałe zasady ({ $count })
room-rules-read = Opis zasad
room-rules-changed = zmienione
room-rules-reset = Cofnij zmiany
room-rules-done = Gotowe

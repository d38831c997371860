## The lobby, and the dialogs that open from it and from the menu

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
room-sit-title = Dosiądź się
room-sit-another = Kolejna osoba na tym urządzeniu
room-sit-your-name = Twoje imię
room-sit-their-name = Imię
room-sit-down = Usiądź
room-sit-queue = Czekaj na miejsce
room-sit-full = Wszystkie miejsca są zajęte. Możesz kibicować albo poczekać na miejsce.
room-sit-rename = Zmień imię
room-sit-save = Zapisz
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
room-invitation-lasting = Link jest stały i daje miejsce wśród stałych graczy. Kod wpuszcza tylko gościa na ten wieczór.
room-sit-again = { $name }: usiądź
room-lobby-resting = Jeszcze nie przy stole: { $names }
room-club-open = Tabela i historia
room-club-open-what = Także notes i ustawienia stolika
room-club-name-it = Nazwij ten stolik
room-club-name-why = Zapamięta graczy i wasze zasady na następny raz, pod prywatnym linkiem.
room-club-name = Nazwa stolika
room-chat-title = Czat
room-slow-told = Gra korespondencyjna: na nieobecnych czekamy { $days ->
    [one] jeden dzień
   *[other] { $days } dni
}.
room-settings-title = Ustawienia
room-settings-language = Język: polski
room-settings-four-colours = Talia czterobarwna
room-settings-four-colours-note = Każdy kolor w innej barwie
room-settings-courts = Polskie figury
room-settings-courts-note = W, D i K zamiast J, Q i K
room-settings-sound = Dźwięk
room-settings-vibration = Wibracje
room-settings-signal-note = Gdy przychodzi twoja kolej
room-settings-forced = Automatyczne ruchy
room-settings-forced-note = Dobieranie i postój, gdy nie ma wyboru
room-settings-one-tap = Zagranie jednym dotknięciem
room-settings-one-tap-note = Bez potwierdzania, gdy nie ma już nic do wyboru
room-settings-pace = Tempo botów
room-settings-pace-choice = { $pace ->
    [slow] Wolne
    [fast] Szybkie
   *[normal] Zwykłe
}
room-pass-move = Przejdź na inne urządzenie
room-pass-move-how = Zeskanuj kod albo otwórz link na drugim urządzeniu. Tutaj zostanie tylko podgląd gry.
room-pass-give = Przywróć komuś miejsce
room-pass-give-whom = Komu z nieobecnych dać nowy link do miejsca? Wszyscy się o tym dowiedzą.
room-pass-give-how = { $name } skanuje kod albo otwiera link i wraca na swoje miejsce od następnego rozdania. Do tego czasu gra bot.
room-pass-private = Działa raz, przez { $minutes } min. Kto go otworzy, dostaje miejsce i karty.
room-pass-no-cards = Działa raz, przez { $minutes } min, i nie pokazuje kart, które już rozdano.
room-pass-link = Prywatny link
room-pass-qr = Kod QR z prywatnym linkiem
room-lobby-others-to-come = Pozostali dostaną miejsca, gdy otworzą stolik.

## Somebody is away

room-away = poza stołem
room-away-stand-in = gra bot
room-away-waiting = { $name } jest poza stołem.
room-away-let-bot = Niech zagra bot
room-notice-seat-offered = { $whose ->
    [mine] Gospodarz udostępnia link do twojego miejsca.
   *[other] { $name } dostaje od gospodarza link do swojego miejsca.
}
room-notice-seat-given-back = { $whose ->
    [mine] Wracasz na swoje miejsce.
   *[other] { $name } wraca do gry na innym urządzeniu.
}
room-notice-new-host = { $whose ->
    [mine] Teraz ty jesteś gospodarzem.
   *[other] Gospodarzem jest teraz { $name }.
}
room-notice-timed-out = { $whose ->
    [mine] Czas minął, więc bot zagrał za ciebie.
   *[other] { $name } nie mieści się w czasie, więc ruch wykonuje bot.
}
room-log-earlier-game = Partia { $number }: { $text }

## Another device

room-pass-move = Przejdź na inne urządzenie
room-pass-move-how = Zeskanuj kod albo otwórz link na drugim urządzeniu. Tutaj zostanie tylko podgląd gry.
room-pass-give = Przywróć komuś miejsce
room-pass-give-whom = Kto potrzebuje nowego linku do swojego miejsca? Wszyscy się o tym dowiedzą.
room-pass-give-how = { $name } skanuje kod albo otwiera link i wraca na swoje miejsce.
room-pass-private = Działa raz, przez { $minutes } min. Kto go otworzy, dostaje miejsce i karty.
room-pass-link = Prywatny link
room-pass-qr = Kod QR z prywatnym linkiem
room-pass-refused = Ten link nie działa
room-unseated-title = Nie masz tu już miejsca
room-unseated-moved = { $name } gra teraz na innym urządzeniu. Jeśli to pomyłka, gospodarz może przywrócić miejsce.
room-unseated-unknown = Twoje miejsce przeniesiono na inne urządzenie albo zwolniono. Jeśli to pomyłka, daj znać gospodarzowi.
room-life-understood = Rozumiem

## Ending early

room-end-title = Zakończ grę wcześniej
room-end-how = Gra skończy się bez zwycięzcy, gdy wszyscy się zgodzą. Nie czekamy na osobę, której nie ma od dwóch minut.
room-end-asked = { $name } proponuje zakończyć partię bez zwycięzcy.
room-end-waiting = Czekamy, aż wszyscy zgodzą się na zakończenie…
room-end-agree = Zakończ grę
room-end-refuse = Grajmy dalej
room-end-dropped = Gramy dalej.
room-end-done = Partia przerwana
room-end-done-why = Za zgodą graczy, bez zwycięzcy.

## The turn clock

room-clock-title = Czas na ruch
room-clock-how = Gdy komuś skończy się czas, ruch wykona bot.
room-clock-off = Bez limitu
room-clock-seconds = { $seconds } s
room-clock-minutes = { $n } min
room-clock-hurry = Masz jeszcze { $seconds } s na ruch.

## The first screen

room-unfinished-title = Niedokończone partie
room-unfinished-your-turn = Twój ruch
room-unfinished-setup = Przed grą
room-unfinished-all = Wszystkie ({ $count })

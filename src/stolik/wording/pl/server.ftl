## What the room refuses.

refusal-token-needed = Potrzebny jest token miejsca, wysłany jako „Authorization: Bearer …”.
refusal-key-too-short = Idempotency-Key musi mieć co najmniej { $least } { $least ->
    [few] znaki
   *[other] znaków
    }, bo kto go zgadnie, ten przejmie miejsce.
refusal-token-unknown = Ten token nie daje miejsca przy tym stoliku.
refusal-host-only = To może zrobić tylko gospodarz.
refusal-not-seated = Nie masz miejsca w tej grze.
refusal-no-such-table = Nie ma takiego stolika. Sprawdź link.
refusal-no-such-code = Żaden stolik nie ma takiego kodu.
refusal-no-such-game = Przy tym stoliku nie było takiej gry.
refusal-no-such-route = Pod tym adresem nic nie ma.
refusal-wrong-method = Ten adres nie przyjmuje takiej metody.
refusal-bad-request = Zapytanie ma błąd w { $text }: { $cause }.
refusal-socket-message = Gniazdo przyjmuje tylko obiekt JSON z polem „token”.
refusal-table-full = Wszystkie miejsca przy tym stoliku są zajęte.
refusal-old-version = Przy stoliku coś się już zmieniło; jest teraz wersja { $number }.
refusal-not-started = Gra jeszcze się nie zaczęła.
refusal-already-started = Gra już się zaczęła.
refusal-game-not-over = Gra jeszcze się nie skończyła.
refusal-too-few-players = Do tej gry potrzeba co najmniej { $count } graczy.
refusal-nothing-to-take-back = Nie ma ruchu do cofnięcia.
refusal-people-still-playing = Do wyniku można przejść dopiero wtedy, gdy grają same boty.
refusal-read-only = Obecne zasady nie dopuszczają jednego z ruchów tej gry. Można ją obejrzeć i pobrać, ale nie grać dalej.
refusal-held-for-catch = Chwileczkę: można jeszcze powiedzieć „makao” albo złapać gracza.
refusal-unknown-seat = „{ $text }” to nie rodzaj miejsca. Do wyboru: { $choices }.
refusal-unknown-phrase = „{ $text }” nie należy do zwrotów przy tym stoliku.
refusal-own-name-length = Imię musi mieć od 1 do { $most } znaków.
refusal-own-name-not-text = Imię nie może zawierać znaków sterujących.
refusal-host-keeps-seat = Miejsca gospodarza nie można oddać.
refusal-database-url = Bazę danych podaje się jako sqlite:///PLIK albo postgresql://UŻYTKOWNIK@HOST/NAZWA.
refusal-database-unusable = Nie można użyć bazy danych { $place }: { $cause }
refusal-database-newer = Tę bazę danych zapisał nowszy Stolik, więc pozostaje nietknięta. Zaktualizuj Stolik, aby ją otworzyć.
refusal-cannot-listen = Stolik nie może nasłuchiwać na „{ $text }”: { $cause }
refusal-port-taken = Port { $number } jest zajęty. Wybierz inny opcją --port.
refusal-not-in-play = Nie toczy się żadna gra.
refusal-nothing-to-answer = Nikt już nie czeka na tę odpowiedź.
refusal-not-away = Ta osoba jest przy stoliku.
refusal-no-such-person = Taka osoba nie ma miejsca przy tym stoliku.
refusal-pass-unknown = Ten link do miejsca został już użyty albo wygasł. Poproś o nowy.
refusal-body-too-large = Zapytanie może mieć najwyżej { $most } kB.
refusal-too-many-requests = Z twojego adresu przychodzi za dużo zapytań. Odczekaj chwilę.
refusal-too-many-tables = Z twojego adresu otwarto za dużo stolików. Spróbuj za minutę.
refusal-too-many-sockets = Limit połączeń z jednego adresu wynosi { $most }.
refusal-too-many-codes = Wpisano za dużo błędnych kodów. Odczekaj minutę albo skorzystaj z linku do stolika.
refusal-bots-busy = Wszystkie mocne boty są zajęte. Wybierz inny poziom albo spróbuj za chwilę.
refusal-hints-off = Podpowiedzi i pamięć kart są przy tym stoliku wyłączone. Może je włączyć gospodarz.
refusal-no-hint-now = Nie udało się teraz przygotować podpowiedzi. Spróbuj za chwilę.
refusal-store-unavailable = Stolik nie może teraz użyć bazy danych; być może dysk jest pełny. Żaden potwierdzony ruch nie przepadł. Spróbuj ponownie.
refusal-table-unreadable = Zapis tego stolika jest uszkodzony, więc nie można go otworzyć.
refusal-needs-extra = Potrzebny jest dodatek. Uruchom: pip install "stolik[{ $extra }]"
refusal-backup-sqlite-only = To polecenie kopiuje bazę SQLite. Dla PostgreSQL użyj pg_dump.
refusal-backup-no-room = Pod ścieżką { $place } nie ma bazy danych Stolika.
refusal-backup-exists = Plik { $place } już istnieje i pozostaje bez zmian.
refusal-not-json = Treść musi być w formacie JSON, z nagłówkiem „Content-Type: application/json”.

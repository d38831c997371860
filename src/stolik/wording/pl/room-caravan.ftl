## The deck builder

room-deck-title = Twoja talia
room-deck-shelf = Talie na początek
room-deck-pack = Karty
room-deck-random = Losowa
room-deck-clear = Wyczyść
room-deck-how = Dotykaj kart, żeby ułożyć własną talię. Przeciwnik jej nie zobaczy.
room-deck-add = Dodawaj karty
room-deck-remove = Odejmuj karty
room-deck-copies = { $card }: { $count } w talii
room-deck-count = { $count } { $count ->
    [one] karta
    [few] karty
   *[other] kart
    }
room-deck-complete = Można grać.
room-deck-range = Może być od { $fewest } do { $most }.
room-deck-short = Dodaj jeszcze { $count }.
room-deck-long = Odłóż { $count }.
room-deck-full = Komplet: najpierw odłóż kartę.
room-deck-trimmed = Pominięto powtórzone karty, na które te zasady nie pozwalają.
room-deck-use = Graj tą talią
room-deck-save = Zapisz
room-deck-save-title = Zapisz talię w tej przeglądarce
room-deck-name = Nazwa talii
room-deck-replace = Zastąp talię o tej nazwie
room-deck-delete = Usuń talię „{ $name }”

## Hints and card memory.

room-hint-others = Inne ruchy
room-hint-close = Zamknij podpowiedź
room-hints-switch = { $allowed ->
    [true] Dotknij, aby je wyłączyć.
   *[false] Dotknij, aby włączyć je wszystkim.
    }
room-hints-host-decides = Decyduje gospodarz.

room-memory-title = Pamięć kart
room-memory-switch = { $shown ->
    [true] Ukryj pamięć kart
   *[false] Pokaż pamięć kart
    }
room-memory-note = Do ćwiczeń: które karty już zeszły
room-memory-caption = Karty, które zeszły{ $copies ->
    [0] {""}
    [1] {" "}(✕)
   *[other] {" "}(✕: wszystkie)
    }
room-memory-gone = Zeszły
room-memory-known = Na pewno mają w ręce
room-memory-out-of = { $count } z { $copies }

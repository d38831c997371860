## Hints and card memory.

room-hint-others = Other moves
room-hint-close = Close the hint
room-hints-switch = { $allowed ->
    [true] Tap to turn them off.
   *[false] Tap to turn them on for everyone.
    }
room-hints-host-decides = The host decides.

room-memory-title = Card memory
room-memory-switch = { $shown ->
    [true] Hide card memory
   *[false] Show card memory
    }
room-memory-note = For practice: which cards have gone
room-memory-caption = Cards gone{ $copies ->
    [0] {""}
    [1] {" "}(✕)
   *[other] {" "}(✕: every copy)
    }
room-memory-gone = Gone
room-memory-known = Known to be in hand
room-memory-out-of = { $count } of { $copies }

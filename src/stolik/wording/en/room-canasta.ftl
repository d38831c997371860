## The score sheet

room-canasta-sheet-title = Points for deal { $number }
room-canasta-sheet-melded = Melded cards
room-canasta-sheet-canastas = Canastas
room-canasta-sheet-red-threes = Red threes
room-canasta-sheet-going-out = Going out
room-canasta-sheet-hands = Left in hand
room-canasta-sheet-total = This deal
room-canasta-sheet-before = Before
room-canasta-sheet-score = Score
room-canasta-sheet-count-cards = { $count } cards
room-canasta-sheet-count-natural = { $count } red
room-canasta-sheet-count-mixed = { $count } black
room-canasta-sheet-count-wild = { $count } wild
room-canasta-sheet-count-threes = { $count ->
    [one] 1 three
   *[other] { $count } threes
    }
room-canasta-sheet-count-no-meld = { $count }, with no meld
room-canasta-sheet-heading = The deal is over
room-canasta-sheet-read = Next deal

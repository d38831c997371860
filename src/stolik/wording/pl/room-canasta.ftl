## The score sheet

room-canasta-sheet-title = Punkty za rozdanie { $number }
room-canasta-sheet-melded = Wyłożone karty
room-canasta-sheet-canastas = Kanasty
room-canasta-sheet-red-threes = Czerwone trójki
room-canasta-sheet-going-out = Zakończenie
room-canasta-sheet-hands = Karty w ręce
room-canasta-sheet-total = To rozdanie
room-canasta-sheet-before = Wcześniej
room-canasta-sheet-score = Razem
room-canasta-sheet-count-cards = { $count } { $count ->
    [few] karty
   *[other] kart
    }
room-canasta-sheet-count-natural = { $count } { $count ->
    [one] czerwona
    [few] czerwone
   *[other] czerwonych
    }
room-canasta-sheet-count-mixed = { $count } { $count ->
    [one] czarna
    [few] czarne
   *[other] czarnych
    }
room-canasta-sheet-count-wild = { $count } dzika
room-canasta-sheet-count-threes = { $count } { $count ->
    [one] trójka
   *[other] trójki
    }
room-canasta-sheet-count-no-meld = { $count }, bez ogona
room-canasta-sheet-heading = Koniec rozdania
room-canasta-sheet-read = Następne rozdanie

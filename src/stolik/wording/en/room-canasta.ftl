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
room-canasta-sheets = Score sheets
room-canasta-no-sheets = The first sheet comes when this deal ends.
room-canasta-sheet-heading = The deal is over
room-canasta-sheet-read = Next deal
room-canasta-sheet-table = Table
room-canasta-sheet-show = Score sheet

## The table

room-canasta-you = You
room-canasta-we = We
room-canasta-partner = partner
room-canasta-side = { $name }: { $score } points
room-canasta-this-deal = { $points } on the table in this deal
room-canasta-red-threes = red threes: { $count }
room-canasta-minimum = { $minimum } points to open
room-canasta-count = { $points } of { $minimum } to open
room-canasta-ranks = { $rank ->
    [3] threes
    [4] fours
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
    [9] nines
    [10] tens
    [J] jacks
    [Q] queens
    [K] kings
    [A] aces
   *[wild] wild cards
    }
room-canasta-meld = Meld of { $name }: { $count } { $count ->
    [one] card
   *[other] cards
    }
room-canasta-wilds = { $count } wild
room-canasta-staged = { $count } not yet laid
room-canasta-kind = { $kind ->
    [natural] red
    [mixed] black
   *[wild] wild
    }
room-canasta-canasta = { $kind ->
    [natural] red
    [mixed] black
   *[wild] wild
    } canasta
room-canasta-made = { $kind ->
    [natural] Red
    [mixed] Black
   *[wild] Wild
    } canasta!
room-canasta-place-wild = Put it here. { $meld }
room-canasta-stock = Stock: { $count } { $count ->
    [one] card
   *[other] cards
    }
room-canasta-pile = Pile: { $count } { $count ->
    [one] card
   *[other] cards
    }, { $top } on top{ $frozen ->
    [yes] , frozen
   *[no] {""}
    }
room-canasta-pile-empty = Pile: empty
room-canasta-frozen = frozen
room-canasta-see = look
room-canasta-look = { $frozen ->
    [yes] Look through the frozen pile
   *[no] Look through the pile
    }
room-canasta-pile-title = The pile
room-canasta-pile-order = { $count ->
    [one] One card.
   *[other] { $count } cards, from the top down.
    }

## What is asked, and the buttons

room-canasta-ask-begin = Your turn: { $may ->
    [either] draw, or take the pile.
    [take] take the pile.
   *[draw] draw from the stock.
    }
room-canasta-ask-meld = Choose cards to meld, or one to discard.
room-canasta-ask-discard = Choose a card to discard.
room-canasta-ask-single = { $may ->
    [add] Add { $card } to its meld, or discard it.
    [place] Tap a lit meld for { $card }, or choose more cards.
    [group] Choose more cards for a meld, or discard { $card }.
    [freeze] Discarding { $card } freezes the pile.
   *[discard] Discarding { $card } ends your turn.
    }
room-canasta-ask-where = Where does { $card } go? Tap a lit meld.
room-canasta-ask-more = Choose the cards to meld.
room-canasta-keeps-group = Finish the move that you have begun, or cancel it first.
room-canasta-ready-meld = { $points } points. { $count ->
    [0] With this you go out.
    [one] You keep one card.
   *[other] You keep { $count } cards.
    }
room-canasta-ready-take = { $points } points{ $count ->
    [0] .
    [one] , and one card for your hand.
   *[other] , and { $count } cards for your hand.
    }
room-canasta-draw = Draw
room-canasta-end-deal = End the deal
room-canasta-take = Take the pile
room-canasta-lay = Meld
room-canasta-add = Add to { $ranks }
room-canasta-discard = Discard { $card }

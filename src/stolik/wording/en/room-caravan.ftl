## The deck builder

room-deck-title = Your deck
room-deck-shelf = Decks to start from
room-deck-pack = Cards
room-deck-random = Random
room-deck-clear = Clear
room-deck-how = Tap the cards to make a deck of your own. Your opponent never sees it.
room-deck-add = Add copies
room-deck-remove = Remove copies
room-deck-copies = { $card }: { $count } in the deck
room-deck-count = { $count } { $count ->
    [one] card
   *[other] cards
    }
room-deck-complete = Ready to play.
room-deck-range = From { $fewest } to { $most } will do.
room-deck-short = Add { $count } more.
room-deck-long = Take { $count } out.
room-deck-full = Full: take a card out first.
room-deck-trimmed = Copies that these rules do not allow were left out.
room-deck-use = Use this deck
room-deck-save = Save
room-deck-save-title = Save the deck in this browser
room-deck-name = Deck name
room-deck-replace = Replace the deck of this name
room-deck-delete = Delete “{ $name }”

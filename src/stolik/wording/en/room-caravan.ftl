## The deck builder

room-builder-title = Your deck
room-builder-shelf = Decks to start from
room-builder-pack = Cards
room-builder-random = Random
room-builder-clear = Clear
room-builder-how = Tap the cards to make a deck of your own. Your opponent never sees it.
room-builder-add = Add copies
room-builder-remove = Remove copies
room-builder-copies = { $card }: { $count } in the deck
room-builder-count = { $count } { $count ->
    [one] card
   *[other] cards
    }
room-builder-complete = Ready to play.
room-builder-range = From { $fewest } to { $most } will do.
room-builder-short = Add { $count } more.
room-builder-long = Take { $count } out.
room-builder-full = Full: take a card out first.
room-builder-trimmed = Copies that these rules do not allow were left out.
room-builder-use = Use this deck
room-builder-save = Save
room-builder-save-title = Save the deck in this browser
room-builder-name = Deck name
room-builder-replace = Replace the deck of this name
room-builder-delete = Delete “{ $name }”
room-builder-kept = Your picks wait in the builder. They are not in use yet.
room-builder-restore = Bring back “{ $name }”

## The caravans

room-caravan-mine = Your caravan { $letter }
room-caravan-theirs = { $name }'s caravan { $letter }
room-caravan-place = { $caravan }, card { $place }: { $stack }
room-caravan-stack = { $card } with { $figures }
room-caravan-status = { $status ->
    [sold] sold
    [tied] tied
    [outbid] outbid
    [over] over { $high }
   *[under] aim { $low }–{ $high }
    }
room-caravan-direction = { $direction ->
    [up] going up
   *[down] going down
    }
room-caravan-suit = { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
    }
room-caravan-stock-size = stock { $count }
room-caravan-stock = My stock ({ $count })
room-caravan-stock-title = Your stock
room-caravan-stock-note = { $count ->
    [0] It is empty. Whoever plays their last card without winning loses.
    [one] One card is left to draw.
   *[other] These { $count } cards are left to draw, in some order.
    }

## What is asked

room-caravan-ask-opening = First, start each caravan with a number card. Aim: { $low }–{ $high }.
room-caravan-ask = Choose a card. To win, sell two caravans at { $low }–{ $high }.
room-caravan-ask-all = Choose a card. Settle all three pairs at { $low }–{ $high }, and take two.
room-caravan-ask-number = Choose a lit caravan for { $card }.
room-caravan-ask-figure = { $figure ->
    [J] { $card } removes a card.
    [Q] { $card } changes direction and suit.
    [K] { $card } doubles a card.
   *[JK] Removes a rank, or an ace's suit.
    } Choose its target.
room-caravan-ask-disband = Choose one of your caravans to empty.
room-caravan-pick = Choose the card to play on.
room-caravan-discard = Discard…
room-caravan-disband = Disband…
room-caravan-do = { $verb ->
    [discard] Discard
    [disband] Disband { $letter }
   *[play] Play
    }

## What a move would do

room-caravan-confirm = Confirm, or choose again.
room-caravan-wins = This wins the game!
room-caravan-loses = Careful: this loses the game!
room-caravan-discards = Discards { $card }, face down.
room-caravan-removes = Removes { $cards }.
room-caravan-removes-many = Removes { $count } number cards.
room-caravan-becomes = { $whose ->
    [mine] Your
   *[theirs] Your opponent’s
    } caravan { $letter } will be worth { $value }{ $status ->
    [sold] : sold.
    [tied] : a tie.
    [outbid] , but outbid.
    [over] : too much.
   *[under] .
    }
room-caravan-turns = { $whose ->
    [mine] Your
   *[theirs] Your opponent’s
    } caravan { $letter } changes: { $course }.
room-caravan-stays = { $whose ->
    [mine] Your
   *[theirs] Your opponent’s
    } caravan { $letter } will not change.

## The end

room-caravan-won-by-sales = { $whose ->
    [mine] You sold caravans { $letters }.
   *[other] { $name } sold caravans { $letters }.
}
room-caravan-won-by-cards = { $whose ->
    [mine] You ran out of cards.
   *[other] { $name } ran out of cards.
}
room-caravan-under = under { $low }

## Refusals of moves

refusal-opening-needs-number = In your first three turns you must start a caravan with a number card.
refusal-opening-needs-empty = Caravan { $on } is already started. Lay this card on an empty one.
refusal-same-rank = { $card } cannot follow { $top }: they have the same rank.
refusal-caravan-rises = Caravan { $on } is going up, so it needs a card above { $top } or { caravan-suit }{ caravan-also }, not { $card }.
refusal-caravan-falls = Caravan { $on } is going down, so it needs a card below { $top } or { caravan-suit }{ caravan-also }, not { $card }.
refusal-caravan-full = Caravan { $on } is full: it holds at most { $most } number cards.
refusal-caravan-empty = Caravan { $on } is empty, so there is nothing to disband.
refusal-card-full = { $other } is full: a card holds at most { $most } figures.
refusal-queen-not-last = { $card } may go only on a caravan's last number card, which here is { $top }.
refusal-number-on-card = { $card } is a number card, so it goes at the end of your own caravan: write “on A”, “on B” or “on C”.
refusal-figure-on-caravan = { JOKER($card, as: "A joker") } is a figure, so it goes on a card: give seat, caravan and place, as in “on 2B1”.
refusal-no-such-place = Caravan { $on } { $count ->
    [0] is empty
    [one] has only one number card
   *[other] has only { $count } number cards
    }.
refusal-needs-target = Choose where { $card } goes.
refusal-fits-nowhere = { JOKER($card, as: "A joker") } fits nowhere on the table now.
refusal-play-where = Say where { $card } goes: “on A” for a number card, or “on 2B1” for a figure.
refusal-not-a-target = “{ $text }” is not a place on the table. Write A, B or C, or seat, caravan and place, as in 2B1.
refusal-disband-what = Say which of your caravans to disband: A, B or C.

## Refusals of decks and positions

refusal-unknown-deck = There is no ready deck called “{ $text }”. The decks are: { $choices }.
refusal-deck-size = A deck must have exactly { $low } cards, and this one has { $count }.
refusal-open-deck-size = A deck must have { $low } to { $high } cards, and this one has { $count }.
refusal-deck-lacks-numbers = A deck needs at least three number cards, and this one has { $count }.
refusal-first-hand-lacks-numbers = The deck's top eight cards must include three number cards, and they include { $count }.
refusal-decks-not-players = Give two decks, one for each player, not { $count }.
refusal-figure-alone = { $card } is a figure, so it must lie on a number card, as in 10H+KD.
refusal-number-as-figure = { $card } is a number card, so it cannot follow “+”.
refusal-jack-in-position = { $card } cannot lie in a caravan: a jack leaves with the card it removes.

## Events

caravan-suit = { $suit ->
    [C] a club
    [D] a diamond
    [H] a heart
   *[S] a spade
    }
caravan-also = { $also ->
    [C] {" "}or a club
    [D] {" "}or a diamond
    [H] {" "}or a heart
    [S] {" "}or a spade
   *[none] {""}
    }
caravan-event-play = { who-plays } { $cards } on caravan { $on }.
caravan-event-figure = { who-plays } { $cards } on { $other } in { $whose ->
    [your] your
    [other] the opposing
   *[own] { $you ->
        [yes] your
       *[no] their own
        }
    } caravan { $on }.
caravan-event-discard = { who-discards } { $seen ->
    [0] a card face down
   *[other] { $cards }
    }.
caravan-event-disband = { $you ->
    [yes] You disband
   *[no] { $seat } disbands
    } caravan { $on }.
caravan-event-removed = { $cards } { $count ->
    [one] leaves
   *[other] leave
    } the table.
caravan-event-sold = { $you ->
    [yes] You sell
   *[no] { $seat } sells
    } caravan { $on } for { $count }.
caravan-event-unsold = { $you ->
    [yes] Your caravan { $on } is no longer sold.
   *[no] { $seat } loses the sale of caravan { $on }.
    }
caravan-event-out-of-cards = { $you ->
    [yes] You have
   *[no] { $seat } has
    } no cards left.

## Moves, as labels

caravan-move-pick = play { $cards }
caravan-move-play = play { $cards } on caravan { $on }
caravan-move-figure = play { $cards } on card { $place } of caravan { $on }
caravan-move-figure-seen = play { $cards } on { $copies ->
    [1] { $card } in
   *[other] card { $place } of
    } { $whose ->
    [your] your
   *[other] the opposing
    } caravan { $on }
caravan-move-discard = discard { $cards }
caravan-move-disband = disband caravan { $on }

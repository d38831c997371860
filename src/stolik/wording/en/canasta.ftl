canasta-meld = meld of { rank-plural }

## Refusals of moves

refusal-draw-first = Begin your turn by drawing or by taking the pile.
refusal-turn-already-begun = You have already drawn or taken the pile. Now meld, or discard.
refusal-must-take = The stock is empty and { $top } fits your meld, so you must take the pile.
refusal-last-card-needed = You cannot go out yet, so { $card } must be melded to complete your canasta.
refusal-top-not-natural = The pile cannot be taken with { $top } on top: it needs a card from 4 to ace there.
refusal-lone-take = With one card in hand, you cannot take a pile that holds only { $top }.
refusal-pile-frozen = This pile is frozen: you need two natural { rank-plural } from your hand.
refusal-pile-frozen-unopened = Until your side has melded, taking the pile needs two natural { rank-plural } from your hand.
refusal-top-needs-cards = You have no meld for { $top }, so it must be laid with at least two fitting cards from your hand.
refusal-threes-too-early = Black threes are melded only as you go out, and { $at_best ->
    [yes] you cannot go out with them now
   *[no] this would leave you { card-count }
    }.
refusal-below-minimum = Your first meld must be worth { $minimum } points, and { $at_best ->
    [yes] with all that you could add, this makes only { $points }
   *[no] these cards make { $points }
    }.
refusal-meld-below-minimum = To open, one meld alone must be worth { $minimum } points, and { $at_best ->
    [yes] with all that you could add, your best makes only { $points }
   *[no] the best of these makes { $points }
    }.
refusal-needs-canastas = Going out needs { $count ->
    [one] a canasta
   *[other] two canastas
    }, so you must keep two cards, one of them to discard. { $at_best ->
    [yes] Any way to finish this move leaves you fewer
   *[no] This leaves you { $left ->
        [0] none
       *[other] only one
        }
    }.
refusal-no-wild-meld = Under these rules wild cards cannot make a meld of their own.
refusal-wild-with-threes = Black threes are melded without wild cards.
refusal-few-naturals = A { canasta-meld } needs at least two natural cards.
refusal-many-wilds = This { canasta-meld } may hold at most { $most } wild { $most ->
    [one] card
   *[other] cards
    }, not { $count }.
refusal-meld-too-short = A new { canasta-meld } needs at least three cards, and { $at_best ->
    [yes] you have only { $count } for it
   *[no] this one has { $count }
    }.
refusal-wrong-rank = { $card } does not belong in a { canasta-meld }. Put a comma between melds.
refusal-not-wild = { $card } is not wild: only twos and jokers go in the wild meld.
refusal-group-twice = Two groups are for the { canasta-meld }. Write them as one.
refusal-empty-group = One of the groups has no cards. Check the commas and colons.
refusal-unknown-prefix = “{ $text }:” names no meld. Use a rank from 3 to A, or “wild”.
refusal-wilds-need-prefix = Say which meld is to get { $cards }, as in “K: { $cards }” or “wild: { $cards }”.

## Refusals of a record's lines

refusal-deck-during-deal = A new “deck:” cannot come before this deal has ended.
refusal-deck-after-game = The game is over, so no further “deck:” can follow.
refusal-scores-not-sides = “scores:” needs { $sides } numbers, one for each side, and has { $count }.
refusal-score-not-fives = A score is a multiple of 5, and { $number } is not.
refusal-no-such-side = There is no side { $number }: this game has { $count }.
refusal-not-a-red-three = { $card } is not a red three.
refusal-red-three-held = { $card } cannot be in a hand: it belongs on a “red threes N:” line.
refusal-threes-in-position = A starting position cannot have a meld of threes.

## Events

canasta-group = { $cards }{ $shows ->
    [rank] {""}
    [wild] {" "}(wild meld)
   *[nothing] {" "}(with the { rank-plural })
    }
canasta-who-melds = { $you ->
    [yes] You meld
   *[no] { $seat } melds
    }
canasta-side = side { $number }
canasta-result = { $side }: { $total } (total { $score })

canasta-event-new-deal = Deal { $count }: { $you ->
    [yes] you start
   *[no] { $seat } starts
    }.
canasta-event-turned-up = The pile starts with { $cards }{ $count ->
    [one] .
   *[other] , with { $top } on top.
    }
canasta-event-red-three = { $you ->
    [yes] You lay
   *[no] { $seat } lays
    } out a red three, { $cards }.
canasta-event-meld = { canasta-who-melds } { $groups }.
canasta-event-take = { canasta-who-melds } { $groups } to take the pile.
canasta-event-took = { $you ->
    [yes] You take
   *[no] { $seat } takes
    } { card-count } from the pile, melding { $top }.
canasta-event-canasta = { $you ->
    [yes] You complete
   *[no] { $seat } completes
    } a { $canasta ->
    [wild] wild canasta
    [mixed] mixed canasta of { rank-plural }
   *[natural] natural canasta of { rank-plural }
    }!
canasta-event-discard = { who-discards } { $cards }.
canasta-event-went-out = { $you ->
    [yes] You go
   *[no] { $seat } goes
    } out{ $concealed ->
    [yes] {" "}concealed!
   *[no] .
    }
canasta-event-stock-ended = The stock has run out, and the deal is over.
canasta-event-scored = Points for deal { $count } – { $results }.

## Moves, as labels

canasta-move-draw = draw
canasta-move-take = take the pile{ $count ->
    [0] {""}
   *[other] {" "}with { $groups }
    }
canasta-move-meld = meld { $groups }
canasta-move-discard = discard { $cards }
refusal-pad-after-the-end = The game would be over before deal { $number }. Strike that deal out first.
refusal-pad-red-threes = Deal { $number }: there are four red threes, not { $count }.
refusal-pad-black-threes = Deal { $number }: there are four black threes, not { $count }.
refusal-pad-wilds = Deal { $number }: these canastas would take more than the pack’s { $most } wild cards.
refusal-pad-ranks = Deal { $number }: the pack has too few ranks for so many canastas.
refusal-pad-all-points = Deal { $number }: all the cards together are worth only { $most } points. Leave the bonuses out.
refusal-pad-two-out = Deal { $number }: only one side can go out.
refusal-pad-fives = Deal { $number }, { $text }: card points come in fives.
refusal-pad-canasta-cards = Deal { $number }, { $text }: the cards in these canastas alone are worth at least { $least } points. Count them with the cards on the table.
refusal-pad-minimum = Deal { $number }, { $text }: opening took at least { $minimum } points on the table.
refusal-pad-out-canastas = Deal { $number }, { $text }: going out takes { $count ->
    [one] a canasta
   *[other] { $count } canastas
}.
refusal-pad-out-holding = Deal { $number }, { $text }: whoever goes out holds no card.
canasta-pad-natural = Natural canastas
canasta-pad-mixed = Mixed canastas
canasta-pad-wild = Wild canasta
canasta-pad-red-threes = Red threes
canasta-pad-melded = Points for cards on the table, those in canastas too
canasta-pad-held = Points left in hand, black threes aside
canasta-pad-black-threes = Black threes in hand
canasta-pad-out = Went out
canasta-pad-out-0 = no
canasta-pad-out-1 = yes
canasta-pad-out-2 = concealed

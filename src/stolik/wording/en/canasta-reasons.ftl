## Why a move is good, said to its player

canasta-reason-goes-out = You can go out in this turn, and { $players ->
    [one] { $seat } loses
   *[other] your opponents lose
    } points for { card-count } in hand.
canasta-reason-pile-blocked = Nobody can take the pile with { $top } on top, so draw.
canasta-reason-pile-needs-pair = { $whom ->
    [all] The pile is frozen, and you have no natural pair of { rank-plural }
   *[you] Until you have a meld, the pile needs a natural pair of { rank-plural }, and you have none
    }, so draw.
canasta-reason-pile-fits-nothing = You have no { rank-plural }, in hand or melded, to take the pile with, so draw.
canasta-reason-pile-out-of-reach = { $minimum ->
    [0] You cannot take the pile with { $top } on top, so draw.
   *[other] You cannot take { $top } with a legal first meld of { $minimum } points, so draw.
    }
canasta-reason-must-take = The stock is empty and { $top } fits your meld, so you must take the pile.
canasta-reason-takes-pile = { $count ->
    [one] The pile's one card goes straight into a meld.
   *[other] The pile gives you { card-count } at once.
    }
canasta-reason-small-pile = The pile has only { card-count }, and a draw shows nobody what you hold.
canasta-reason-pile-clogs-hand = Taking the pile would leave you { card-count } to get rid of; a draw keeps your hand smaller.
canasta-reason-canasta = This completes a canasta of { rank-plural }, for a bonus of { $points }.
canasta-reason-opens = These cards make { $points } points, and your first meld needs { $minimum }.
canasta-reason-stock-ending = { $count ->
    [0] The stock is empty
   *[other] The stock has only { card-count } left
    }: meld these { $points } points before they count against you.
canasta-reason-opponent-nearly-out = { $seat } has only { card-count } and may go out: meld before your cards count against you.
canasta-reason-builds = Your { canasta-meld } then has { card-count }, { $lacking } short of a canasta.
canasta-reason-melds-points = On the table these cards score { $points } points; in your hand they count against you.
canasta-reason-keeps-wild = Unlike “{ $instead }”, this keeps { $card }: a wild card can complete a canasta later.
canasta-reason-keeps-pair = Unlike “{ $instead }”, this keeps { $cards } in hand: { $frozen ->
    [yes] only a natural pair can take the frozen pile
   *[no] a natural pair can take the pile, even a frozen one
    }.
canasta-reason-keeps-for-meld = This discard spares { $card }, which fits your { canasta-meld }.

## Discards

canasta-reason-last-discard = The deal ends with this discard, and no card of yours costs more than { $card }: { $points } points.
canasta-reason-freezes = { JOKER($card, as: "A joker") } freezes the pile: { $seat } will need a natural pair to take it, even for a meld on the table.
canasta-reason-blocks = { $seat } cannot take the pile with { $card } on top.
canasta-reason-known-pair = This discard is safer than { $card }: { $seat } holds { rank-plural } from an earlier pile, and could take the pile with them.
canasta-reason-fits-their-meld = This discard is safer than { $card }, with which { $seat } could take the pile for the { canasta-meld } on the table.
canasta-reason-safe = { $card } is safe: the cards that you have seen show that { $seat } cannot take the pile with it.
canasta-reason-next-threw = { $seat } discarded { $other } earlier, and so may not want { rank-plural }.
canasta-reason-few-left = { $card } is a small risk: { $seat } can hold at most { $count } of the eight { rank-plural }.
canasta-reason-lone-card = You can spare { $card }: you have no other { rank-plural }, in hand or melded.

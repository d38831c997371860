## Refusals

refusal-no-match = { $card } does not match { $top } in suit or rank.
refusal-queen-needs-plain = { $card } does not match { $top } in suit or rank, and a queen goes freely only with plain cards: 5 to 10, K♣ and K♦.
refusal-no-answer = { $card } does not answer the attack of { $top }. Answer it, or take { card-count }.
refusal-not-a-four = Only a four answers a four, so { $card } cannot be played. Play a four, or wait { turn-count }.
refusal-must-wait = You cannot draw or pass against a four. Play a four, or wait { turn-count }.
refusal-no-four = No four is making you wait.
refusal-not-demanded-suit = The ace demands { suit-plural }, and { $card } is of another suit.
refusal-not-demanded-rank = The jack demands { rank-plural }, and { $card } is not one of them.
refusal-demand-already-met = The demand for { rank-plural } has already been met, so { $card } can no longer replace it.
refusal-already-drawn = You have already drawn. Play the drawn card, or pass.
refusal-pass-without-draw = You cannot pass now. Play a card, or draw.
refusal-nothing-drawn = There was no card to draw, so you can only pass.
refusal-only-drawn-card = After drawing you may play only the drawn card, { $card }, and only alone.
refusal-no-pairs = { $cards } is a pair, and these rules allow one card of a rank or at least three.
refusal-last-not-plain = You cannot finish with { $card }: the last card must be 5 to 10, K♣ or K♦.
refusal-mixed-kings = { $card } cannot follow { $other }: against an attack, battle kings and plain kings do not mix.
refusal-not-a-set = { $card } cannot follow { $other }: cards played together must have the same rank.
refusal-no-run-now = { $card } cannot follow { $other }: there are no runs under an attack, a four or a demand.
refusal-not-a-step = { $card } cannot follow { $other }: it needs the same rank or, in an ordinary turn, the same suit and a rank one up or down.
refusal-not-a-chain = { $card } cannot follow { $other }: it has neither the same rank nor the same suit.
refusal-ace-asks-suit = { $card } must ask for a suit: add, for example, “ask H”.
refusal-jack-asks-rank = { $card } may ask only for a rank from 5 to 10.
refusal-cannot-ask = A play that ends in { $card } asks for nothing: only a jack or an ace does.
refusal-ask-what = Say what you ask for: a rank, as in “ask 7”, or a suit, as in “ask H”.
refusal-joker-unnamed = A joker must name the card it stands for, as in JK=8H.
refusal-only-jokers-name = In “{ $text }”, only a joker could stand for another card.
refusal-call-not-due = “Makao” is said with one card left, and this play leaves you { $count ->
    [0] none
   *[other] { $count }
    }.
refusal-call-with-play = Under these rules “makao” is said only with the play that leaves one card, as in “play 8H makao”.
refusal-no-call-due = You have no “makao” to make up for now.
refusal-no-catching = Under these rules nobody is caught for a missing “makao”.
refusal-catch-whom = Say which seat you catch, as in “catch 2”.
refusal-catch-self = You cannot catch yourself. Say “makao” instead.
refusal-catch-without-cards = Only a player who still holds cards may catch another.
refusal-nothing-to-catch = { $target } cannot be caught: that works only just after a forgotten “makao”.
refusal-no-first-card = After the hands are dealt, this deck has no card that may start the pile.
refusal-no-shuffle-due = A “shuffle:” line comes only right after a move in which the pile is shuffled.
refusal-wrong-shuffle = The “shuffle:” line must hold exactly the shuffled cards: { $cards }.

## Events

makao-event-turned-up = { $top } starts the pile{ $count ->
    [0] .
   *[other] , after { $cards } went under the stock.
    }
makao-event-position = { $top } is on top of the pile.
makao-asked = { $asks ->
    [suit] { suit-plural }
   *[rank] { rank-plural }
    }
makao-demands = { $you ->
    [yes] demand
   *[no] demands
    } { makao-asked }
makao-event-play = { who-plays } { $cards }{ $asks ->
    [nothing] {""}
   *[other] {" "}and { makao-demands }
    }{ $call ->
    [yes] . Makao!
   *[no] .
    }
makao-event-drew = { who-draws } { $what }{ $reason ->
    [forgot] {" "}for not saying “makao”.
    [caught] {" "}as a penalty.
   *[other] .
    }
makao-event-pass = { $you ->
    [yes] You pass.
   *[no] { $seat } passes.
    }
makao-event-makao = { $you ->
    [yes] You say
   *[no] { $seat } says
    } “Makao!”
makao-event-catch = { $you ->
    [yes] You call
   *[no] { $seat } calls
    } out: “{ $target }, you did not say makao!”
makao-event-attacked = { $you ->
    [yes] You face
   *[no] { $seat } faces
    } an attack of { card-count }.
makao-event-cancelled = { $you ->
    [yes] You cancel
   *[no] { $seat } cancels
    } the attack.
makao-event-waited = { $you ->
    [yes] You miss
   *[no] { $seat } misses
    } a turn{ $count ->
    [0] .
   *[other] , with { $count } more to wait.
    }
makao-event-leaving = { $you ->
    [yes] You have
   *[no] { $seat } has
    } no cards left, but K♠ could still change that.
makao-event-pulled-back = K♠ strikes back: { $you ->
    [yes] you
   *[no] { $seat }
    } must take { card-count }.
makao-event-out = { $you ->
    [yes] You finish
   *[no] { $seat } finishes
    } { $count ->
    [1] first
    [2] second
    [3] third
   *[other] { $count }th
    }.
makao-event-shuffled = The pile is shuffled into a new stock of { card-count }.
makao-event-forgiven = The cards have run out, so { $you ->
    [yes] you are
   *[no] { $seat } is
    } let off { card-count }.

## Moves, as labels

makao-move-play = play { $cards }{ $asks ->
    [nothing] {""}
   *[other] , demand { makao-asked }
    }{ $call ->
    [yes] , say “makao”
   *[no] {""}
    }
makao-move-draw = draw
makao-move-pass = pass
makao-move-wait = wait
makao-move-makao = say “makao”
makao-move-catch = catch player { $number }
makao-move-catch-seen = catch the missed “makao”

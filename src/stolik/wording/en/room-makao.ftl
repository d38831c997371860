## The board

room-makao-stock = Cards in the stock: { $count }
room-makao-from-stock = The stock's top card
room-makao-attack = attack
room-makao-attack-of = An attack of { $count } { $count ->
    [one] card
   *[other] cards
    }
room-makao-stop = to wait
room-makao-stop-of = A wait of { $count } { $count ->
    [one] turn
   *[other] turns
    }
room-makao-demand = demand
room-makao-demand-of = A demand for { $what }
room-makao-asked = { $ask ->
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
    [9] nines
    [10] tens
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
    }

## Buttons and pickers

room-makao-play = Play
room-makao-draw = Draw
room-makao-draw-first = Draw the first card
room-makao-take = Take { $count } { $count ->
    [one] card
   *[other] cards
    }
room-makao-pass = Pass
room-makao-wait = Wait
room-makao-call = Makao!
room-makao-catch = Catch!
room-makao-ask = Demand { $what }
room-makao-nothing = none
room-makao-joker = What is the joker?
room-makao-joker-useless = No card would fit here, so a joker cannot either.
room-makao-disarms-title = Give up the attack?
room-makao-disarms-why = In { $cards }, a plain king covers your battle king, so nobody will draw. To attack, lay the battle king last.
room-makao-play-anyway = Play anyway
room-makao-think-again = Go back

## Prompts. { $can } is "yes" when a card can be played.

room-makao-your-turn = Your turn: { $can ->
    [yes] pick a card, or draw.
   *[no] nothing fits, so draw.
    }
room-makao-drawn = { $can ->
    [yes] The drawn card fits. Will you play it?
   *[no] The drawn card does not help.
    }
room-makao-attacked = { $can ->
    [yes] Answer the attack, or take
   *[no] You have no answer: take
    } { $count } { $count ->
    [one] card
   *[other] cards
    }.
room-makao-stopped = { $can ->
    [yes] Play a four, or wait
   *[no] You have no four: wait
    } { $count } { $count ->
    [one] turn
   *[other] turns
    }.
room-makao-demanded = The demand is { $what }: { $can ->
    [yes] pick a card, or draw.
   *[no] you must draw.
    }
room-makao-say-it = One card left: say it before you are caught!
room-makao-silent = { $name } has one card, and has not said makao.
room-makao-may-add = Play, or add another card.
room-makao-add-more = Add another card.
room-makao-pick = What do you demand?
room-makao-disarms = This throws away your attack.
room-makao-one-left = This leaves you one card.
room-makao-cancels = This cancels the attack.
room-makao-will-attack = { $name } will face an attack of { $count }.
room-makao-will-stop = { $name } will face a wait of { $count }.
room-makao-will-ask = You demand { $what }.

## Badges, announcements and the result

room-makao-place = place { $place }
room-makao-no-cards = no cards
room-makao-waits = waits { $count }
room-makao-says-makao = { $name }: Makao!
room-makao-says-out = { $name }: Po makale!
room-makao-caught = { $whose ->
    [mine] You are caught!
   *[other] { $name } is caught!
    }
room-makao-last-chance = { $name }: Po makale! Last chance for { $card }
room-makao-pulled-back = { $whose ->
    [mine] You are pulled back in!
   *[other] { $name } is pulled back in!
    }
room-makao-places = Places
room-makao-left-with = { $count ->
    [0] played every card
    [one] left with 1 card
   *[other] left with { $count } cards
    }

## Why a move is good, said to its player

makao-blow = { $blow ->
    [attack] a draw of { card-count }
   *[wait] a wait of { turn-count }
    }
makao-nearly-out = { $seat } has only { $held ->
    [one] one card
   *[other] { $held } cards
    }

makao-reason-wins = This empties your hand and wins the game.
makao-reason-empties-hand = This empties your hand.
makao-reason-pulls-back = { $seat } is about to go out, but K♠ strikes backwards for { card-count }.
makao-reason-no-play = { $facing ->
    [drawn] The draw gave you nothing that you can play, so pass.
    [attack] You cannot answer the attack of { $top }, so you must draw.
    [four] You cannot answer the four, so you must wait.
    [demand] You cannot meet the demand, so you must draw.
   *[card] None of your cards can be played on { $top }, so you must draw.
    }
makao-reason-calls = Call “Makao” on your last card: silence can cost you { card-count }.
makao-reason-catches = { $seat } has not called “Makao”: the penalty is { card-count }.
makao-reason-cancels = This cancels the attack, so you do not draw { card-count }.
makao-reason-passes-attack = Answer instead of drawing { $owed }: { $seat } then faces a draw of { card-count }.
makao-reason-passes-wait = Pass the four on: { $seat } faces a wait of { turn-count } instead of you.
makao-reason-stops-leader = { makao-nearly-out }, and now faces { makao-blow }.
makao-reason-attacks = { $seat } now faces { makao-blow }.
makao-reason-unanswerable = { $seat } cannot answer this attack for { card-count }: every answer is on the pile or in your hand.
makao-reason-one-play-left = { $count ->
    [one] This leaves you just { $cards }, one play from going out.
   *[other] This leaves you { $cards }, which can all go in one play.
    }
makao-reason-sheds-several = This gets rid of { card-count } at once.
makao-reason-asks-for-own = Ask for { makao-asked }: you still hold { $count } of them.
makao-reason-keeps-joker = Unlike “{ $instead }”, this keeps the joker: it can be any card when you need one most.
makao-reason-keeps-unanswerable = Unlike “{ $instead }”, this keeps { $card }: nobody else holds an answer to it now.
makao-reason-keeps-attack = Unlike “{ $instead }”, this keeps { $card } to attack with: { makao-nearly-out }.
makao-reason-keeps-action = Unlike “{ $instead }”, this keeps { $card }: it { $use ->
    [attack] can make an attack, or answer one
    [wait] can make somebody wait, or save you from waiting
    [suit] lets you ask for a suit
    [rank] lets you ask for a rank
   *[fit] goes on a plain card of any suit
    }.
makao-reason-keeps-set = Unlike “{ $instead }”, this keeps { $cards } together: they can go in one play.
makao-reason-next-drew = Last turn { $seat } drew instead of playing on { $top }, and so may have no { suit-plural }.
makao-reason-stays-in-suit = This leaves { suit-plural } on top, and you hold { $count } more of them.
makao-reason-sheds-loner = Play { $card } while it fits: no other card of yours shares its suit or rank.
makao-reason-plays-on = Play while you can: it takes you down to { card-count }.

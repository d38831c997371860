## Somebody is away

room-away = away
room-away-stand-in = bot plays
room-away-waiting = { $name } is away.
room-away-let-bot = Let a bot stand in
room-notice-seat-offered = { $whose ->
    [mine] The host has made a link to your seat.
   *[other] The host has made a link for { $name } to come back.
}
room-notice-seat-given-back = { $whose ->
    [mine] You have your seat back.
   *[other] { $name } is back, on another device.
}
room-notice-new-host = { $whose ->
    [mine] You are the host now.
   *[other] { $name } is the host now.
}
room-notice-timed-out = { $whose ->
    [mine] Time ran out, so a bot moved for you.
   *[other] Time ran out, so a bot moved for { $name }.
}
room-log-earlier-game = Game { $number }: { $text }

## Another device

room-pass-move = Move to another device
room-pass-move-how = Scan the code or open the link on the other device. This one will then only watch.
room-pass-give = Give a seat back
room-pass-give-whom = Who needs a new link to their seat? Everyone will be told.
room-pass-give-how = { $name } scans the code or opens the link, and is back in the same seat.
room-pass-private = It works once, within { $minutes } min. Whoever opens it gets the seat and its cards.
room-pass-link = Private link
room-pass-qr = QR code of the private link
room-pass-refused = This link gives no seat
room-unseated-title = The seat is no longer here
room-unseated-moved = { $name } now plays on another device. If that is a mistake, the host can give the seat back.
room-unseated-unknown = Your seat was moved to another device, or freed. If that is a mistake, ask the host.
room-life-understood = OK

## Ending early

room-end-title = End the game early
room-end-how = The game ends with no winner, once all agree. Nobody waits for a player who has been away for two minutes.
room-end-asked = { $name } suggests ending the game with no winner.
room-end-waiting = Waiting for everyone to agree to end…
room-end-agree = End the game
room-end-refuse = Play on
room-end-dropped = The game goes on.
room-end-done = Ended early
room-end-done-why = By agreement, with no winner.

## The turn clock

room-clock-title = Turn clock
room-clock-how = When somebody's time runs out, a bot moves for them.
room-clock-off = No limit
room-clock-seconds = { $seconds } s
room-clock-minutes = { $n } min
room-clock-hurry = { $seconds } s left for your move.

## The first screen

room-unfinished-title = Your unfinished games
room-unfinished-your-turn = Your turn
room-unfinished-setup = Not started
room-unfinished-all = Show all { $count }

## Bots' levels

room-level-random = Random
room-level-easy = Easy
room-level-normal = Normal
room-level-strong = Strong

## The first screen

room-entry-loading = One moment…
room-entry-home = All games
room-entry-gone = There is no table here
room-entry-gone-why = The link may be incomplete. Ask for it again, or for the table’s short code.
room-entry-failed = The table did not load
room-entry-again = Try again
room-home-players = { $least }–{ $most } players
room-home-players-exactly = { $count } players
room-home-play = Play
room-home-play-label = Play { $game } against bots
room-home-friends = With friends
room-home-friends-label = With friends: { $game }
room-home-set-up = Rules and bots: { $game }
room-home-rules = Rules: { $game }
room-home-house-rules = With your house rules ({ $count }).
room-home-learn = Learn to play
room-home-lessons = Lessons { $done }/{ $count }
room-home-code = Have a table code?
room-home-join = Join
room-home-unnamed = Player

## The invitation

room-invitation-title = Invite friends
room-invitation-code = Table code
room-invitation-where = Scan, or enter it at { $address }
room-invitation-qr = QR code of the table’s link
room-invitation-link = The table’s link
room-invitation-copy = Copy
room-invitation-copied = Link copied.
room-invitation-copy-by-hand = The link is selected: copy it from its field.
room-invitation-share = Share the link
room-invitation-text = Come and play cards!
room-invitation-local-only = This link works on this computer only. To let in phones on your network, start Stolik again with:

## Sitting down

room-sit-title = Join the table
room-sit-another = Another person on this device
room-sit-your-name = Your name
room-sit-their-name = Name
room-sit-down = Sit down
room-sit-queue = Queue for a seat
room-sit-full = Every seat is taken. You can watch, or queue for a seat.
room-sit-rename = Change name
room-sit-save = Save

## Seats

room-lobby-seats = At the table
room-lobby-seat = Seat { $number }
room-lobby-seat-menu = Change seat { $number }
room-lobby-empty = Empty seat
room-lobby-you = you
room-lobby-here = on this device
room-lobby-host = host
room-lobby-host-lent = stands in for the host
room-lobby-bot = Bot
room-lobby-level = Level of { $name }
room-lobby-add-bot = Add a bot to seat { $number }
room-lobby-add-seat = Add a seat
room-lobby-earlier = Move up
room-lobby-later = Move down
room-lobby-free = Free the seat
room-lobby-remove = Remove the seat
room-lobby-leave = Leave the table
room-lobby-wins = { $count } { $count ->
    [one] win
   *[other] wins
    }
room-lobby-partner = Your partner
room-lobby-pair = { $one } and { $other }
room-lobby-versus = against
room-lobby-waiting = Waiting for a seat
room-lobby-decks = { $count ->
    [one] Your deck
   *[other] Your decks
    }
room-lobby-own-deck = Hand-picked
room-lobby-deck-unfit = Your deck does not fit these rules, so you get a ready one. Yours is kept.
room-lobby-start = Start the game
room-lobby-start-present = Start with { $count } players
room-lobby-too-few = Invite a friend or add a bot to start.
room-lobby-host-starts = { $name } will start the game.
room-lobby-no-host = The first to sit down is the host.
room-lobby-results = Games so far
room-lobby-won = Won by { $names }
room-lobby-nobody-won = No winner

## The game and its rules

room-lobby-game = Game and rules
room-lobby-which-game = Game
room-lobby-preset = Rules
room-lobby-short = Short game
room-rules-in-force = Rules in force
room-rules-house = House rules
room-rules-more = More house rules ({ $count })
room-rules-read = Read the rules
room-rules-changed = changed
room-rules-reset = Undo all changes
room-rules-done = Done

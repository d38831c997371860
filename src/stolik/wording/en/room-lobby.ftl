## The lobby, and the dialogs that open from it and from the menu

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
room-sit-title = Join the table
room-sit-another = Another person on this device
room-sit-your-name = Your name
room-sit-their-name = Name
room-sit-down = Sit down
room-sit-queue = Queue for a seat
room-sit-full = Every seat is taken. You can watch, or queue for a seat.
room-sit-rename = Change name
room-sit-save = Save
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
room-lobby-start = Start the game
room-lobby-start-present = Start with { $count } players
room-lobby-too-few = Invite a friend or add a bot to start.
room-lobby-host-starts = { $name } will start the game.
room-lobby-no-host = The first to sit down is the host.
room-lobby-results = Games so far
room-lobby-won = Won by { $names }
room-lobby-nobody-won = No winner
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
room-invitation-lasting = The link lasts, and makes a member. The code only lets a guest in for the evening.
room-sit-again = { $name }: sit down
room-lobby-resting = Not at the table yet: { $names }
room-club-open = Standings and history
room-club-open-what = With the score pad and the table’s settings
room-club-name-it = Name this table
room-club-name-why = It then keeps its people and house rules for next time, under a private link.
room-club-name = The table’s name
room-chat-title = Chat
room-slow-told = A slow table: whoever is away is waited for, { $days ->
    [one] for a day
   *[other] for { $days } days
}.
room-settings-title = Settings
room-settings-language = Language: English
room-settings-four-colours = Four-colour deck
room-settings-four-colours-note = Each suit in a colour of its own
room-settings-courts = Polish court cards
room-settings-courts-note = W, D and K in place of J, Q and K
room-settings-sound = Sound
room-settings-vibration = Vibration
room-settings-signal-note = When your turn comes
room-settings-forced = Make forced moves for me
room-settings-forced-note = Draw or wait when there is no choice
room-settings-one-tap = One tap plays
room-settings-one-tap-note = With no confirming, when a tap leaves nothing to choose
room-settings-pace = The bots' pace
room-settings-pace-choice = { $pace ->
    [slow] Slow
    [fast] Fast
   *[normal] Normal
}
room-pass-move = Move to another device
room-pass-move-how = Scan the code or open the link on the other device. This one will then only watch.
room-pass-give = Give a seat back
room-pass-give-whom = Who is away and needs a new link to their seat? Everyone will be told.
room-pass-give-how = { $name } scans the code or opens the link, and gets the seat from the next deal. Until then a bot stands in.
room-pass-private = It works once, within { $minutes } min. Whoever opens it gets the seat and its cards.
room-pass-no-cards = It works once, within { $minutes } min, and shows none of the cards already dealt.
room-pass-link = Private link
room-pass-qr = QR code of the private link
room-lobby-others-to-come = The others get their seats as they open the table.

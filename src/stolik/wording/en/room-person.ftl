## A person's own screen

room-me-ratings = Ratings
room-me-no-rating = Finish a game with no hint and no take-back, and your rating shows here.
room-me-rated-games = After { $games } rated { $games ->
    [one] game
   *[other] games
}.{ $provisional ->
    [true] {" "}It is still a rough guess.
   *[false] {""}
}
room-me-rating-chart = { $game }: your rating, game by game, beside the bots’ levels
room-me-next-level = Play a bot: { $level }
room-me-games = Your games
room-me-name-how = For new tables
room-me-saved = Saved.
room-me-devices = Your devices
room-me-device = A device
room-me-this-device = This one
room-me-device-dates = Added on { $added }, last used on { $used }
room-me-revoke = Remove
room-me-revoke-how = It loses your seats and games at once. If somebody else has had it, replace your recovery words too.
room-me-revoke-this = This browser forgets you. You can come back only with your recovery words, or from another device of yours.
room-me-revoked = This device has been removed
room-me-revoked-why = That was done from another device of yours. Your recovery words, or a link from that device, bring it back.
room-me-add-device = Add a device
room-me-add-device-how = Scan the code or open the link on your other device. Your devices and your tables will be told.
room-me-link-terms = It works once, within { $minutes } min. Whoever opens it gets your seats, cards and games.
room-me-add-this = Is this your own link?
room-me-add-this-how = This device will share seats, cards and games with the one that made the link. Go on only if both are yours.
room-me-add-this-do = Add this device
room-me-switch = Somebody has already played here
room-me-switch-how = The seats and games that this browser has now will be gone from it. Only their own recovery words, or another device, bring them back.
room-me-switch-do = Replace them
room-me-news = A device has been added
room-me-news-device = { $device }, { $entrance ->
    [words] by your recovery words
   *[link] by a link
}: { $when }.
room-me-news-what = If that was not you, remove it and replace your recovery words.
room-me-news-fine = That was me
room-me-words = Recovery words
room-me-words-why = Six words bring your seats, games and ratings back if this browser is cleared, or the room gets a new address.
room-me-words-make = Get my words
room-me-words-keep = Write them down, in this order. They are shown only now, and whoever has them gets your seats and cards.
room-me-words-done = I have written them down
room-me-words-replace = Replace the words
room-me-words-replace-how = The old words stop working. Your devices stay.
room-me-words-type = The six recovery words
room-me-back = Played here before?
room-me-back-how = Give your recovery words, or choose “Add a device” on a device that knows you. If you are new, just play: the room remembers you once you sit down.
room-me-back-do = Bring my games back
room-me-other = Not your games?
room-me-forget = Forget me
room-me-forget-how = Your seats, ratings, decks, lessons and messages are deleted, on all your devices. Your name stays only in the games that others keep.
room-me-forget-sure = This cannot be undone.
room-record-open = Open a record
room-record-title = Record
room-record-how = Step through a game, have it reviewed, or play on against bots. Only you see it.
room-record-limit = A record may have up to { $most } kB.
room-record-file = From a file
room-record-paste = Or paste it
room-me-title = Your page

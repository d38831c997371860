pan-game = Pan
    .pitch = Lay as high or higher, and don't be the last to hold cards.
pan-preset-basic = Standard
    .summary = The standard rules: 24 cards, from nine to ace.
    .gist = The standard rules: 24 cards.
    .length = about 5 minutes

pan-rules-aim = The aim
    .aim = The 24 cards from nine to ace are dealt out. The last to hold cards loses.
pan-rules-turn = A turn
    .start = Whoever holds 9♥ starts with it.
    .lay = Lay one card, or four of a kind, as high as the top of the pile or higher.
    .take = Or take three cards from the pile, or as many as there are. 9♥ always stays.

pan-move-play = play { $cards }
pan-move-take = take from the pile

pan-event-play = { who-plays } { $cards }.
pan-event-took = { $you ->
    [yes] You take
   *[no] { $seat } takes
    } { $what }.
pan-event-out = { $you ->
    [yes] You have
   *[no] { $seat } has
    } no cards left.

refusal-pan-nine-starts = The game starts with 9♥.
refusal-pan-nothing-to-take = There is nothing to take: 9♥ stays on the table.
refusal-pan-one-or-four = Lay one card, or four of a kind.
refusal-pan-too-low = { $card } is lower than { $top }.

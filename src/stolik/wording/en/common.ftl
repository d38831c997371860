## Pieces that other messages share. A message passes its variables on to those it names.

player = Player { $number }
listing = { $first } and { $last }
did-you-mean = Did you mean “{ $suggestion }”?

card-count = { $count } { $count ->
    [one] card
   *[other] cards
    }
cards-seen = { card-count } ({ $cards })
turn-count = { $count } { $count ->
    [one] turn
   *[other] turns
    }
rank-plural = { $rank ->
    [2] twos
    [3] threes
    [4] fours
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
    [9] nines
    [10] tens
    [J] jacks
    [Q] queens
    [K] kings
    [A] aces
   *[wild] wild cards
    }
suit-plural = { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
    }

## Who does what. { $you } is "yes" when { $seat } is the reader.

who-plays = { $you ->
    [yes] You play
   *[no] { $seat } plays
    }
who-draws = { $you ->
    [yes] You draw
   *[no] { $seat } draws
    }
who-discards = { $you ->
    [yes] You discard
   *[no] { $seat } discards
    }

## Events of every game

event-dealt = { $you ->
    [yes] You get
   *[no] { $seat } gets
    } { $what }.
event-drew = { who-draws } { $what }.
event-winner = { $you ->
    [yes] You win!
   *[no] { $seat } wins.
    }
event-winners = { $winners } win.
event-your-side-wins = You and { $partners } win!

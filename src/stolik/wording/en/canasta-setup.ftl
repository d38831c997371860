canasta-game = Canasta
    .pitch = Collect cards of equal rank, seize the pile and build canastas over several deals.

canasta-preset-basic = Standard
    .summary = The standard rules: no partners and no limit on wild cards. You may go out with no canasta, so a deal is a short race.
    .gist = No canasta is needed to go out, so a deal is a short race.
    .length = about an hour
canasta-preset-polish = Polish
    .summary = As usually played in Poland: four play in pairs, a meld takes three wild cards at most, and going out needs a canasta.
    .gist = Four play in pairs, and going out needs a canasta.
    .length = about 45 minutes
canasta-preset-classic = Classic
    .summary = The international game: no wild canasta, cheap black threes, and hands that shrink as the table grows.
    .gist = The international game, with no wild canasta.
    .length = about 45 minutes

canasta-option-partners = Do four players play in pairs?
    .example = Seats 1 and 3 share their melds and score, against seats 2 and 4.
    .label = { $value ->
        [on] Yes
       *[off] No
        }
canasta-option-cards = How many cards is each player dealt?
    .example = A larger hand makes the first meld easier.
    .label = { $value } cards
canasta-option-draw = How many cards do you draw from the stock?
    .example = Draw two and discard one, and your hand grows each turn.
    .label = { $value ->
        [2] Two
       *[1] One
        }
canasta-option-first-black-three = Is a black three covered when it starts the pile?
    .example = The first card turned up is 3♠.
    .label = { $value ->
        [covered] Yes, like a wild card
       *[stays] No, it stays on top
        }
canasta-option-max-wilds = How many wild cards may a meld hold?
    .example = 9♥ 9♣ 2♠ 2♦ and a joker are two natural cards and three wild ones.
    .label = { $value ->
        [2] At most two
        [3] At most three
        [fewer] Fewer than its natural cards
        [half] No more than its natural cards
       *[none] Any number
        }
canasta-option-wild-meld = May wild cards make a meld of their own?
    .example = 2♣ 2♦ and a joker start one, and seven such cards are a wild canasta.
    .label = { $value ->
        [off] No
       *[on] Yes
        }
canasta-option-wild-bonus = What does a wild canasta earn?
    .example = Seven twos and jokers in one meld, where such a meld is allowed.
    .label = { $value } points
canasta-option-canastas = How many canastas do you need to go out?
    .example = You could meld your whole hand, but your longest meld would have six cards.
    .label = { $value ->
        [1] One
        [2] Two
       *[0] None
        }
canasta-option-out-bonus = What is the bonus for going out?
    .example = You discard your last card. Going out concealed always earns 200 instead.
    .label = { $value ->
        [100] 100 points
       *[0] None
        }
canasta-option-black-three = What does a black three left in hand cost?
    .example = The deal ends while you hold 3♠.
    .label = { $value } points
canasta-option-lone-take = May a player with one card take a pile of one?
    .example = You add the pile's only card to a meld, discard your own and go out.
    .label = { $value ->
        [off] No
       *[on] Yes
        }
canasta-option-frozen = Do you always need a pair to take the pile?
    .example = You have a meld of nines but no nine in hand, and 9♥ is discarded.
    .label = { $value ->
        [always] Yes, the pile is always frozen
       *[wilds] Only while it is frozen
        }
canasta-option-minimum = How much must your first meld be worth?
    .example = Three aces make 60 points.
    .label = { $value ->
       *[scale] From 15 to 120, by your score
        [50] Always 50
        [80] Always 80
        }
canasta-option-opening = May several melds make up the minimum together?
    .example = You need 50, and hold three kings and three queens, 30 points each.
    .label = { $value ->
        [meld] No, one meld must reach it alone
       *[move] Yes
        }
canasta-option-concealed-opens = Is the minimum waived when you meld your whole hand at once?
    .example = You need 120, and your whole hand melds for 95.
    .label = { $value ->
        [on] Yes
       *[off] No
        }
canasta-option-stock-end = What happens when the stock runs out?
    .example = You draw the last card, and would like to meld it.
    .label = { $value ->
        [after-turn] That turn is finished first
        [play-on] Play goes on while the pile is taken
       *[at-once] The deal ends at once
        }
canasta-option-target = How many points end the game?
    .example = 5000 takes several deals; 500 often just one.
    .label = { $value } points

canasta-topic-wilds = Twos and jokers
canasta-topic-pile = The pile
canasta-topic-opening = The first meld
canasta-topic-threes = Black threes
canasta-topic-deal = The deal
canasta-topic-end = Going out and winning

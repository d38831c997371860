makao-game = Makao
    .pitch = Match the top card, attack your neighbours and be first to empty your hand.

makao-preset-basic = Standard
    .summary = The standard rules: a drawn card stays in the hand, and K♠ can pull back a player who has just finished.
    .gist = The standard rules: a drawn card stays in the hand.
    .length = about 10 minutes
makao-preset-popular = Popular
    .summary = As often played at home: the first card drawn can save you, a queen goes on anything, and a forgotten “makao” must be caught.
    .gist = As often at home: the first card drawn can save you.
    .length = about 10 minutes

makao-option-decks = How many packs are used?
    .example = With two packs there are eight twos to attack with.
    .label = { $value ->
        [1] One
        [2] Two
        [3] Three
       *[auto] One for every four players
        }
makao-option-jokers = How many jokers are in each pack?
    .example = A joker played as 2♥ attacks just as 2♥ does.
    .label = { $value ->
        [1] One
        [2] Two
        [3] Three
       *[0] None
        }
makao-option-first-card = Which card may start the pile?
    .example = 3♠ is turned up: it stays, with no attack, or another card is turned.
    .label = { $value ->
        [plain] Only a plain card
       *[any] Any but a joker
        }
makao-option-pairs = May exactly two cards of a rank be played together?
    .example = 8♥ 8♣ in one play.
    .label = { $value ->
        [off] No: one, or three and more
       *[on] Yes
        }
makao-option-runs = May a run in one suit be played at once?
    .example = 6♥ 7♥ 8♥ goes step by step; 6♥ 10♥ only shares a suit.
    .label = { $value ->
        [steps] Yes, step by step
        [chain] Yes, in any order
       *[off] No
        }
makao-option-drawn = May a card be played as soon as it is drawn?
    .example = Attacked by 2♥, you draw 2♣ first and would like to answer with it.
    .label = { $value ->
        [play] Yes, but not against an attack
        [saves] Yes, even against an attack
       *[keep] No
        }
makao-option-answers = Does any three defend against a two?
    .example = On 2♥: 2♣ has its rank, 3♥ its suit, 3♣ neither, and K♥ is the battle king of its suit.
    .label = { $value ->
        [rank] No, only a two
        [kings] Only one of its suit, and so does the battle king of its suit
        [any] Yes, any two or three
        [all] Yes: twos, threes and battle kings all answer each other
       *[suit] Only one of its suit
        }
makao-option-queen = What does a queen go with, besides her suit and rank?
    .example = Q♠ on 7♥, a plain card, or on J♥, which is not.
    .label = { $value ->
        [wild] Every card
        [plain] Nothing more
       *[strict] Every plain card
        }
makao-option-free-demands = Does an ace go on any card?
    .example = A♠ on 7♥, with no attack, four or demand on the table.
    .label = { $value ->
        [ace] Yes
        [both] Yes, and so does a jack
       *[off] No, only on its suit or an ace
        }
makao-option-queen-cancels = Does a queen cancel the attack of the king of her suit?
    .example = Q♥ on K♥, and nobody draws.
    .label = { $value ->
        [off] No
       *[on] Yes
        }
makao-option-king-cancels = Does a plain king cancel a battle king's attack?
    .example = K♦ on K♥, and nobody draws.
    .label = { $value ->
        [on] Yes
       *[off] No
        }
makao-option-spade-king = Who moves after an attack by K♠?
    .example = Player 2 plays K♠ and player 1 draws: then comes player 3, or player 2 again.
    .label = { $value ->
        [again] The player after the one attacked
       *[resume] The player after the one who laid it
        }
makao-option-jack = Does a jack's demand bind its own player?
    .example = You demand sevens; when the turn comes back, you may need one too.
    .label = { $value ->
        [others] No, only the others
       *[round] Yes, last of all
        }
makao-option-ace = How long does an ace's demand last?
    .example = You demand hearts, and the next player draws instead.
    .label = { $value ->
        [until-met] Until someone plays that suit
       *[next] For one turn
        }
makao-option-override = What may replace a demand?
    .example = A♣ played on a jack that demands sevens.
    .label = { $value ->
        [either] A jack or an ace, on either
       *[same] A jack on a jack, an ace on an ace
        }
makao-option-call = What does a forgotten “makao” cost?
    .example = You play your last card but one and say nothing.
    .label = { $value ->
        [catch] Five cards, if someone catches you
        [auto] Nothing
       *[strict] Five cards at once
        }
makao-option-last-card = Which card may you finish with?
    .example = Your only card is 2♥, and it fits.
    .label = { $value ->
        [plain] Only a plain one
       *[any] Any
        }
makao-option-pull-back = Can K♠ pull back a player who has just finished?
    .example = You lay your last card, and the next player plays K♠.
    .label = { $value ->
        [off] No
       *[on] Yes
        }
makao-option-finish = When does the game end?
    .example = One of four is out; the other three may play on for their places.
    .label = { $value ->
        [first] When the first player is out
       *[places] When only one player is left
        }

makao-topic-attacks = Twos and threes
makao-topic-queens = Queens
makao-topic-kings = Kings
makao-topic-demands = Jacks and aces
makao-topic-turn = Playing and drawing
makao-topic-deck = The deck and jokers
makao-topic-end = The last card

## Why a move is good, said to its player

caravan-reason-wins = This wins the game.
caravan-reason-avoids-loss = If you { $instead }, { $seat } wins at once.
caravan-reason-third-sale-loses = Do not sell caravan { $on } yet: that settles all three pairs, and { $seat } wins with the other two.
caravan-reason-stops-win = If you { $instead }, { $seat } may win with a card like { $card }; this leaves { $seat } no winning card.
caravan-reason-sells = This sells your caravan { $on } for { $value }.
caravan-reason-outbids = Your caravan { $on } outbids the one opposite, { $value } to { $bid }.
caravan-reason-overloads = This overloads the opposing caravan { $on }: { $value } is over { $most }.
caravan-reason-spoils-sale = After this move, { $seat } no longer has caravan { $on } sold.
caravan-reason-sets-back = This cuts the opposing caravan { $on } from { $old } to { $value }.
caravan-reason-threatens-win = If the table stays as it is after this, your { $card } wins next turn.
caravan-reason-prepares-sale = Your caravan { $on } comes to { $value }, and your { $card } can then sell it for { $total }.
caravan-reason-unloads = At { $old } your caravan { $on } is too heavy to sell: this { $value ->
    [0] lets you start it again
   *[other] brings it down to { $value }
    }.
caravan-reason-avoids-overload = This keeps your caravan { $on } within { $most }; “{ $instead }” would take it to { $value }.
caravan-reason-raises-bid = This raises your caravan { $on } from { $old } to { $value }, high enough to bid.
caravan-reason-grows = Your caravan { $on } comes to { $value }, { $count } short of a bid.
caravan-reason-keeps-follower = Your { $card } can then follow this card on caravan { $on }.
caravan-reason-makes-way = After this your { $card } fits on caravan { $on }.
caravan-reason-keeps-figure = Unlike “{ $instead }”, this keeps { $card }: { $figure ->
    [J] a jack can remove a card from a sold caravan
    [K] a king can finish your caravan, or overload an opposing one
   *[joker] a joker can remove cards from several caravans at once
    }.
caravan-reason-drops-queen = Swap { $card } for a new card: a queen changes no caravan's value.
caravan-reason-drops-useless = Swap { $card } for a new card: none of your caravans can take it and stay within { $most }.

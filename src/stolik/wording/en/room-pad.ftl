## The score pad

room-pad-new = A game with real cards
room-pad-open = Being played
room-pad-house-rules = This table’s rules
room-pad-seating = Tap the players in the order in which they sit. Partners sit opposite each other.
room-pad-finishing = Tap the players in the order in which they finished, the winner first.
room-pad-other = Another name
room-pad-add = Add
room-pad-begin = Start scoring
room-pad-save-result = Save the result
room-pad-counted = It counts in the season, marked as entered by hand.
room-pad-another = Another game
room-pad-discard = Delete this game
room-pad-discard-how = It goes from the pad and the standings, for good.
room-pad-place = Place { $place }
room-pad-correct = Save the correction
room-pad-deal = Deal { $number }
room-pad-enter = Enter deal { $number }
room-pad-total = Total
room-pad-minimum = Next minimum
room-pad-strike = Strike out
room-pad-strike-how = The other deals stay, and are added up again.

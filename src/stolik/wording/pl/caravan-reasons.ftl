## Why a move is good, said to its player

caravan-reason-wins = Tym ruchem wygrywasz.
caravan-reason-avoids-loss = Po ruchu „{ $instead }” od razu wygrywa { $seat }.
caravan-reason-third-sale-loses = Nie sprzedawaj jeszcze karawany { $on }: to rozstrzyga wszystkie trzy pary, a { $seat } wygrywa dwiema pozostałymi.
caravan-reason-stops-win = Po ruchu „{ $instead }” { $seat } może wygrać np. { $card ->
    [JK] jokerem
   *[other] kartą { $card }
    }. Polecany ruch nie daje takiej okazji.
caravan-reason-sells = Sprzedajesz karawanę { $on } za { $value }.
caravan-reason-outbids = Twoja karawana { $on } przebija tę naprzeciwko: { $value } do { $bid }.
caravan-reason-overloads = Przeciążasz karawanę { $on } przeciwnika: { $value } to więcej niż { $most }.
caravan-reason-spoils-sale = Po tym ruchu { $seat } nie ma już sprzedanej karawany { $on }.
caravan-reason-sets-back = Karawana { $on } przeciwnika spada z { $old } do { $value }.
caravan-reason-threatens-win = Jeśli potem nic się na stole nie zmieni, w następnej kolejce wygrasz { $card ->
    [JK] jokerem
   *[other] kartą { $card }
    }.
caravan-reason-prepares-sale = Twoja karawana { $on } będzie warta { $value }, a { $card ->
    [JK] jokerem
   *[other] kartą { $card }
    } możesz ją potem sprzedać za { $total }.
caravan-reason-unloads = Karawany { $on } wartej { $old } nie sprzedasz, a po tym ruchu { $value ->
    [0] zaczniesz ją od nowa
   *[other] spadnie do { $value }
    }.
caravan-reason-avoids-overload = Twoja karawana { $on } nie przekroczy { $most }, a po ruchu „{ $instead }” byłaby warta { $value }.
caravan-reason-raises-bid = Podbijasz swoją karawanę { $on } z { $old } do { $value }, a to już mieści się w zakresie sprzedaży.
caravan-reason-grows = Twoja karawana { $on } będzie warta { $value }: do progu sprzedaży brakuje { $count }.
caravan-reason-keeps-follower = Po tej karcie { $card } z twojej ręki nadal pasuje do karawany { $on }.
caravan-reason-makes-way = Po tym ruchu { $card } z twojej ręki pasuje do karawany { $on }.
caravan-reason-keeps-figure = Inaczej niż po ruchu „{ $instead }”, zostaje ci { JOKER($card, as: "joker") }: { $figure ->
    [J] waletem można usunąć kartę ze sprzedanej karawany
    [K] królem można dokończyć swoją karawanę albo przeciążyć cudzą
   *[joker] można nim usunąć karty z kilku karawan naraz
    }.
caravan-reason-drops-queen = Wymień { $card } na nową kartę: dama nie zmienia wartości żadnej karawany.
caravan-reason-drops-useless = Wymień { JOKER($card, as: "jokera") } na nową kartę: nie dołożysz jej do żadnej karawany tak, żeby nie przekroczyć { $most }.

## Why a move is good, said to its player

canasta-reason-goes-out = Możesz skończyć w tej kolejce, a { $players ->
    [one] { $seat } straci
   *[other] przeciwnicy stracą
    } punkty za { card-count } w ręce.
canasta-reason-pile-blocked = Stosu z { JOKER($top, as: "jokerem") } na wierzchu nie można wziąć, więc dobierz.
canasta-reason-pile-needs-pair = { $whom ->
    [all] Stos jest zamrożony, a nie masz pary naturalnych { rank-plural }
   *[you] Bez ogona stos weźmiesz tylko parą naturalnych { rank-plural }, a jej nie masz
    }, więc dobierz.
canasta-reason-pile-fits-nothing = Nie masz { rank-plural } ani w ręce, ani na stole, więc stosu nie weźmiesz: dobierz.
canasta-reason-pile-out-of-reach = { $minimum ->
    [0] Nie masz jak wziąć stosu z { $top } na wierzchu, więc dobierz.
   *[other] Z kartą { $top } ze stosu nie zrobisz pierwszego wyłożenia za { $minimum } punktów, więc dobierz.
    }
canasta-reason-must-take = Stos zakryty jest pusty, a { $top } pasuje do twojego ogona, więc musisz wziąć stos odkryty.
canasta-reason-takes-pile = { $count ->
    [one] Jedyna karta ze stosu od razu trafia do ogona.
   *[other] Ze stosu bierzesz { card-count } naraz.
    }
canasta-reason-small-pile = Stos ma tylko { card-count }, a dobierając, nie pokazujesz nikomu swoich kart.
canasta-reason-pile-clogs-hand = Lepiej dobrać: po wzięciu stosu będziesz mieć w ręce { card-count } i trudniej będzie skończyć.
canasta-reason-canasta = Dopełniasz kanastę z { rank-plural }, za którą jest { $points } punktów premii.
canasta-reason-opens = Te karty dają { $points } punktów, a na pierwsze wyłożenie potrzebujesz { $minimum }.
canasta-reason-stock-ending = { $count ->
    [0] Stos zakryty jest pusty
   *[other] Stos zakryty ma już tylko { card-count }
    }: wyłóż te { $points } punktów, zanim policzą się na minus.
canasta-reason-opponent-nearly-out = { $seat } ma już tylko { card-count } i może skończyć: wykładaj, zanim twoje karty policzą się na minus.
canasta-reason-builds = Twój { canasta-meld } będzie mieć { card-count }: do kanasty zabraknie { $lacking ->
    [1] jednej
    [2] dwóch
    [3] trzech
   *[4] czterech
    }.
canasta-reason-melds-points = Na stole te karty dają { $points } punktów, a w ręce liczą się na minus.
canasta-reason-keeps-wild = Inaczej niż po ruchu „{ $instead }”, zostaje ci { JOKER($card, as: "joker") }: podpórką można później dopełnić kanastę.
canasta-reason-keeps-pair = Inaczej niż po ruchu „{ $instead }”, zostają ci { $cards }: { $frozen ->
    [yes] zamrożony stos można wziąć tylko naturalną parą
   *[no] naturalną parą można wziąć stos, nawet zamrożony
    }.
canasta-reason-keeps-for-meld = Odrzucasz tę kartę, a nie { $card }, bo tamta pasuje do twojego ogona { rank-plural }.

## Discards

canasta-reason-last-discard = To odrzucenie kończy rozdanie, a żadna z twoich kart nie kosztuje więcej niż { $card }: { $points } punktów.
canasta-reason-freezes = { JOKER($card, as: "Joker") } zamraża stos: { $seat } weźmie go już tylko naturalną parą, nawet do wyłożonego ogona.
canasta-reason-blocks = { $seat } nie może wziąć stosu z { JOKER($card, as: "jokerem") } na wierzchu.
canasta-reason-known-pair = Tę kartę bezpieczniej odrzucić niż { $card }: { $seat } ma z wcześniejszego stosu dość { rank-plural }, żeby wziąć i ten.
canasta-reason-fits-their-meld = Tę kartę bezpieczniej odrzucić niż { $card }: { $seat } ma { canasta-meld } i może do niego wziąć stos.
canasta-reason-safe = { $card } to bezpieczna karta: z tego, co już widać, wynika, że { $seat } nie weźmie na nią stosu.
canasta-reason-next-threw = { $seat } może nie zbierać { rank-plural }, skoro odrzuca { $other }.
canasta-reason-few-left = { $card } to niewielkie ryzyko: { $seat } może mieć najwyżej { $count } z ośmiu { rank-plural }.
canasta-reason-lone-card = { $card } możesz oddać: nie masz innych { rank-plural } ani w ręce, ani na stole.

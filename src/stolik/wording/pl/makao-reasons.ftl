## Why a move is good, said to its player

makao-blow = { $blow ->
    [attack] dostaje atak za { card-count }
   *[wait] dostaje postój na { turn-count }
    }
makao-nearly-out = { $seat } ma już tylko { $held ->
    [one] jedną kartę
   *[other] { $held } karty
    }

makao-reason-wins = Pozbywasz się wszystkich kart i wygrywasz.
makao-reason-empties-hand = Pozbywasz się wszystkich kart.
makao-reason-pulls-back = { $seat } jest po makale, ale K♠ uderza wstecz i każe wziąć { card-count }.
makao-reason-no-play = { $facing ->
    [drawn] Po dobraniu nie masz czego zagrać, więc spasuj.
    [attack] Nie masz czym odpowiedzieć na { $top }, więc musisz dobrać.
    [four] Nie masz jak odpowiedzieć na czwórkę, więc musisz czekać.
    [demand] Nie masz jak spełnić żądania, więc musisz dobrać.
   *[card] Żadnej ze swoich kart nie możesz położyć na { $top }, więc musisz dobrać.
    }
makao-reason-calls = Przy ostatniej karcie powiedz „makao”: milczenie może cię kosztować { card-count }.
makao-reason-catches = { $seat } ma jedną kartę i nie mówi „makao”, a za to bierze się { card-count }.
makao-reason-cancels = Kasujesz atak, który każe ci wziąć { card-count }.
makao-reason-passes-attack = Broń się, zamiast brać { $owed } { $owed ->
    [one] kartę
    [few] karty
   *[other] kart
    }: wtedy { $seat } dostaje atak za { card-count }.
makao-reason-passes-wait = Odbij czwórkę: zamiast ciebie { $seat } dostaje postój na { turn-count }.
makao-reason-stops-leader = { makao-nearly-out }, a po tym ruchu { makao-blow }.
makao-reason-attacks = { $seat } { makao-blow }.
makao-reason-unanswerable = { $seat } nie odeprze tego ataku za { card-count }: wszystko, czym można się bronić, leży na stosie albo jest w twojej ręce.
makao-reason-one-play-left = { $count ->
    [one] Zostaje ci tylko { $cards }: do końca brakuje jednego zagrania.
   *[other] Zostają ci { $cards }, a te karty można zagrać naraz.
    }
makao-reason-sheds-several = Zagrywasz { card-count } naraz.
makao-reason-asks-for-own = Zażądaj { makao-asked }: masz jeszcze { card-count } { $asks ->
    [suit] w tym kolorze
   *[rank] tej wartości
    }.
makao-reason-keeps-joker = Inaczej niż po ruchu „{ $instead }”, zostaje ci joker: w potrzebie zastąpi każdą kartę.
makao-reason-keeps-unanswerable = Inaczej niż po ruchu „{ $instead }”, zostaje ci { $card }: nikt inny nie ma teraz czym odeprzeć tej karty.
makao-reason-keeps-attack = Inaczej niż po ruchu „{ $instead }”, zostaje ci { $card } do ataku: { makao-nearly-out }.
makao-reason-keeps-action = Inaczej niż po ruchu „{ $instead }”, zostaje ci { $card }: { $use ->
    [attack] tą kartą można atakować albo się bronić
    [wait] czwórką można kogoś zatrzymać albo uniknąć postoju
    [suit] asem zażądasz koloru
    [rank] waletem zażądasz wartości
   *[fit] dama pasuje na zwykłą kartę w każdym kolorze
    }.
makao-reason-keeps-set = Inaczej niż po ruchu „{ $instead }”, zostają ci { $cards }: można je zagrać naraz.
makao-reason-next-drew = { $seat } może nie mieć { suit-plural }, skoro zamiast zagrać na { $top }, dobiera kartę.
makao-reason-stays-in-suit = Na wierzchu zostaje { $suit ->
    [C] trefl
    [D] karo
    [H] kier
   *[S] pik
    }, a w tym kolorze masz jeszcze { card-count }.
makao-reason-sheds-loner = Zagraj { $card }, póki pasuje: nie masz innej karty w tym kolorze ani tej wartości.
makao-reason-plays-on = Graj, póki możesz: po tym ruchu masz już tylko { card-count }.

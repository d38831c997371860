pan-game = Pan
    .pitch = Kładź kartę równą lub wyższą i nie zostań z kartami na końcu.
pan-preset-basic = Standard
    .summary = Standardowe zasady: 24 karty, od dziewiątek do asów.
    .gist = Standardowe zasady: 24 karty.
    .length = około 5 minut

pan-rules-aim = Cel gry
    .aim = Rozdaje się wszystkie 24 karty, od dziewiątek do asów. Kto zostanie z kartami, przegrywa.
pan-rules-turn = Kolejka
    .start = Zaczyna osoba, która ma 9♥, i kładzie tę kartę.
    .lay = Połóż jedną kartę albo cztery jednakowe, nie niższe od tej na wierzchu stosu.
    .take = Albo weź ze stosu trzy karty lub tyle, ile tam jest. 9♥ zawsze zostaje.

pan-move-play = zagraj { $cards }
pan-move-take = weź ze stosu

pan-event-play = { who-plays } { $cards }.
pan-event-took = { $you ->
    [yes] Bierzesz
   *[no] { $seat } bierze
    } { $what }.
pan-event-out = { $you ->
    [yes] Nie masz
   *[no] { $seat } nie ma
    } już kart.

refusal-pan-nine-starts = Grę zaczyna się od 9♥.
refusal-pan-nothing-to-take = Nie ma czego wziąć: 9♥ zostaje na stole.
refusal-pan-one-or-four = Połóż jedną kartę albo cztery jednakowe.
refusal-pan-too-low = Karta { $card } jest niższa niż { $top }.

reason-searched = Przy wielu możliwych układach zakrytych kart ruch „{ $move }” wypada nie gorzej niż „{ $instead }”.
reason-alone = Poza ruchem „{ $move }” nie ma tu czego rozważać.
outlook-chance = { $percent }% szans na { $place ->
    [1] wygraną
   *[other] { $place }. miejsce
    }
outlook-points = przewaga w tym rozdaniu ok. { $points }, { outlook-chance }
outlook-brief = { $points } pkt · { $percent }%

lesson-learner = Ty
refusal-unknown-lesson = Nie ma lekcji „{ $text }”. Do wyboru: { $choices }.
refusal-no-lessons = Do tej gry nie ma lekcji.
refusal-not-the-lessons-move = „{ $text }” nie jest krokiem tej lekcji.
refusal-lesson-finished = Ta lekcja jest już skończona.

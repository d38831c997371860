reason-searched = Over many ways that the hidden cards may lie, “{ $move }” came out no worse than “{ $instead }”.
reason-alone = There is no other move to weigh against “{ $move }”.
outlook-chance = { $percent }% { $place ->
    [1] to win
    [2] for 2nd place
    [3] for 3rd place
   *[other] for { $place }th place
    }
outlook-points = lead in this deal about { $points }, { outlook-chance }
outlook-brief = { $points } pts · { $percent }%

lesson-learner = You
refusal-unknown-lesson = There is no lesson “{ $text }”. The lessons are: { $choices }.
refusal-no-lessons = This game has no lessons.
refusal-not-the-lessons-move = “{ $text }” is not a step of this lesson.
refusal-lesson-finished = This lesson is finished.

reason-searched = It won most often when the hidden cards were dealt in many ways.

lesson-learner = You
refusal-unknown-lesson = There is no lesson “{ $text }”. The lessons are: { $choices }.
refusal-not-the-lessons-move = “{ $text }” is not a step of this lesson.
refusal-lesson-finished = This lesson is finished.

reason-searched = Ten ruch wygrywa najczęściej przy różnych układach zakrytych kart.

lesson-learner = Ty
refusal-unknown-lesson = Nie ma lekcji „{ $text }”. Do wyboru: { $choices }.
refusal-not-the-lessons-move = „{ $text }” nie jest krokiem tej lekcji.
refusal-lesson-finished = Ta lekcja jest już skończona.

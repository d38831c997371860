## Why the room cannot review a game.

refusal-reviews-busy = Trwa teraz wiele analiz. Twoja za chwilę ruszy dalej.
refusal-review-failed = Analiza urwała się na tym ruchu. Samej partii nic nie grozi.

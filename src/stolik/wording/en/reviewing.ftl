## Why the room cannot review a game.

refusal-reviews-busy = Many games are being reviewed just now. Yours will go on in a moment.
refusal-review-failed = The review broke off at this move. The game itself is safe.

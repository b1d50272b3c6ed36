### Watching and reviewing a replay.

## Watching a replay

replay-title = Replay
replay-subtitle = { $game } · { $name }
replay-unverified = Unverified: shown from its placements · { $game } · { $name }
replay-toggle =
    { $state ->
        [playing] Pause
       *[paused] Play
    }
replay-step-back = ← Piece
    .about = Back a piece.
replay-step-on = Piece →
    .about = On a piece.
replay-speed = { $speed }×
    .about = The speed, from 0.25× to 8×.
replay-take-over = Play from here
    .about = Take over at this moment. The game is not ranked.
replay-copy-board = Copy board code
    .about = This position as a board code (fumen), to share.
replay-copy-game = Copy game
    .about = The whole game as a board code (fumen), with a page for each piece.

## The bar that shows where in the game a replay is, with a mark for each clear

timeline = Timeline
    .about = Left and right step by a piece. Space, or choosing it, plays and pauses. − and + change the speed.

## The chart of what the position was worth, piece by piece

review-chart = What the position was worth, piece by piece
review-worth = Worth

## One finding in full

review-try-again = Try again
    .about = Practise from this position, with the same pieces.
review-what-follows = What follows
    .about = Step through the coach’s line.
review-yours = Yours
review-better = Better
review-then = Then, move { $number } of { $count }
review-hold-and-queue = Kept for later (Hold): { $hold }  ·  Next: { $queue }
review-queue = Next: { $queue }
review-slow-lesson = Look at the next pieces while the last piece is still falling, and this one needs no thought.

## What each tab of the review lists

review-mistakes = Mistakes
review-slowest = Slowest
review-finesse = Finesse
review-no-mistakes = The coach found no costly placement. Well played.
review-drill-not-judged = A drill says where each piece goes, so only its keys and pace are reviewed.
review-no-pieces = No piece was placed in this game.
review-no-faults = Every piece took the fewest presses.
review-took = { $seconds } seconds
review-presses =
    { $used ->
        [one] { $used } press for { $needed }
       *[other] { $used } presses for { $needed }
    }
review-when = Piece { $number }, at { $time }

## The coach’s review

review-subtitle =
    { $pieces ->
        [one] { $game } · { $pieces } piece
       *[other] { $game } · { $pieces } pieces
    }
review-tabs = Findings
review-tabs-about = Finesse lists the pieces that took more than the fewest presses.
review-list = Findings list
review-working = The coach is going through your game.

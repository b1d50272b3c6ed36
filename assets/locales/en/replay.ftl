### Watching a replay.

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

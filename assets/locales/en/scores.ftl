### Results, high scores and progress.

## The list of score tables that the high scores and the progress screen both choose from

tables = Tables
table-detail =
    { $count ->
        [one] { $rules } · { $count } game
       *[other] { $rules } · { $count } games
    }
no-games = No games yet. Every game that you play will be here.
reading-games = Reading your games…

## A table for each rule set and mode, and what can be done with its games

rename = Rename
    .about = The name on this game.
delete = Delete
delete-game-consequence = { $name }’s { $result } of { $day }, and its replay, will be gone for good.
delete-game = Delete this game?

## One table’s games, in columns that can be sorted by

column-rank = Rank
column-name = Name
column-date = Date
name-against = { $name } v { $opponent }
games = Games
sort-about = Left and right choose the column to sort by. Enter reverses it.
sorted-by = Sorted by { $column }
game-about = Enter opens this game.
game-about-resumed = Resumed. Enter opens this game.
game-about-unranked = { $why }. Enter opens this game.
game-about-unranked-resumed = { $why }. Resumed. Enter opens this game.

## Each table’s results over time, with bests, averages and totals

progress-about = Dots are games. The bold line is your recent average, and the green one your best so far.
progress-faults = Faults
progress-figure = Figure
no-figure = –
progress-best = Best
progress-average = Average
progress-last-ten = Last ten
progress-latest = Latest
progress-games = Games
progress-time-played = Time played
progress-no-games = No ranked games yet
progress-one-day = Game by game, { $day }
progress-days = Game by game, { $first } to { $last }
progress-best-so-far = Best so far
progress-game = Game
progress-recent-average = Recent average

## How a game went

results-name = Name
    .about = The game is already saved. Type to change the name on it.
match-won = Match won
match-lost = Match lost
results-subtitle = { $game } · { $day }
results-pace = Pace
play-again = Play again
review = Review
    .about = The coach finds the placements that cost most.
watch = Watch
    .about = The replay, at any speed.
results-high-scores = High scores

## The figures of a finished game

results-rows-sent = Rows sent to { $opponent }
results-rounds = { $won } – { $lost }
results-against = Against { $opponent }
results-new-best = A new best
results-best = The best
results-rank =
    { $games ->
        [one] Rank { $rank } of { $games } game
       *[other] Rank { $rank } of { $games } games
    }
results-resumed = { $standing } · resumed
results-level-and-grade = Level and grade
results-pieces-a-second = Pieces a second
results-keys-a-piece = Keys a piece
results-attack-a-minute = Attack a minute
results-attack-a-piece = Attack a piece
results-singles = Singles
results-doubles = Doubles
results-triples = Triples
results-quads = Quads
results-spins = T-spins

### Learn: its menu, and its trainer. The words of each lesson and opener are in its own file.

## The menu

learn-tabs = What to learn
    .about = Lessons teach the game. Openers are ways to begin one, and a perfect clear leaves the board empty.
learn-list = Choose one
learn-lessons = Lessons
learn-lessons-about = Each takes a minute or two, and is played with your own keys. Left and right change the tab.
learn-lessons-done = { $done } of { $count } lessons done
learn-openers = Openers
learn-openers-about = A bag is one of each piece, and an opener a plan for the first few. Most end in a T-spin, a T turned into a slot.
learn-perfect-clears = Perfect clears
learn-perfect-clears-about = Leave the board empty. Every position can be solved, and you are told the moment that it can’t any more.
learn-puzzles = Puzzles
learn-puzzles-about = Made as you go, and proved solvable. Any solution counts. Practice can save a puzzle of your own here.
learn-numbered = { $number }. { $name }
learn-row-done = { $row } Done.
learn-own-puzzle = Your own: { $goal }
learn-daily = Puzzle of the day
learn-daily-brief = The same for everyone.
learn-daily-about = The same for everyone, and new at midnight UTC. Try as often as you like: it counts unless you look at the solution.
learn-rush = Rush
learn-rush-brief = As many as you can in { $minutes } minutes.
learn-rush-about = Solve as many as you can in { $minutes } minutes. They grow harder, and { $misses } misses end it. It leaves your rating alone.
learn-rating-about = Your rating chooses the next, and has a ? until it settles. Difficulty is estimated by the search, and isn’t calibrated against people.

## Figures

learn-rating = Your rating
learn-rating-unsettled = { $rating }?
learn-solved = Solved
learn-streak = Streak
learn-best-streak = Best streak
learn-days = Days in a row
learn-clean = Clean
learn-best-pace = Best pace
learn-pace = { $pace }/s
learn-outline = Outline
figure-pieces-left = Pieces left
figure-goal = Goal
figure-height = Height limit
figure-presses = Presses

## Themes and tiers

theme-mixed = Mixed puzzles
    .about = Every kind in turn, at your level.
theme-t-spin = T-spins
    .about = Set up a T, and turn it into the slot.
theme-perfect-clear = Perfect clears
    .about = Leave the board empty.
theme-dig = Digging
    .about = Open every covered cell.
theme-combo = Combos
    .about = Clears in a row, with every piece.
theme-best-move = Best move
    .about = One placement is far ahead of the rest.
theme-nes = NES best move
    .about = One placement is far ahead, on the console at level 18.
tier-pieces = { $count } pieces
tier-whole = A whole opener
tier-about = Empty the board with { $count } pieces, out of one more than that. Solve { $streak } in a row to tick it off.

## Goals

goal-rows =
    { $count ->
        [one] Clear a row
       *[other] Clear { $count } rows
    }
    .about = Fill rows from wall to wall.
goal-quads =
    { $count ->
        [one] Clear a quad
       *[other] Clear { $count } quads
    }
    .about = Clear four rows at once.
goal-t-spin =
    { $count ->
        [1] T-spin single
        [2] T-spin double
       *[3] T-spin triple
    }
    .about = { $count ->
        [one] Make the slot ready, and spin the T into it to clear a row.
       *[other] Make the slot ready, and spin the T into it to clear { $count } rows.
    }
goal-t-spin-doubles = { $count } T-spin doubles
    .about = Spin { $count } Ts into slots, and clear two rows or more with each.
goal-back-to-back = Back-to-back
    .about = Two quads or T-spins, with no small clear between them.
goal-combo = { $count } clears in a row
    .about = Clear a row with each of { $count } pieces, one after another.
goal-perfect-clear = Perfect clear
    .about = Leave the board empty. You may not need every piece.
goal-dig = Leave no hole
    .about = Clear or fill until no empty cell has a block above it.
goal-cancel = Cancel the garbage
    .about = Send enough rows before any of it rises.
goal-stack = Place every piece
    .about = Keep within the limits beside the board.
goal-build = Build the outline
    .about = Put each piece on its own colour.
goal-best-move = Find the best move
    .about = Place one piece, the held one if you like, with the queue in mind.
goal-best-attacking-move = Best move for attack
    .about = Place one piece, the held one if you like. Play for the most attack from the queue, by T-spins and quads.
goal-best-digging-move = Best move for digging
    .about = Place one piece, the held one if you like. Choose the start that digs out the most grey rows by the fourth piece.
goal-best-nes-move = Best move for score
    .about = Place this piece, with the next in mind, as at level 18 with 12 taps a second. Keep soft drop pressed to lock it.

## Verdicts

verdict-solved = Solved
verdict-missed = Missed
verdict-built = Built
verdict-not-yet = Not yet
verdict-not-there = Not there
verdict-lesson-done = Lesson done
verdict-step =
    { $number ->
        [0] Good
        [1] Nice
       *[other] That’s it
    }
miss-out-of-pieces = No piece is left, and the goal is not reached.
miss-the-dots = That piece missed the dots. Line up its faint outline with them before you drop it.
miss-still-covered = The pieces ran out, and a cell is still covered.
miss-topped-out = The stack reached the top.
miss-not-the-best = Another placement is much stronger.
miss-off-the-outline = That piece is off the outline.
miss-no-spin = That was no T-spin. The T has to fill the slot, with a turn as its last move.
miss-mini-spin = That was only a mini T-spin. The T must point into the slot, so try turning it the other way.
miss-too-few-rows = The T went in before all its rows were full.
miss-broke-combo = That piece cleared nothing, which ends the combo.
miss-broke-back-to-back = That small clear ends the back-to-back.
miss-garbage-rose = That piece cleared nothing, so the garbage rose.
miss-made-hole = That piece covers an empty cell.
miss-too-high = That takes the stack over the dashed line.
miss-too-many-presses = That took more presses than it needs.
dead-end = After that piece, the goal can’t be reached.
dead-end-perfect-clear = No perfect clear is left: the other pieces can’t fill that gap.
dead-end-too-high = No perfect clear is left: that piece lies too high.
dead-end-walled-off = No perfect clear is left: { $count ->
        [one] one cell is
       *[other] { $count } cells are
    } walled off, and a piece fills four.
dead-end-build = It fits there, but now this bag can’t finish the shape.

## The trainer

trainer-undo = Undo
trainer-try-again = Try again
trainer-hint = Hint
trainer-solution = Solution
trainer-alternative = Other opener
trainer-next = Next
trainer-next-lesson = Next lesson
trainer-next-puzzle = Next puzzle
trainer-next-position = Next
trainer-skip-step = Skip this step
trainer-new-bag = New bag
trainer-leave = Leave
trainer-dealing = Dealing…
trainer-later-pieces = Then
trainer-held-the-wrong-piece = The { $piece } is needed now, and it is under Hold.
trainer-too-low = The piece can’t get there from here.
trainer-undo-with = { $reason } Press { $key } to take it back.
trainer-no-way-on = The goal can’t be reached after that piece.
trainer-no-way-found = No simple way on was found from here.
lesson-comes-next = Next comes “{ $name }”.
lesson-with-a-skip = A step was skipped, so the lesson isn’t ticked yet.
lesson-was-the-last = There is more in Learn: openers, perfect clears and puzzles.
clears-guidance = Empty the board with { $count } pieces. One may stay under Hold.
puzzle-too-easy = Too easy
    .about = Leave this one unrated, and get harder ones until you miss.
puzzle-skip-the-hardest = Skip (top level)
    .about = Leave this one unrated. You are being dealt the hardest level of this kind.
puzzle-own-rating = Puzzle
puzzle-what-help-costs = With a hint you can’t gain rating, and Solution counts as a miss.
puzzle-after-a-hint = You have had a hint, so solving it gains no rating. A miss still counts.
puzzle-no-longer-rated = Further tries at this one don’t move your rating.
puzzle-undo-is-free = Undo is free until the verdict. { $costs }
puzzle-combo-is-strict = A piece that clears nothing is a miss. { $costs }
payoff-t-spin =
    { $count ->
        [2] The best move leads to a T-spin double with piece { $piece }.
       *[3] The best move leads to a T-spin triple with piece { $piece }.
    }
payoff-quad = The best move leads to a quad with piece { $piece }.
payoff-dug = The best move digs out { $count } rows by piece { $piece }.
payoff-uncovered = The best move and the next piece leave fewer holes than the board began with.
payoff-ready-for-a-quad = After the best move and the next piece, a quad is ready.
payoff-clean-fit = The best move fits the next piece too, with no hole and no burn.
puzzle-not-rated = With a hint, it isn’t rated.
puzzle-rating-up = Rating +{ $change }
puzzle-rating-down = Rating −{ $change }
daily-come-back = Done. There is another tomorrow.

## Openers

opener-untried = Not tried yet
opener-builds-to-go =
    { $count ->
        [0] Learnt: you build it with no outline
        [one] One more clean build, and the outline is gone
       *[other] { $count } more clean builds, and the outline is gone
    }
opener-any-bag = Any bag
opener-any-bag-brief = Choose as you would in a game
opener-any-bag-about = A bag is dealt at random, and you may build any opener that it allows. Every bag allows some. The one that you know best is drawn.
opener-bag = Bag { $number }
opener-finish = The finish
opener-also-allowed = This bag also allows { $names }.
opener-needs-the-mirror = { $about } This bag needs it mirrored.
opener-only-this = This bag allows no other opener.
opener-clean = Built clean in { $seconds } s, at { $pace } pieces a second.
opener-with-help = Built, with a slip or a hint.

## The rush

rush-lives =
    { $count ->
        [0] Rush: no miss to spare
        [one] Rush: one more miss ends it
       *[other] Rush: { $count } misses end it
    }
rush-skip = Skip (a miss)
rush-again = Rush again
rush-time-up = Time’s up
rush-over = Rush over
rush-result = You solved { $count }.
rush-new-best = You solved { $count }, your best yet.
rush-table-empty = Your ten best rushes will stand here.
rush-row-spoken = { $name }: { $count } solved, { $day }

## From the coach

remedy-lesson = Lesson
    .about = “{ $name }” trains this. { $about }
remedy-puzzles = Puzzles
    .about = Puzzles that train this: { $name }. { $about }

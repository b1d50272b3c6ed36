### Home and the menus that lead to a game.

## Fumen in and out of the window

open-fumen = Open a board code
    .about = Start from a board that someone shared as a code (fumen).
fumen-prompt = Open a board code (fumen)
    .about = Players share boards as text that begins v115@. Paste one, or its link.
fumen-copied = Board code (fumen) copied

## The choice of rules and of starting level

starting-level = Starting level
    .about = Pieces fall faster at higher levels. It is remembered for { $rules }. The Game speed setting goes slower still.
choose-rules = Rules
    .about = How pieces turn, fall and score. Each rule set has its own tables.

## How to play

tip-rows = Fill rows
    .about = A full row clears. Keep the stack low and flat, and don’t cover gaps.
tip-quad = Clear four at once
    .about = Leave one column open for the I. Four rows at once (a quad) are worth twice as much as four single ones.
tip-spin = Spin the T
    .about = Soft drop a T beside an overhang, then turn it into the slot (a T-spin). Under modern rules that beats a quad.
tip-review = Review your game
    .about = Afterwards, Review shows the placements that cost most, and lets you try each again.
help-keys-spoken = { $action }: { $keys }
help-tabs = How to play
    .about = Left and right change the tab. Up and down scroll.
help-basics = Basics
help-glossary = Glossary

## The glossary

term-hold = Hold
    .about = Keeps a piece for later, and brings back the one that you kept before.
term-ghost = Ghost
    .about = The outline that shows where your piece will land.
term-gauges = Gauges
    .about = The well’s walls fill on the way to the goal or the next level.
term-quad = Quad
    .about = Four rows at once. Only the I piece can do it.
term-spin = T-spin
    .about = A T turned into a slot that it couldn’t have dropped into.
term-combo = Combo
    .about = Clears in a row, one with each piece. Each is worth more.
term-back-to-back = Back-to-back
    .about = A bonus for quads and T-spins with no plain clear between. Lamps in the floor count them.
term-perfect-clear = Perfect clear
    .about = A clear that leaves the board empty.
term-garbage = Garbage
    .about = Grey rows with a gap, which rise from under your stack.
term-attack = Attack
    .about = Rows sent to your opponent as garbage, or those that you would have sent.
term-finesse = Finesse
    .about = Placing a piece with the fewest presses. Any more is a fault.
term-das = Repeat delay (DAS)
    .about = How long Move is kept down before the piece slides.
term-srs = Modern turning (SRS)
    .about = The usual way of turning, which nudges a blocked piece until it fits.
term-20g = 20G
    .about = Gravity so strong that pieces land at once.
term-drought = Drought
    .about = A run of pieces without an I.
term-burn = Burn
    .about = Lines cleared by anything but a quad.
term-grade = Grade
    .about = The arcade’s rank: from 9 down to 1, then S1 up to S9, then GM.
term-fumen = Fumen
    .about = A board code: text that players use to share a board.

## The first screen

home-play = Play
home-versus = Versus
    .about = The bot or a friend
home-first-lesson = New here?
    .about = A first lesson, in a minute
home-learn = Learn
    .about = Lessons, openers, puzzles
home-next-lesson = Lesson { $number } is next
home-practice = Practice
    .about = Undo, hints, drills
home-high-scores = High scores
    .about = And their replays
home-progress = Progress
    .about = Your results over time
home-settings = Settings
    .about = Keys, speed, look
help = How to play
home-quit = Quit
home-continue-detail = { $game }, { $time }
home-continue = Continue
home-saved-games-detail =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
home-motto = Play, review, play better.
nothing-pasted = Nothing was pasted. { $cause }

## The unfinished games

saved-games = Saved games
saved-games-continue = Continue
    .about = Go on from where you left it.
saved-games-discard = Discard
    .about = Delete it without recording a score.
saved-games-when = { $day } at { $time }
saved-games-row = { $played } played, saved { $saved }
saved-games-unusable = A game that can’t be continued
saved-games-row-unusable = Saved { $saved }
saved-games-pieces = Pieces
saved-games-discard-question = Discard this game?
saved-games-discard-consequence = { $game }, saved { $saved }, will be gone for good. No score is recorded.

## Quitting while something is unsaved

quitting-title = Not everything is saved
quitting-loss = If you quit now, this will be lost: { $things }.
quitting-why = { $cause } Tuckspin keeps trying, and quits as soon as everything is saved.
quitting-retry = Try again
quitting-stay = Don’t quit
    .about = Tuckspin keeps trying while you play.
quitting-anyway = Quit anyway
quitting-still-unsaved = It still can’t be saved.

## The choice of mode, rules and starting level

start = Start
modes-slow-motion = Game speed is below 100%, so games are not ranked
modes-list = Modes
modes-about = { $about }. { $key } starts. { $term }
modes-no-level = { $mode } has no choice of level.
modes-length = Length
    .about = Each length has its own table.
modes-gravity = Gravity
    .about = Without it, a piece waits until you drop it.
modes-own-rules = Make your own
    .about = Start from any rule set, and change what you like.
modes-edit-rules = Edit or delete these rules
    .about = Saving them under a new name makes a copy.
modes-best = Your best
modes-no-best = None yet

## The choice of opponent, and the terms of the match

versus-first-to = First to
    .about = The rounds that win the match.
versus-friend-name = Friend
    .about = The name over the right-hand board.
versus-both-shifts = Both players have a Shift key, and on Windows one sticks when both are down. Settings can change that.
versus-left-board = Left board
versus-right-board = Right board, or the first pad
versus-opponents = Opponents
versus-friend = A friend
    .about = On one keyboard, or with pads.
versus-program = Another program
    .about = Any bot that speaks the bot protocol (TBP).
versus-bot = { $strength }  { $name }
versus-matches = Won–lost
versus-matches-meaning = Your matches against this strength, under these rules.
versus-rival = Rival
    .about = Stronger when you win, weaker when you lose.
versus-custom = Custom bot
    .about = Set its skill and its speed apart.
versus-skill = Skill
    .about = How far it looks ahead, what it builds for, and how seldom it slips.
versus-speed = Pieces a second
    .about = It keeps to this speed at any skill, if the computer keeps up.
versus-rung = Rung
    .about = It moves after every round, and further after a short one. You can also set it yourself.
versus-pace = Pieces a second
versus-attack = Attack a minute
versus-measured = Measured alone under these rules. A slow computer slows the fastest bots.
versus-unmeasured = It has not been measured under your own rules.
versus-score-match = A score match: the same pieces for both
versus-taps-about = Taps { $taps } times a second.
versus-usual-score = Level 18 score
versus-usual-score-meaning = Its usual score from level 18, as measured.
versus-scoring = No grey rows are sent. When one well is full, the other player plays on to pass that score, and the higher score wins the round.
versus-most-all-spins = Four rows at once (a quad), any piece turned into a gap that it can’t slide out of (a spin) and clears in a row (a combo) send most.
versus-flight = An attack is gold while it is still in flight. You can cancel it then, and it can’t rise yet.
versus-surge = { $count } or more quads and spins in a row charge a surge, which your next plain clear sends.
versus-command = Command
    .about = The program to start, with any arguments.
versus-no-command = Type the command that starts the program, such as: tuckspin bot
versus-unsuitable = Another program can play only on a board 10 wide, with Hold.
versus-program-time = Time a piece
    .about = How long it may think.
versus-sending = Clear two or more rows at once, and grey rows (garbage) rise under your opponent’s stack.
versus-most = Four rows at once (a quad), a T turned into a slot (a T-spin) and clears in a row (a combo) send most.
versus-receiving = A red bar beside your well is garbage on its way. The rows that you send (your attack) cancel it.

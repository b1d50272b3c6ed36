### The editor for the player’s own rules.

## The player’s own rules

editor-subtitle = Every change gets score tables of its own
editor-title = Your own rules
editor-base = Start from
    .about = Changing this sets everything below afresh.
editor-name = Name
    .about = Letters, digits and spaces. It is also the file’s name.
editor-save = Save
editor-leave = Leave without saving?
editor-leave-consequence = Your changes to these rules aren’t saved yet.
editor-start-over = Start afresh?
editor-start-over-consequence = Starting from { $rules } discards the changes that you have made.
editor-keep-editing = Keep editing
editor-discard = Discard changes
delete-rules-consequence = The file of { $name } will be gone for good. Its scores and replays stay.
delete-rules = Delete these rules?
editor-suggested-name =
    { $number ->
        [1] My { $base }
       *[other] My { $base } { $number }
    }

## A row for each part of a rule set that the editor can change

editor-width = Width
    .about = The columns of the well.
editor-height = Height
    .about = The rows of the well.
editor-scoring = Scoring
    .about = The points for clears.
editor-as = As { $rules }
editor-rotation = Turning
    .about = The shapes, where they appear, and how a blocked turn is nudged to fit.
editor-bag = Bag of seven
editor-uniform = Pure chance
editor-history = Avoids the last four
editor-shift-register = As NES
editor-randomizer = Randomizer
    .about = Which piece comes next.
editor-previews = Previews
    .about = The pieces shown in the queue.
editor-hold = Hold
    .about = Whether you can keep a piece for later.
editor-hard-drop = Hard drop
    .about = Whether a piece can be dropped and locked at once.
editor-ghost = Ghost
    .about = Whether an outline shows where the piece will land.
editor-steady = Always { $rows } a second
editor-instant = Always instant
editor-gravity = Gravity
    .about = How fast pieces fall, and how levels rise.
editor-move-reset = Moves delay it
editor-step-reset = After a delay
editor-blocked-fall = At the next fall
editor-blocked-soft-drop = At a fall or soft drop
editor-lock = Lock
    .about = When a piece that has landed sets in place (locks).
editor-lock-delay = Lock delay
    .about = How long a piece can rest before it locks.
editor-entry-delay = Entry delay
    .about = The wait before the next piece.
editor-clear-delay = Clear delay
    .about = The extra wait after rows clear.
editor-spins = Spins
    .about = A T spins when turned into a slot with three corners filled. “All” adds any piece that then can’t move, and “+” such a T.
editor-no-spins = None
editor-t-spins = T-spins
editor-t-spins-plus = T-spins+
editor-all-mini = All mini
editor-all-mini-plus = All mini+
editor-all-full = All
editor-all-full-plus = All+
editor-rising-gravity = Gravity rises with time
    .about = Pieces fall a little faster every second, whatever the level.
editor-rising-gravity-after = Gravity rises after
    .about = Until then it stays as it is.
editor-clutch = Clutch
    .about = Just after a clear, a piece with no room appears higher up, and the game goes on.

## What clears send

editor-versus = Against an opponent
editor-attack = Attack
    .about = The grey rows that you send with each clear. Versus needs it.
editor-no-attack = None
editor-combo-multiplier = Combos multiply
    .about = Clears in a row each add a quarter to the attack, in place of a fixed bonus.
editor-surge = Surge
    .about = A long back-to-back chain charges an attack, which leaves when the chain breaks.
editor-surge-at = Surge charges after
    .about = A chain must have more quads and spins than this: 4 means five or more.
editor-surge-base = Surge starts from
    .about = It sends these rows, and one more for each further link.
editor-perfect = Perfect clear
    .about = The rows that emptying the board sends.
editor-perfect-adds = Perfect clears add
    .about = Those rows come on top of the clear’s own, and not in their place.
editor-perfect-chains = Perfect clears chain
    .about = Every perfect clear counts for back-to-back.
editor-garbage-bonus = Garbage bonus
    .about = The rows added to a quad (four rows at once) or a spin that clears grey rows.
editor-opener = Opener phase
    .about = For so many pieces, a player who has sent no more than is waiting cancels twice as much.
editor-cap = Garbage cap
    .about = The most grey rows that rise after one piece.
editor-flight = Time in flight
    .about = How long an attack can be cancelled before it may rise.
editor-rising-attack = Attack rises with time
    .about = Every attack grows a little each second, so that a long round ends.
editor-rising-attack-after = Attack rises after
    .about = Until then it stays as it is.

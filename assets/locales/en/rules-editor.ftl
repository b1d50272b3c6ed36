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

### Bots, opponents and the coach.

## What was wrong with a placement: a headline, and a lesson to go under it. $piece is a letter, such as T.

reason-topped-out = Filled the well
reason-topped-out-lesson = There was still a way to stay in the game.

reason-missed-perfect-clear = Missed a perfect clear
reason-missed-perfect-clear-lesson = The pieces in view could have emptied the board.

reason-missed-spin = Missed a T-spin
reason-missed-spin-lesson = A slot was ready. A T turned into a slot (a T-spin) earns far more than a plain clear.

reason-missed-quad = Missed a quad
reason-missed-quad-lesson = The I was at hand to clear four rows at once (a quad).

reason-spoiled-slot = Spoiled a T-spin slot
reason-spoiled-slot-lesson = A T turned into a slot here (a T-spin) would have paid well. Keep it open until one comes.

reason-blocked-well = Blocked the well
reason-blocked-well-lesson = Rows were waiting on that one column. Now it has to be dug open first.

reason-made-hole = Covered a hole
reason-made-hole-lesson = An empty cell is now under the piece, and its row can’t clear until it is uncovered.

reason-buried-hole = Buried a hole deeper
reason-buried-hole-lesson = Every block above a hole is one more row to clear before you reach it.

reason-broke-back-to-back = Broke back-to-back
reason-broke-back-to-back-lesson = A plain clear ends the bonus for one big clear after another (back-to-back).

reason-no-place-for = Left no place for the { $piece }
reason-no-place-for-lesson = Wherever the next piece goes now, it leaves a hole. Look one ahead.

reason-broke-combo = Dropped the combo
reason-broke-combo-lesson = Another clear was there, and clears in a row (a combo) are each worth more.

reason-missed-clear = Passed up a clear
reason-missed-clear-lesson = Clearing here would have lowered the stack and opened it up.

reason-wasted-piece = Spent the { $piece } too soon
reason-wasted-piece-lesson = Kept for later with Hold, it would soon have made a big clear.

reason-missed-setup = Missed a T-spin setup
reason-missed-setup-lesson = The better line ends with a T turned into a slot (a T-spin).

reason-too-high = Built too high
reason-too-high-lesson = It adds height where there is least room to spare.

reason-rough = Left a rough surface
reason-rough-lesson = Steps and pits leave fewer good places for the pieces to come.

reason-weaker-line = Didn’t suit the queue
reason-weaker-line-lesson = The pieces in view fit together better after the other placement.

## The bot’s strengths, from the weakest.

strength-sleepy = Sleepy
strength-sleepy-about = Slow, and makes a mess. Your first win.

strength-casual = Casual
strength-casual-about = Clears rows as they come, with the odd slip.

strength-steady = Steady
strength-steady-about = Builds for four rows at once, at a gentle pace.

strength-keen = Keen
strength-keen-about = Sends four rows at once, at a piece a second.

strength-sharp = Sharp
strength-sharp-about = Spins pieces into slots, and still slips now and then.

strength-expert = Expert
strength-expert-about = Chains its clears, at two pieces a second.

strength-master = Master
strength-master-about = Reads the whole queue, and doesn’t slip.

strength-machine = Machine
strength-machine-about = Everything we know, faster than any hands.

## Why another program, playing as the opponent, loses without topping out. $name is what it calls itself.

forfeit-unsuitable-rules = The opponent forfeits, because the bot protocol needs a board { $columns } wide, and hold.
forfeit-unclosed-quote = The opponent forfeits, because its command has an unclosed quote.
forfeit-empty-command = The opponent forfeits, because its command is empty.
# $cause comes from the operating system.
forfeit-not-started = The opponent forfeits, because { $program } could not be started: { $cause }.
forfeit-refused = The opponent forfeits, because { $name } refused to play: "{ $reason }".
forfeit-crashed = The opponent forfeits, because { $name } crashed or quit.
forfeit-no-answer =
    { $seconds ->
        [one] The opponent forfeits, because { $name } did not answer within a second.
       *[other] The opponent forfeits, because { $name } did not answer within { $seconds } seconds.
    }
forfeit-line-too-long = The opponent forfeits, because { $name } broke the protocol with a line longer than { $limit } MiB.
forfeit-not-text = The opponent forfeits, because { $name } broke the protocol with a line that is not UTF-8 text.
forfeit-bad-message = The opponent forfeits, because { $name } broke the protocol with "{ $line }".
forfeit-illegal-move = The opponent forfeits, because { $name } played an illegal move.
forfeit-no-move = The opponent forfeits, because { $name } found no move.

## Why the perfect-clear finder has nothing to show.

no-perfect-clear-too-high = The finder needs a stack of four rows or fewer.
no-perfect-clear-impossible = These pieces make no perfect clear within four rows. Typing a longer queue may help.
no-perfect-clear-gave-up = The search was too large to finish.

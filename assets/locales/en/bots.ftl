### Bots and opponents.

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
strength-master-about = Reads the whole queue, and seldom slips.

strength-machine = Machine
strength-machine-about = Everything we know, faster than any hands.

## Why another program, playing as the opponent, loses without topping out. $name is what it calls itself.

forfeit-unsuitable-rules = The opponent forfeits, because the bot protocol needs a board { $columns } wide, and hold.
forfeit-unclosed-quote = The opponent forfeits, because its command has an unclosed quote.
forfeit-empty-command = The opponent forfeits, because its command is empty.
# $cause comes from the operating system.
forfeit-not-started = The opponent forfeits, because { $program } could not be started: { $cause }.
forfeit-refused = The opponent forfeits, because { $name } refused to play: "{ $reason }".
forfeit-crashed = The opponent forfeits, because its program, { $name }, crashed or quit.
forfeit-said = { $forfeit } It said: "{ $said }"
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

no-perfect-clear-too-high = The finder needs a stack of six rows or fewer.
no-perfect-clear-impossible = These pieces make no perfect clear. Typing a longer queue may help.
no-perfect-clear-gave-up = The search was too large to finish.

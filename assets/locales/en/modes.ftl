### Each mode, as `mode-` and the word that flags use for it.
###
### .name    What menus call a mode and its other lengths together. Only the usual length has it, if it differs.
### .about   One line. $goal is none, lines, level, garbage or time, and $count its lines, level, rows or seconds.
### .advice  Paragraphs under the list, if the mode needs any.

mode-marathon = Marathon
    .about =
        { $goal ->
            [lines]
                { $count ->
                    [one] Score over { $count } line
                   *[other] Score over { $count } lines, ever faster
                }
            [level] Climb to level { $count }
           *[none] { mode-endless.about }
        }
mode-endless = Endless
    .about = Score until the stack reaches the top
mode-sprint20 = Sprint 20
    .about = { mode-sprint.about }
mode-sprint = Sprint 40
    .name = Sprint
    .about =
        { $count ->
            [one] Clear { $count } line against the clock
           *[other] Clear { $count } lines against the clock
        }
mode-sprint100 = Sprint 100
    .about = { mode-sprint.about }
mode-ultra = Ultra
    .about = Score all you can in two minutes
mode-dig10 = Dig 10
    .about = { mode-dig18.about }
mode-dig18 = Dig 18
    .name = Dig
    .about =
        { $count ->
            [one] Race through { $count } row of garbage
           *[other] Race through { $count } rows of garbage
        }
mode-dig100 = Dig 100
    .about = { mode-dig18.about }
mode-survival = Survival
    .about = Last while garbage rises ever faster
mode-zen = Zen
    .about = No game over and no hurry
mode-daily = Daily
    .about = Two minutes, the same for everyone
mode-practice = Practice
    .about = Undo, paint, hints and perfect clears
    .advice =
        Play without gravity, and undo any piece. Paint a board with the mouse, type a queue, or open a fumen.

        Ask the bot for a hint or a perfect clear. When a piece takes more presses than it needs, you see the better keys.
mode-finesse = Finesse
    .about = Drill the fewest keys for each place
    .advice =
        Finesse is placing each piece with the fewest presses. It is most of what makes a player fast.

        Put each piece on its target. A miss shows the keys, and the places that you miss most, here or in games, come up more.
mode-versus = Versus
    .about = Send garbage until the other side tops out

### Each mode, as `mode-` and the word that flags use for it.
###
### .name    What menus call a mode and its other lengths together. Only the usual length has it, if it differs.
### .about   One line. $goal is none, lines, level, garbage or time, and $count its lines, level, rows or seconds.
### .term    A sentence for the foot of the page, which names and explains the term of the trade that goes with it.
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
    .about = Score until the well is full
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
            [one] Race through { $count } grey row
           *[other] Race through { $count } grey rows
        }
    .term = Grey rows with a gap are called garbage.
mode-dig100 = Dig 100
    .about = { mode-dig18.about }
mode-survival = Survival
    .about = Outlast the rising grey rows
    .term = { mode-dig18.term }
mode-zen = Zen
    .about = No game over and no hurry
mode-daily = Daily
    .about = Two minutes, the same for all
mode-practice = Practice
    .about = Undo, paint and ask for hints
    .advice =
        Play without gravity, and undo any piece. Paint a board, open a shared one, or type the pieces to come.

        The coach speaks up after a mistake. Ask for a hint, or for a way to empty the board (a perfect clear).
mode-finesse = Finesse
    .about = Drill the fewest presses for each place
    .term = Placing each piece with the fewest presses is called finesse.
    .advice =
        Finesse is placing each piece with the fewest presses. It is most of what makes a player fast.

        Put each piece on its target. A miss shows the keys, and the places that you miss most, here or in games, come up more.
mode-versus = Versus
    .about = Send grey rows until the other well is full
mode-scorematch = Score match
    .about = The same pieces for both, and the higher score wins

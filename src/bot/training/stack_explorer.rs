//! Makes the examples that a stacking net learns from.
//!
//! A position is worth, for each piece, what placing it earns and leaves, on average over the piece after it.

use super::{Batch, Example, Explore, Syllabus};
use crate::bot::beam::World;
use crate::bot::columns::WIDTH;
use crate::bot::stack_net::{
    Discipline, HIDDEN_UNITS, Moves, PIECES, StackNet, StackNetWorld, StackSituation, StackState, output_for_worth,
};
use crate::engine::Playfield;
use crate::matrix::Piece;
use crate::rules::{Deal, Level, Random, Rules, Stream, shipped_named};
use crate::search::moves::{FastMoves, Pull, Reach, Technique};
use std::sync::Arc;

/// Games that take turns, so that examples in a row are not alike.
const GAMES: usize = 64;
/// Of a thousand pieces, so many go somewhere worse than they could, so many begin a run of slips, and after so many
/// the speed and the hands change. The net has to know the boards that people make.
const SLIPS: usize = 25;
const BAD_PATCHES: usize = 3;
const CHANGES_OF_PACE: usize = 8;
const LONGEST_BAD_PATCH: usize = 8;
const DIG_ROWS: u8 = 10;

// What training draws from, with the usual ones more often. A rate of 0 stands for DAS.
const TAP_RATES: [u32; 16] = [12, 12, 12, 12, 12, 12, 12, 0, 0, 0, 0, 6, 10, 15, 20, 30];
const NES_LEVELS: [u32; 16] = [18, 18, 18, 18, 18, 18, 19, 19, 19, 19, 19, 0, 8, 12, 15, 29];
const ARCADE_LEVELS: [u32; 16] = [500, 500, 500, 500, 500, 500, 500, 500, 500, 0, 70, 120, 170, 251, 300, 400];

/// One game in progress.
struct Practice {
    state: StackState,
    piece: Piece,
    /// A position that the last piece could have left instead.
    rival: Option<StackState>,
    slips_to_come: usize,
    /// `None` where there is no hurry.
    hurry: Option<(Reach, Pull)>,
}

pub struct StackExplorer {
    rules: Arc<Rules>,
    discipline: Discipline,
    free_moves: Option<FastMoves>,
    random: Random,
    games: Vec<Practice>,
    turn: usize,
}

impl StackExplorer {
    pub fn new(discipline: Discipline, seed: u64) -> Self {
        let rules = Self::rules_for(discipline);
        let random = Random::new(seed, Stream::Unrecorded);
        Self { free_moves: FastMoves::new(&rules), rules, discipline, random, games: Vec::new(), turn: 0 }
    }

    pub fn rules_for(discipline: Discipline) -> Arc<Rules> {
        let name = match discipline {
            Discipline::Nes => "nes",
            Discipline::Arcade => "arcade",
            Discipline::Sprint | Discipline::Dig => "standard",
        };
        shipped_named(name).expect("it is shipped")
    }

    fn new_game(&mut self) -> Practice {
        let mut state = StackState::empty();
        self.top_up_garbage(&mut state);
        Practice { state, piece: self.random.pick(&Piece::ALL), rival: None, slips_to_come: 0, hurry: self.hurry() }
    }

    fn hurry(&mut self) -> Option<(Reach, Pull)> {
        let level = match self.discipline {
            Discipline::Nes => self.random.pick(&NES_LEVELS),
            Discipline::Arcade => self.random.pick(&ARCADE_LEVELS),
            Discipline::Sprint | Discipline::Dig => return None,
        };
        let technique = match self.random.pick(&TAP_RATES) {
            0 => Technique::Das,
            per_second => Technique::Tapping { per_second },
        };
        Some((Reach::new(&self.rules, technique.hands())?, Pull::of(Some(self.rules.gravity.at(Level(level))))))
    }

    fn top_up_garbage(&mut self, state: &mut StackState) {
        while self.discipline == Discipline::Dig && state.garbage_rows < DIG_ROWS {
            let last_hole = state.columns.0.iter().position(|column| column & 1 == 0).unwrap_or(0);
            state.columns.push_garbage((last_hole + 1 + self.random.below(WIDTH - 1)) % WIDTH);
            state.garbage_rows += 1;
        }
    }

    fn in_a_thousand(&mut self, times: usize) -> bool {
        self.random.below(1000) < times
    }

    fn draw_after(&mut self, piece: Piece) -> Piece {
        if self.in_a_thousand(self.rules.queue.randomizer.repeats_in_a_thousand() as usize) {
            return piece;
        }
        Piece::ALL[(piece as usize + 1 + self.random.below(PIECES - 1)) % PIECES]
    }

    fn world<'a>(&'a self, net: &'a StackNet, game: &'a Practice) -> StackNetWorld<'a> {
        let moves = match (&game.hurry, &self.free_moves) {
            (Some((reach, pull)), _) => Moves::Timed { reach, pull: *pull },
            (None, moves) => Moves::Free(moves.as_ref().expect("the fast path serves the standard rules")),
        };
        StackNetWorld::new(&self.rules, net, self.discipline, moves)
    }

    /// The positions that the game's piece can leave, from the best for `next` to the worst.
    fn ranked_states(&self, net: &StackNet, game: &Practice, next: Piece) -> Vec<StackState> {
        let world = self.world(net, game);
        let steps = world.steps(&game.state, Deal::of(game.piece));
        let mut ranked: Vec<_> = steps.iter().map(|step| (world.outlook_through(step)[next as usize], step)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let states = ranked.into_iter().map(|(_, step)| step.state);
        states.take_while(|state| !world.is_finished(state)).collect()
    }

    /// Small ranks are the likeliest.
    fn poor_rank(&mut self, count: usize) -> usize {
        let worst = self.random.pick(&[2, 4, 8, count]);
        (1 + self.random.below(worst)).min(count - 1)
    }

    fn play_on(&mut self, net: &StackNet, mut game: Practice) -> Practice {
        let next = self.draw_after(game.piece);
        let states = self.ranked_states(net, &game, next);
        if states.is_empty() {
            return self.new_game();
        }
        if self.in_a_thousand(BAD_PATCHES) {
            game.slips_to_come = self.random.below(LONGEST_BAD_PATCH);
        }
        let slips = game.slips_to_come > 0 || self.in_a_thousand(SLIPS);
        let played = if slips { self.poor_rank(states.len()) } else { 0 };
        let rival = if slips { 0 } else { self.poor_rank(states.len()) };

        game.slips_to_come = game.slips_to_come.saturating_sub(1);
        game.piece = next;
        game.state = states[played];
        game.rival = Some(states[rival]);
        if self.in_a_thousand(CHANGES_OF_PACE) {
            game.hurry = self.hurry();
        }
        if game.state.garbage_rows + 2 >= DIG_ROWS && self.random.percent(30) {
            self.top_up_garbage(&mut game.state);
        }
        game
    }
}

impl Explore<StackSituation, HIDDEN_UNITS, PIECES> for StackExplorer {
    const SYLLABUS: Syllabus =
        Syllabus { batches_per_round: 400, batches_remembered: 8000, rehearsals: 3, shared_luck: 0.5, averaging: 0.15 };

    fn explore(&mut self, net: &StackNet) -> Batch<StackSituation, PIECES> {
        while self.games.len() < GAMES {
            let game = self.new_game();
            self.games.push(game);
        }
        self.turn = (self.turn + 1) % GAMES;
        let game = self.games.swap_remove(self.turn);

        let world = self.world(net, &game);
        let example = |state: StackState| Example {
            situation: world.situation(state),
            worth: Piece::ALL.map(|piece| output_for_worth(world.prospect(&state, piece, 0).worth)),
        };
        let batch = Batch([game.state].into_iter().chain(game.rival).map(example).collect());

        let game = self.play_on(net, game);
        self.games.push(game);
        batch
    }
}

//! The games that puzzles are cut from: the bot plays as a fair player would, with a slip now and then, under fire.

use crate::bot::{Aim, Bot, Effort, View};
use crate::coach::line::LineStep;
use crate::engine::{Game, Garbage, Position, StartingPosition};
use crate::learn::puzzle::without_half_turn;
use crate::rules::{Chain, Dealing, Handling, Level, Random, Rules};
use crate::search::moves::{Descent, MoveGenerator, Placement};
use std::sync::Arc;

/// A game begins again above this, so that no puzzle is about staying alive.
const HIGHEST_STACK: usize = 12;
/// A slip is one of so many placements that look next best.
const SLIPS_CONSIDERED: usize = 3;

#[derive(Clone, Copy)]
pub struct Manner {
    pub aim: Aim,
    pub pieces_seen: usize,
    pub width: usize,
    /// These two are chances for each piece, in percent.
    pub slips: usize,
    pub attacks: usize,
    pub most_rows_in_an_attack: usize,
}

pub struct Play {
    manner: Manner,
    bot: Bot,
    pub generator: MoveGenerator,
    position: Position,
    /// Since the game began, or since garbage last rose.
    steps: Vec<LineStep>,
}

impl Play {
    pub fn new(rules: &Arc<Rules>, level: Level, manner: Manner, random: &mut Random) -> Self {
        let rules = without_half_turn(rules);
        Self {
            manner,
            bot: Bot::new(&rules, manner.aim),
            generator: MoveGenerator::new(&rules, Descent::Free),
            position: new_game(&rules, level, random),
            steps: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn aim(&self) -> Aim {
        self.manner.aim
    }

    pub fn bot(&self) -> &Bot {
        &self.bot
    }

    /// The position under gravity, as someone with a charged DAS faces it.
    fn game(&self) -> Game {
        let mut game = Game::new(self.position.clone(), Handling::default());
        game.charge_das();
        game
    }

    /// The latest so many steps, unless garbage rose among them.
    pub fn last(&self, count: usize) -> Option<&[LineStep]> {
        self.steps.get(self.steps.len().checked_sub(count)?..)
    }

    pub fn play_a_piece(&mut self, random: &mut Random) {
        if random.percent(self.manner.attacks) {
            let rows = 1 + random.below(self.manner.most_rows_in_an_attack) as u32;
            self.position.receive(Garbage { rows, hole: random.below(self.position.stack().width()) });
        }
        let step = LineStep::new(&self.position, self.choose(random));
        self.position = step.after.clone();
        if step.lets_garbage_rise() {
            self.steps.clear();
        } else {
            self.steps.push(step);
        }
        if self.position.stack().height() > HIGHEST_STACK {
            self.position = new_game(self.position.rules(), self.position.tally().level, random);
            self.steps.clear();
        }
    }

    /// A puzzle shows no combo and no back-to-back, so nothing in it may depend on one.
    pub fn forget_the_chain(&mut self) {
        if self.position.tally().chain != Chain::default() {
            self.position.load(StartingPosition { chain: Chain::default(), ..self.position.starting_position() });
        }
    }

    pub fn play_pieces(&mut self, count: usize, random: &mut Random) {
        for _ in 0..count {
            self.play_a_piece(random);
        }
    }

    /// What the bot sees, and every placement that it may choose.
    pub fn outlook(&self) -> (View, Vec<Placement>) {
        if let Some(reach) = self.bot.reach() {
            let view = View::in_play(&self.game());
            let reached = view.reached_by(reach).into_iter().map(|reached| reached.placement).collect();
            return (view, reached);
        }
        let view = View::of(&self.position);
        let mut options = Vec::new();
        let next = view.queue[0];
        for deal in view.spare.filter(|spare| spare.piece != next.piece).into_iter().chain([next]) {
            self.generator.placements(&view.stack, deal, &mut options);
        }
        (view, options)
    }

    fn choose(&self, random: &mut Random) -> Placement {
        let (view, options) = self.outlook();
        if random.percent(self.manner.slips) {
            let at_first_sight = self.bot.think(&view.limited_to(1), &options, Effort::Width(1));
            return at_first_sight[(1 + random.below(SLIPS_CONSIDERED)).min(at_first_sight.len() - 1)].first();
        }
        let line =
            self.bot.best_line(&view.limited_to(self.manner.pieces_seen), &options, Effort::Width(self.manner.width));
        line.expect("a low stack has room for a piece").first()
    }
}

fn new_game(rules: &Arc<Rules>, level: Level, random: &mut Random) -> Position {
    let seed = random.below(u32::MAX as usize) as u64;
    let mut position = Position::new(rules.clone(), level, seed, Dealing::Steady, StartingPosition::empty(rules));
    position.keep_level();
    position
}

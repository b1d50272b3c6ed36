//! Weighs the placements of one position against each other.
//!
//! A placement counts half by a short look ahead and half by a long one. So a move that only a machine could make good
//! earns half its due, and so does a fault that only a machine could mend.

use super::book;
use super::grade::{Grade, Loss, Scale};
use super::opener::Opener;
use super::reason::{new_holes, own_holes};
use crate::bot::{Aim, Bot, Effort, Line, View};
use crate::engine::Game;
use crate::matrix::Cells;
use crate::round::{Goal, ModeRules};
use crate::rules::{Millis, Rules};
use crate::search::moves::{Hands, Placement, Technique, legal_placements, routes};
use std::sync::Arc;

/// From this many rows a second, advice is limited to what the hands could have reached.
const FAST_GRAVITY: u64 = 8;
/// Under the player's own handling, DAS crosses the well as quickly as tapping at this pace would.
const OWN_DAS: Hands = Hands::tucking(Millis(50));
/// The pieces of the short look. No one is expected to see a perfect clear that takes more.
const SHORT_SIGHT: usize = 3;
/// The bot mends holes far more cheaply than a person does, so each new one adds to what it reckons.
const COST_OF_A_HOLE: f32 = 1.0;
/// The bot seldom lets a stack get so ragged, and can hardly tell one more hole from none on it.
const HOLES_OF_A_RAGGED_STACK: u32 = 4;
const COST_OF_A_HOLE_IN_A_RAGGED_STACK: f32 = 2.0;
const MOST_HOLES_COUNTED: usize = 5;
/// The first few hardly count if the next clear, within so many pieces, is a spin beside the piece that made them.
const SETUP_SIGHT: usize = 5;
const MOST_HOLES_IN_A_SETUP: usize = 2;
const COST_OF_A_HOLE_IN_A_SETUP: f32 = 0.25;
/// So many favourites of each look are weighed in full.
const FAVOURITES: usize = 3;

/// A placement, and what the coach makes of it.
#[derive(Clone, Debug)]
pub struct Weighed {
    /// The placement, and the best that could follow it. Never empty.
    pub line: Vec<Placement>,
    /// In the bot's own units.
    pub worth: f32,
    pub loss: Loss,
    /// By each look alone.
    near_worth: f32,
    far_worth: f32,
    /// What each worth has been docked for new holes.
    cost_of_holes: f32,
    width: usize,
}

impl Weighed {
    pub fn placement(&self) -> Placement {
        self.line[0]
    }
}

/// A placement in the analysis of a whole position.
#[derive(Clone, Debug)]
pub struct Graded {
    pub weighed: Weighed,
    pub book: Option<&'static Opener>,
}

impl Graded {
    pub fn grade(&self) -> Grade {
        if self.book.is_some() { Grade::Book } else { self.weighed.loss.grade() }
    }
}

/// How hard the bot searches, in positions for each piece.
#[derive(Clone, Copy)]
struct Care {
    short_width: usize,
    /// For the one long search of all placements together, which only finds favourites.
    survey_width: usize,
    long_width: usize,
    /// For a second opinion, before a placement is faulted.
    close_width: usize,
    long_sight: usize,
}

impl Care {
    fn for_bot(bot: &Bot) -> Self {
        const USUAL_COLUMNS: usize = 12;
        if bot.plays_for_attack() {
            Self { short_width: 6, survey_width: 80, long_width: 30, close_width: 150, long_sight: usize::MAX }
        } else if bot.discipline().is_some() {
            Self { short_width: 4, survey_width: 30, long_width: 12, close_width: 50, long_sight: usize::MAX }
        } else if bot.rules().board.columns() <= USUAL_COLUMNS {
            Self { short_width: 3, survey_width: 16, long_width: 6, close_width: 24, long_sight: 5 }
        } else {
            Self { short_width: 2, survey_width: 8, long_width: 3, close_width: 8, long_sight: 4 }
        }
    }
}

/// The coach, made ready for one game and one player.
pub struct Judge {
    bot: Bot,
    /// For lines that the player really played, and so did see.
    far_sighted_bot: Bot,
    hands: Hands,
    race: Goal,
    scale: Scale,
    care: Care,
}

impl Judge {
    pub fn new(rules: &Arc<Rules>, aim: Aim, technique: Technique) -> Self {
        let bot = || Bot::with_hands(rules, aim, technique.hands());
        let far_sighted_bot = bot();
        let has_own_das = technique == Technique::Das && far_sighted_bot.reach().is_none();
        Self {
            bot: bot().seeing_perfect_clears_within(SHORT_SIGHT),
            hands: if has_own_das { OWN_DAS } else { technique.hands() },
            race: Goal::None,
            scale: Scale::of(&far_sighted_bot),
            care: Care::for_bot(&far_sighted_bot),
            far_sighted_bot,
        }
    }

    pub fn for_mode(rules: &Arc<Rules>, mode_rules: ModeRules, technique: Technique) -> Self {
        Self { race: mode_rules.race(), ..Self::new(rules, Aim::of(rules, mode_rules), technique) }
    }

    /// What the short look alone holds against a placement.
    pub fn plain_loss(&self, played: &Weighed, better: &Weighed) -> Loss {
        self.scale.loss(better.near_worth, played.near_worth)
    }

    pub fn bot(&self) -> &Bot {
        &self.bot
    }

    /// Every placement that the hands can reach, best first.
    pub fn analyse(&self, game: &Game) -> Vec<Graded> {
        let mut weighing = self.begin(game);
        for placement in weighing.options.clone() {
            weighing.weigh(placement);
        }
        weighing.look_closely_at_the_best();
        let graded = |mut weighed: Weighed| {
            let book = book::look_up(game.rules(), game.position().stack(), weighed.placement()).opener();
            if book.is_some() {
                weighed.loss = Loss::NONE;
            }
            Graded { weighed, book }
        };
        let mut placements: Vec<Graded> = weighing.ranked().into_iter().map(graded).collect();
        placements.sort_by(|a, b| a.weighed.loss.0.total_cmp(&b.weighed.loss.0));
        placements
    }

    /// Finds the favourites of a position. More placements can then be weighed against them.
    pub fn begin<'a>(&'a self, game: &'a Game) -> Weighing<'a> {
        let view = View::in_play(game).racing_to(self.race, game.position().tally().lines);
        let options = self.options(game, &view);
        let view = view.limited_to(self.care.long_sight);
        let mut weighing = Weighing { judge: self, game, view, options, weighed: Vec::new() };
        weighing.weigh_favourites();
        weighing
    }

    fn options(&self, game: &Game, view: &View) -> Vec<Placement> {
        if let Some(reach) = self.bot.reach() {
            view.reached_by(reach).into_iter().map(|reached| reached.placement).collect()
        } else if view.rows_a_second < FAST_GRAVITY {
            legal_placements(game.position())
        } else {
            routes(&game.for_planning(), self.hands).into_iter().map(|route| route.placement).collect()
        }
    }
}

/// One position, with the placements that have been weighed so far.
pub struct Weighing<'a> {
    judge: &'a Judge,
    game: &'a Game,
    view: View,
    options: Vec<Placement>,
    weighed: Vec<Weighed>,
}

impl Weighing<'_> {
    /// All that the hands could reach.
    pub fn options(&self) -> &[Placement] {
        &self.options
    }

    /// Best first.
    pub fn ranked(&self) -> Vec<Weighed> {
        let mut ranked: Vec<Weighed> = self.weighed.iter().map(|weighed| self.with_loss(weighed)).collect();
        ranked.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        ranked
    }

    /// It need not be among the options: whatever was played could be reached.
    pub fn weigh(&mut self, placement: Placement) -> Weighed {
        self.weigh_at(placement, self.judge.care.long_width)
    }

    /// A narrow search can miss the point of a move, so a wider one has the last word on it and on the best.
    pub fn look_closely_at(&mut self, placement: Placement) -> Weighed {
        self.look_closely_at_the_best();
        self.weigh_at(placement, self.judge.care.close_width)
    }

    pub fn look_closely_at_the_best(&mut self) {
        for rival in self.ranked().iter().take(2) {
            self.weigh_at(rival.placement(), self.judge.care.close_width);
        }
    }

    /// What a placement loses for someone who mends holes as cheaply as the bot does.
    pub fn loss_to_an_expert(&mut self, placement: Placement) -> Loss {
        let undocked = |weighed: &Weighed| weighed.worth + weighed.cost_of_holes;
        let worth = undocked(&self.weigh(placement));
        self.judge.scale.loss(self.weighed.iter().map(undocked).fold(worth, f32::max), worth)
    }

    /// The line that was really played, as far as it is given and the queue was in view, and the best after that.
    ///
    /// Its loss is by the long look alone, which is all that a plan that came off needs to be excused by.
    pub fn with_hindsight(&self, played: &[Placement]) -> Option<Weighed> {
        let played = &played[..played.len().min(self.view.queue.len())];
        if self.judge.bot.reach().is_some() {
            return None;
        }
        let width = self.judge.care.long_width;
        let Line { placements, worth } =
            self.judge.far_sighted_bot.continue_line(&self.view, played, Effort::Width(width))?;
        let best = self.weighed.iter().map(|weighed| weighed.far_worth).fold(worth, f32::max);
        let loss = self.judge.scale.loss(best, worth - self.cost_of_holes(&placements));
        Some(Weighed { line: placements, worth, loss, near_worth: worth, far_worth: worth, cost_of_holes: 0.0, width })
    }

    fn weigh_favourites(&mut self) {
        let Judge { bot, care, .. } = self.judge;
        if bot.reach().is_some() {
            // Its search gives every placement its due at once, and sees only two pieces in any case.
            let lines = bot.think(&self.view, &self.options, Effort::DEEPEST_EXPECTATION);
            self.weighed = lines.into_iter().map(|line| of_one_look(line, usize::MAX)).collect();
            return;
        }
        let mut at_first_sight = bot.think(&self.view.clone().limited_to(1), &self.options, Effort::Width(1));
        let mended = |line: &Line| line.worth - self.cost_of_holes(&line.placements);
        at_first_sight.sort_by(|a, b| mended(b).total_cmp(&mended(a)));
        let short = bot.think(&self.short_view(), &self.options, Effort::Width(FAVOURITES * care.short_width));
        let long = bot.think(&self.view, &self.options, Effort::Width(care.survey_width));
        for look in [&long, &short, &at_first_sight] {
            for line in look.iter().take(FAVOURITES) {
                self.weigh(line.first());
            }
        }
        // One of them may be what was played, and there must still be so many others.
        for line in &at_first_sight {
            if self.weighed.len() <= FAVOURITES {
                self.weigh(line.first());
            }
        }
    }

    fn weigh_at(&mut self, placement: Placement, width: usize) -> Weighed {
        let rules = self.game.rules();
        let known = self.weighed.iter().position(|weighed| weighed.placement().same_as(placement, rules));
        let index = match known {
            Some(index) if self.weighed[index].width >= width => index,
            Some(index) => {
                self.weighed[index] = self.search_from(placement, width);
                index
            }
            None => {
                self.weighed.push(self.search_from(placement, width));
                self.weighed.len() - 1
            }
        };
        self.with_loss(&self.weighed[index])
    }

    fn search_from(&self, placement: Placement, width: usize) -> Weighed {
        let Judge { bot, care, .. } = self.judge;
        let best_from = |view: &View, effort| bot.best_line(view, &[placement], effort).expect("a move gives a line");
        if bot.reach().is_some() {
            return of_one_look(best_from(&self.view, Effort::DEEPEST_EXPECTATION), usize::MAX);
        }
        let short = best_from(&self.short_view(), Effort::Width(care.short_width));
        let long = best_from(&self.view, Effort::Width(width));
        let holes = self.cost_of_holes(&long.placements);
        Weighed {
            worth: short.worth.midpoint(long.worth) - holes,
            near_worth: short.worth - holes,
            far_worth: long.worth - holes,
            cost_of_holes: holes,
            ..of_one_look(long, width)
        }
    }

    fn short_view(&self) -> View {
        self.view.clone().limited_to(SHORT_SIGHT)
    }

    fn cost_of_holes(&self, line: &[Placement]) -> f32 {
        // The stacking nets have paid for holes already.
        if self.judge.bot.discipline().is_some() {
            return 0.0;
        }
        let rules = self.game.rules();
        let cells = line[0].cells(rules);
        let holes = new_holes(self.game.position().stack(), cells).len();
        // Until a row clears, every piece of the line stays where it was put.
        let mut stack = *self.game.position().stack();
        let first_clear = line.iter().take(SETUP_SIGHT).find(|placement| stack.place(placement.cells(rules)) != 0);
        let is_a_setup = first_clear.is_some_and(|clearing| {
            rules.rotation.is_a_true_spin(clearing.spin) && touch(clearing.cells(rules), cells)
        });
        let planned = if is_a_setup { holes.min(MOST_HOLES_IN_A_SETUP) } else { 0 };
        let unplanned = (holes - planned).min(MOST_HOLES_COUNTED);
        let is_ragged = own_holes(self.game.position().board()) >= HOLES_OF_A_RAGGED_STACK;
        let cost = if is_ragged { COST_OF_A_HOLE_IN_A_RAGGED_STACK } else { COST_OF_A_HOLE };
        planned as f32 * COST_OF_A_HOLE_IN_A_SETUP + unplanned as f32 * cost
    }

    fn with_loss(&self, weighed: &Weighed) -> Weighed {
        let best = self.weighed.iter().map(|weighed| weighed.worth).fold(f32::MIN, f32::max);
        Weighed { loss: self.judge.scale.loss(best, weighed.worth), ..weighed.clone() }
    }
}

fn of_one_look(Line { placements, worth }: Line, width: usize) -> Weighed {
    Weighed {
        line: placements,
        worth,
        loss: Loss::NONE,
        near_worth: worth,
        far_worth: worth,
        cost_of_holes: 0.0,
        width,
    }
}

/// By a side or by a corner.
fn touch(one: Cells, other: Cells) -> bool {
    one.iter().any(|a| other.iter().any(|b| a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1))
}

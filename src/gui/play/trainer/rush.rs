//! The rush: ever harder puzzles against the clock, until the time is up or too many are missed.

use super::course::{Ahead, Card, Course, Effort, KeyName, Manners, Pips, Then, Try, Verdict};
use crate::engine::Position;
use crate::gui::jobs::Jobs;
use crate::gui::play::fresh_seed;
use crate::gui::profile::Profile;
use crate::gui::widgets::Stat;
use crate::gui::words::{Label, goal_about, goal_name, grouped, label, text};
use crate::learn::Puzzle;
use crate::learn::generate::{Rating, Theme, generate};
use crate::learn::record::Outcome;
use crate::rules::Millis;
use std::time::Duration;

pub const RUSH_MINUTES: u64 = 3;
pub const MISSES_IN_A_RUSH: usize = 3;
const FIRST_RATING: u16 = 550;
const RISE_A_PUZZLE: u16 = 45;
const AFTER_A_SOLUTION: Duration = Duration::from_millis(450);
const AFTER_A_MISS: Duration = Duration::from_millis(1100);

pub struct Rush {
    time_left: Duration,
    solved: u32,
    misses: usize,
    is_over: bool,
    /// How many puzzles have been ordered.
    ordered: u16,
    next: Ahead<Puzzle>,
}

impl Rush {
    pub fn new() -> Self {
        Self {
            time_left: Duration::from_mins(RUSH_MINUTES),
            solved: 0,
            misses: 0,
            is_over: false,
            ordered: 0,
            next: Ahead::none(),
        }
    }

    /// The themes and the ratings come in the same order for everyone, so that results can be compared.
    fn order(&mut self, jobs: &Jobs) {
        let theme = Theme::WITH_A_GOAL[usize::from(self.ordered) % Theme::WITH_A_GOAL.len()];
        let wanted = Rating(FIRST_RATING + RISE_A_PUZZLE * self.ordered);
        let seed = fresh_seed();
        self.ordered += 1;
        self.next.order(jobs, move || generate(theme, wanted, seed).puzzle);
    }

    fn end(&mut self, title: String, profile: &mut Profile) -> Verdict {
        self.is_over = true;
        let rushes = &profile.learning.learned().rushes;
        let is_best = self.solved > rushes.first().map_or(0, |best| best.solved);
        if self.solved > 0 {
            profile.learning.add(Outcome::Rush { name: profile.settings.name.as_str().into(), solved: self.solved });
        }
        let words = if is_best {
            text!("rush-new-best", count = self.solved)
        } else {
            text!("rush-result", count = self.solved)
        };
        Verdict::new(title, Then::Wait).saying(words).triumph_if(is_best)
    }
}

impl Course for Rush {
    fn manners(&self) -> Manners {
        Manners { is_against_the_clock: true, ..Manners::default() }
    }

    fn take_puzzle(&mut self, _: &Profile, jobs: &Jobs) -> Option<Puzzle> {
        if !self.next.is_ordered() {
            self.order(jobs);
        }
        let puzzle = self.next.take()?;
        self.order(jobs);
        Some(puzzle)
    }

    fn judge(&mut self, result: Try, _: &mut Profile) -> Verdict {
        if result.is_solved {
            self.solved += 1;
            return Verdict::new(text!("verdict-solved"), Then::GoOnAfter(AFTER_A_SOLUTION));
        }
        self.misses += 1;
        Verdict::new(text!("verdict-missed"), Then::GoOnAfter(AFTER_A_MISS))
    }

    fn next_label(&self, _: &Effort) -> Option<Label> {
        Some(if self.is_over { label!("rush-again") } else { label!("rush-skip") })
    }

    /// A puzzle that is skipped is missed.
    fn move_on(&mut self, effort: &Effort, _: &Position, _: &mut Profile) -> bool {
        if self.is_over {
            self.restart();
        } else if effort.is_first_try() {
            self.misses += 1;
        }
        true
    }

    fn card(&self, puzzle: Option<&Puzzle>, _: &Effort, _: &KeyName, _: &Profile) -> Card {
        let lives = MISSES_IN_A_RUSH.saturating_sub(self.misses);
        let time = format!("{:.0}", Millis(self.time_left.as_secs_f64().ceil() as u64 * 1000));
        let feat = puzzle.map(|puzzle| puzzle.challenge.feat);
        Card {
            caption: text!("rush-lives", count = lives),
            headline: feat.map(|feat| goal_name(feat).text).unwrap_or_default(),
            body: feat.map(goal_about).unwrap_or_default().into(),
            footnote: String::new(),
            pips: Pips { lit: lives, count: MISSES_IN_A_RUSH },
            figures: vec![
                Stat::new(text!("figure-time-left"), time),
                Stat::new(text!("learn-solved"), grouped(self.solved)),
            ],
        }
    }

    fn pass_time(&mut self, time: Duration, profile: &mut Profile) -> Option<Verdict> {
        self.time_left = self.time_left.saturating_sub(time);
        if self.time_left.is_zero() {
            Some(self.end(text!("rush-time-up"), profile))
        } else if self.misses >= MISSES_IN_A_RUSH {
            Some(self.end(text!("rush-over"), profile))
        } else {
            None
        }
    }

    fn restart(&mut self) -> bool {
        *self = Self::new();
        true
    }
}

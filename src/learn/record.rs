//! What the player has learned: each outcome as it is stored, and what they all add up to.

use super::generate::{Rating, Theme};
use crate::rules::Millis;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const LEAD_FOR_A_STREAK: u16 = 30;
const LEAD_FOR_AN_EARLY_STREAK: u16 = 80;
const LONGEST_STREAK_COUNTED: u32 = 4;
/// An expert leaves it within a few puzzles.
const FIRST_RATING: f64 = 1100.0;
/// For someone who has needed the lesson on moving a piece.
const NEWCOMERS_RATING: f64 = 650.0;
const FIRST_LESSON: &str = "move";
/// How unsure the search's estimate of a puzzle is taken to be.
const PUZZLE_DEVIATION: f64 = 150.0;
/// A rating that is less sure than this is shown as a first guess.
const SETTLED_DEVIATION: f64 = 110.0;
pub const RUSHES_IN_THE_TABLE: usize = 10;
/// An opener's outline is this strong after so many more clean builds than slips.
const OUTLINE_STRENGTHS: [f32; 6] = [1.0, 1.0, 0.75, 0.5, 0.25, 0.0];
/// Up to so many, the place of the piece in hand is marked too.
const BUILDS_WITH_DOTS: usize = 1;

/// One thing that the player has done. The names are those of the stored lines, so they stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Or a puzzle of the player's own.
    Lesson {
        id: String,
    },
    /// `clean` is without a wrong piece, an undo or a hint.
    Opener {
        id: String,
        clean: bool,
        pieces: u32,
        time_ms: Millis,
    },
    /// The first try at a position of the trainer's, in the tier of so many pieces.
    PerfectClear {
        pieces: usize,
        solved: bool,
    },
    /// The first try at a rated puzzle.
    Puzzle {
        theme: Theme,
        rating: Rating,
        solved: bool,
    },
    /// The puzzle of this day was solved. Days count from 1970, in UTC.
    Daily {
        day: u64,
    },
    Rush {
        name: String,
        solved: u32,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tries {
    pub tried: u32,
    pub solved: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OpenerRecord {
    pub builds: Tries,
    /// In pieces a second, of clean builds.
    pub best_pace: Option<f64>,
    /// An index into the outline's strengths.
    mastery: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rush {
    pub name: String,
    pub solved: u32,
    pub date: Timestamp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Learned {
    lessons: BTreeSet<String>,
    openers: BTreeMap<String, OpenerRecord>,
    perfect_clears: BTreeMap<usize, Tries>,
    themes: BTreeMap<Theme, Tries>,
    /// Of every theme together.
    pub puzzles: Tries,
    rating: Glicko2Rating,
    days: BTreeSet<u64>,
    /// The best first, and among equals the earlier.
    pub rushes: Vec<Rush>,
}

impl Tries {
    fn count(&mut self, is_solved: bool) {
        self.tried += 1;
        self.solved += u32::from(is_solved);
        self.streak = if is_solved { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl OpenerRecord {
    /// From 1 down to 0, as the opener is learnt.
    pub fn outline_strength(self) -> f32 {
        OUTLINE_STRENGTHS[self.mastery]
    }

    pub fn has_dots(self) -> bool {
        self.mastery <= BUILDS_WITH_DOTS
    }

    /// How many more clean builds it takes until the outline is gone.
    pub fn builds_to_go(self) -> usize {
        OUTLINE_STRENGTHS.len() - 1 - self.mastery
    }

    fn count(&mut self, is_clean: bool, pieces: u32, time: Millis) {
        self.builds.count(is_clean);
        if !is_clean {
            self.mastery = self.mastery.saturating_sub(1);
            return;
        }
        self.mastery += self.builds_to_go().min(1);
        self.best_pace = Some(pace(pieces, time).max(self.best_pace.unwrap_or(0.0)));
    }
}

/// In pieces a second.
pub fn pace(pieces: u32, time: Millis) -> f64 {
    1000.0 * f64::from(pieces) / time.0.max(1) as f64
}

impl Default for Learned {
    fn default() -> Self {
        Self {
            lessons: BTreeSet::new(),
            openers: BTreeMap::new(),
            perfect_clears: BTreeMap::new(),
            themes: BTreeMap::new(),
            puzzles: Tries::default(),
            rating: Glicko2Rating { rating: FIRST_RATING, ..Glicko2Rating::new() },
            days: BTreeSet::new(),
            rushes: Vec::new(),
        }
    }
}

impl Learned {
    /// Outcomes must come oldest first.
    pub fn add(&mut self, outcome: &Outcome, date: Timestamp) {
        match *outcome {
            Outcome::Lesson { ref id } => {
                self.lessons.insert(id.clone());
                if id == FIRST_LESSON && self.puzzles.tried == 0 {
                    self.rating.rating = NEWCOMERS_RATING;
                }
            }
            Outcome::Opener { ref id, clean, pieces, time_ms } => {
                self.openers.entry(id.clone()).or_default().count(clean, pieces, time_ms);
            }
            Outcome::PerfectClear { pieces, solved } => self.perfect_clears.entry(pieces).or_default().count(solved),
            Outcome::Puzzle { theme, rating, solved } => {
                self.themes.entry(theme).or_default().count(solved);
                self.puzzles.count(solved);
                self.rate(rating, solved);
            }
            Outcome::Daily { day } => _ = self.days.insert(day),
            Outcome::Rush { ref name, solved } => {
                self.rushes.push(Rush { name: name.clone(), solved, date });
                self.rushes.sort_by_key(|rush| Reverse(rush.solved));
                self.rushes.truncate(RUSHES_IN_THE_TABLE);
            }
        }
    }

    /// Each puzzle is a game of its own against an opponent of the puzzle's rating.
    fn rate(&mut self, Rating(rating): Rating, is_solved: bool) {
        let puzzle = Glicko2Rating { rating: rating.into(), deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        (self.rating, _) = glicko2(&self.rating, &puzzle, &outcome, &Glicko2Config::new());
    }

    pub fn has_done(&self, lesson_id: &str) -> bool {
        self.lessons.contains(lesson_id)
    }

    pub fn has_done_any_lesson(&self) -> bool {
        !self.lessons.is_empty()
    }

    pub fn opener(&self, id: &str) -> OpenerRecord {
        self.openers.get(id).copied().unwrap_or_default()
    }

    pub fn perfect_clears(&self, pieces: usize) -> Tries {
        self.perfect_clears.get(&pieces).copied().unwrap_or_default()
    }

    pub fn theme(&self, theme: Theme) -> Tries {
        self.themes.get(&theme).copied().unwrap_or_default()
    }

    pub fn rating(&self) -> Rating {
        Rating(self.rating.rating.round() as u16)
    }

    /// A streak says that the rating is about to rise, and rise far if it hasn't settled.
    pub fn rating_to_try(&self) -> Rating {
        let for_each = if self.is_rating_settled() { LEAD_FOR_A_STREAK } else { LEAD_FOR_AN_EARLY_STREAK };
        Rating(self.rating().0.saturating_add(for_each * self.puzzles.streak.min(LONGEST_STREAK_COUNTED) as u16))
    }

    pub fn is_rating_settled(&self) -> bool {
        self.rating.deviation <= SETTLED_DEVIATION
    }

    pub fn has_solved_day(&self, day: u64) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row whose puzzles were solved. Today's may still be to come.
    pub fn day_streak(&self, today: u64) -> usize {
        let before = (0..today).rev().take_while(|day| self.days.contains(day)).count();
        before + usize::from(self.has_solved_day(today))
    }
}

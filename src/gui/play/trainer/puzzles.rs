//! Generated puzzles: those that are chosen by the player's rating and move it, and the puzzle of the day.

use super::course::{Ahead, Card, Course, Effort, KeyName, Manners, Then, Try, Verdict};
use crate::gui::jobs::Jobs;
use crate::gui::parts::learned::{day_streak_figure, rating_figure, streak_figure};
use crate::gui::play::{fresh_seed, today};
use crate::gui::profile::Profile;
use crate::gui::widgets::Stat;
use crate::gui::words::{Label, goal_about, goal_name, grouped, label, purpose_in_words, text, theme_name};
use crate::learn::Puzzle;
use crate::learn::generate::{RatedPuzzle, Rating, Theme, generate, puzzle_of_the_day};
use crate::learn::record::Outcome;
use crate::round::Feat;

/// A puzzle is wanted this far to either side of the player's rating, so that they aren't all alike.
const SPREAD: u16 = 150;
/// Each is ordered before the one in play is judged, and a streak says that the rating is about to rise.
const LEAD_FOR_A_STREAK: u16 = 30;
const LONGEST_STREAK_COUNTED: u32 = 5;
const MANNERS: Manners = Manners {
    tells_dead_ends: false,
    gives_hints: true,
    shows_solutions: true,
    has_alternatives: false,
    is_against_the_clock: false,
    shows_plain_keys: false,
};

pub struct RatedPuzzles {
    /// `None` for a mix.
    theme: Option<Theme>,
    /// The rest of the mix's round of themes. The last comes first.
    themes_to_come: Vec<Theme>,
    current: Option<RatedPuzzle>,
    /// Whether it has had a verdict, after which its point is no secret.
    is_judged: bool,
    next: Ahead<RatedPuzzle>,
}

impl RatedPuzzles {
    pub fn new(theme: Option<Theme>) -> Self {
        // The first has to be waited for, and these are the quickest to make.
        let mut themes_to_come = Theme::WITH_A_GOAL.to_vec();
        fastrand::shuffle(&mut themes_to_come);
        Self { theme, themes_to_come, current: None, is_judged: false, next: Ahead::none() }
    }

    fn order(&mut self, profile: &Profile, jobs: &Jobs) {
        if self.themes_to_come.is_empty() {
            self.themes_to_come = Theme::MODERN.into();
            fastrand::shuffle(&mut self.themes_to_come);
        }
        let theme = self.theme.or(self.themes_to_come.pop()).unwrap_or(Theme::TSpin);
        let learned = profile.learning.learned();
        let lead = LEAD_FOR_A_STREAK * learned.puzzles.streak.min(LONGEST_STREAK_COUNTED) as u16;
        let wanted =
            Rating(learned.rating().0.saturating_add(lead + fastrand::u16(..=2 * SPREAD)).saturating_sub(SPREAD));
        let seed = fresh_seed();
        self.next.order(jobs, move || generate(theme, wanted, seed));
    }
}

impl Course for RatedPuzzles {
    fn manners(&self) -> Manners {
        MANNERS
    }

    fn take_puzzle(&mut self, profile: &Profile, jobs: &Jobs) -> Option<Puzzle> {
        if !self.next.is_ordered() {
            self.order(profile, jobs);
        }
        let rated = self.next.take()?;
        self.order(profile, jobs);
        self.is_judged = false;
        Some(self.current.insert(rated).puzzle.clone())
    }

    /// Only the first try is rated, and a hint takes the gain out of it.
    fn judge(&mut self, result: Try, profile: &mut Profile) -> Verdict {
        let verdict = plain_verdict(result);
        self.is_judged = true;
        let Some(rated) = &self.current else { return verdict };
        let purpose = rated.purpose.filter(|_| result.is_solved).map(purpose_in_words).unwrap_or_default();
        if !result.effort.is_first_try() {
            return verdict.saying(purpose);
        }
        if result.is_solved && result.effort.had_a_hint {
            return verdict.saying(format!("{purpose} {}", text!("puzzle-not-rated")));
        }
        let before = profile.learning.learned().rating();
        profile.learning.add(Outcome::Puzzle { theme: rated.theme, rating: rated.rating, solved: result.is_solved });
        let change = profile.learning.learned().rating().0.abs_diff(before.0);
        let rating = if result.is_solved {
            text!("puzzle-rating-up", change = change)
        } else {
            text!("puzzle-rating-down", change = change)
        };
        verdict.saying(format!("{purpose} {rating}"))
    }

    fn next_label(&self, effort: &Effort) -> Option<Label> {
        (!effort.is_first_try()).then(|| label!("trainer-next-puzzle"))
    }

    fn card(&self, puzzle: Option<&Puzzle>, _: &KeyName, profile: &Profile) -> Card {
        let learned = profile.learning.learned();
        let figures = vec![rating_figure(learned), streak_figure(learned.puzzles)];
        let rated = self.current.as_ref().filter(|_| puzzle.is_some());
        let footnote = match rated {
            Some(RatedPuzzle { purpose: Some(purpose), .. }) if self.is_judged => {
                text!("puzzle-best-move-is-for", purpose = purpose_in_words(*purpose))
            }
            Some(rated) if rated.puzzle.challenge.feat != Feat::BestMove && !self.is_judged => {
                text!("puzzle-undo-is-free")
            }
            _ => String::new(),
        };
        Card { footnote, ..card_of(theme_name(self.theme).text, rated, figures) }
    }
}

pub struct PuzzleOfTheDay {
    day: u64,
    current: Option<RatedPuzzle>,
    coming: Ahead<RatedPuzzle>,
}

impl PuzzleOfTheDay {
    pub fn new() -> Self {
        Self { day: today(), current: None, coming: Ahead::none() }
    }
}

impl Course for PuzzleOfTheDay {
    fn manners(&self) -> Manners {
        MANNERS
    }

    fn take_puzzle(&mut self, _: &Profile, jobs: &Jobs) -> Option<Puzzle> {
        let day = self.day;
        if !self.coming.is_ordered() {
            self.coming.order(jobs, move || puzzle_of_the_day(day));
        }
        Some(self.current.insert(self.coming.take()?).puzzle.clone())
    }

    /// Any try counts, unless the solution has been shown.
    fn judge(&mut self, result: Try, profile: &mut Profile) -> Verdict {
        let is_new = !profile.learning.learned().has_solved_day(self.day);
        if !result.is_solved || result.effort.saw_the_solution {
            return plain_verdict(result);
        }
        if is_new {
            profile.learning.add(Outcome::Daily { day: self.day });
        }
        plain_verdict(result).saying(text!("daily-come-back")).triumph_if(is_new)
    }

    fn next_label(&self, _: &Effort) -> Option<Label> {
        None
    }

    fn card(&self, _: Option<&Puzzle>, _: &KeyName, profile: &Profile) -> Card {
        let figures = vec![day_streak_figure(profile.learning.learned(), self.day)];
        card_of(text!("learn-daily"), self.current.as_ref(), figures)
    }
}

fn plain_verdict(result: Try) -> Verdict {
    Verdict::new(if result.is_solved { text!("verdict-solved") } else { text!("verdict-missed") }, Then::Wait)
}

fn card_of(caption: String, rated: Option<&RatedPuzzle>, mut figures: Vec<Stat>) -> Card {
    let Some(RatedPuzzle { theme, rating, puzzle, .. }) = rated else {
        return Card { caption, figures, ..Card::default() };
    };
    let feat = puzzle.challenge.feat;
    figures.push(Stat::new(text!("puzzle-own-rating"), grouped(rating.0)));
    let body = if *theme == Theme::Nes { text!("puzzle-nes-guidance") } else { goal_about(feat) };
    Card { caption, headline: goal_name(feat).text, body: body.into(), figures, ..Card::default() }
}

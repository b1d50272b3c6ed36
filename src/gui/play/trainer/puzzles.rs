//! Generated puzzles: those that are chosen by the player's rating and move it, and the puzzle of the day.

use super::course::{Ahead, Card, Course, Effort, KeyName, Manners, Then, Try, Verdict};
use crate::bot::Aim;
use crate::engine::Position;
use crate::gui::jobs::Jobs;
use crate::gui::parts::learned::{day_streak_figure, rating_figure, streak_figure};
use crate::gui::play::today;
use crate::gui::profile::Profile;
use crate::gui::widgets::Stat;
use crate::gui::words::{Label, goal_name, grouped, label, payoff_in_words, text, theme_name};
use crate::learn::Puzzle;
use crate::learn::generate::{RatedPuzzle, Rating, Theme, puzzle_of_the_day};
use crate::learn::record::Outcome;

/// After "Too easy", puzzles are so much harder.
const STEP_UP: u16 = 350;
/// Two searches at once halve the wait for a slow one, and one of them is left over for the puzzle after.
const SLOW_ONES_IN_STOCK: usize = 2;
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
    /// The rest of this round of themes.
    themes_to_come: Vec<Theme>,
    current: Option<RatedPuzzle>,
    /// Whether its last try solved it. `None` until it has had a verdict, after which its point is no secret.
    is_solved: Option<bool>,
    /// What "Too easy" has asked for. It holds until a miss.
    least_wanted: Rating,
    /// Whether "Too easy" could bring a harder one.
    has_harder_ones: bool,
}

impl RatedPuzzles {
    pub fn new(theme: Option<Theme>) -> Self {
        Self {
            theme,
            themes_to_come: Vec::new(),
            current: None,
            is_solved: None,
            least_wanted: Rating(0),
            has_harder_ones: true,
        }
    }

    fn wanted(&self, profile: &Profile) -> Rating {
        profile.learning.learned().rating_to_try().max(self.least_wanted)
    }
}

impl Course for RatedPuzzles {
    fn manners(&self) -> Manners {
        MANNERS
    }

    fn look_ahead(&mut self, profile: &Profile, jobs: &Jobs) {
        let wanted = self.wanted(profile);
        let themes = self.theme.map_or_else(|| Theme::mix_for(wanted).into(), |theme| vec![theme]);
        self.has_harder_ones = themes.iter().any(|theme| theme.goes_above(wanted));
        // A round doesn't wait for a slow theme, which carries over into the next.
        if !self.themes_to_come.iter().any(|theme| theme.is_quick_to_make()) {
            let mut round = themes;
            round.retain(|theme| !self.themes_to_come.contains(theme));
            fastrand::shuffle(&mut round);
            self.themes_to_come.extend(round);
        }
        let count = if self.theme.is_some_and(|theme| !theme.is_quick_to_make()) { SLOW_ONES_IN_STOCK } else { 1 };
        for &theme in &self.themes_to_come {
            profile.learning.stock.keep(count, theme, wanted, jobs);
        }
    }

    /// In a mix, a theme that isn't ready lets another go first, and none comes twice running.
    fn take_puzzle(&mut self, profile: &Profile, jobs: &Jobs) -> Option<Puzzle> {
        self.look_ahead(profile, jobs);
        let last = self.current.as_ref().map(|rated| rated.theme).filter(|_| self.theme.is_none());
        let mut others = self.themes_to_come.iter().filter(|&&theme| Some(theme) != last);
        let rated = others.find_map(|&theme| profile.learning.stock.take(theme))?;
        self.themes_to_come.retain(|&theme| theme != rated.theme);
        self.is_solved = None;
        Some(self.current.insert(rated).puzzle.clone())
    }

    /// Only the first try is rated, and a hint takes the gain out of it.
    fn judge(&mut self, result: Try, profile: &mut Profile) -> Verdict {
        let verdict = plain_verdict(result);
        self.is_solved = Some(result.is_solved);
        if !result.is_solved {
            self.least_wanted = Rating(0);
        }
        let Some(rated) = &self.current else { return verdict };
        let payoff = rated.payoff.filter(|_| result.is_solved).map(payoff_in_words).unwrap_or_default();
        let verdict = verdict.saying(payoff);
        if !result.effort.is_first_try() {
            return verdict;
        }
        if result.is_solved && result.effort.had_a_hint {
            return verdict.saying(text!("puzzle-not-rated"));
        }
        let before = profile.learning.learned().rating();
        profile.learning.add(Outcome::Puzzle { theme: rated.theme, rating: rated.rating, solved: result.is_solved });
        let change = profile.learning.learned().rating().0.abs_diff(before.0);
        let rating = if result.is_solved {
            text!("puzzle-rating-up", change = change)
        } else {
            text!("puzzle-rating-down", change = change)
        };
        verdict.saying(rating)
    }

    fn next_label(&self, effort: &Effort) -> Option<Label> {
        Some(if !effort.is_first_try() {
            label!("trainer-next-puzzle")
        } else if self.has_harder_ones {
            label!("puzzle-too-easy")
        } else {
            label!("puzzle-skip-the-hardest")
        })
    }

    fn move_on(&mut self, effort: &Effort, _: &Position, profile: &mut Profile) -> bool {
        if effort.is_first_try() && self.has_harder_ones {
            self.least_wanted = Rating(self.wanted(profile).0 + STEP_UP);
        }
        true
    }

    fn card(&self, puzzle: Option<&Puzzle>, effort: &Effort, _: &KeyName, profile: &Profile) -> Card {
        let learned = profile.learning.learned();
        let figures = vec![rating_figure(learned), streak_figure(learned.puzzles)];
        let rated = self.current.as_ref().filter(|_| puzzle.is_some());
        let footnote = match (rated, self.is_solved) {
            (Some(_), None) if effort.had_a_hint => text!("puzzle-after-a-hint"),
            (Some(rated), None) if rated.puzzle.aim.is_some() => text!("puzzle-what-help-costs"),
            (Some(rated), None) if rated.theme == Theme::Combo => {
                text!("puzzle-combo-is-strict", costs = text!("puzzle-what-help-costs"))
            }
            (Some(_), None) => text!("puzzle-undo-is-free", costs = text!("puzzle-what-help-costs")),
            // A solve's verdict has the payoff, so it isn't said twice.
            (Some(_), Some(true)) if !effort.saw_the_solution => text!("puzzle-no-longer-rated"),
            (Some(rated), Some(_)) => rated.payoff.map_or_else(|| text!("puzzle-no-longer-rated"), payoff_in_words),
            (None, _) => String::new(),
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

    fn card(&self, _: Option<&Puzzle>, _: &Effort, _: &KeyName, profile: &Profile) -> Card {
        let figures = vec![day_streak_figure(profile.learning.learned(), self.day)];
        card_of(text!("learn-daily"), self.current.as_ref(), figures)
    }
}

fn plain_verdict(result: Try) -> Verdict {
    Verdict::new(if result.is_solved { text!("verdict-solved") } else { text!("verdict-missed") }, Then::Wait)
}

fn card_of(caption: String, rated: Option<&RatedPuzzle>, mut figures: Vec<Stat>) -> Card {
    let Some(RatedPuzzle { rating, puzzle, .. }) = rated else {
        return Card { caption, figures, ..Card::default() };
    };
    figures.push(Stat::new(text!("puzzle-own-rating"), grouped(rating.0)));
    let Label { text: headline, about: body, .. } = match puzzle.aim {
        Some(Aim::Attack) => label!("goal-best-attacking-move"),
        Some(Aim::Dig) => label!("goal-best-digging-move"),
        Some(Aim::Quads) => label!("goal-best-nes-move"),
        Some(Aim::Lines) | None => goal_name(puzzle.challenge.feat),
    };
    Card { caption, headline, body: body.into(), figures, ..Card::default() }
}

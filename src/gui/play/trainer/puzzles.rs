//! Generated puzzles: those that are chosen by the player's rating and move it, and the puzzle of the day.

use super::course::{Ahead, Card, Course, Effort, KeyName, Manners, Then, Try, Verdict};
use crate::bot::Aim;
use crate::gui::jobs::Jobs;
use crate::gui::parts::learned::{day_streak_figure, rating_figure, streak_figure};
use crate::gui::play::{fresh_seed, today};
use crate::gui::profile::Profile;
use crate::gui::widgets::Stat;
use crate::gui::words::{Label, goal_name, grouped, label, payoff_in_words, text, theme_name};
use crate::learn::Puzzle;
use crate::learn::generate::{Payoff, RatedPuzzle, Rating, Theme, generate, puzzle_of_the_day};
use crate::learn::record::Outcome;
use crate::round::Feat;

/// A puzzle is wanted this far to either side of the player's rating, so that they aren't all alike.
const SPREAD: u16 = 150;
/// Each is ordered before the one in play is judged, and a streak says that the rating is about to rise.
const LEAD_FOR_A_STREAK: u16 = 30;
const LONGEST_STREAK_COUNTED: u32 = 5;
const MOST_COMING: usize = 2;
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
    /// Whichever is ready first is played first.
    coming: Vec<(Theme, Ahead<RatedPuzzle>)>,
}

impl RatedPuzzles {
    pub fn new(theme: Option<Theme>) -> Self {
        Self { theme, themes_to_come: Vec::new(), current: None, is_judged: false, coming: Vec::new() }
    }

    /// A slow one gets a second beside it, so that a long search is seldom waited for.
    fn keep_ordered(&mut self, profile: &Profile, jobs: &Jobs) {
        self.coming.retain(|(_, ahead)| ahead.is_ordered());
        while self.coming.len() < MOST_COMING && !self.coming.iter().any(|(theme, _)| theme.is_quick_to_make()) {
            self.order(profile, jobs);
        }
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
        let mut ahead = Ahead::none();
        ahead.order(jobs, move || generate(theme, wanted, seed));
        self.coming.push((theme, ahead));
    }
}

impl Course for RatedPuzzles {
    fn manners(&self) -> Manners {
        MANNERS
    }

    fn take_puzzle(&mut self, profile: &Profile, jobs: &Jobs) -> Option<Puzzle> {
        self.keep_ordered(profile, jobs);
        let rated = self.coming.iter_mut().find_map(|(_, ahead)| ahead.take())?;
        self.keep_ordered(profile, jobs);
        self.is_judged = false;
        Some(self.current.insert(rated).puzzle.clone())
    }

    /// Only the first try is rated, and a hint takes the gain out of it.
    fn judge(&mut self, result: Try, profile: &mut Profile) -> Verdict {
        let verdict = plain_verdict(result);
        self.is_judged = true;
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
        (!effort.is_first_try()).then(|| label!("trainer-next-puzzle"))
    }

    fn card(&self, puzzle: Option<&Puzzle>, _: &KeyName, profile: &Profile) -> Card {
        let learned = profile.learning.learned();
        let figures = vec![rating_figure(learned), streak_figure(learned.puzzles)];
        let rated = self.current.as_ref().filter(|_| puzzle.is_some());
        let footnote = match rated {
            Some(RatedPuzzle { payoff: Some(payoff), .. }) if self.is_judged => {
                text!("puzzle-best-move-is-for", payoff = payoff_in_words(*payoff))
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
    let Some(RatedPuzzle { theme, rating, puzzle, payoff }) = rated else {
        return Card { caption, figures, ..Card::default() };
    };
    figures.push(Stat::new(text!("puzzle-own-rating"), grouped(rating.0)));
    let Label { text: headline, about: body, .. } = match (theme, payoff.map(Payoff::aim)) {
        (Theme::Nes, _) => label!("goal-best-nes-move"),
        (_, Some(Aim::Dig)) => label!("goal-best-digging-move"),
        (_, Some(_)) => label!("goal-best-attacking-move"),
        (_, None) => goal_name(puzzle.challenge.feat),
    };
    Card { caption, headline, body: body.into(), figures, ..Card::default() }
}

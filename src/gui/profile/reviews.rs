//! The coach's work on whole games: the one that a screen shows, and between games those that have no accuracy yet.

use super::{Deck, Imports, ScoreBook};
use crate::coach::advice::Assessment;
use crate::coach::exercise::Exercise;
use crate::coach::review::{Review, Reviewer};
use crate::cores;
use crate::gui::jobs::{Job, Jobs, Purpose, take_finished};
use crate::gui::services::Services;
use crate::replay::{Playback, Replay};
use crate::round::{Editing, Seat};
use crate::store::{Card, Findings, Record, StoreError};
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// How often the findings so far are put together and shown.
const SHOWN_EVERY: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Reviews {
    /// Under way, or else the last that was done.
    current: Option<ReviewJob>,
    /// Whether a screen has asked for it in this frame.
    is_shown: bool,
    /// The ids of the games that wait for their accuracy, the next first.
    waiting: VecDeque<String>,
    loading: Option<Job<Result<Arc<Replay>, StoreError>>>,
    /// Keeps the waiting games waiting, so that no accuracy arrives at a moment that a test didn't choose.
    #[cfg(test)]
    pub is_held_back: bool,
}

/// How far a review has come.
pub enum Reviewed {
    NotYet,
    /// It may not be complete.
    SoFar(Arc<Review>),
    /// The player has been told why.
    Crashed,
}

/// What keeps the findings of a finished review.
pub struct FindingsGoTo<'a> {
    pub scores: &'a mut ScoreBook,
    pub imports: &'a mut Imports,
    /// The player's, in imported games.
    pub own_name: &'a str,
    pub deck: &'a mut Deck,
}

struct ReviewJob {
    replay: Arc<Replay>,
    seat: Seat,
    /// `None` once it has ended. Dropping it stops the work.
    job: Option<Job<()>>,
    reports: Receiver<Review>,
    review: Option<Arc<Review>>,
}

impl Reviews {
    /// The game will get its accuracy when the coach is free, unless it has one or can have none.
    pub fn ask_for(&mut self, record: &Record) {
        if record.awaits_review() && !self.waiting.contains(&record.id) {
            self.waiting.push_front(record.id.clone());
        }
    }

    /// A screen calls this in every frame for as long as it shows the review, which goes before any other.
    pub fn show(&mut self, replay: &Arc<Replay>, seat: Seat, jobs: &Jobs) -> Reviewed {
        self.is_shown = true;
        self.current.take_if(|current| current.seat != seat || !is_same_game(&current.replay, replay));
        let current = self.current.get_or_insert_with(|| ReviewJob::start(replay.clone(), seat, jobs));
        match &current.review {
            Some(review) if review.is_complete() || current.job.is_some() => Reviewed::SoFar(review.clone()),
            None if current.job.is_some() => Reviewed::NotYet,
            _ => Reviewed::Crashed,
        }
    }

    /// Once a frame, after the screen. While a game `is_in_play`, the cores are left to it.
    pub fn update(&mut self, is_in_play: bool, homes: FindingsGoTo, services: &Services) {
        let is_shown = std::mem::take(&mut self.is_shown);
        if let Some(current) = &mut self.current
            && current.has_just_ended()
        {
            current.keep_findings(homes);
            if current.is_own_side() {
                self.waiting.retain(|id| *id != current.replay.label.id);
            }
            services.jobs.ask_for_frame();
        }
        if is_shown {
            return;
        }
        let is_wanted = |current: &ReviewJob| current.is_own_side() && self.waiting.contains(&current.replay.label.id);
        self.current.take_if(|current| current.job.is_some() && (is_in_play || !is_wanted(current)));
        if !is_in_play && !self.is_working() {
            self.begin_the_next(services);
        }
    }

    /// Whether any game is being reviewed, or waits to be.
    pub fn is_busy(&self) -> bool {
        self.is_working() || !self.waiting.is_empty()
    }

    fn is_working(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.job.is_some())
    }

    fn begin_the_next(&mut self, services: &Services) {
        #[cfg(test)]
        if self.is_held_back {
            return;
        }
        let Some(id) = self.waiting.front().cloned() else { return };
        match take_finished(&mut self.loading) {
            Some(Ok(Ok(replay))) if self.waiting.contains(&replay.label.id) => {
                let seat = replay.label.seat;
                self.current = Some(ReviewJob::start(replay, seat, &services.jobs));
            }
            // A game whose replay is gone or damaged simply has no accuracy.
            Some(_) => {
                self.waiting.pop_front();
                services.jobs.ask_for_frame();
            }
            None if self.loading.is_none() => {
                self.loading = Some(services.disk.ask(move |saver| saver.load_replay(&id)))
            }
            None => {}
        }
    }
}

/// A name may have changed, and a file from elsewhere may have any id.
fn is_same_game(one: &Arc<Replay>, other: &Arc<Replay>) -> bool {
    Arc::ptr_eq(one, other)
        || (one.label == other.label && one.summary == other.summary && one.setup.seed == other.setup.seed)
}

impl ReviewJob {
    fn start(replay: Arc<Replay>, seat: Seat, jobs: &Jobs) -> Self {
        let (sender, reports) = channel();
        let reviewed = replay.clone();
        let window = jobs.clone();
        let job = jobs.start(Purpose::Coach, move |cancellation| {
            let reviewer = Arc::new(Reviewer::new(&Playback::new(reviewed), seat, None));
            let report = |assessments: &[Arc<Assessment>]| {
                _ = sender.send(Review::new(reviewer.clone(), assessments));
                window.ask_for_frame();
                Instant::now()
            };
            let mut assessments = Vec::new();
            let mut reported = report(&assessments);
            cores::in_order(
                reviewer.workload(),
                |index| reviewer.assess(index),
                |assessment| {
                    assessments.push(assessment);
                    if reported.elapsed() >= SHOWN_EVERY || assessments.len() == reviewer.workload() {
                        reported = report(&assessments);
                    }
                    if cancellation.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                },
            );
        });
        Self { replay, seat, job: Some(job), reports, review: None }
    }

    fn is_own_side(&self) -> bool {
        self.seat == self.replay.label.seat
    }

    /// Takes in what has been found since the last frame.
    fn has_just_ended(&mut self) -> bool {
        let has_ended = take_finished(&mut self.job).is_some();
        if let Some(review) = self.reports.try_iter().last() {
            self.review = Some(Arc::new(review));
        }
        has_ended
    }

    /// Only for the player's own games, and only once, so that a card that was dropped stays out of the deck.
    fn keep_findings(&self, FindingsGoTo { scores, imports, own_name, deck }: FindingsGoTo) {
        let id = &self.replay.label.id;
        let Some(review) = self.review.as_ref().filter(|review| review.is_complete()) else { return };
        let Some(findings) = Findings::of(review) else { return };
        if self.replay.setup.imported {
            let is_own = self.replay.setup.player(self.seat).name.eq_ignore_ascii_case(own_name);
            if !is_own || !imports.note_accuracy(&self.replay, self.seat, findings.accuracy) {
                return;
            }
        } else if self.is_own_side() && scores.record(id).is_some_and(|record| record.review.is_none()) {
            scores.set_findings(id.clone(), findings);
        } else {
            return;
        }
        // In practice, a hole may be just what the player was building.
        if self.replay.setup.mode_rules.editing == Editing::Never {
            for (number, exercise) in Exercise::for_the_deck(review) {
                deck.add(Card::new(id, number, exercise));
            }
        }
    }
}

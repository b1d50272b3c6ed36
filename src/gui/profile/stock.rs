//! Generated puzzles that are made ahead, off the frame. They last from Learn's list into play, and back.

use crate::gui::jobs::{Job, Jobs, Purpose, take_finished};
use crate::learn::generate::{RatedPuzzle, Rating, Theme, generate};
use std::cell::RefCell;

/// A puzzle aims this far to either side of the wanted rating, so that they aren't all alike.
const SPREAD: u16 = 120;
/// An order is thrown away once the wanted rating has moved so far. A slow one is worth more patience.
const DRIFT_FOR_A_QUICK_ONE: u16 = 50;
const DRIFT_FOR_A_SLOW_ONE: u16 = 300;

#[derive(Default)]
pub struct Stock(RefCell<Vec<Order>>);

struct Order {
    theme: Theme,
    wanted: Rating,
    /// `None` once it has been taken, or has crashed.
    job: Option<Job<RatedPuzzle>>,
}

impl Stock {
    /// Sees that so many are ready or on their way.
    pub fn keep(&self, count: usize, theme: Theme, wanted: Rating, jobs: &Jobs) {
        let most_drift = if theme.is_quick_to_make() { DRIFT_FOR_A_QUICK_ONE } else { DRIFT_FOR_A_SLOW_ONE };
        let is_stale = |order: &Order| order.theme == theme && order.wanted.0.abs_diff(wanted.0) > most_drift;
        let mut orders = self.0.borrow_mut();
        orders.retain(|order| order.job.is_some() && !is_stale(order));
        for _ in orders.iter().filter(|order| order.theme == theme).count()..count {
            let rating = Rating(wanted.0.saturating_add(fastrand::u16(..=2 * SPREAD)).saturating_sub(SPREAD));
            let seed = fastrand::u64(..);
            let job = Some(jobs.start(Purpose::Coach, move |_| generate(theme, rating, seed)));
            orders.push(Order { theme, wanted, job });
        }
    }

    /// Whichever is ready.
    pub fn take(&self, theme: Theme) -> Option<RatedPuzzle> {
        let mut orders = self.0.borrow_mut();
        orders.iter_mut().filter(|order| order.theme == theme).find_map(|order| take_finished(&mut order.job)?.ok())
    }
}

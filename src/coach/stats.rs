//! The figures that describe how someone played.

use crate::engine::{Event, Game, Lock};
use crate::matrix::Piece;
use crate::round::{Log, Round, RoundEvent, Seat};
use crate::rules::{Controls, Millis, Ticks, Time};
use crate::search::finesse::{Fault, Spot};

/// From this speed on, a piece lands before it can be steered, and open-field finesse means nothing.
const TOO_FAST_TO_JUDGE: u64 = 30;

pub const LINES_PER_SPLIT: usize = 10;

const MOST_CURVE_POINTS: usize = 300;
/// The pace of the very first pieces is mostly noise.
const FIRST_PIECE_ON_CURVE: usize = 3;
/// Each point looks back over this many pieces at least, and over a thirtieth of a long game.
const SHORTEST_WINDOW: usize = 7;
const WINDOWS_PER_GAME: usize = 30;
/// Pieces can lock in the same tick, and must not give an infinite pace.
const LEAST_SECONDS: f64 = 0.05;

/// One seat's finesse faults. Show it only that seat's events.
#[derive(Clone, Debug, Default)]
pub struct Faults {
    /// Each with the number of its piece, in order.
    all: Vec<(u32, Spot)>,
    /// How many of them stand. The rest have been undone, and may be redone.
    standing: usize,
}

/// Frame rules repeat so slowly that tapping is sound play, so they are judged only with gravity off.
pub fn finesse_applies(game: &Game) -> bool {
    let rules = game.rules();
    !game.gravity_on()
        || rules.controls == Controls::Player && game.speed().rows_a_second(rules.time) < TOO_FAST_TO_JUDGE
}

/// The finesse fault in a lock, if there is one and it is fair to count it.
pub fn judge(game: &Game, lock: &Lock) -> Option<Fault> {
    if finesse_applies(game) { Fault::in_lock(game.rules(), lock) } else { None }
}

impl Faults {
    /// Takes in an event, and returns the fault if it was one.
    pub fn observe(&mut self, round: &Round, round_event: &RoundEvent) -> Option<Fault> {
        let RoundEvent { seat, event: Event::Locked(lock), .. } = round_event else { return None };
        self.all.truncate(self.standing);
        let fault = judge(round.game(*seat), lock)?;
        self.all.push((round.tally(*seat).pieces, fault.spot));
        self.standing = self.all.len();
        Some(fault)
    }

    /// Follows an undo or a redo to where so many pieces have been placed.
    pub fn go_to(&mut self, pieces: u32) {
        self.standing = self.all.partition_point(|&(piece, _)| piece <= pieces);
    }

    pub fn count(&self) -> u32 {
        self.standing as u32
    }

    pub fn spots(&self) -> impl DoubleEndedIterator<Item = Spot> + '_ {
        self.all[..self.standing].iter().map(|&(_, spot)| spot)
    }
}

/// How quickly, how sparingly and how aggressively someone played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub pieces_per_second: f64,
    pub keys_per_piece: f64,
    pub attack_per_minute: f64,
}

impl Pace {
    pub fn new(time: Millis, pieces: u32, keys: u32, attack: u32) -> Self {
        let per = |count: u32, whole: f64| if whole > 0.0 { f64::from(count) / whole } else { 0.0 };
        let seconds = seconds(time);
        Self {
            pieces_per_second: per(pieces, seconds),
            keys_per_piece: per(keys, pieces.into()),
            attack_per_minute: per(attack, seconds / 60.0),
        }
    }

    pub fn of(game: &Game) -> Self {
        let tally = game.position().tally();
        Self::new(game.rules().time.millis(game.now()), tally.pieces, game.keys(), tally.attack)
    }
}

/// Seconds against pieces per second, each over the last few pieces, in at most a few hundred points.
pub fn pace_curve(log: &Log, seat: Seat, time: Time) -> Vec<[f64; 2]> {
    let ticks = log.placements_of(seat).map(|placed| placed.tick);
    // The start, and then each lock.
    let times: Vec<f64> = std::iter::once(Ticks::ZERO).chain(ticks).map(|tick| seconds(time.millis(tick))).collect();
    let window = (times.len() / WINDOWS_PER_GAME).max(SHORTEST_WINDOW);
    let point = |last: usize| {
        let first = last.saturating_sub(window);
        let pace = (last - first) as f64 / (times[last] - times[first]).max(LEAST_SECONDS);
        [times[last], pace]
    };
    (FIRST_PIECE_ON_CURVE..times.len()).step_by(times.len().div_ceil(MOST_CURVE_POINTS)).map(point).collect()
}

fn seconds(time: Millis) -> f64 {
    time.0 as f64 / 1000.0
}

/// The most pieces in a row that were placed without an I.
pub fn longest_drought(log: &Log, seat: Seat) -> u32 {
    let mut drought = 0;
    let mut longest = 0;
    for placed in log.placements_of(seat) {
        drought = if placed.pose.piece == Piece::I { 0 } else { drought + 1 };
        longest = longest.max(drought);
    }
    longest
}

/// The time at each tenth line.
pub fn splits(log: &Log, seat: Seat, time: Time) -> Vec<Millis> {
    log.line_ticks(seat).skip(LINES_PER_SPLIT - 1).step_by(LINES_PER_SPLIT).map(|tick| time.millis(tick)).collect()
}

/// The lines that a run with these splits had cleared at a moment, going evenly between them.
pub fn lines_at(splits: &[Millis], now: Millis) -> f32 {
    let passed = splits.partition_point(|&split| split <= now);
    let last = splits[..passed].last().map_or(0, |split| split.0);
    let share_of_next = match splits.get(passed) {
        Some(next) => now.0.saturating_sub(last) as f32 / next.0.saturating_sub(last).max(1) as f32,
        None => 0.0,
    };
    LINES_PER_SPLIT as f32 * (passed as f32 + share_of_next)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Button::{self, *};
    use crate::round::tests::tap;
    use crate::round::{LiveRound, Mode, Setup, Start};
    use crate::rules::default_rules;

    fn faults_after(buttons: &[Button]) -> u32 {
        let mut live = LiveRound::new(Setup::new(default_rules(), Mode::Sprint40, 1));
        for &button in buttons {
            tap(&mut live, button);
        }
        let mut faults = Faults::default();
        for round_event in live.take_events() {
            faults.observe(live.round(), &round_event);
        }
        faults.count()
    }

    #[test]
    fn wasted_presses_are_a_fault_and_a_tap_of_soft_drop_does_not_hide_it() {
        assert_eq!(faults_after(&[Left, Drop]), 0);
        assert_eq!(faults_after(&[Left, Right, Drop]), 1);
        assert_eq!(faults_after(&[Left, Soft, Right, Drop]), 1);
        assert_eq!(faults_after(&[Left, Right, Hold, Drop]), 0);
    }

    #[test]
    fn the_longest_drought_is_the_longest_run_without_an_i() {
        let start = Start::default().with_queue(&Piece::parse_all("TISZOIL").unwrap());
        let mut live = LiveRound::new(Setup { start: Some(start), ..Setup::new(default_rules(), Mode::Marathon, 1) });
        for _ in 0..7 {
            tap(&mut live, Drop);
        }
        assert_eq!(longest_drought(live.log(), Seat::FIRST), 3);
    }

    #[test]
    fn pace_is_per_second_per_piece_and_per_minute() {
        let pace = Pace::new(Millis(30_000), 60, 210, 20);
        assert_eq!(pace, Pace { pieces_per_second: 2.0, keys_per_piece: 3.5, attack_per_minute: 40.0 });
        assert_eq!(Pace::new(Millis(0), 0, 3, 0).keys_per_piece, 0.0);
    }

    #[test]
    fn the_best_run_is_followed_between_its_splits() {
        let splits = [Millis(10_000), Millis(30_000)];
        assert_eq!([5_000, 20_000, 99_000].map(|now| lines_at(&splits, Millis(now))), [5.0, 15.0, 20.0]);
    }
}

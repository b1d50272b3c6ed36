//! The figures under the headline.

use crate::coach::stats::Pace;
use crate::gui::play::MatchScore;
use crate::gui::widgets::Stat;
use crate::gui::words::{self, text};
use crate::round::Seat;
use crate::store::{Metric, Record};

pub fn of_game(record: &Record) -> Vec<Vec<Stat>> {
    let stat = |metric| {
        Stat::new(words::metric_name(metric), words::figure(metric, record)).meaning(words::metric_meaning(metric))
    };
    let mut rows = record.contest().sheet();
    // The time has given its place in the headline to how far the race got.
    if record.is_unfinished_race()
        && let Some(last_row) = rows.last_mut()
    {
        last_row.pop();
        last_row.push(Metric::Time);
    }
    rows.into_iter().map(|row| row.into_iter().map(stat).collect()).collect()
}

/// A row for each player, over all the rounds.
pub fn of_match(record: &Record, score: &MatchScore) -> Vec<Vec<Stat>> {
    let row = |seat| {
        let effort = score.effort(seat);
        let pace = effort.map(|effort| Pace::new(score.time(), effort.pieces, 0, effort.attack));
        let stat = |metric, value: Option<f64>| {
            let value = value.map_or_else(|| text!("no-figure"), |value| words::metric_value(metric, value));
            Stat::new(words::short_metric_name(metric), value).meaning(words::metric_meaning(metric))
        };
        let side = if seat == Seat::FIRST { text!("results-left-board") } else { text!("results-right-board") };
        vec![
            Stat::new(side, words::name_in_seat(record, seat)),
            stat(Metric::Attack, effort.map(|effort| effort.attack.into())),
            stat(Metric::AttackPerMinute, pace.map(|pace| pace.attack_per_minute)),
            stat(Metric::PiecesPerSecond, pace.map(|pace| pace.pieces_per_second)),
        ]
    };
    Seat::BOTH.map(row).into()
}

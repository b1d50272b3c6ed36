//! The figures under the headline.

use crate::gui::widgets::Stat;
use crate::gui::words;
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

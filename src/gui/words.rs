//! How numbers, modes and endings are put to the player.

use crate::round::{Ending, Goal, Measure, Mode};
use crate::rules::{Millis, Rules, TopOut, shipped_named};
use crate::store::Record;

/// With a comma between thousands.
pub fn grouped(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

/// A figure of the kind that the mode's table is ordered by.
pub fn result(mode: Mode, figure: u64) -> String {
    match mode.measure() {
        Some(Measure::Fastest | Measure::Longest) => Millis(figure).to_string(),
        _ => grouped(figure),
    }
}

pub fn measure(mode: Mode) -> &'static str {
    match mode.measure() {
        Some(Measure::Fastest | Measure::Longest) => "Time",
        Some(Measure::Lines) => "Lines",
        Some(Measure::Score) | None => "Score",
    }
}

/// How much later or sooner than `par`, in seconds.
pub fn difference(time: Millis, par: Millis) -> String {
    format!("{}{:.2}", if time > par { '+' } else { '−' }, time.0.abs_diff(par.0) as f64 / 1000.0)
}

pub fn day(record: &Record) -> String {
    record.date.to_zoned_datetime(jiff::tz::TimeZone::system()).date().to_string()
}

/// Our own names get their capitals, three letters being initials. A player's stay as typed.
pub fn rules_title(name: &str) -> String {
    match shipped_named(name) {
        None => name.to_owned(),
        Some(_) if name.len() <= 3 => name.to_uppercase(),
        Some(rules) => rules.name[..1].to_uppercase() + &rules.name[1..],
    }
}

pub fn game_title(rules: &str, mode: Mode) -> String {
    format!("{} · {}", mode.title(), rules_title(rules))
}

pub fn mode_about(mode: Mode, rules: &Rules) -> String {
    match (mode, mode.goal(rules)) {
        (Mode::Marathon, Goal::Lines(lines)) => format!("Score over {lines} lines, ever faster"),
        (Mode::Marathon, Goal::Level(level)) => format!("Climb to level {level}"),
        (Mode::Marathon | Mode::Endless, _) => "Score until the stack reaches the top".into(),
        (Mode::Sprint(lines), _) => format!("Clear {lines} lines against the clock"),
        (Mode::Ultra, _) => "Score all you can in two minutes".into(),
        (Mode::Dig(rows), _) => format!("Race through {rows} rows of garbage"),
        (Mode::Survival, _) => "Last while garbage rises ever faster".into(),
        (Mode::Zen, _) => "No game over and no hurry".into(),
        (Mode::Daily, _) => "Two minutes, the same for everyone".into(),
        (Mode::Practice, _) => "Undo, paint, hints and perfect clears".into(),
        (Mode::Finesse, _) => "Drill the fewest keys for each place".into(),
        (Mode::Versus, _) => "Send garbage until the other side tops out".into(),
    }
}

/// A headline, and the cause where there is more to say.
pub fn ending(ending: Ending) -> (&'static str, &'static str) {
    match ending {
        Ending::Completed => ("Finished", "You reached the goal."),
        Ending::TimeUp => ("Time’s up", "The clock ran out."),
        Ending::Quit => ("Game ended", "You stopped the game."),
        Ending::WonBy(0) => ("Won", "The other side is out."),
        Ending::WonBy(_) => ("Lost", "The other side lasted longer."),
        Ending::Drawn => ("Drawn", "Both sides went out together."),
        Ending::ToppedOut(TopOut::BlockOut) => ("Game over", "There was no room for the next piece."),
        Ending::ToppedOut(TopOut::LockOut) => ("Game over", "A piece locked wholly above the well."),
        Ending::ToppedOut(TopOut::TopRow) => ("Game over", "A piece locked in the top row."),
        Ending::ToppedOut(TopOut::Buried) => ("Game over", "Garbage pushed the stack out of the well."),
    }
}

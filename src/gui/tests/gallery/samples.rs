//! Records of each kind of game, with made-up figures of the size that a good player reaches.

use crate::coach::drill::{DrillResult, WeakSpot};
use crate::coach::reason::Reason;
use crate::coach::stats::Faults;
use crate::replay::GameLabel;
use crate::round::{Ending, LiveRound, Mode, Seat, Setup};
use crate::rules::{Level, Millis, TopOut, shipped_named};
use crate::store::{Effort, Findings, Record, VersusResult};
use jiff::Timestamp;
use jiff::civil::date;
use jiff::tz::TimeZone;

/// Noon by the local calendar, so that it shows the same day in every time zone.
pub fn day_in_march(day: i8) -> Timestamp {
    date(2026, 3, day).at(12, 0, 0, 0).to_zoned_datetime(TimeZone::system()).unwrap().timestamp()
}

/// Zoë's, and completed. `number` tells it from the others of its day.
fn record(rules: &str, mode: Mode, level: u32, day: i8, number: usize) -> Record {
    let setup = Setup { level: Level(level), ..Setup::new(shipped_named(rules).unwrap(), mode, 1) };
    let date = day_in_march(day);
    let id = format!("{}-{rules}{}{number}", date.strftime("%Y%m%d-%H%M%S"), mode.word());
    let mut record = Record::new(&GameLabel { id, ..GameLabel::default() }, &LiveRound::new(setup), &Faults::default());
    record.name = "Zoë".into();
    record.date = date;
    record.ending = Ending::Completed;
    record.ranked = mode.measure().is_some();
    record
}

/// A fortnight in which the holes become fewer, and the misdrops don't.
pub fn reviewed_sprints() -> Vec<Record> {
    let sprint = |day: i8| {
        let gone = u32::from(day as u8) - 5;
        let reasons =
            [(Reason::MadeHole, 7 - gone / 2), (Reason::Misdrop, 2 + gone % 3), (Reason::BlockedWell, gone % 2)];
        let mut record = record("modern", Mode::Sprint40, 1, day, 0);
        record.pieces = 104;
        record.review = Some(Findings::new(f64::from(68 + gone + gone * 5 % 7), reasons).into());
        record
    };
    (5..19).map(sprint).collect()
}

/// Three finished, with the latest the best, and one that was not.
pub fn sprints() -> Vec<Record> {
    let sprint = |day, name: &str, splits: &[u64]| {
        let mut record = record("modern", Mode::Sprint40, 1, day, 0);
        record.name = name.into();
        record.splits = splits.iter().map(|&split| Millis(split)).collect();
        record.time_ms = Millis(splits[splits.len() - 1]);
        record.lines = 10 * splits.len() as u32;
        record.pieces = record.lines * 5 / 2 + 2;
        record.keys = record.pieces * 3 + 40 - day as u32;
        record.faults = 20 - day as u32;
        record.score = 9_400;
        record.clears = [record.lines - 8, 0, 0, 2];
        record
    };
    let mut unfinished = sprint(5, "Zoë", &[15_000]);
    unfinished.ending = Ending::Quit;
    unfinished.ranked = false;
    vec![
        unfinished,
        sprint(6, "Sam", &[16_200, 31_900, 47_000, 63_480]),
        sprint(7, "Zoë", &[12_000, 25_500, 39_000, 52_750]),
        sprint(8, "Zoë", &[12_400, 25_100, 38_200, 51_516]),
    ]
}

pub fn console_games() -> Vec<Record> {
    let game = |day, start, level, quads: u32, score| {
        let mut record = record("nes", Mode::Marathon, start, day, 0);
        record.ending = Ending::ToppedOut(TopOut::BlockOut);
        record.level = Level(level);
        record.clears = [40, 15, 10, quads];
        record.lines = 100 + 4 * quads;
        record.pieces = record.lines * 5 / 2 + 30;
        record.time_ms = Millis(u64::from(record.lines) * 2_113);
        record.score = score;
        record.longest_drought = Some(quads + 6);
        record
    };
    vec![game(5, 9, 16, 15, 312_480), game(6, 18, 29, 35, 1_024_660), game(7, 18, 26, 25, 688_020)]
}

/// Two from the first level, with the later the better, and one from level 900.
pub fn arcade_games() -> Vec<Record> {
    let game = |day, start, level, grade: &str, step, score, seconds: &[u64]| {
        let mut record = record("arcade", Mode::Marathon, start, day, 0);
        record.level = Level(level);
        record.grade = Some(grade.into());
        record.grade_step = Some(step);
        record.score = score;
        record.sections = seconds.iter().map(|seconds| Millis(seconds * 1_017)).collect();
        record.time_ms = Millis(record.sections.iter().map(|section| section.0).sum());
        record.lines = (level - start) * 2 / 7;
        record.pieces = level - start - record.lines;
        record.clears = [record.lines / 2, 0, 0, record.lines / 8];
        record
    };
    let mut fell_short = game(6, 0, 734, "S4", 12, 44_120, &[70, 66, 71, 69, 75, 64, 68]);
    fell_short.ending = Ending::ToppedOut(TopOut::BlockOut);
    vec![
        game(5, 900, 999, "S1", 9, 18_300, &[58]),
        fell_short,
        game(7, 0, 999, "GM", 18, 131_902, &[68, 67, 66, 70, 71, 62, 65, 63, 66, 61]),
    ]
}

pub fn drill() -> Vec<Record> {
    let mut record = record("modern", Mode::Finesse, 1, 5, 0);
    let weak = |spot: &str, misses| WeakSpot { spot: spot.into(), misses, tries: misses + 2 };
    let weak_spots = vec![weak("L2:6", 4), weak("I1:1", 3), weak("S1:7", 2), weak("T3:2", 1)];
    record.drill = Some(DrillResult { tries: 80, clean: 70, longest_streak: 23, weak_spots }.into());
    record.ending = Ending::Quit;
    record.pieces = 80;
    record.keys = 251;
    record.faults = 8;
    record.time_ms = Millis(124_300);
    vec![record]
}

/// Won by the friend on the right, by two rounds to one.
pub fn match_with_a_friend() -> Vec<Record> {
    let round = |number: u32, winner, match_won| {
        let mut record = record("modern", Mode::Versus, 1, 5, number as usize);
        record.ending = Ending::WonBy(winner);
        record.versus = Some(VersusResult { opponent: "Sam".into(), strength: None, other_bot: false, match_won });
        record.time_ms = Millis(40_000 + 13_000 * u64::from(number));
        record.pieces = 60 + 20 * number;
        record.attack = 11 + 4 * number;
        record.received = Some(15 - number);
        record.dug = Some(6);
        let received = Some(4 * number);
        record.rival = Some(Effort {
            pieces: 70 + 20 * number,
            attack: 24 - number,
            score: None,
            lines: None,
            quads: None,
            received,
            dug: Some(3),
        });
        record
    };
    vec![round(1, Seat::SECOND, None), round(2, Seat::FIRST, None), round(3, Seat::SECOND, Some(false))]
}

/// With the sprints last, so that theirs is the table that opens.
pub fn of_every_kind() -> Vec<Record> {
    [console_games(), arcade_games(), drill(), match_with_a_friend(), sprints()].concat()
}

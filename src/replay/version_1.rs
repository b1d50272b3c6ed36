//! How each mode played for the replays that store only its name.
//!
//! Those replays depend on this file, so it stays as it is when a mode changes or a new one comes.

use crate::reading::Within;
use crate::round::{Editing, GarbageSource, Goal, Measure, Mode, ModeRules, OnTopOut};
use crate::rules::{Millis, Rules};

pub fn mode_rules(mode: Mode, rules: &Rules) -> ModeRules {
    let endless = ModeRules {
        goal: Goal::None,
        on_top_out: OnTopOut::Loses,
        garbage: GarbageSource::None,
        measure: Some(Measure::Score),
        levels_rise: true,
        editing: Editing::Never,
    };
    let sprint = |lines| ModeRules { goal: Goal::Lines(lines), measure: Some(Measure::Fastest), ..endless };
    let dig = |rows| ModeRules { goal: Goal::Garbage(rows), garbage: GarbageSource::Dig { rows }, ..sprint(rows) };
    let steady = ModeRules { measure: None, levels_rise: false, ..endless };
    let ever_faster = GarbageSource::Timed {
        first_wait_ms: Within::new(7000),
        shortest_wait_ms: Within::new(400),
        next_wait_percent: Within::new(97),
    };
    match mode {
        Mode::Marathon => ModeRules { goal: Goal::finish_line(rules), ..endless },
        Mode::Endless => endless,
        Mode::Sprint20 => sprint(20),
        Mode::Sprint40 => sprint(40),
        Mode::Sprint100 => sprint(100),
        Mode::Ultra | Mode::Daily => ModeRules { goal: Goal::Time(Millis(120_000)), ..endless },
        Mode::Dig10 => dig(10),
        Mode::Dig18 => dig(18),
        Mode::Dig100 => dig(100),
        Mode::Survival => ModeRules { garbage: ever_faster, measure: Some(Measure::Longest), ..steady },
        Mode::Zen => ModeRules { on_top_out: OnTopOut::EmptiesTheBoard, measure: Some(Measure::Lines), ..steady },
        Mode::Practice => ModeRules { on_top_out: OnTopOut::Waits, editing: Editing::ByPlayer, ..steady },
        Mode::Finesse => ModeRules { on_top_out: OnTopOut::Waits, editing: Editing::ByDrill, ..steady },
        Mode::Versus => ModeRules { garbage: GarbageSource::Opponent, ..steady },
        #[allow(unreachable_patterns, reason = "a mode added since then needs no arm here")]
        later => later.resolve(rules),
    }
}

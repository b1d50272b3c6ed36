//! What a game asks of the music.

use super::music::{Intensity, Layers, Occasion, Outcome, Phase};
use crate::engine::Tally;
use crate::gui::session::{Session, Stage};
use crate::round::{Ending, Goal, Round};

/// Where levels don't rise, or rise slowly, so many lines count as one.
const LINES_IN_A_LEVEL: u32 = 10;
/// Clears in a row, or difficult clears in a row, that make a chain.
const SHORTEST_CHAIN: u16 = 2;

pub fn occasion_of(session: &Session) -> Occasion {
    let phase = match (session.round().ending(), session.stage()) {
        (Some(ending), _) => Phase::Over(outcome_of(session, ending)),
        (None, Stage::Countdown(_)) => Phase::CountingDown,
        (None, Stage::Playing(_)) => Phase::Playing,
        (None, _) => Phase::Paused,
    };
    let round = session.round();
    let mut layers = Layers::default();
    for seat in round.seats().filter(|&seat| session.is_followed(seat)) {
        let tally = round.tally(seat);
        layers.intensity = layers.intensity.max(by_level(round, tally)).max(by_goal(round, tally));
        layers.chain |= tally.chain.clears.max(tally.chain.difficult) >= SHORTEST_CHAIN;
        layers.danger |= round.game(seat).position().in_danger();
    }
    Occasion::Game(phase, layers)
}

fn outcome_of(session: &Session, ending: Ending) -> Outcome {
    match ending {
        Ending::Completed | Ending::TimeUp => Outcome::Won,
        Ending::WonBy(winner) if session.is_followed(winner) => Outcome::Won,
        Ending::WonBy(_) | Ending::ToppedOut(_) | Ending::Quit | Ending::Drawn => Outcome::Lost,
    }
}

fn by_level(round: &Round, tally: &Tally) -> Intensity {
    let levels = round.rules().levels;
    let section = levels.sections().map_or(1, |sections| sections.length);
    let risen = tally.level.0.saturating_sub(levels.first.0) / section;
    match risen.max(tally.lines / LINES_IN_A_LEVEL) {
        0 => Intensity::Base,
        1..3 => Intensity::Lift,
        3..6 => Intensity::Drive,
        6.. => Intensity::Peak,
    }
}

/// A short game gains a layer for each quarter of its way.
fn by_goal(round: &Round, tally: &Tally) -> Intensity {
    let (done, whole) = match round.setup().mode_rules.goal {
        Goal::Lines(lines) => (u64::from(tally.lines), u64::from(lines)),
        Goal::Garbage(rows) => (u64::from(tally.dug), u64::from(rows)),
        Goal::Time(length) => (round.time().0, length.0),
        Goal::None | Goal::Level(_) => return Intensity::Base,
    };
    match (4 * done).checked_div(whole) {
        None | Some(0) => Intensity::Base,
        Some(1) => Intensity::Lift,
        Some(2) => Intensity::Drive,
        Some(3..) => Intensity::Peak,
    }
}

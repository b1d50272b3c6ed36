//! TETR.IO's replay files, made into ours.
//!
//! They hold keys, which mean what TETR.IO's handling makes of them. So [`timing`] works out every move, and our own
//! engine then plays those moves. A round is kept only if that gives the totals which its file claims.

mod auto_shift;
mod error;
mod events;
mod file;
mod garbage;
mod options;
mod rules;
#[cfg(test)]
pub mod tests;
mod timing;
mod well;

use crate::replay::{GameLabel, Replay, Summary};
use crate::round::{Action, GarbageSource, LiveRound, Mode, OnTopOut, Player, Round, Seat, Setup};
use crate::rules::{Millis, Ticks};
use file::{File, Recording};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub use error::{ImportError, RefusedRound, RoundError, Total};
pub use rules::RULES_NAME;

pub const EXTENSIONS: [&str; 2] = ["ttr", "ttrm"];
/// A long match takes about a tenth of this.
pub const LARGEST_FILE: u64 = 16 << 20;
const LONGEST_ROUND_MINUTES: u32 = 60;
/// TETR.IO times keys to a tenth of a frame.
const TICKS_A_FRAME: u32 = 10;

/// The kinds of game that can be imported. The list of imports stores these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TetrioMode {
    Match,
    FortyLines,
    Blitz,
}

impl TetrioMode {
    pub fn ours(self) -> Mode {
        match self {
            Self::Match => Mode::Versus,
            Self::FortyLines => Mode::Sprint40,
            Self::Blitz => Mode::Ultra,
        }
    }
}

/// All that a file came to. It has at least one round.
pub struct Import {
    /// The same game always gets the same one. It sorts by time, and is safe as a file's name.
    pub id: String,
    pub mode: TetrioMode,
    pub date: Timestamp,
    pub rounds: Vec<ImportedRound>,
    pub refused: Vec<RefusedRound>,
}

pub struct ImportedRound {
    /// From 1, counting any that were refused.
    pub number: usize,
    /// By seat. Each has the whole round, and is labelled as that seat's.
    pub replays: Vec<Arc<Replay>>,
    pub summary: RoundSummary,
}

/// How a round went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundSummary {
    pub time_ms: Millis,
    /// By seat.
    pub sides: Vec<SideSummary>,
}

/// How it went for one player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SideSummary {
    pub name: String,
    pub won: bool,
    pub pieces: u32,
    pub lines: u32,
    /// 0 in a game alone, as in TETR.IO.
    pub attack: u32,
    pub score: u64,
}

pub fn import(text: &str) -> Result<Import, ImportError> {
    let file = File::read(text)?;
    let mut played = Vec::new();
    let mut refused = Vec::new();
    for (number, round) in (1..).zip(&file.rounds) {
        match file.recordings(round).and_then(|recordings| play(&file, &recordings)) {
            Ok(round) => played.push((number, round)),
            Err(cause) => refused.push(RefusedRound { number, cause }),
        }
    }
    let Some((_, first)) = played.first() else { return Err(ImportError::NoRoundLeft(refused)) };
    let id = format!("{}-{:08x}", file.date.strftime("%Y%m%d-%H%M%S"), first.live.round().setup().seed as u32);
    let rounds = played.into_iter().map(|(number, round)| round.labelled(&id, number, file.date)).collect();
    Ok(Import { id, mode: file.mode, date: file.date, rounds, refused })
}

/// The id of one seat's replay of a round.
pub fn replay_id(import: &str, round: usize, seat: Seat) -> String {
    format!("{import}-{round:02}-{}", seat.index())
}

/// A round that gave its file's totals.
struct PlayedRound {
    live: LiveRound,
    summary: RoundSummary,
}

impl PlayedRound {
    fn labelled(self, import: &str, number: usize, date: Timestamp) -> ImportedRound {
        let replay = |seat| {
            let id = replay_id(import, number, seat);
            let round = self.live.round().is_versus().then_some(number);
            Arc::new(Replay::of(
                &self.live,
                GameLabel { id, date: format!("{date:.0}"), seat, round, ..GameLabel::default() },
            ))
        };
        ImportedRound { number, replays: self.live.round().seats().map(replay).collect(), summary: self.summary }
    }
}

fn play(file: &File, recordings: &[Recording]) -> Result<PlayedRound, RoundError> {
    let setup = setup_for(file.mode, recordings)?;
    let mut inputs = Vec::new();
    let mut end = Ticks::ZERO;
    for (seat, Recording { events, options, .. }) in setup.seats().zip(recordings) {
        if events.iter().any(|event| event.frame > LONGEST_ROUND_MINUTES * 60 * 60) {
            return Err(RoundError::TooLong { minutes: LONGEST_ROUND_MINUTES });
        }
        let timed = timing::inputs_for(seat, events, options, &setup.rules, file.date);
        inputs.extend(timed.inputs);
        end = end.max(timed.end);
    }
    inputs.sort_by_key(|input| input.tick);

    let mut live = LiveRound::new(setup);
    for input in inputs {
        live.run_to(input.tick);
        live.act(input.seat, input.action);
        live.take_events();
    }
    live.run_to(end);
    // Each board ran on its own clock, so the file says who won. A game alone that is still open was given up.
    if let Some((loser, _)) = live.round().seats().zip(recordings).find(|(_, recording)| !recording.won) {
        live.act(loser, Action::Quit);
    }

    let sides =
        live.round().seats().zip(recordings).map(|(seat, recording)| checked(file.mode, live.round(), seat, recording));
    let summary = RoundSummary { time_ms: live.round().time(), sides: sides.collect::<Result<_, _>>()? };
    Ok(PlayedRound { live, summary })
}

fn setup_for(mode: TetrioMode, recordings: &[Recording]) -> Result<Setup, RoundError> {
    let first = &recordings[0].options;
    let rules = rules::rules_for(first)?;
    for Recording { options, .. } in &recordings[1..] {
        if rules::rules_for(options)? != rules || options.seed != first.seed || options.no_szo != first.no_szo {
            return Err(RoundError::Uneven);
        }
    }
    let player = |recording: &Recording| Player {
        name: recording.name.clone(),
        handling: rules::handling_for(&recording.options),
    };
    let mut setup = Setup {
        dealing: timing::dealing_for(first),
        players: recordings.iter().map(player).collect(),
        imported: true,
        ..Setup::new(Arc::new(rules), mode.ours(), first.seed)
    };
    setup.mode_rules.levels_rise = true;
    if mode == TetrioMode::Match {
        setup.mode_rules.garbage = GarbageSource::Logged;
        setup.mode_rules.on_top_out = OnTopOut::Waits;
    }
    Ok(setup)
}

/// A seat's totals, if they are the file's.
fn checked(mode: TetrioMode, round: &Round, seat: Seat, recording: &Recording) -> Result<SideSummary, RoundError> {
    let Recording { name, claims, won, .. } = recording;
    let Summary { pieces, lines, score, .. } = Summary::of(round, seat);
    let attack = if mode == TetrioMode::Match { round.tally(seat).attack } else { 0 };
    let mut totals = vec![(Total::Pieces, claims.pieces, pieces), (Total::Lines, claims.lines, lines)];
    if mode == TetrioMode::Match {
        totals.push((Total::Attack, claims.garbage.attack, attack));
    }
    match totals.into_iter().find(|(_, claimed, played)| claimed != played) {
        Some((total, claimed, played)) => Err(RoundError::Differs { player: name.clone(), total, claimed, played }),
        None => Ok(SideSummary { name: name.clone(), won: *won, pieces, lines, attack, score }),
    }
}

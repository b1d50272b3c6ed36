//! `tuckspin replay`: watch, verify and show.

use super::output::{Outcome, print_json};
use crate::replay::Replay;
use crate::round::{Action, Input, Seat};
use crate::rules::Ticks;
use crate::store::{files, read_replay};
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Open it in the window
    Watch { file: PathBuf },
    /// Play it again, and fail if the result differs from what the file claims
    Verify { file: PathBuf },
    /// Print it as JSON, with `keys` as in a scenario
    Show { file: PathBuf },
}

pub fn run(command: Command, watch: impl FnOnce(Replay) -> Outcome) -> Outcome {
    match command {
        Command::Watch { file } => watch(read_replay(&file)?),
        Command::Show { file } => print_json(&describe(&read_replay(&file)?)),
        Command::Verify { file } => {
            let claims = read_replay(&file)?.verify().map_err(|cause| files::about(&file, cause))?;
            print_json(
                &json!({ "score": claims.score, "lines": claims.lines, "time_ms": claims.time_ms, "pieces": claims.pieces }),
            )
        }
    }
}

fn describe(Replay { label, setup, log, summary: claims }: &Replay) -> Value {
    let keys = |seat: Seat| -> Vec<(Ticks, String)> {
        let key = |input: &Input| match input.action {
            Action::Press(button) => Some((input.tick, format!("+{}", button.word()))),
            Action::Release(button) => Some((input.tick, format!("-{}", button.word()))),
            Action::Edit(_) | Action::Quit => None,
        };
        log.inputs.iter().filter(|input| input.seat == seat).filter_map(key).collect()
    };
    let opponent = setup
        .players
        .get(label.seat.other().index())
        .map(|player| json!({ "name": player.name, "handling": player.handling, "keys": keys(label.seat.other()) }));
    // A scenario runs its last tick whole, which a game only does if a key ended it there.
    let until = (claims.tick - Ticks::ONE).max(keys(label.seat).last().map_or(Ticks::ZERO, |key| key.0));
    json!({
        "rules": setup.rules.name,
        "fingerprint": setup.rules.fingerprint(),
        "mode": setup.mode,
        "level": setup.level,
        "seed": setup.seed,
        "name": setup.player(label.seat).name,
        "date": label.date,
        "resumed": label.resumed,
        "score": claims.score,
        "lines": claims.lines,
        "pieces": claims.pieces,
        "time_ms": claims.time_ms,
        "handling": setup.player(label.seat).handling,
        "until": until,
        "keys": keys(label.seat),
        "opponent": opponent,
    })
}

mod deck;
mod imports;
mod learning;
mod replays;
mod rule_files;
mod scores;
mod settings;
mod tables;

use super::*;
use crate::coach::stats::Faults;
use crate::engine::Button;
use crate::replay::Replay;
use crate::round::tests::tap;
use crate::round::{LiveRound, Mode, Seat, Setup};
use crate::rules::default_rules;
use std::fs;
use tempfile::TempDir;

/// The folder's name has a space and an accent, as people's do.
pub fn home() -> (TempDir, Store) {
    let folder = tempfile::Builder::new().prefix("Zoë’s games ").tempdir().unwrap();
    let store = Store::locate(Some(folder.path())).unwrap();
    (folder, store)
}

/// A short marathon, recorded with this score.
pub fn game(score: u64) -> (Record, Replay) {
    let mut live = LiveRound::new(Setup::new(default_rules(), Mode::Marathon, score));
    for _ in 0..3 {
        tap(&mut live, Button::Drop);
    }
    let label = new_label(Seat::FIRST);
    let record = Record { score, name: format!("Player {score}"), ..Record::new(&label, &live, &Faults::default()) };
    (record, Replay::of(&live, label))
}

fn record(score: u64) -> Record {
    let (record, _) = game(score);
    record
}

fn messages(warnings: &[impl ToString]) -> Vec<String> {
    warnings.iter().map(ToString::to_string).collect()
}

/// A store with a fixed name, whose folder doesn't exist and isn't made.
pub fn nowhere() -> Store {
    let folder = PathBuf::from("no-such-folder/.config/tuckspin");
    Store { config: folder.clone(), data: folder }
}

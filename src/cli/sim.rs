//! `tuckspin sim`: says where each scenario ends.

use super::output::Outcome;
use super::scenario::End;
use super::scenario_lines::answer_each;
use crate::engine::Position;
use crate::store::Store;
use serde_json::{Value, json};
use std::path::Path;

pub fn run(store: &Store, file: Option<&Path>) -> Outcome {
    answer_each(store, file, |played| match played.end {
        End::Untimed(position) => describe(&position),
        End::Timed(game) => {
            let mut result = describe(game.position());
            if let Some(grade) = game.grade() {
                result["grade"] = grade.into();
            }
            result
        }
    })
}

fn describe(position: &Position) -> Value {
    let tally = position.tally();
    json!({
        "board": position.board().to_rows(),
        "active": position.cells().map(|cells| cells.iter().map(|cell| [cell.x, cell.y]).collect::<Vec<_>>()),
        "hold": position.held().map(|deal| deal.piece),
        "score": tally.score,
        "lines": tally.lines,
        "level": tally.level,
        "pieces": tally.pieces,
        "attack": tally.attack,
        "spin": tally.last_spin,
        "over": position.top_out().is_some(),
    })
}

//! `tuckspin analyse`: grades every placement of the position in which each scenario ends.

use super::output::Outcome;
use super::review::{placement_json, to_tenths};
use super::scenario::{End, Played};
use super::scenario_lines::answer_each;
use crate::coach::judge::{Graded, Judge};
use crate::engine::Game;
use crate::round::Mode;
use crate::rules::Handling;
use crate::store::Store;
use serde_json::{Value, json};
use std::path::Path;

pub fn run(store: &Store, file: Option<&Path>) -> Outcome {
    answer_each(store, file, analyse)
}

/// As in a marathon. A scenario that ends between two pieces is analysed once the next has come.
fn analyse(Played { end, technique }: Played) -> Value {
    let game = match end {
        End::Untimed(position) => Game::new(*position, Handling::default()),
        End::Timed(game) => game.with_a_piece(),
    };
    let rules = game.position().rules();
    let judge = Judge::for_mode(rules, Mode::Marathon.resolve(rules), technique);
    let describe = |graded: Graded| {
        let mut placement = placement_json(rules, graded.weighed.placement());
        placement["grade"] = graded.grade().word().into();
        placement["loss"] = to_tenths(graded.weighed.loss.0).into();
        placement["book"] = graded.book.map(|opener| opener.name.as_str()).into();
        placement
    };
    json!({ "placements": judge.analyse(&game).into_iter().map(describe).collect::<Value>() })
}

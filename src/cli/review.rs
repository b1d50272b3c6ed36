//! `tuckspin review`: the coach's findings, as text or JSON.

use super::output::{Outcome, print, print_json, warn};
use crate::coach::review::{Remark, Review, Turn, review, steps};
use crate::replay::Playback;
use crate::rules::{Millis, Rules};
use crate::search::moves::Placement;
use crate::store::read_replay;
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Outcome {
    let playback = Playback::new(read_replay(&options.file)?);
    if let Some(doubt) = playback.mismatch() {
        warn(format!("{doubt}; its placements are reviewed instead"));
    }
    let review = review(&playback, playback.seat(), &|_| true).ok_or("the review was cancelled")?;
    let rules = &playback.replay().setup.rules;
    if options.json { print_json(&as_json(rules, &review)) } else { print(as_text(rules, &review).join("\n")) }
}

fn took(rules: &Rules, turn: &Turn) -> Millis {
    rules.time.millis(turn.took)
}

fn as_json(rules: &Rules, review: &Review) -> Value {
    let placement = |placement: &Placement| {
        let cells: Vec<[i8; 2]> = placement.cells(rules).iter().map(|cell| [cell.x, cell.y]).collect();
        json!({ "type": placement.pose.piece, "cells": cells, "spin": placement.spin })
    };
    let rounded = |worth: f32| (f64::from(worth) * 100.0).round() / 100.0;
    let remark = |remark: &Remark| {
        let turn = &review.turns[remark.turn];
        json!({
            "piece": turn.number(),
            "time_ms": rules.time.millis(turn.game.now()),
            "cost": rounded(remark.cost),
            "reason": remark.reason.headline(),
            "lesson": remark.reason.lesson(),
            "board": turn.game.position().board().to_rows(),
            "played": placement(&turn.played),
            "better": steps(&turn.game, &remark.better).iter().map(|(_, step)| placement(step)).collect::<Vec<_>>(),
        })
    };
    let slow =
        |&index: &usize| json!({ "piece": review.turns[index].number(), "took_ms": took(rules, &review.turns[index]) });
    let fault = |turn: &Turn| {
        turn.fault
            .as_ref()
            .map(|fault| json!({ "piece": turn.number(), "presses": fault.used, "better": fault.advice() }))
    };
    json!({
        "pieces": review.turns.len(),
        "worth": review.worth.iter().copied().map(rounded).collect::<Vec<_>>(),
        "remarks": review.remarks.iter().map(remark).collect::<Vec<_>>(),
        "slowest": review.slowest.iter().map(slow).collect::<Vec<_>>(),
        "faults": review.turns.iter().filter_map(fault).collect::<Vec<_>>(),
    })
}

fn as_text(rules: &Rules, review: &Review) -> Vec<String> {
    let mut lines =
        vec![format!("Pieces reviewed: {}. Costly placements: {}.", review.turns.len(), review.remarks.len())];
    for remark in &review.remarks {
        let turn = &review.turns[remark.turn];
        lines.push(format!(
            "\nPiece {}: {} (cost {:.1})\n{}",
            turn.number(),
            remark.reason.headline(),
            remark.cost,
            remark.reason.lesson()
        ));
        lines.extend(side_by_side(rules, turn, [turn.played, remark.better[0]]));
    }
    let slowest = review.slowest.iter().map(|&index| &review.turns[index]);
    let slowest: Vec<String> = slowest.map(|turn| format!("{} ({} ms)", turn.number(), took(rules, turn).0)).collect();
    lines.push(format!("\nSlowest pieces: {}", slowest.join(", ")));
    let faults: Vec<_> = review.turns.iter().filter_map(|turn| Some((turn.number(), turn.fault.as_ref()?))).collect();
    lines.push(format!("Finesse faults: {}", faults.len()));
    lines.extend(
        faults
            .iter()
            .take(10)
            .map(|(number, fault)| format!("  piece {number} took {} presses; better: {}", fault.used, fault.advice())),
    );
    lines
}

fn side_by_side(rules: &Rules, turn: &Turn, placements: [Placement; 2]) -> Vec<String> {
    let (stack, width) = (turn.game.position().stack(), rules.board.columns().max(6));
    let top = placements.iter().fold(stack.height() as i8 - 1, |top, placement| top.max(placement.cells(rules).top()));
    let row = |placement: Placement, y: i8| -> String {
        let cells = (0..stack.width() as i8).map(|x| crate::matrix::Cell::new(x, y));
        cells
            .map(|cell| {
                if placement.cells(rules).contains(cell) {
                    placement.pose.piece.letter()
                } else if stack.blocked(cell) {
                    '#'
                } else {
                    '.'
                }
            })
            .collect()
    };
    let rows = (0..=top).rev().map(|y| placements.map(|placement| row(placement, y)));
    [["yours".into(), "better".into()]]
        .into_iter()
        .chain(rows)
        .map(|[left, right]: [String; 2]| format!("  {left:width$}   {right}"))
        .collect()
}

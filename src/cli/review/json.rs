//! A review for programs to read.

use super::english;
use crate::coach::review::{PlayedPiece, Remark, Review, steps};
use crate::rules::Rules;
use crate::search::moves::Placement;
use serde_json::{Value, json};

pub fn report(rules: &Rules, review: &Review) -> Value {
    let worth: Vec<f64> = review.worth.iter().copied().map(to_hundredths).collect();
    let remarks: Value = review.remarks.iter().map(|found| remark(rules, &review.pieces[found.piece], found)).collect();
    let slowest: Value = review.slowest.iter().map(|&index| slow_piece(rules, &review.pieces[index])).collect();
    let faults: Value = review.pieces.iter().filter_map(fault).collect();
    json!({
        "pieces": review.pieces.len(),
        "worth": worth,
        "remarks": remarks,
        "slowest": slowest,
        "faults": faults,
    })
}

fn remark(rules: &Rules, piece: &PlayedPiece, remark: &Remark) -> Value {
    let better: Value =
        steps(&piece.game, &remark.better).into_iter().map(|(_, step)| placement(rules, step)).collect();
    json!({
        "piece": piece.number(),
        "time_ms": rules.time.millis(piece.game.now()),
        "cost": to_hundredths(remark.cost),
        "reason": english::headline(remark.reason),
        "lesson": english::lesson(remark.reason),
        "board": piece.game.position().board().to_rows(),
        "played": placement(rules, piece.played),
        "better": better,
    })
}

fn placement(rules: &Rules, placement: Placement) -> Value {
    let cells: Vec<[i8; 2]> = placement.cells(rules).iter().map(|cell| [cell.x, cell.y]).collect();
    json!({ "type": placement.pose.piece, "cells": cells, "spin": placement.spin })
}

fn slow_piece(rules: &Rules, piece: &PlayedPiece) -> Value {
    json!({ "piece": piece.number(), "took_ms": rules.time.millis(piece.took) })
}

fn fault(piece: &PlayedPiece) -> Option<Value> {
    let fault = piece.fault.as_ref()?;
    Some(json!({ "piece": piece.number(), "presses": fault.used, "better": english::advice(fault) }))
}

fn to_hundredths(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}

//! A review for programs to read.

use super::english;
use crate::coach::judge::Weighed;
use crate::coach::line::play_out;
use crate::coach::review::{Contest, Habit, Move, PlayedPiece, Praise, Review, Showing};
use crate::matrix::Cell;
use crate::rules::Rules;
use crate::search::moves::Placement;
use serde_json::{Value, json};

pub fn report(review: &Review) -> Value {
    let pieces = review.pieces();
    // A drill's pieces have no worth, but each has always had its place in the list.
    let worth_at = |index: usize| review.moves.get(index).map_or(0.0, |played| played.assessment.played.worth);
    let worth: Vec<f64> = (0..pieces.len()).map(worth_at).map(to_hundredths).collect();
    let moves: Value = pieces.iter().zip(&review.moves).map(|(piece, played)| graded(pieces, piece, played)).collect();
    let remarks: Value =
        review.remarks.iter().filter_map(|&index| remark(&pieces[index], &review.moves[index])).collect();
    let slowest: Value = review.reviewer.slowest().into_iter().map(|index| slow_piece(&pieces[index])).collect();
    let faults: Value = (0..pieces.len()).filter_map(|index| fault(review, index)).collect();
    let habit =
        |habit: &Habit| json!({ "kind": habit.reason, "times": habit.times, "advice": english::habit(habit.reason) });
    let praise =
        |praise: &Praise| json!({ "piece": pieces[praise.piece].number(), "for": english::praise(praise.merit) });
    json!({
        "pieces": pieces.len(),
        "pieces_left_out": review.reviewer.left_out,
        "hands": review.reviewer.technique.to_string(),
        "accuracy": review.accuracy().map(to_tenths),
        "worth": worth,
        "moves": moves,
        "remarks": remarks,
        "habits": review.habits().iter().map(habit).collect::<Value>(),
        "praise": review.praise.iter().map(praise).collect::<Value>(),
        "versus": review.reviewer.contest.as_ref().map(versus),
        "slowest": slowest,
        "faults": faults,
    })
}

fn graded(pieces: &[PlayedPiece], piece: &PlayedPiece, played: &Move) -> Value {
    json!({
        "piece": piece.number(),
        "grade": played.grade().word(),
        "loss": to_tenths(played.loss.0),
        "book": played.book.map(|opener| &opener.name),
        "played": placement(piece.game.rules(), piece.played),
        "follows_from": played.follows_from.map(|cause| pieces[cause].number()),
    })
}

fn remark(piece: &PlayedPiece, played: &Move) -> Option<Value> {
    let rules = piece.game.rules();
    let position = piece.game.position();
    let assessment = &played.assessment;
    let advice = assessment.advice.as_ref()?;
    let explanation = advice.explanation.as_ref()?;
    let line = |line: &[Placement]| -> Value {
        play_out(position, line).iter().map(|step| placement(rules, step.placement)).collect()
    };
    let alternative = |weighed: &Weighed| json!({ "loss": to_tenths(weighed.loss.0), "line": line(&weighed.line) });
    Some(json!({
        "piece": piece.number(),
        "time_ms": rules.time.millis(piece.game.now()),
        "grade": played.grade().word(),
        "loss": to_tenths(played.loss.0),
        "cost": to_hundredths(advice.better.worth - assessment.played.worth),
        "kind": explanation.reason,
        "reason": english::headline(explanation),
        "lesson": english::lesson(explanation),
        "gain": english::gain(advice.gain),
        "cells": cells(explanation.cells.iter().copied()),
        "board": position.board().to_rows(),
        "played": placement(rules, piece.played),
        "better": line(&advice.better.line),
        "keys": english::way(&advice.way),
        "alternatives": assessment.alternatives.iter().map(alternative).collect::<Value>(),
    }))
}

pub fn placement(rules: &Rules, placement: Placement) -> Value {
    json!({ "type": placement.pose.piece, "cells": cells(placement.cells(rules).iter()), "spin": placement.spin })
}

fn cells(cells: impl Iterator<Item = Cell>) -> Vec<[i8; 2]> {
    cells.map(|cell| [cell.x, cell.y]).collect()
}

fn versus(contest: &Contest) -> Value {
    let side = |side: Showing| {
        json!({
            "pieces_per_second": to_hundredths(side.pieces_per_second()),
            "attack": side.attack,
            "received": side.received,
            "cancelled": side.cancelled,
            "risen": side.risen,
            "dug": side.dug,
        })
    };
    json!({ "won": contest.won, "verdict": english::verdict(contest), "own": side(contest.own), "other": side(contest.other) })
}

fn slow_piece(piece: &PlayedPiece) -> Value {
    json!({ "piece": piece.number(), "took_ms": piece.game.rules().time.millis(piece.took) })
}

fn fault(review: &Review, index: usize) -> Option<Value> {
    let fault = review.finesse_fault(index)?;
    Some(
        json!({ "piece": review.pieces()[index].number(), "presses": fault.used, "better": english::keys(&fault.best) }),
    )
}

pub fn to_tenths(number: f32) -> f64 {
    (f64::from(number) * 10.0).round() / 10.0
}

fn to_hundredths(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}

//! Scenarios: a game described in one line of JSON, and its result.

use crate::engine::{Button, Game, Position, StartingPosition};
use crate::matrix::{Cell, Piece};
use crate::reading::{FieldError, Within, excerpt, fold, from_loose};
use crate::rules::{Deal, Dealing, Fall, Handling, Level, Rules, Ticks};
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::Arc;

/// A day at 1,000 ticks a second.
type Tick = Within<0, 86_400_000>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scenario {
    rules: Option<String>,
    level: Option<Level>,
    board: Option<Vec<String>>,
    queue: Option<Vec<String>>,
    seed: Option<u64>,
    moves: Option<Vec<String>>,
    keys: Option<Vec<(Tick, String)>>,
    until: Option<Tick>,
    handling: Option<Handling>,
}

#[derive(Clone, Copy)]
enum Move {
    Button(Button),
    Fall,
    Sink,
}

/// Plays a scenario. `find_rules` turns a name or a path into rules.
pub fn play(
    scenario: &Value,
    find_rules: impl FnOnce(&str) -> Result<Arc<Rules>, String>,
) -> Result<Value, FieldError> {
    let scenario: Scenario = from_loose(scenario)?;
    let rules =
        find_rules(scenario.rules.as_deref().unwrap_or("modern")).map_err(|cause| FieldError::at("rules", cause))?;
    let highest = if rules.levels.rises() { Level::HIGHEST_START } else { rules.levels.highest_start };
    let level = rules.levels.check_start(scenario.level.unwrap_or(rules.levels.first), highest);
    let level = level.map_err(|cause| FieldError::at("level", cause))?;
    let board =
        rules.board.parse_board(&scenario.board.unwrap_or_default()).map_err(|cause| FieldError::at("board", cause))?;
    let queue = words(&scenario.queue).map(|word| deal(&rules, word)).collect::<Result<_, _>>()?;
    let opening = StartingPosition { board, queue, ..StartingPosition::empty(&rules) };
    let mut position = Position::new(rules, level, scenario.seed.unwrap_or(0), Dealing::ByFrame, opening);

    if scenario.keys.is_none() && scenario.until.is_none() {
        let moves = words(&scenario.moves).map(parse_move).collect::<Result<Vec<_>, _>>()?;
        moves.into_iter().for_each(|next| make(&mut position, next));
        return Ok(describe(&position));
    }
    if scenario.moves.is_some() {
        return Err(FieldError::at("moves", "is untimed, so it can't be combined with `keys` or `until`"));
    }
    let keys = parse_keys(&scenario.keys.unwrap_or_default())?;
    let until = scenario.until.map(Ticks::from).or(keys.last().map(|&(tick, ..)| tick)).unwrap_or_default();
    let mut game = Game::new(position, scenario.handling.unwrap_or_default());
    for &(tick, button, pressed) in keys.iter().filter(|&&(tick, ..)| tick <= until) {
        game.run_to(tick);
        if pressed {
            game.press(button)
        } else {
            game.release(button)
        }
        game.take_events();
    }
    game.run_to(until + Ticks::ONE);
    let mut result = describe(game.position());
    if let Some(grade) = game.grade() {
        result["grade"] = grade.into();
    }
    Ok(result)
}

fn words(lists: &Option<Vec<String>>) -> impl Iterator<Item = &str> {
    lists
        .iter()
        .flatten()
        .flat_map(|list| list.split(|c: char| c.is_whitespace() || c == ','))
        .filter(|word| !word.is_empty())
}

fn deal(rules: &Rules, word: &str) -> Result<Deal, FieldError> {
    let fault = |cause: &str| FieldError::at("queue", format!("\"{}\" {cause}", excerpt(word)));
    let mut letters = word.chars();
    let piece = letters.next().and_then(Piece::from_letter).ok_or_else(|| fault("is not one of I O T S Z J L"))?;
    let orientation = match letters.as_str() {
        "" => 0,
        digit => digit.parse().map_err(|_| fault("is not a piece; put spaces between pieces"))?,
    };
    match orientation {
        1.. if !rules.rotation.random_orientation => {
            Err(fault("picks an orientation, but these rules have only one at spawn"))
        }
        _ if orientation >= rules.rotation.orientations(piece) => {
            Err(fault("picks an orientation that the piece lacks"))
        }
        _ => Ok(Deal { orientation, ..Deal::of(piece) }),
    }
}

fn button(word: &str) -> Option<Button> {
    Button::ALL.into_iter().find(|button| button.word().eq_ignore_ascii_case(word.trim()))
}

fn parse_move(word: &str) -> Result<Move, FieldError> {
    match (fold(word).as_str(), button(word)) {
        ("fall", _) => Ok(Move::Fall),
        ("sink", _) => Ok(Move::Sink),
        (_, Some(button)) if button != Button::Soft => Ok(Move::Button(button)),
        _ => Err(FieldError::at(
            "moves",
            format!("\"{}\" is not one of left right cw ccw flip hold fall sink drop", excerpt(word)),
        )),
    }
}

/// Each key as its tick, its button, and whether it is a press.
fn parse_keys(keys: &[(Tick, String)]) -> Result<Vec<(Ticks, Button, bool)>, FieldError> {
    let key = |(index, (tick, text)): (usize, &(Tick, String))| {
        let fault = |cause: String| FieldError::at(&format!("keys.{index}"), cause);
        if index > 0 && *tick < keys[index - 1].0 {
            return Err(fault(format!("tick {} comes after a later one; keys must be in order", tick.get())));
        }
        let known = Button::ALL.map(Button::word).join(" ");
        let button = text.strip_prefix(['+', '-']).and_then(button);
        let button = button.ok_or_else(|| fault(format!("\"{}\" is not + or - and one of {known}", excerpt(text))))?;
        Ok((Ticks::from(*tick), button, text.starts_with('+')))
    };
    keys.iter().enumerate().map(key).collect()
}

fn make(position: &mut Position, next: Move) {
    let locks = match next {
        Move::Fall => !position.step(Cell::DOWN),
        Move::Sink => {
            position.sink(u64::MAX, None);
            false
        }
        Move::Button(Button::Drop) if position.rules().queue.hard_drop => {
            position.sink(u64::MAX, Some(Fall::Hard));
            true
        }
        Move::Button(button) => {
            match (button.side(), button.turn()) {
                (Some(side), _) => position.step(side.step()),
                (_, Some(turn)) => position.turn(turn),
                _ => button == Button::Hold && position.hold(),
            };
            false
        }
    };
    if locks && position.lock().is_some() {
        position.spawn();
    }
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

//! Scenarios: a game described in one line of JSON.

use crate::engine::{Button, Game, Position, StartingPosition};
use crate::matrix::{BoardError, Cell, Piece};
use crate::reading::{FieldError, Within, excerpt, fold, from_loose};
use crate::rules::{BadStartingLevel, Deal, Dealing, Fall, Handling, Level, Rules, Ticks, default_rules};
use crate::search::moves::{Technique, UnknownTechnique};
use crate::store::{Store, StoreError};
use serde::Deserialize;
use serde_json::Value;

/// A day at 1,000 ticks a second.
type Tick = Within<0, 86_400_000>;

/// Untimed if it has `moves`, and timed if it has `keys` or `until`.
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
    charged: Option<Vec<Tick>>,
    until: Option<Tick>,
    handling: Option<Handling>,
    hold: Option<String>,
    /// Only an analysis has a use for them.
    hands: Option<String>,
}

/// Why a scenario can't be played. Each message begins with the field at fault.
#[derive(Debug, thiserror::Error)]
pub enum ScenarioError {
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("rules: {0}")]
    Rules(#[from] StoreError),
    #[error("level: {0}")]
    Level(#[from] BadStartingLevel),
    #[error("board: {0}")]
    Board(#[from] BoardError),
    #[error("queue: \"{word}\" {fault}")]
    Queue { word: String, fault: DealFault },
    #[error("hold: \"{word}\" is not one of I O T S Z J L")]
    Hold { word: String },
    #[error("hold: these rules have no hold")]
    NoHold,
    #[error("hands: {0}")]
    Hands(#[from] UnknownTechnique),
    #[error("moves: \"{word}\" is not one of left right cw ccw flip hold fall sink drop")]
    UnknownMove { word: String },
    #[error("moves: is untimed, so it can't be combined with `keys` or `until`")]
    TimedMoves,
    #[error("keys.{index}: tick {} comes after a later one; keys must be in order", tick.0)]
    KeyOrder { index: usize, tick: Ticks },
    #[error("keys.{index}: \"{word}\" is not + or - and one of {}", Button::ALL.map(Button::word).join(" "))]
    UnknownKey { index: usize, word: String },
}

/// What is wrong with a word of the queue.
#[derive(Debug, thiserror::Error)]
pub enum DealFault {
    #[error("is not one of I O T S Z J L")]
    NotAPiece,
    #[error("is not a piece; put spaces between pieces")]
    RunTogether,
    #[error("picks an orientation, but these rules have only one at spawn")]
    FixedOrientation,
    #[error("picks an orientation that the piece lacks")]
    NoSuchOrientation,
}

/// One word of `moves`.
#[derive(Clone, Copy)]
enum Move {
    Button(Button),
    /// One step of gravity, which locks a piece that has landed.
    Fall,
    /// To the floor, without locking.
    Sink,
}

/// One entry of `keys` or of `charged`.
struct KeyChange {
    tick: Ticks,
    change: KeyMove,
}

#[derive(Clone, Copy)]
enum KeyMove {
    Press(Button),
    Release(Button),
    ChargeDas,
}

/// Where a scenario ends.
pub enum End {
    Untimed(Box<Position>),
    Timed(Box<Game>),
}

/// A scenario that has been played.
pub struct Played {
    pub end: End,
    pub technique: Technique,
}

pub fn play(store: &Store, json: &Value) -> Result<Played, ScenarioError> {
    let scenario: Scenario = from_loose(json)?;
    let technique = scenario.hands.as_deref().map_or(Ok(Technique::USUAL), str::parse)?;
    let position = scenario.starting_position(store)?;
    let end = if scenario.keys.is_some() || scenario.until.is_some() {
        End::Timed(scenario.play_keys(position)?.into())
    } else {
        End::Untimed(Box::new(scenario.play_moves(position)?))
    };
    Ok(Played { end, technique })
}

impl Scenario {
    fn starting_position(&self, store: &Store) -> Result<Position, ScenarioError> {
        let rules = match &self.rules {
            Some(name) => store.find_rules(name)?,
            None => default_rules(),
        };
        let levels = rules.levels;
        let highest = if levels.rises() { Level::HIGHEST_START } else { levels.highest_start };
        let level = levels.check_start(self.level.unwrap_or(levels.first), highest)?;
        let board = rules.board.parse_board(self.board.as_deref().unwrap_or_default())?;
        let mut queue = Vec::new();
        for word in words(&self.queue) {
            queue.push(parse_deal(&rules, word).map_err(|fault| ScenarioError::Queue { word: excerpt(word), fault })?);
        }
        let start = StartingPosition { board, queue, hold: self.held(&rules)?, ..StartingPosition::empty(&rules) };
        Ok(Position::new(rules, level, self.seed.unwrap_or(0), Dealing::ByFrame, start))
    }

    fn held(&self, rules: &Rules) -> Result<Option<Piece>, ScenarioError> {
        let word = self.hold.as_deref().unwrap_or_default();
        match Piece::parse_all(word).as_deref() {
            Ok([]) => Ok(None),
            Ok(&[piece]) if rules.queue.hold => Ok(Some(piece)),
            Ok([_]) => Err(ScenarioError::NoHold),
            _ => Err(ScenarioError::Hold { word: excerpt(word) }),
        }
    }

    fn play_moves(&self, mut position: Position) -> Result<Position, ScenarioError> {
        for word in words(&self.moves) {
            make_move(&mut position, parse_move(word)?);
        }
        Ok(position)
    }

    fn play_keys(&self, position: Position) -> Result<Game, ScenarioError> {
        if self.moves.is_some() {
            return Err(ScenarioError::TimedMoves);
        }
        let mut keys = parse_keys(self.keys.as_deref().unwrap_or_default())?;
        for &tick in self.charged.iter().flatten() {
            keys.push(KeyChange { tick: tick.into(), change: KeyMove::ChargeDas });
        }
        keys.sort_by_key(|key| key.tick);
        let last_key = keys.last().map_or(Ticks::ZERO, |key| key.tick);
        let until = self.until.map_or(last_key, Ticks::from);

        let mut game = Game::new(position, self.handling.unwrap_or_default());
        for key in keys.iter().take_while(|key| key.tick <= until) {
            game.run_to(key.tick);
            match key.change {
                KeyMove::Press(button) => game.press(button),
                KeyMove::Release(button) => game.release(button),
                KeyMove::ChargeDas => game.charge_das(),
            }
            // Nobody reads them, and they would pile up.
            game.take_events();
        }
        game.run_to(until + Ticks::ONE);
        Ok(game)
    }
}

/// A field may be a list of words, or text with spaces or commas between them.
fn words(field: &Option<Vec<String>>) -> impl Iterator<Item = &str> {
    let texts = field.as_deref().unwrap_or_default();
    texts.iter().flat_map(|text| text.split(|c: char| c.is_whitespace() || c == ',')).filter(|word| !word.is_empty())
}

/// A piece's letter, and perhaps the number of its orientation.
fn parse_deal(rules: &Rules, word: &str) -> Result<Deal, DealFault> {
    let mut letters = word.chars();
    let piece = letters.next().and_then(Piece::from_letter).ok_or(DealFault::NotAPiece)?;
    let orientation = match letters.as_str() {
        "" => 0,
        digit => digit.parse().map_err(|_| DealFault::RunTogether)?,
    };
    if orientation > 0 && !rules.rotation.random_orientation {
        return Err(DealFault::FixedOrientation);
    }
    if orientation >= rules.rotation.orientations(piece) {
        return Err(DealFault::NoSuchOrientation);
    }
    Ok(Deal { orientation, ..Deal::of(piece) })
}

fn parse_button(word: &str) -> Option<Button> {
    Button::ALL.into_iter().find(|button| button.word().eq_ignore_ascii_case(word.trim()))
}

fn parse_move(word: &str) -> Result<Move, ScenarioError> {
    match (fold(word).as_str(), parse_button(word)) {
        ("fall", _) => Ok(Move::Fall),
        ("sink", _) => Ok(Move::Sink),
        (_, Some(button)) if button != Button::Soft => Ok(Move::Button(button)),
        _ => Err(ScenarioError::UnknownMove { word: excerpt(word) }),
    }
}

fn parse_keys(entries: &[(Tick, String)]) -> Result<Vec<KeyChange>, ScenarioError> {
    let mut keys: Vec<KeyChange> = Vec::new();
    for (index, (tick, word)) in entries.iter().enumerate() {
        let tick = Ticks::from(*tick);
        if keys.last().is_some_and(|last| tick < last.tick) {
            return Err(ScenarioError::KeyOrder { index, tick });
        }
        let Some(button) = word.strip_prefix(['+', '-']).and_then(parse_button) else {
            return Err(ScenarioError::UnknownKey { index, word: excerpt(word) });
        };
        let change = if word.starts_with('+') { KeyMove::Press(button) } else { KeyMove::Release(button) };
        keys.push(KeyChange { tick, change });
    }
    Ok(keys)
}

fn make_move(position: &mut Position, next: Move) {
    match next {
        Move::Fall => {
            if !position.step(Cell::DOWN) {
                lock_and_spawn(position);
            }
        }
        Move::Sink => _ = position.sink(u64::MAX, None),
        Move::Button(Button::Drop) if position.rules().queue.hard_drop => {
            position.sink(u64::MAX, Some(Fall::Hard));
            lock_and_spawn(position);
        }
        Move::Button(Button::Hold) => _ = position.hold(),
        Move::Button(button) => {
            if let Some(side) = button.side() {
                position.step(side.step());
            } else if let Some(turn) = button.turn() {
                position.turn(turn);
            }
        }
    }
}

fn lock_and_spawn(position: &mut Position) {
    if position.lock().is_some() {
        position.spawn();
    }
}

//! Plays the cases in `tests/fixtures`, whose README gives their notation.

use crate::engine::{Button, Event, Game, Position, StartingPosition};
use crate::matrix::{Block, Cell, Piece};
use crate::rules::{Deal, Dealing, Handling, Level, Spin, Ticks, shipped_named};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::path::Path;

#[test]
fn the_i_kicks_as_srs_plus_says_and_not_always_as_srs_does() {
    check("srs-plus-i-kicks");
}

#[test]
fn half_turns_kick_by_their_own_tables() {
    check("half-turns");
}

#[test]
fn arcade_kicks_obey_the_centre_column_rule() {
    check("ars-kicks");
}

#[test]
fn corners_and_the_fifth_kick_tell_minis_from_full_spins() {
    check("spins");
}

#[test]
fn dcd_holds_repeats_back_after_a_spawn() {
    check("dcd");
}

#[test]
fn nes_pieces_fall_at_the_pace_of_their_level() {
    check("nes-gravity");
}

#[test]
fn nes_delays_depend_on_the_height_and_the_beat() {
    check("nes-delays");
}

#[test]
fn nes_soft_drop_pays_for_an_unbroken_press() {
    check("nes-soft-drop");
}

#[test]
fn nes_das_charges_on_walls_and_lasts_through_delays() {
    check("nes-das");
}

/// Plays every case of a file, and reports all that fail.
fn check(name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/{name}.toml"));
    let fixture: Fixture = toml::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
    assert!(!fixture.cases.is_empty(), "{name} has no cases");
    let failures: Vec<String> = fixture.cases.iter().filter_map(|case| case.failure(&fixture.rules)).collect();
    assert!(failures.is_empty(), "{} failed in {name}.toml\n\n{}", failures.len(), failures.join("\n"));
}

/// One file of cases.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fixture {
    rules: String,
    #[serde(rename = "case")]
    cases: Vec<Case>,
}

/// A position, what is pressed in it, and what must come of that.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    source: String,
    boards: String,

    rules: Option<String>,
    level: Option<Level>,
    #[serde(default)]
    facing: Facing,
    #[serde(default)]
    next: String,
    #[serde(default)]
    handling: Handling,
    #[serde(default)]
    keys: Vec<String>,
    #[serde(default)]
    until: u64,

    shifts: Option<Vec<u64>>,
    falls: Option<Vec<u64>>,
    locks: Option<Vec<u64>>,
    spawns: Option<Vec<u64>>,
    spin: Option<Spin>,
    score: Option<u64>,
}

/// A piece's states, clockwise from its spawn.
#[derive(Clone, Copy, Default, Deserialize)]
enum Facing {
    #[default]
    #[serde(rename = "0")]
    Spawn,
    #[serde(rename = "R")]
    Right,
    #[serde(rename = "2")]
    Reverse,
    #[serde(rename = "L")]
    Left,
}

/// The ticks in which each kind of thing happened.
#[derive(Default)]
struct Timeline {
    shifts: Vec<u64>,
    falls: Vec<u64>,
    locks: Vec<u64>,
    spawns: Vec<u64>,
}

impl Case {
    /// A report of what went otherwise than the case says, if anything did.
    fn failure(&self, usual_rules: &str) -> Option<String> {
        let before = Drawing::read(&self.boards, Column::Before);
        let expected = Drawing::read(&self.boards, Column::After);
        let mut game = self.set_up(self.rules.as_deref().unwrap_or(usual_rules), &before);
        let timeline = self.play(&mut game);
        let actual = Drawing::of(game.position());
        let tally = game.position().tally();

        let differences = [
            difference("shifts", &self.shifts, &timeline.shifts),
            difference("falls", &self.falls, &timeline.falls),
            difference("locks", &self.locks, &timeline.locks),
            difference("spawns", &self.spawns, &timeline.spawns),
            difference("spin", &self.spin, &tally.last_spin),
            difference("score", &self.score, &tally.score),
        ]
        .concat();
        if actual == expected && differences.is_empty() {
            return None;
        }
        let boards = side_by_side([&before, &expected, &actual]);
        Some(format!("{} ({})\n{differences}    before      expected    actual\n{boards}", self.name, self.source))
    }

    /// Puts the piece in its place on an empty board, and then builds the stack around it.
    fn set_up(&self, rules: &str, before: &Drawing) -> Game {
        let rules = shipped_named(rules).unwrap();
        let piece = before.piece().unwrap_or_else(|| panic!("no piece is drawn in: {}", self.name));
        let mut queue = vec![Deal { orientation: self.facing as u8, ..Deal::of(piece) }];
        queue.extend(self.next.chars().filter_map(Piece::from_letter).map(Deal::of));
        let start = StartingPosition { queue, ..StartingPosition::empty(&rules) };
        let level = self.level.unwrap_or(rules.levels.first);
        let mut position = Position::new(rules, level, 1, Dealing::Steady, start);

        let spawned = Drawing::of(&position).cells(piece.letter())[0];
        let drawn = before.cells(piece.letter())[0];
        position.step(Cell::new(drawn.x - spawned.x, drawn.y - spawned.y));
        for cell in before.cells(STACK) {
            position.paint(cell, Some(crate::matrix::Block::Garbage));
        }
        assert!(Drawing::of(&position) == *before, "the piece is not drawn as it faces in: {}", self.name);
        Game::new(position, self.handling)
    }

    fn play(&self, game: &mut Game) -> Timeline {
        let mut timeline = Timeline::default();
        let mut keys = self.keys.iter().peekable();
        for tick in 0..=self.until {
            let height = height_of_piece(game);
            let pieces = game.position().tally().pieces;
            while let Some(key) = keys.next_if(|key| key.starts_with(&format!("{tick} "))) {
                strike(game, key);
            }
            game.run_to(Ticks(tick + 1));

            if game.position().tally().pieces == pieces && height_of_piece(game) < height {
                timeline.falls.push(tick);
            }
            for event in game.take_events() {
                match event {
                    Event::Shifted => timeline.shifts.push(tick),
                    Event::Locked(_) => timeline.locks.push(tick),
                    Event::Spawned => timeline.spawns.push(tick),
                    _ => {}
                }
            }
        }
        assert_eq!(keys.next(), None, "a key is out of order, or after `until`, in: {}", self.name);
        timeline
    }
}

fn height_of_piece(game: &Game) -> Option<i8> {
    game.position().pose().map(|pose| pose.at.y)
}

/// Does what an entry such as `90 press left` says.
fn strike(game: &mut Game, key: &str) {
    let words: Vec<&str> = key.split(' ').collect();
    let [_tick, stroke, button] = words[..] else { panic!("{key:?} is not a tick, a stroke and a button") };
    let button = Button::ALL.into_iter().find(|known| known.word() == button).expect(key);
    match stroke {
        "press" => game.press(button),
        "release" => game.release(button),
        "tap" => {
            game.press(button);
            game.release(button);
        }
        _ => panic!("{key:?} is no press, release or tap"),
    }
}

/// A line of the report, or nothing if the case expects this value or doesn't say.
fn difference<T: Debug + PartialEq>(what: &str, expected: &Option<T>, actual: &T) -> String {
    match expected {
        Some(expected) if expected != actual => format!("{what}: expected {expected:?}, actual {actual:?}\n"),
        _ => String::new(),
    }
}

const WIDTH: usize = 10;
const EMPTY: char = '.';
const STACK: char = '#';

/// A board as the fixtures draw it: the rows that are not empty, each under its number.
#[derive(Default, PartialEq)]
struct Drawing {
    rows: BTreeMap<i8, [char; WIDTH]>,
}

/// Where a board stands in a line, after the row's number.
#[derive(Clone, Copy)]
enum Column {
    Before = 1,
    After = 2,
}

impl Drawing {
    fn read(boards: &str, column: Column) -> Self {
        let mut drawing = Self::default();
        for line in boards.lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            let y = words[0].parse().expect(line);
            for (x, mark) in (0..).zip(words[column as usize].chars()) {
                if mark != EMPTY {
                    drawing.mark(Cell::new(x, y), mark);
                }
            }
        }
        drawing
    }

    fn of(position: &Position) -> Self {
        let mut drawing = Self::default();
        for (cell, block) in position.board().blocks() {
            match block {
                Block::Garbage => drawing.mark(cell, STACK),
                Block::Piece { piece, .. } => drawing.mark(cell, piece.letter().to_ascii_lowercase()),
            }
        }
        if let Some(pose) = position.pose() {
            for cell in position.rules().rotation.cells(pose).iter() {
                drawing.mark(cell, pose.piece.letter());
            }
        }
        drawing
    }

    fn mark(&mut self, cell: Cell, mark: char) {
        self.rows.entry(cell.y).or_insert([EMPTY; WIDTH])[cell.x as usize] = mark;
    }

    fn row(&self, y: i8) -> String {
        self.rows.get(&y).unwrap_or(&[EMPTY; WIDTH]).iter().collect()
    }

    /// The piece in play.
    fn piece(&self) -> Option<Piece> {
        self.rows.values().flatten().copied().find(char::is_ascii_uppercase).and_then(Piece::from_letter)
    }

    /// The cells with this mark, from the bottom left.
    fn cells(&self, mark: char) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (&y, row) in &self.rows {
            cells.extend((0..WIDTH).filter(|&x| row[x] == mark).map(|x| Cell::new(x as i8, y)));
        }
        cells
    }
}

fn side_by_side(drawings: [&Drawing; 3]) -> String {
    let heights: BTreeSet<i8> = drawings.iter().flat_map(|drawing| drawing.rows.keys().copied()).collect();
    let line = |y| format!("{y:2}  {}\n", drawings.map(|drawing| drawing.row(y)).join("  "));
    heights.into_iter().rev().map(line).collect()
}

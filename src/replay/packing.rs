//! The log as short lists of numbers, with each tick counted from the one before.

use super::{Damage, Limit, ReplayError};
use crate::engine::{Button, Move};
use crate::matrix::{Cell, Piece};
use crate::round::{Action, Edit, Input, Log, LoggedPlacement, Seat, Setup};
use crate::rules::{Pose, Spin, Ticks};
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use std::fmt::{self, Formatter};
use strum::VariantArray;

// An input is `wait × PER_TICK + seat × PER_SEAT + code`. A press's code is its button's number.
const FIRST_RELEASE: u64 = 8;
/// Stands for the next entry of the list of edits.
const EDIT: u64 = 16;
const QUIT: u64 = 17;
const FIRST_MOVE: u64 = 18;
const PER_SEAT: u64 = 32;
const PER_TICK: u64 = 64;

/// A whole day of fast play takes about half of this.
const MOST_INPUTS: usize = 4_000_000;
/// Room for the largest board and the longest queue.
const LARGEST_EDIT: usize = 64 << 10;
/// A finesse drill of eight hours at three pieces a second fits.
const LARGEST_EDITS: usize = 12 << 20;
/// No box on the largest board has its corner this far from the origin.
const FARTHEST_CELL: u8 = 80;

#[derive(Serialize)]
pub struct PackedLog<'a> {
    inputs: Vec<u64>,
    edits: Vec<&'a Edit>,
    placements: Vec<PackedPlacement>,
}

/// The same before its sizes are checked. The edits are still text, since each can be costly to read.
#[derive(Deserialize)]
pub struct UnreadLog<'a> {
    #[serde(deserialize_with = "one_past_the_most_inputs")]
    inputs: Vec<u64>,
    #[serde(borrow)]
    edits: &'a RawValue,
    placements: Vec<PackedPlacement>,
}

/// Wait, seat, piece, orientation, x, y, spin, hold, rows, checksum. A tuple, because it is stored as a list.
#[derive(Serialize, Deserialize)]
struct PackedPlacement(Ticks, Seat, Piece, u8, i8, i8, Spin, Option<Piece>, u8, u16);

impl<'a> PackedLog<'a> {
    pub fn of(log: &'a Log) -> Self {
        let mut packed = Self { inputs: Vec::new(), edits: Vec::new(), placements: Vec::new() };
        let mut last_tick = Ticks::ZERO;
        for input in &log.inputs {
            let code = match &input.action {
                Action::Press(button) => *button as u64,
                Action::Release(button) => FIRST_RELEASE + *button as u64,
                Action::Quit => QUIT,
                Action::Move(step) => FIRST_MOVE + *step as u64,
                Action::Edit(edit) => {
                    packed.edits.push(edit);
                    EDIT
                }
            };
            let wait = input.tick - last_tick;
            packed.inputs.push(wait.0 * PER_TICK + input.seat.index() as u64 * PER_SEAT + code);
            last_tick = input.tick;
        }
        let mut last_tick = Ticks::ZERO;
        for &LoggedPlacement { tick, seat, pose, spin, hold, rows, checksum } in &log.placements {
            let Pose { piece, orientation, at: Cell { x, y } } = pose;
            let wait = tick - last_tick;
            packed.placements.push(PackedPlacement(
                wait,
                seat,
                piece,
                orientation,
                x,
                y,
                spin,
                hold,
                rows as u8,
                checksum,
            ));
            last_tick = tick;
        }
        packed
    }
}

impl UnreadLog<'_> {
    /// Every entry must lie within the game: in one of its seats, and no later than `end`.
    pub fn read(self, setup: &Setup, end: Ticks) -> Result<Log, ReplayError> {
        check_input_count(self.inputs.len())?;
        let edits = read_edits(self.edits, setup)?;
        let inputs = unpack_inputs(&self.inputs, edits)?;
        let placements = unpack_placements(self.placements, setup)?;

        let is_within = |tick, seat| tick <= end && setup.has_seat(seat);
        let all_within = inputs.iter().all(|input| is_within(input.tick, input.seat))
            && placements.iter().all(|placed| is_within(placed.tick, placed.seat));
        if !all_within {
            return Err(Damage::EntryOutsideGame.into());
        }
        Ok(Log { inputs, placements })
    }
}

pub fn check_input_count(count: usize) -> Result<(), Limit> {
    if count > MOST_INPUTS { Err(Limit::Inputs { most: MOST_INPUTS }) } else { Ok(()) }
}

/// Keeps just enough of a list that is too long to show that it is.
fn one_past_the_most_inputs<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u64>, D::Error> {
    struct Numbers;

    impl<'de> Visitor<'de> for Numbers {
        type Value = Vec<u64>;

        fn expecting(&self, formatter: &mut Formatter) -> fmt::Result {
            formatter.write_str("a list of inputs")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<u64>, A::Error> {
            let mut numbers = Vec::new();
            while let Some(number) = list.next_element()? {
                if numbers.len() <= MOST_INPUTS {
                    numbers.push(number);
                }
            }
            Ok(numbers)
        }
    }

    deserializer.deserialize_seq(Numbers)
}

fn read_edits(json: &RawValue, setup: &Setup) -> Result<Vec<Action>, ReplayError> {
    if json.get().len() > LARGEST_EDITS {
        return Err(Limit::AllEdits { mebibytes: LARGEST_EDITS >> 20 }.into());
    }
    let entries: Vec<&RawValue> = serde_json::from_str(json.get()).map_err(Damage::from)?;
    let mut edits = Vec::new();
    for entry in entries {
        if entry.get().len() > LARGEST_EDIT {
            return Err(Limit::OneEdit { kibibytes: LARGEST_EDIT >> 10 }.into());
        }
        let edit: Edit = serde_json::from_str(entry.get()).map_err(Damage::from)?;
        if let Edit::Load(start) = &edit {
            start.starting_position(&setup.rules).map_err(Damage::from)?;
        }
        edits.push(edit.into());
    }
    Ok(edits)
}

fn unpack_inputs(numbers: &[u64], edits: Vec<Action>) -> Result<Vec<Input>, Damage> {
    let mut edits = edits.into_iter();
    let mut inputs = Vec::with_capacity(numbers.len());
    let mut tick = Ticks::ZERO;
    for number in numbers {
        tick += Ticks(number / PER_TICK);
        let seat = Seat::BOTH[(number % PER_TICK / PER_SEAT) as usize];
        let action = match number % PER_SEAT {
            code @ ..FIRST_RELEASE => Action::Press(Button::ALL[code as usize]),
            code @ FIRST_RELEASE..EDIT => Action::Release(Button::ALL[(code - FIRST_RELEASE) as usize]),
            EDIT => edits.next().ok_or(Damage::MissingEdit)?,
            QUIT => Action::Quit,
            code => Action::Move(*Move::VARIANTS.get((code - FIRST_MOVE) as usize).ok_or(Damage::UnknownInput)?),
        };
        inputs.push(Input { tick, seat, action });
    }
    Ok(inputs)
}

fn unpack_placements(packed: Vec<PackedPlacement>, setup: &Setup) -> Result<Vec<LoggedPlacement>, Damage> {
    let mut placements = Vec::with_capacity(packed.len());
    let mut tick = Ticks::ZERO;
    for PackedPlacement(wait, seat, piece, orientation, x, y, spin, hold, rows, checksum) in packed {
        tick += wait;
        let is_far_off = x.unsigned_abs() > FARTHEST_CELL || y.unsigned_abs() > FARTHEST_CELL;
        if is_far_off || orientation >= setup.rules.rotation.orientations(piece) {
            return Err(Damage::PlacementOutsideBoard);
        }
        let pose = Pose { piece, orientation, at: Cell::new(x, y) };
        placements.push(LoggedPlacement { tick, seat, pose, spin, hold, rows: rows.into(), checksum });
    }
    Ok(placements)
}

//! The log as short lists of numbers, with each tick counted from the one before.

use crate::engine::Button;
use crate::matrix::{Cell, Piece};
use crate::round::{Action, Edit, Input, Log, LoggedPlacement, Setup};
use crate::rules::{Pose, Spin, Ticks};
use serde::{Deserialize, Serialize};

const RELEASE: u64 = 8;
const EDIT: u64 = 16;
const QUIT: u64 = 17;
const SEAT: u64 = 32;
const WAIT: u64 = 64;

#[derive(Serialize, Deserialize)]
pub struct PackedLog {
    /// Each is `wait × 64 + seat × 32 + code`: 0 to 7 press, 8 to 15 release, 16 the next edit, 17 quit.
    inputs: Vec<u64>,
    edits: Vec<Edit>,
    placements: Vec<PackedPlacement>,
}

/// Wait, seat, piece, orientation, x, y, spin, hold, rows, checksum.
#[derive(Serialize, Deserialize)]
struct PackedPlacement(u64, usize, Piece, u8, i8, i8, Spin, Option<Piece>, u8, u16);

impl PackedLog {
    pub fn of(log: &Log) -> Self {
        let (mut edits, mut last) = (Vec::new(), Ticks::ZERO);
        let inputs = log.inputs.iter().map(|input| {
            let code = match &input.action {
                Action::Press(button) => *button as u64,
                Action::Release(button) => RELEASE + *button as u64,
                Action::Quit => QUIT,
                Action::Edit(edit) => {
                    edits.push(Edit::clone(edit));
                    EDIT
                }
            };
            (input.tick - std::mem::replace(&mut last, input.tick)).0 * WAIT + input.seat as u64 * SEAT + code
        });
        let inputs = inputs.collect();
        let mut last = Ticks::ZERO;
        let placements =
            log.placements.iter().map(|&LoggedPlacement { tick, seat, pose, spin, hold, rows, checksum }| {
                let wait = (tick - std::mem::replace(&mut last, tick)).0;
                PackedPlacement(
                    wait,
                    seat,
                    pose.piece,
                    pose.orientation,
                    pose.at.x,
                    pose.at.y,
                    spin,
                    hold,
                    rows as u8,
                    checksum,
                )
            });
        Self { inputs, edits, placements: placements.collect() }
    }

    pub fn unpack(self, setup: &Setup, end: Ticks) -> Result<Log, &'static str> {
        let checked = |tick: Ticks, seat: usize| {
            if tick <= end && seat < setup.players.len() {
                Ok((tick, seat))
            } else {
                Err("an entry lies outside the game")
            }
        };
        let (mut log, mut edits, mut last) = (Log::default(), self.edits.into_iter(), Ticks::ZERO);
        for number in self.inputs {
            last += Ticks(number / WAIT);
            let (tick, seat) = checked(last, (number % WAIT / SEAT) as usize)?;
            let action = match number % SEAT {
                code @ ..RELEASE => Action::Press(Button::ALL[code as usize]),
                code @ RELEASE..EDIT => Action::Release(Button::ALL[(code - RELEASE) as usize]),
                EDIT => edits.next().ok_or("an edit is missing")?.into(),
                QUIT => Action::Quit,
                _ => return Err("an input has an unknown code"),
            };
            log.inputs.push(Input { tick, seat, action });
        }
        last = Ticks::ZERO;
        for PackedPlacement(wait, seat, piece, orientation, x, y, spin, hold, rows, checksum) in self.placements {
            last += Ticks(wait);
            let (tick, seat) = checked(last, seat)?;
            if orientation >= setup.rules.rotation.orientations(piece) || x.unsigned_abs() > 80 || y.unsigned_abs() > 80
            {
                return Err("a placement lies outside the board");
            }
            let pose = Pose { piece, orientation, at: Cell::new(x, y) };
            log.placements.push(LoggedPlacement { tick, seat, pose, spin, hold, rows: rows.into(), checksum });
        }
        Ok(log)
    }
}

//! From how far each input of a pad is pushed to its presses and releases.

use super::layout::InputLevel;
use crate::gui::input::{PadId, Signal};
use crate::store::PadInput::{self, *};
use std::collections::HashMap;

/// An input lets go only at this share of the level that pressed it, so a wavering trigger presses once.
const HYSTERESIS: f32 = 0.6;
/// How far a button must go in to be pressed. Only a trigger has levels in between.
const BUTTON_THRESHOLD: f32 = 0.5;
/// A push is diagonal when the crosswise one is more than this share of it.
const DIAGONAL_SHARE: f32 = 0.5;

/// How far an input is pushed, and whether it counts as down.
#[derive(Clone, Copy, Default)]
struct Push {
    level: f32,
    down: bool,
}

/// The last that was heard of each input of a pad.
pub struct Pushes {
    pad: PadId,
    pushes: HashMap<PadInput, Push>,
}

impl Pushes {
    pub fn new(pad: PadId) -> Self {
        Self { pad, pushes: HashMap::new() }
    }

    /// A signal, if the new level presses or releases the input.
    pub fn set(&mut self, InputLevel { input, level }: InputLevel, dead_zone: f32) -> Option<Signal> {
        let push = self.pushes.entry(input).or_default();
        let was_down = push.down;
        let to_press = if is_of_a_stick(input) { dead_zone } else { BUTTON_THRESHOLD };
        let threshold = if was_down { to_press * HYSTERESIS } else { to_press };
        let down = level > threshold;
        *push = Push { level, down };
        if down == was_down {
            return None;
        }
        let diagonal = crosswise(input).iter().any(|&other| self.is_beyond(other, level * DIAGONAL_SHARE));
        Some(Signal::Pad { pad: self.pad, input, down, diagonal })
    }

    fn is_beyond(&self, input: PadInput, level: f32) -> bool {
        self.pushes.get(&input).is_some_and(|push| push.level > level)
    }
}

fn is_of_a_stick(input: PadInput) -> bool {
    matches!(input, StickLeft | StickRight | StickUp | StickDown)
        || matches!(input, RightStickLeft | RightStickRight | RightStickUp | RightStickDown)
}

/// The directions at right angles to this one, on the same stick or D-pad.
fn crosswise(input: PadInput) -> &'static [PadInput] {
    match input {
        DpadLeft | DpadRight => &[DpadDown, DpadUp],
        DpadDown | DpadUp => &[DpadLeft, DpadRight],
        StickLeft | StickRight => &[StickDown, StickUp],
        StickDown | StickUp => &[StickLeft, StickRight],
        RightStickLeft | RightStickRight => &[RightStickDown, RightStickUp],
        RightStickDown | RightStickUp => &[RightStickLeft, RightStickRight],
        _ => &[],
    }
}

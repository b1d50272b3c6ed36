//! Which input each part of a pad is. gilrs's word is taken where it is right, and mended for cheap and unlisted pads.
//!
//! Their buttons become the standard inputs where they can, so that one table of bindings serves every pad.

use super::part::PadPart;
use crate::store::PadInput::{self, *};
use gilrs::{Axis, Button, Gamepad, MappingSource};

/// The buttons of a pad that only numbers them. The two of an NES pad are the first and second or the second and
/// third, and either pair gets both turns. Select and Start are ninth and tenth on most pads.
#[rustfmt::skip]
const USUAL_ORDER: [PadInput; 12] = [
    South, East, West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start, LeftThumb, RightThumb,
];
/// A D-pad on an axis is always within this of the middle or of an end.
const DPAD_SLACK: f32 = 0.1;

const DPAD_X: Ends = Ends { negative: DpadLeft, positive: DpadRight };
const DPAD_Y: Ends = Ends { negative: DpadDown, positive: DpadUp };
const STICK_X: Ends = Ends { negative: StickLeft, positive: StickRight };
const STICK_Y: Ends = Ends { negative: StickDown, positive: StickUp };
const RIGHT_STICK_X: Ends = Ends { negative: RightStickLeft, positive: RightStickRight };
const RIGHT_STICK_Y: Ends = Ends { negative: RightStickDown, positive: RightStickUp };

/// What gilrs calls a part. A button's level runs from 0 to 1, and an axis's from -1 to 1.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    Button(Button),
    Axis(Axis),
}

/// Where one part of a pad now stands.
#[derive(Clone, Copy)]
pub struct Reading {
    pub named: Named,
    pub part: PadPart,
    pub level: f32,
}

/// How far an input is pushed. At 1 it is all the way, and at 0 or below not at all.
#[derive(Clone, Copy)]
pub struct InputLevel {
    pub input: PadInput,
    pub level: f32,
}

/// The inputs at the two ends of an axis.
struct Ends {
    negative: PadInput,
    positive: PadInput,
}

impl Ends {
    fn at(self, level: f32) -> Vec<InputLevel> {
        vec![InputLevel { input: self.negative, level: -level }, InputLevel { input: self.positive, level }]
    }
}

/// What gilrs knows of a pad.
pub struct Mapping {
    /// Whether the pad is in gilrs's database, or in `SDL_GAMECONTROLLERCONFIG`.
    pub is_listed: bool,
    /// Of those that tell one kind of pad from another.
    pub parts: Vec<(Named, PadPart)>,
}

impl Mapping {
    pub fn of(pad: &Gamepad) -> Self {
        use Button::{DPadDown, DPadLeft, DPadRight, DPadUp, LeftTrigger2, RightTrigger2};
        let mut parts = Vec::new();
        for button in [DPadLeft, DPadRight, DPadUp, DPadDown, LeftTrigger2, RightTrigger2, Button::Start] {
            parts.extend(pad.button_code(button).map(|code| (Named::Button(button), PadPart::of(code))));
        }
        for axis in [Axis::DPadX, Axis::RightStickY] {
            parts.extend(pad.axis_code(axis).map(|code| (Named::Axis(axis), PadPart::of(code))));
        }
        Self { is_listed: pad.mapping_source() == MappingSource::SdlMappings, parts }
    }

    fn has(&self, wanted: Named) -> bool {
        self.parts.iter().any(|&(named, _)| named == wanted)
    }

    fn has_on_axis(&self, button: Button) -> bool {
        self.parts.iter().any(|&(named, part)| named == Named::Button(button) && part.is_axis())
    }

    fn has_dpad(&self) -> bool {
        self.has(Named::Axis(Axis::DPadX)) || self.has(Named::Button(Button::DPadRight))
    }

    /// Whether the names that gilrs gives its buttons are only guesses. A driver that knows the pad names Start, but
    /// on Windows gilrs names it on any pad, and only those that the system knows have buttons for a D-pad.
    fn only_numbers_buttons(&self) -> bool {
        let proof = if cfg!(windows) { Button::DPadUp } else { Button::Start };
        !self.is_listed && !self.has(Named::Button(proof))
    }

    /// As Xbox pads and their likes have under Linux.
    fn has_triggers_on_z_axes(&self) -> bool {
        let has_trigger_buttons = self.has(Named::Button(Button::LeftTrigger2));
        let has_right_stick = self.has(Named::Axis(Axis::RightStickY));
        !self.is_listed && !self.only_numbers_buttons() && has_right_stick && !has_trigger_buttons
    }
}

/// A pad's mapping, with what its readings have shown so far.
pub struct PadLayout {
    mapping: Mapping,
    /// Many pads report their D-pad as the left stick, which doesn't hard-drop. A true stick soon stops half way.
    stick_is_dpad: bool,
    /// The directions that it is holding as a D-pad. A hat beside it may be holding others.
    held_by_stick: Vec<PadInput>,
    south_was_heard: bool,
}

impl PadLayout {
    pub fn new(mapping: Mapping) -> Self {
        let stick_is_dpad = !mapping.is_listed || !mapping.has_dpad();
        Self { mapping, stick_is_dpad, held_by_stick: Vec::new(), south_was_heard: false }
    }

    /// The inputs that a reading moves.
    pub fn levels(&mut self, Reading { named, part, level }: Reading) -> Vec<InputLevel> {
        match named {
            Named::Axis(axis) => self.axis(axis, level),
            Named::Button(button) if self.is_whole_dpad_axis(button, part) => dpad_axis(button, part, level),
            Named::Button(button) => Vec::from_iter(self.button(button, part).map(|input| InputLevel { input, level })),
        }
    }

    /// The database gives each half of an axis to a direction, and gilrs gives all of it to the one listed last.
    fn is_whole_dpad_axis(&self, button: Button, part: PadPart) -> bool {
        let opposite = match button {
            Button::DPadLeft => Button::DPadRight,
            Button::DPadRight => Button::DPadLeft,
            Button::DPadUp => Button::DPadDown,
            Button::DPadDown => Button::DPadUp,
            _ => return false,
        };
        part.is_axis() && !self.mapping.has(Named::Button(opposite))
    }

    fn axis(&mut self, axis: Axis, level: f32) -> Vec<InputLevel> {
        let trigger = |input| vec![InputLevel { input, level: (level + 1.0) / 2.0 }];
        match axis {
            Axis::DPadX => DPAD_X.at(level),
            Axis::DPadY => DPAD_Y.at(level),
            Axis::LeftStickX => self.left_stick(STICK_X, DPAD_X, level),
            Axis::LeftStickY => self.left_stick(STICK_Y, DPAD_Y, level),
            Axis::RightStickX => RIGHT_STICK_X.at(level),
            Axis::RightStickY => RIGHT_STICK_Y.at(level),
            Axis::LeftZ if self.mapping.has_triggers_on_z_axes() => trigger(LeftTrigger),
            Axis::RightZ if self.mapping.has_triggers_on_z_axes() => trigger(RightTrigger),
            _ => Vec::new(),
        }
    }

    fn left_stick(&mut self, stick: Ends, dpad: Ends, level: f32) -> Vec<InputLevel> {
        self.stick_is_dpad &= (level - level.round()).abs() < DPAD_SLACK;
        if !self.stick_is_dpad {
            let releases = self.held_by_stick.drain(..).map(|input| InputLevel { input, level: 0.0 });
            return releases.chain(stick.at(level)).collect();
        }
        let mut levels = dpad.at(level.round());
        levels.retain(|end| end.level > 0.0 || self.held_by_stick.contains(&end.input));
        for end in &levels {
            self.held_by_stick.retain(|&held| held != end.input);
            if end.level > 0.0 {
                self.held_by_stick.push(end.input);
            }
        }
        levels
    }

    fn button(&mut self, button: Button, part: PadPart) -> Option<PadInput> {
        let PadPart::Button(index) = part else { return standard_input(button) };
        if self.mapping.only_numbers_buttons() {
            return USUAL_ORDER.get(index).copied().or(PadInput::numbered(index + 1));
        }
        self.south_was_heard |= button == Button::South;
        match button {
            Button::North if index == 0 && self.may_be_nes_pad() => Some(South),
            // It belongs to the desktop, or to Steam.
            Button::Mode => None,
            // Analogue triggers often have a switch as well, and one pull must not be two inputs.
            Button::Unknown if self.mapping.has_on_axis(Button::RightTrigger2) && index < USUAL_ORDER.len() => None,
            _ => standard_input(button).or(PadInput::numbered(index + 1)),
        }
    }

    /// One chip is sold in NES and SNES pads, and is listed as the latter. So an NES pad's B can pass for North, and
    /// leave it nothing that turns left or chooses in a menu.
    fn may_be_nes_pad(&self) -> bool {
        self.mapping.has_on_axis(Button::DPadRight) && !self.south_was_heard
    }
}

/// From a whole axis that gilrs takes for one direction of a D-pad, with left or up at 0.
fn dpad_axis(button: Button, part: PadPart, level: f32) -> Vec<InputLevel> {
    let is_sideways = match part {
        // The database has these two crossed for one pad.
        PadPart::XAxis => true,
        PadPart::YAxis => false,
        _ => matches!(button, Button::DPadLeft | Button::DPadRight),
    };
    let from_middle = level * 2.0 - 1.0;
    if is_sideways { DPAD_X.at(from_middle) } else { DPAD_Y.at(-from_middle) }
}

fn standard_input(button: Button) -> Option<PadInput> {
    Some(match button {
        Button::South => South,
        Button::East => East,
        Button::West => West,
        Button::North => North,
        Button::LeftTrigger => LeftBumper,
        Button::RightTrigger => RightBumper,
        Button::LeftTrigger2 => LeftTrigger,
        Button::RightTrigger2 => RightTrigger,
        Button::LeftThumb => LeftThumb,
        Button::RightThumb => RightThumb,
        Button::Select => Select,
        Button::Start => Start,
        Button::DPadLeft => DpadLeft,
        Button::DPadRight => DpadRight,
        Button::DPadUp => DpadUp,
        Button::DPadDown => DpadDown,
        _ => return None,
    })
}

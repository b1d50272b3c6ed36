//! Which part of a pad an event came from, by the system's own code for it. Each system numbers them in its own way.

use gilrs::ev::Code;

/// A part of a pad as the hardware has it, whatever a mapping calls it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadPart {
    /// Counted from 0.
    Button(usize),
    XAxis,
    YAxis,
    OtherAxis,
    /// Such as a media key.
    Other,
}

impl PadPart {
    pub fn of(code: Code) -> Self {
        let packed = code.into_u32();
        Self::from_system((packed >> u16::BITS) as u16, packed as u16)
    }

    pub fn is_axis(self) -> bool {
        matches!(self, Self::XAxis | Self::YAxis | Self::OtherAxis)
    }

    /// An event type and code of `linux/input-event-codes.h`.
    #[cfg(not(any(windows, target_os = "macos")))]
    fn from_system(kind: u16, code: u16) -> Self {
        const EV_KEY: u16 = 1;
        const EV_ABS: u16 = 3;
        const BTN_MISC: u16 = 0x100;
        const BTN_MOUSE: u16 = 0x110;
        const BTN_JOYSTICK: u16 = 0x120;
        const BTN_DIGI: u16 = 0x140;
        const BTN_TRIGGER_HAPPY: u16 = 0x2c0;
        /// Each class of device has so many codes, and any further buttons go on from `BTN_TRIGGER_HAPPY`.
        const CLASS_SIZE: u16 = 16;
        match (kind, code) {
            (EV_KEY, BTN_MISC..BTN_MOUSE | BTN_JOYSTICK..BTN_DIGI) => Self::Button((code % CLASS_SIZE).into()),
            (EV_KEY, BTN_TRIGGER_HAPPY..) => Self::Button((code - BTN_TRIGGER_HAPPY + CLASS_SIZE).into()),
            (EV_ABS, 0) => Self::XAxis,
            (EV_ABS, 1) => Self::YAxis,
            (EV_ABS, _) => Self::OtherAxis,
            _ => Self::Other,
        }
    }

    /// A kind of part, and an index among those of its kind.
    #[cfg(windows)]
    fn from_system(kind: u16, index: u16) -> Self {
        const BUTTON: u16 = 0;
        const AXIS: u16 = 1;
        match (kind, index) {
            (BUTTON, _) => Self::Button(index.into()),
            (AXIS, 0) => Self::XAxis,
            (AXIS, 1) => Self::YAxis,
            (AXIS, _) => Self::OtherAxis,
            _ => Self::Other,
        }
    }

    /// A page and usage of the USB HID tables.
    #[cfg(target_os = "macos")]
    fn from_system(page: u16, usage: u16) -> Self {
        const DESKTOP: u16 = 1;
        const SIMULATION: u16 = 2;
        const BUTTON: u16 = 9;
        const X: u16 = 0x30;
        const Y: u16 = 0x31;
        const WHEEL: u16 = 0x38;
        match (page, usage) {
            (BUTTON, 1..) => Self::Button((usage - 1).into()),
            (DESKTOP, X) => Self::XAxis,
            (DESKTOP, Y) => Self::YAxis,
            (DESKTOP, X..=WHEEL) | (SIMULATION, _) => Self::OtherAxis,
            _ => Self::Other,
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_kernels_joystick_gamepad_and_further_buttons_are_counted_from_the_first() {
        let parts = [0x120, 0x129, 0x130, 0x13b, 0x2c0].map(|code| PadPart::from_system(1, code));
        assert_eq!(parts, [0, 9, 0, 11, 16].map(PadPart::Button));
    }
}

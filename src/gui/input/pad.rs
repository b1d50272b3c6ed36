//! Gamepads, through gilrs. Every button and every direction of a stick or D-pad is an input of its own.

use super::{Inbox, PadId, Signal};
use crate::gui::jobs::{Jobs, Purpose};
use crate::store::PadInput::{self, *};
use gilrs::{Axis, Button, EventType};
use std::collections::HashMap;
use std::time::Instant;

/// An input lets go only at this share of the level that pressed it, so a wavering trigger presses once.
const HYSTERESIS: f32 = 0.6;

/// Left, right, down and up, for each thing that has directions.
const CROSSES: [[PadInput; 4]; 3] = [
    [DpadLeft, DpadRight, DpadDown, DpadUp],
    [StickLeft, StickRight, StickDown, StickUp],
    [RightStickLeft, RightStickRight, RightStickDown, RightStickUp],
];

/// Listens for pads, whenever they are plugged in. Where there is no pad support, the game goes on without.
pub fn watch_pads(inbox: Inbox, jobs: &Jobs) {
    jobs.spawn(Purpose::Input, move || {
        let (Ok(mut gilrs), mut pads) = (gilrs::Gilrs::new(), Pads::default()) else { return };
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else {
                std::thread::sleep(std::time::Duration::from_millis(2));
                continue;
            };
            let (now, dead_zone) = (Instant::now(), inbox.lock().dead_zone);
            let at = event.time.elapsed().ok().and_then(|ago| now.checked_sub(ago)).unwrap_or(now);
            pads.translate(event.id.into(), event.event, dead_zone)
                .into_iter()
                .for_each(|signal| inbox.post(at, signal));
        }
    });
}

/// How far each input is pushed, and whether it counts as down.
#[derive(Default)]
struct Pads(HashMap<(PadId, PadInput), (f32, bool)>);

impl Pads {
    fn translate(&mut self, pad: PadId, event: EventType, dead_zone: f32) -> Vec<Signal> {
        let levels = match event {
            EventType::ButtonChanged(button, level, _) => {
                input_of(button).map(|input| (input, level, 0.5)).into_iter().collect()
            }
            EventType::AxisChanged(axis, level, _) => ends_of(axis)
                .into_iter()
                .flat_map(|[low, high]| [(low, -level, dead_zone), (high, level, dead_zone)])
                .collect(),
            EventType::Disconnected => {
                self.0.retain(|&(id, _), _| id != pad);
                return vec![Signal::Unplugged(pad)];
            }
            _ => Vec::new(),
        };
        let mut signals: Vec<Signal> =
            levels.into_iter().filter_map(|(input, level, threshold)| self.set(pad, input, level, threshold)).collect();
        signals.sort_by_key(|signal| matches!(signal, Signal::Pad { down: true, .. }));
        signals
    }

    fn set(&mut self, pad: PadId, input: PadInput, level: f32, threshold: f32) -> Option<Signal> {
        let state = self.0.entry((pad, input)).or_default();
        let down = level > threshold * if state.1 { HYSTERESIS } else { 1.0 };
        let changed = std::mem::replace(state, (level, down)).1 != down;
        let crosswise = CROSSES
            .iter()
            .find_map(|cross| Some(&cross[if cross.iter().position(|&own| own == input)? < 2 { 2..4 } else { 0..2 }]));
        let pushed = |&other: &PadInput| self.0.get(&(pad, other)).is_some_and(|&(pushed, _)| pushed > level / 2.0);
        changed.then(|| Signal::Pad {
            pad,
            input,
            down,
            diagonal: crosswise.is_some_and(|others| others.iter().any(pushed)),
        })
    }
}

fn ends_of(axis: Axis) -> Option<[PadInput; 2]> {
    Some(match axis {
        Axis::DPadX => [DpadLeft, DpadRight],
        Axis::DPadY => [DpadDown, DpadUp],
        Axis::LeftStickX => [StickLeft, StickRight],
        Axis::LeftStickY => [StickDown, StickUp],
        Axis::RightStickX => [RightStickLeft, RightStickRight],
        Axis::RightStickY => [RightStickDown, RightStickUp],
        _ => return None,
    })
}

fn input_of(button: Button) -> Option<PadInput> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn button(button: Button, level: f32) -> EventType {
        EventType::ButtonChanged(button, level, Button::South.to_nec().unwrap())
    }

    fn axis(axis: Axis, level: f32) -> EventType {
        EventType::AxisChanged(axis, level, Button::South.to_nec().unwrap())
    }

    /// Each signal as its input, whether down, and whether diagonal.
    fn signals(events: &[EventType]) -> Vec<(PadInput, bool, bool)> {
        let mut pads = Pads::default();
        let plain = |signal| {
            if let Signal::Pad { input, down, diagonal, .. } = signal {
                Some((input, down, diagonal && down))
            } else {
                None
            }
        };
        events.iter().flat_map(|&event| pads.translate(0, event, 0.5)).filter_map(plain).collect()
    }

    #[test]
    fn a_wavering_trigger_presses_once() {
        let pull = [0.2, 0.55, 0.45, 0.6, 0.4, 1.0, 0.1].map(|level| button(Button::RightTrigger2, level));
        assert_eq!(signals(&pull), [(RightTrigger, true, false), (RightTrigger, false, false)]);
    }

    #[test]
    fn brushing_the_stick_leaves_the_dpad_held() {
        let events = [button(Button::DPadLeft, 1.0), axis(Axis::LeftStickX, 0.3), axis(Axis::LeftStickX, 0.0)];
        assert_eq!(signals(&events), [(DpadLeft, true, false)]);
    }

    #[test]
    fn a_hats_directions_are_separate_and_the_release_comes_first() {
        let events = [axis(Axis::DPadX, 1.0), axis(Axis::DPadX, -1.0)];
        assert_eq!(signals(&events), [(DpadRight, true, false), (DpadRight, false, false), (DpadLeft, true, false)]);
    }

    #[test]
    fn a_rocking_dpad_and_a_slanted_stick_are_diagonals() {
        assert_eq!(signals(&[button(Button::DPadLeft, 1.0), button(Button::DPadUp, 1.0)])[1], (DpadUp, true, true));
        assert_eq!(signals(&[axis(Axis::LeftStickX, 0.45), axis(Axis::LeftStickY, 0.6)]), [(StickUp, true, true)]);
    }

    #[test]
    fn a_pad_plugged_in_again_starts_with_nothing_down() {
        let events =
            [button(Button::South, 1.0), EventType::Disconnected, EventType::Connected, button(Button::South, 1.0)];
        assert_eq!(signals(&events), [(South, true, false); 2]);
    }
}

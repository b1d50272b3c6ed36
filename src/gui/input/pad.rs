//! Gamepads, through gilrs. Every button and every direction of a stick or D-pad is an input of its own.

use super::{Inbox, PadId, Signal};
use crate::gui::jobs::{Jobs, Purpose};
use crate::store::PadInput::{self, *};
use gilrs::{Axis, Button, EventType, Gilrs};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// An input lets go only at this share of the level that pressed it, so a wavering trigger presses once.
const HYSTERESIS: f32 = 0.6;
/// How far a button must go in to be pressed. Only a trigger has levels in between.
const BUTTON_THRESHOLD: f32 = 0.5;
/// A push is diagonal when the crosswise one is more than this share of it.
const DIAGONAL_SHARE: f32 = 0.5;
/// Keeps the thread from spinning if gilrs comes back with no event.
const IDLE_PAUSE: Duration = Duration::from_millis(2);

/// Listens for pads, whenever they are plugged in. Where there is no pad support, the game goes on without.
pub fn watch_pads(inbox: Inbox, jobs: &Jobs) {
    jobs.spawn(Purpose::Input, move || relay_pads(&inbox));
}

fn relay_pads(inbox: &Inbox) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    let mut pads = Pads::default();
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else {
            std::thread::sleep(IDLE_PAUSE);
            continue;
        };
        let now = Instant::now();
        let at = event.time.elapsed().ok().and_then(|ago| now.checked_sub(ago)).unwrap_or(now);
        let dead_zone = inbox.lock().dead_zone;
        for signal in pads.translate(event.id.into(), event.event, dead_zone) {
            inbox.post(at, signal);
        }
    }
}

/// How far an input is pushed, and whether it counts as down.
#[derive(Clone, Copy, Default)]
struct Push {
    level: f32,
    down: bool,
}

/// The last that was heard of each input of each pad.
#[derive(Default)]
struct Pads {
    pushes: HashMap<(PadId, PadInput), Push>,
}

impl Pads {
    fn translate(&mut self, pad: PadId, event: EventType, dead_zone: f32) -> Vec<Signal> {
        match event {
            EventType::ButtonChanged(button, level, _) => {
                let Some(input) = input_of(button) else { return Vec::new() };
                Vec::from_iter(self.set(pad, input, level, BUTTON_THRESHOLD))
            }
            EventType::AxisChanged(axis, level, _) => {
                let Some(ends) = ends_of(axis) else { return Vec::new() };
                let mut signals = Vec::new();
                signals.extend(self.set(pad, ends.negative, -level, dead_zone));
                signals.extend(self.set(pad, ends.positive, level, dead_zone));
                // In a swing from end to end, the release comes first.
                signals.sort_by_key(|signal| signal.is_press());
                signals
            }
            EventType::Disconnected => {
                self.pushes.retain(|&(id, _), _| id != pad);
                vec![Signal::Unplugged(pad)]
            }
            _ => Vec::new(),
        }
    }

    /// A signal, if the new level presses or releases the input.
    fn set(&mut self, pad: PadId, input: PadInput, level: f32, threshold: f32) -> Option<Signal> {
        let push = self.pushes.entry((pad, input)).or_default();
        let was_down = push.down;
        let threshold = if was_down { threshold * HYSTERESIS } else { threshold };
        let down = level > threshold;
        *push = Push { level, down };
        if down == was_down {
            return None;
        }
        let diagonal = crosswise(input).iter().any(|&other| self.is_beyond(pad, other, level * DIAGONAL_SHARE));
        Some(Signal::Pad { pad, input, down, diagonal })
    }

    fn is_beyond(&self, pad: PadId, input: PadInput, level: f32) -> bool {
        self.pushes.get(&(pad, input)).is_some_and(|push| push.level > level)
    }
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

/// The inputs at the two ends of an axis.
struct Ends {
    negative: PadInput,
    positive: PadInput,
}

fn ends_of(axis: Axis) -> Option<Ends> {
    Some(match axis {
        Axis::DPadX => Ends { negative: DpadLeft, positive: DpadRight },
        Axis::DPadY => Ends { negative: DpadDown, positive: DpadUp },
        Axis::LeftStickX => Ends { negative: StickLeft, positive: StickRight },
        Axis::LeftStickY => Ends { negative: StickDown, positive: StickUp },
        Axis::RightStickX => Ends { negative: RightStickLeft, positive: RightStickRight },
        Axis::RightStickY => Ends { negative: RightStickDown, positive: RightStickUp },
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
    use Change::*;

    fn button(button: Button, level: f32) -> EventType {
        EventType::ButtonChanged(button, level, Button::South.to_nec().unwrap())
    }

    fn axis(axis: Axis, level: f32) -> EventType {
        EventType::AxisChanged(axis, level, Button::South.to_nec().unwrap())
    }

    /// What a signal says of one input.
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Change {
        Press(PadInput),
        DiagonalPress(PadInput),
        Release(PadInput),
    }

    fn changes(events: &[EventType]) -> Vec<Change> {
        const DEAD_ZONE: f32 = 0.5;
        let mut pads = Pads::default();
        let change = |signal| match signal {
            Signal::Pad { input, down: false, .. } => Some(Release(input)),
            Signal::Pad { input, diagonal: true, .. } => Some(DiagonalPress(input)),
            Signal::Pad { input, .. } => Some(Press(input)),
            _ => None,
        };
        events.iter().flat_map(|&event| pads.translate(0, event, DEAD_ZONE)).filter_map(change).collect()
    }

    #[test]
    fn a_wavering_trigger_presses_once() {
        let pull = [0.2, 0.55, 0.45, 0.6, 0.4, 1.0, 0.1].map(|level| button(Button::RightTrigger2, level));
        assert_eq!(changes(&pull), [Press(RightTrigger), Release(RightTrigger)]);
    }

    #[test]
    fn brushing_the_stick_leaves_the_dpad_held() {
        let events = [button(Button::DPadLeft, 1.0), axis(Axis::LeftStickX, 0.3), axis(Axis::LeftStickX, 0.0)];
        assert_eq!(changes(&events), [Press(DpadLeft)]);
    }

    #[test]
    fn a_hats_directions_are_separate_and_the_release_comes_first() {
        let events = [axis(Axis::DPadX, 1.0), axis(Axis::DPadX, -1.0)];
        assert_eq!(changes(&events), [Press(DpadRight), Release(DpadRight), Press(DpadLeft)]);
    }

    #[test]
    fn a_rocking_dpad_and_a_slanted_stick_are_diagonals() {
        assert_eq!(changes(&[button(Button::DPadLeft, 1.0), button(Button::DPadUp, 1.0)])[1], DiagonalPress(DpadUp));
        assert_eq!(changes(&[axis(Axis::LeftStickX, 0.45), axis(Axis::LeftStickY, 0.6)]), [DiagonalPress(StickUp)]);
    }

    #[test]
    fn a_pad_plugged_in_again_starts_with_nothing_down() {
        let events =
            [button(Button::South, 1.0), EventType::Disconnected, EventType::Connected, button(Button::South, 1.0)];
        assert_eq!(changes(&events), [Press(South); 2]);
    }
}

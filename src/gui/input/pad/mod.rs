//! Gamepads, through gilrs. Every button and every direction of a stick or D-pad is an input of its own.

mod layout;
mod part;
mod pushes;
#[cfg(test)]
mod tests;

use super::{Inbox, PadId, Signal};
use crate::gui::jobs::{Jobs, Purpose};
use gilrs::{EventType, GilrsBuilder};
use layout::{Mapping, Named, PadLayout, Reading};
use part::PadPart;
use pushes::Pushes;
use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime};

/// Keeps the thread from spinning if gilrs comes back with no event.
const IDLE_PAUSE: Duration = Duration::from_millis(2);
/// An event that claims to be older has no time of its own, or the clock has been set.
const OLDEST_EVENT: Duration = Duration::from_secs(1);

/// Listens for pads, whenever they are plugged in. Where there is no pad support, the game goes on without.
pub fn watch_pads(inbox: Inbox, jobs: &Jobs) {
    jobs.spawn(Purpose::Input, move || relay_pads(&inbox));
}

fn relay_pads(inbox: &Inbox) {
    // gilrs's filters take a D-pad on two axes for two triggers, and its rumble thread wakes 20 times a second.
    let Ok(mut gilrs) = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build() else {
        return;
    };
    let mut pads = HashMap::new();
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else {
            std::thread::sleep(IDLE_PAUSE);
            continue;
        };
        let id = PadId::from(event.id);
        let at = instant_of(event.time);
        if event.event == EventType::Disconnected {
            pads.remove(&id);
            inbox.post(at, Signal::Unplugged(id));
        } else if let Some(reading) = reading_of(event.event) {
            let pad = pads.entry(id).or_insert_with(|| Pad::new(id, Mapping::of(&gilrs.gamepad(event.id))));
            let dead_zone = inbox.lock().dead_zone;
            for signal in pad.take(reading, dead_zone) {
                inbox.post(at, signal);
            }
        }
    }
}

fn instant_of(time: SystemTime) -> Instant {
    let now = Instant::now();
    match time.elapsed() {
        Ok(age) if age < OLDEST_EVENT => now.checked_sub(age).unwrap_or(now),
        _ => now,
    }
}

fn reading_of(event: EventType) -> Option<Reading> {
    let (named, level, code) = match event {
        EventType::ButtonChanged(button, level, code) => (Named::Button(button), level, code),
        EventType::AxisChanged(axis, level, code) => (Named::Axis(axis), level, code),
        _ => return None,
    };
    Some(Reading { named, part: PadPart::of(code), level })
}

/// A pad that has been heard from since it was plugged in.
struct Pad {
    layout: PadLayout,
    pushes: Pushes,
}

impl Pad {
    fn new(id: PadId, mapping: Mapping) -> Self {
        Self { layout: PadLayout::new(mapping), pushes: Pushes::new(id) }
    }

    fn take(&mut self, reading: Reading, dead_zone: f32) -> Vec<Signal> {
        let levels = self.layout.levels(reading).into_iter();
        let mut signals: Vec<Signal> = levels.filter_map(|level| self.pushes.set(level, dead_zone)).collect();
        // In a swing from end to end, the release comes first.
        signals.sort_by_key(|signal| signal.is_press());
        signals
    }
}

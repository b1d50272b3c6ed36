//! People double-click buttons. When the first click has changed the screen, the second must not act on the new one.

use eframe::egui::{Event, Pos2};
use std::time::{Duration, Instant};

/// The usual desktop's limits for a double click: in time, and in points.
const LONGEST_GAP: Duration = Duration::from_millis(400);
const FARTHEST_APART: f32 = 6.0;

struct Click {
    place: Pos2,
    at: Instant,
    has_changed_the_screen: bool,
}

#[derive(Default)]
pub struct DoubleClicks {
    last: Option<Click>,
    /// A press was dropped, so its release must be too.
    drops_release: bool,
}

impl DoubleClicks {
    /// Other controls than before are now under the pointer.
    pub fn note_new_screen(&mut self) {
        if let Some(click) = &mut self.last {
            click.has_changed_the_screen = true;
        }
    }

    pub fn drop_strays(&mut self, events: &mut Vec<Event>, now: Instant) {
        events.retain(|event| match *event {
            Event::PointerButton { pos, pressed: true, .. } => {
                self.drops_release = self.last.as_ref().is_some_and(|click| click.is_doubled_by(pos, now));
                !self.drops_release
            }
            Event::PointerButton { .. } if self.drops_release => false,
            Event::PointerButton { pos, .. } => {
                self.last = Some(Click { place: pos, at: now, has_changed_the_screen: false });
                true
            }
            _ => true,
        });
    }
}

impl Click {
    fn is_doubled_by(&self, place: Pos2, now: Instant) -> bool {
        self.has_changed_the_screen && now < self.at + LONGEST_GAP && place.distance(self.place) <= FARTHEST_APART
    }
}

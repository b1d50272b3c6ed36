//! People double-click buttons. When the first click has changed the screen, the second must not act on the new one.

use eframe::egui::{Context, Event, PointerButton, Pos2};
use std::time::{Duration, Instant};

/// The usual desktop's limits for a double click: in time, and in points.
const LONGEST_GAP: Duration = Duration::from_millis(500);
const FARTHEST_APART: f32 = 6.0;
/// That a click has opened or closed a dialog is known only so many frames later.
const FRAMES_TO_SETTLE: u32 = 3;

struct Click {
    place: Pos2,
    at: Instant,
    frames_ago: u32,
    has_changed_the_screen: bool,
}

#[derive(Default)]
pub struct DoubleClicks {
    last: Option<Click>,
    /// A second press and what followed it, while it isn't known what the first click did.
    held_back: Vec<Event>,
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

    /// Once a frame, with its events.
    pub fn drop_strays(&mut self, events: &mut Vec<Event>, now: Instant) {
        if let Some(click) = &mut self.last {
            click.frames_ago = click.frames_ago.saturating_add(1);
        }
        let mut arrived = std::mem::take(&mut self.held_back);
        arrived.append(events);
        for event in arrived {
            match event {
                Event::PointerButton { .. } if !self.held_back.is_empty() => self.held_back.push(event),
                Event::PointerButton { pos, pressed: true, .. } => {
                    let first = self.last.as_ref().filter(|click| click.is_doubled_by(pos, now));
                    self.drops_release = first.is_some_and(|first| first.has_changed_the_screen);
                    match first {
                        _ if self.drops_release => {}
                        Some(first) if first.frames_ago < FRAMES_TO_SETTLE => self.held_back.push(event),
                        _ => events.push(event),
                    }
                }
                Event::PointerButton { .. } if self.drops_release => {}
                Event::PointerButton { pos, button, .. } => {
                    // A right click removes something, and the next thing moves into its place.
                    let has_changed_the_screen = button == PointerButton::Secondary;
                    self.last = Some(Click { place: pos, at: now, frames_ago: 0, has_changed_the_screen });
                    events.push(event);
                }
                _ => events.push(event),
            }
        }
    }

    pub fn ask_for_frames(&self, context: &Context) {
        if !self.held_back.is_empty() {
            context.request_repaint();
        }
    }
}

impl Click {
    fn is_doubled_by(&self, place: Pos2, now: Instant) -> bool {
        now < self.at + LONGEST_GAP && place.distance(self.place) <= FARTHEST_APART
    }
}

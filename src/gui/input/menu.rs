//! What menus are given: a pad's presses as keys, and no more than one move of the focus at a time.

use super::Signal;
use crate::store::{MenuButtons, PadInput};
use eframe::egui::{Context, Event, Key, Modifiers};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const NEXT_REPEAT: Duration = Duration::from_millis(70);
/// Repeats that queued up behind this many events would go on after the key was let go.
const BACKLOG_THAT_DROPS_REPEATS: usize = 2;

/// A direction that is being held on a pad.
#[derive(Clone, Copy)]
struct Repeat {
    input: PadInput,
    key: Key,
    due: Instant,
}

/// The key events that are waiting their turn to go to egui.
#[derive(Default)]
pub struct MenuInput {
    backlog: VecDeque<Event>,
    /// egui needs a frame after the focus moves, before the new widget can claim the arrows.
    resting: bool,
    repeat: Option<Repeat>,
}

impl MenuInput {
    pub fn pad(&mut self, signal: Signal, buttons: MenuButtons, now: Instant) {
        match signal {
            Signal::Pad { input, down: true, .. } => {
                self.repeat = None;
                if let Some(key) = key_for(input, buttons) {
                    self.tap(key);
                    self.repeat = is_arrow(key).then_some(Repeat { input, key, due: now + FIRST_REPEAT });
                }
            }
            Signal::Pad { input, down: false, .. } => {
                self.repeat.take_if(|repeat| repeat.input == input);
            }
            _ => self.repeat = None,
        }
    }

    /// Releases are kept, or egui would take their keys to be still down.
    pub fn clear(&mut self) {
        self.backlog.retain(|event| matches!(event, Event::Key { pressed: false, .. }));
        self.repeat = None;
    }

    /// Lets this frame's keyboard events through up to the first that navigates. Without it, quick presses are lost.
    pub fn meter(&mut self, events: &mut Vec<Event>, now: Instant) {
        self.repeat_if_due(now);
        self.hold_back(events);
        if self.resting {
            self.resting = false;
        } else {
            self.let_through(events);
        }
    }

    pub fn ask_for_frames(&self, context: &Context) {
        if self.resting || !self.backlog.is_empty() || self.repeat.is_some() {
            context.request_repaint();
        }
    }

    fn tap(&mut self, key: Key) {
        for pressed in [true, false] {
            let event = Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
            self.backlog.push_back(event);
        }
    }

    fn repeat_if_due(&mut self, now: Instant) {
        if let Some(repeat) = self.repeat
            && repeat.due <= now
        {
            self.tap(repeat.key);
            self.repeat = Some(Repeat { due: now + NEXT_REPEAT, ..repeat });
        }
    }

    fn hold_back(&mut self, events: &mut Vec<Event>) {
        let is_from_keyboard =
            |event: &mut Event| matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_));
        for event in events.extract_if(.., is_from_keyboard) {
            let is_repeat = matches!(event, Event::Key { repeat: true, .. });
            if !is_repeat || self.backlog.len() < BACKLOG_THAT_DROPS_REPEATS {
                self.backlog.push_back(event);
            }
        }
    }

    fn let_through(&mut self, events: &mut Vec<Event>) {
        while !self.resting
            && let Some(event) = self.backlog.pop_front()
        {
            self.resting = navigates(&event);
            events.push(event);
        }
    }
}

fn key_for(input: PadInput, buttons: MenuButtons) -> Option<Key> {
    Some(match input {
        PadInput::DpadLeft | PadInput::StickLeft => Key::ArrowLeft,
        PadInput::DpadRight | PadInput::StickRight => Key::ArrowRight,
        PadInput::DpadUp | PadInput::StickUp => Key::ArrowUp,
        PadInput::DpadDown | PadInput::StickDown => Key::ArrowDown,
        _ if input == buttons.back() => Key::Escape,
        PadInput::South | PadInput::East | PadInput::Start => Key::Enter,
        // An NES pad has no West.
        PadInput::West | PadInput::Select => Key::Delete,
        PadInput::LeftBumper => Key::PageUp,
        PadInput::RightBumper => Key::PageDown,
        _ => return None,
    })
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}

fn navigates(event: &Event) -> bool {
    let &Event::Key { key, pressed: true, .. } = event else { return false };
    is_arrow(key) || matches!(key, Key::Tab | Key::Enter | Key::Space | Key::Escape)
}

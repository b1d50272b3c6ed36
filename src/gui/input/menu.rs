//! What menus are given: a pad's presses as keys, and no more than one move of the focus at a time.

use super::Signal;
use crate::store::PadInput;
use eframe::egui::{Context, Event, Key, Modifiers};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct MenuInput {
    backlog: VecDeque<Event>,
    /// egui needs a frame after the focus moves, before the new widget can claim the arrows.
    resting: bool,
    repeating: Option<(PadInput, Instant)>,
}

fn key_for(input: PadInput) -> Option<Key> {
    Some(match input {
        PadInput::DpadLeft | PadInput::StickLeft => Key::ArrowLeft,
        PadInput::DpadRight | PadInput::StickRight => Key::ArrowRight,
        PadInput::DpadUp | PadInput::StickUp => Key::ArrowUp,
        PadInput::DpadDown | PadInput::StickDown => Key::ArrowDown,
        PadInput::South | PadInput::Start => Key::Enter,
        PadInput::East => Key::Escape,
        PadInput::West => Key::Delete,
        PadInput::LeftBumper => Key::PageUp,
        PadInput::RightBumper => Key::PageDown,
        _ => return None,
    })
}

impl MenuInput {
    pub fn pad(&mut self, signal: Signal, now: Instant) {
        match signal {
            Signal::Pad { input, down: true, .. } => {
                self.tap(input);
                self.repeating = (input <= PadInput::StickDown).then_some((input, now + FIRST_REPEAT));
            }
            Signal::Pad { input, .. } => self.repeating = self.repeating.filter(|&(held, _)| held != input),
            _ => self.repeating = None,
        }
    }

    pub fn clear(&mut self) {
        self.backlog.retain(|event| matches!(event, Event::Key { pressed: false, .. }));
        self.repeating = None;
    }

    fn tap(&mut self, input: PadInput) {
        let event =
            |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.backlog.extend(key_for(input).into_iter().flat_map(|key| [event(key, true), event(key, false)]));
    }

    /// Lets this frame's keyboard events through up to the first that navigates. Without it, quick presses are lost.
    pub fn meter(&mut self, events: &mut Vec<Event>, now: Instant) {
        if let Some((input, _)) = self.repeating.filter(|&(_, due)| due <= now) {
            self.tap(input);
            self.repeating = Some((input, now + REPEAT));
        }
        for event in
            events.extract_if(.., |event| matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_)))
        {
            // Repeats that queued up would go on after the key was let go.
            if self.backlog.len() < 2 || !matches!(event, Event::Key { repeat: true, .. }) {
                self.backlog.push_back(event);
            }
        }
        if std::mem::take(&mut self.resting) {
            return;
        }
        while !self.resting
            && let Some(event) = self.backlog.pop_front()
        {
            use Key::*;
            self.resting = matches!(
                event,
                Event::Key {
                    pressed: true,
                    key: ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Tab | Enter | Space | Escape,
                    ..
                }
            );
            events.push(event);
        }
    }

    pub fn ask_for_frames(&self, context: &Context) {
        if self.resting || !self.backlog.is_empty() || self.repeating.is_some() {
            context.request_repaint();
        }
    }
}

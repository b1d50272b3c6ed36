//! A slot that waits for the press to put in it.

use super::sets::{BindingSet, BoundAction, BoundInput, Place};
use crate::gui::frame::Frame;
use crate::gui::input::{ChordReader, Signal};
use crate::gui::words::text;
use crate::store::{Chord, Control, Key};
use eframe::egui::Ui;
use std::time::{Duration, Instant};

/// Listening stops by itself, as someone with only a pad has no key to cancel with.
const LISTEN_FOR: Duration = Duration::from_secs(6);
/// A shortcut that works on every screen would take these from the menus.
const MENU_KEYS: [Key; 10] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Enter,
    Key::Space,
    Key::Tab,
    Key::Delete,
    Key::PageUp,
    Key::PageDown,
];

pub struct Listening {
    pub place: Place,
    until: Instant,
    chords: ChordReader,
    has_refused_a_menu_key: bool,
}

pub enum Heard {
    Input(BoundInput),
    /// Escape, a click, a press on another kind of device, or nothing for too long.
    Cancelled,
}

impl Listening {
    pub fn new(place: Place, now: Instant) -> Self {
        Self { place, until: now + LISTEN_FOR, chords: ChordReader::default(), has_refused_a_menu_key: false }
    }

    /// The frame's signals are taken, so that the press does nothing else.
    pub fn listen(&mut self, ui: &Ui, frame: &mut Frame) -> Option<Heard> {
        let signals: Vec<_> = frame.signals.extract_if(.., |stamped| stamped.signal.is_press()).collect();
        let mut all: Vec<_> = signals.iter().chain(&frame.signals).collect();
        all.sort_by_key(|stamped| stamped.at);
        if let Some(heard) = all.into_iter().find_map(|stamped| self.hear(stamped.signal)) {
            return Some(heard);
        }
        if frame.now >= self.until || ui.input(|input| input.pointer.any_pressed()) {
            return Some(Heard::Cancelled);
        }
        ui.request_repaint_after(self.until - frame.now);
        None
    }

    /// For its slot.
    pub fn prompt(&self) -> String {
        if self.place.set == BindingSet::Pad { text!("controls-press-button") } else { text!("controls-press-key") }
    }

    /// For the foot of the page.
    pub fn instruction(&self) -> String {
        let action = self.place.action.label().text;
        match self.place.set {
            _ if self.has_refused_a_menu_key => text!("controls-menu-key"),
            BindingSet::Pad => text!("controls-listening-pad", action = action),
            _ if self.takes_escape() => text!("controls-listening-pause", action = action),
            _ => text!("controls-listening", action = action),
        }
    }

    fn takes_escape(&self) -> bool {
        self.place.action == BoundAction::Control(Control::Pause)
    }

    fn hear(&mut self, signal: Signal) -> Option<Heard> {
        let chord = self.chords.read(signal);
        match (signal, &self.place.set) {
            _ if !signal.is_press() => None,
            (Signal::Pad { input, .. }, BindingSet::Pad) => Some(Heard::Input(BoundInput::Pad(input))),
            (Signal::Key { key: Key::Escape, .. }, _) if !self.takes_escape() => Some(Heard::Cancelled),
            (Signal::Key { .. }, BindingSet::Shortcuts) => self.hear_chord(chord?),
            (Signal::Key { key, .. }, set) if *set != BindingSet::Pad => Some(Heard::Input(BoundInput::Key(key))),
            _ => Some(Heard::Cancelled),
        }
    }

    fn hear_chord(&mut self, chord: Chord) -> Option<Heard> {
        let works_everywhere =
            matches!(self.place.action, BoundAction::Shortcut(shortcut) if shortcut.works_everywhere());
        if works_everywhere && !chord.command && MENU_KEYS.contains(&chord.key) {
            self.has_refused_a_menu_key = true;
            return None;
        }
        Some(Heard::Input(BoundInput::Chord(chord)))
    }
}

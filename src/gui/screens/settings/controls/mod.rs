//! Rebinding: a row for each control, with a slot for each of its keys.

use super::bindings::{Device, Slot};
use crate::gui::frame::Frame;
use crate::gui::profile::Profile;
use crate::gui::theme::{self, Font, HALF_GAP, MEDIUM_LINE, ROW_HEIGHT, SMALL_RADIUS, THIN_LINE};
use crate::gui::widgets::{
    Button, OpenRow, Row, Text, Track, Unit, columns, has_focus, pressed, sideways, take_row, within, wrap_index,
};
use crate::gui::words::{Label, control_label, label, text};
use crate::store::{Control, KeyPreset, Settings};
use eframe::egui::{Color32, Key, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use std::time::{Duration, Instant};

const SLOTS: usize = 4;
/// Of a row's width.
const SLOTS_SHARE: f32 = 0.76;
const SLOT_MARGIN: f32 = 6.0;
/// Listening stops by itself, as someone with only a pad has no key to cancel with.
const LISTEN_FOR: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct ControlsTab {
    device: Device,
    /// In whichever row has the focus.
    slot: usize,
    listening: Option<Listening>,
}

/// A control that waits for a press.
#[derive(Clone, Copy)]
struct Listening {
    control: Control,
    until: Instant,
}

impl ControlsTab {
    pub fn stop_listening(&mut self) {
        self.listening = None;
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame, profile: &mut Profile) {
        self.listen(ui, frame, &mut profile.settings);
        self.device_rows(ui, &mut profile.settings);
        for control in Control::all() {
            self.control_row(ui, control, profile, frame.now);
        }
        if Button::new(label!("controls-reset")).show(ui).clicked() {
            self.device.reset(&mut profile.settings);
        }
        frame.captures_keys = self.listening.is_some();
    }

    fn listen(&mut self, ui: &Ui, frame: &Frame, settings: &mut Settings) {
        let Some(Listening { control, until }) = self.listening else { return };
        if let Some(press) = frame.signals.iter().find(|stamped| stamped.signal.is_press()) {
            self.device.bind(control, self.slot, press.signal, settings);
            self.stop_listening();
        } else if frame.now >= until || ui.input(|input| input.pointer.any_pressed()) {
            self.stop_listening();
        } else {
            ui.request_repaint_after(until - frame.now);
        }
    }

    fn device_rows(&mut self, ui: &mut Ui, settings: &mut Settings) {
        let halves = columns(take_row(ui, ROW_HEIGHT), 2);
        let devices = [
            (Device::Keyboard, text!("device-keyboard")),
            (Device::Pad, text!("device-pad")),
            (Device::LeftSeat, text!("device-left")),
            (Device::RightSeat, text!("device-right")),
        ];
        let row = Row::new(label!("controls-device"));
        row.choice(&mut within(ui, halves[0]), &mut self.device, &devices);

        let beside = &mut within(ui, halves[1]);
        match self.device {
            Device::Keyboard => {
                let presets = [
                    (KeyPreset::Default.keys(), text!("keys-default")),
                    (KeyPreset::Wasd.keys(), text!("keys-wasd")),
                    (KeyPreset::Classic.keys(), text!("keys-classic")),
                    (KeyPreset::Pastel.keys(), text!("keys-pastel")),
                ];
                let row = Row::new(label!("controls-preset"));
                row.choice(beside, &mut settings.keys, &presets);
            }
            Device::Pad => {
                let row = Row::new(label!("controls-dead-zone"));
                row.number(beside, &mut settings.input.dead_zone, Track::new(10..=90, 5), Unit::Percent);
            }
            Device::LeftSeat | Device::RightSeat => {}
        }
    }

    fn control_row(&mut self, ui: &mut Ui, control: Control, profile: &mut Profile, now: Instant) {
        let slots = self.device.slots(control, profile);
        let conflict = slots.iter().find_map(conflict_in_words);
        let usual_about = || text!("controls-slot-about");
        let label = Label { about: conflict.clone().unwrap_or_else(usual_about), ..control_label(control) };
        let OpenRow { response, rest, .. } =
            Row::new(label.clone()).open(ui, Sense::click(), |width| width * SLOTS_SHARE);
        let space = rest
            .with_min_x(rest.right() - (rest.right() - response.rect.left()) * SLOTS_SHARE + HALF_GAP + SLOT_MARGIN);
        let places = columns(space.shrink2(vec2(0.0, SLOT_MARGIN)), SLOTS);
        // The filled slots, and the first empty one.
        let places = &places[..SLOTS.min(slots.len() + 1)];

        if has_focus(&response) || response.secondary_clicked() {
            self.choose_slot(ui, &response, places);
            if response.clicked() {
                self.listening = Some(Listening { control, until: now + LISTEN_FOR });
                ui.request_repaint();
            } else if response.secondary_clicked() || pressed(ui, Key::Delete) || pressed(ui, Key::Backspace) {
                self.device.unbind(control, self.slot, &mut profile.settings);
                ui.request_repaint();
            }
        }
        for (index, &place) in places.iter().enumerate() {
            self.draw_slot(ui, place, slots.get(index), has_focus(&response) && index == self.slot);
        }
        let spoken: Vec<String> = slots.into_iter().map(|slot| slot.name).chain(conflict).collect();
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(spoken.join(", ")),
            ..WidgetInfo::labeled(Role::Button, true, &label.text)
        });
    }

    fn choose_slot(&mut self, ui: &Ui, row: &Response, places: &[Rect]) {
        let last = places.len() - 1;
        self.slot = match row.interact_pointer_pos() {
            Some(pointer) => places.iter().position(|place| pointer.x < place.right()).unwrap_or(last),
            None => wrap_index(self.slot.min(last), sideways(ui, row), places.len()),
        };
    }

    fn draw_slot(&self, ui: &Ui, place: Rect, slot: Option<&Slot>, is_in_hand: bool) {
        let colours = theme::colours(ui);
        let (words, ink, paper) = match slot {
            _ if is_in_hand && self.listening.is_some() => (self.prompt(), colours.on_accent, colours.accent),
            Some(Slot { name, conflict: Some(_) }) => (name.clone(), colours.background, colours.danger),
            Some(Slot { name, conflict: None }) => (name.clone(), colours.text, colours.background),
            None => ("+".into(), colours.quiet, Color32::TRANSPARENT),
        };
        let edge = match slot {
            _ if is_in_hand => Stroke::new(MEDIUM_LINE, colours.accent),
            Some(_) => Stroke::new(THIN_LINE, colours.line),
            None => Stroke::new(THIN_LINE, colours.raised),
        };
        ui.painter().rect(place, SMALL_RADIUS, paper, edge, StrokeKind::Inside);
        Text::line(&words, Font::TAB).centred().colour(ink).draw(ui, place.shrink(HALF_GAP));
    }

    fn prompt(&self) -> String {
        if self.device == Device::Pad { text!("controls-press-button") } else { text!("controls-press-key") }
    }
}

fn conflict_in_words(slot: &Slot) -> Option<String> {
    let control = control_label(slot.conflict?).text;
    Some(text!("controls-conflict", input = slot.name.as_str(), control = control))
}

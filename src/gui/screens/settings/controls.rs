//! Rebinding: a row for each control, with a slot for each of its keys.

use crate::gui::desk::Desk;
use crate::gui::input::{Signal, pad_label};
use crate::gui::theme::{self, GAP, SMALL};
use crate::gui::widgets::{Button, Row, across, focused, line, pressed, sideways, stepped, strip, within};
use crate::store::{Bindings, Control, Key, KeyPreset, Settings};
use eframe::egui::{self, Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use std::time::{Duration, Instant};

const SLOTS: usize = 4;
/// Someone with only a pad has no key to cancel with.
const PATIENCE: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, Default, PartialEq)]
enum Device {
    #[default]
    Keyboard,
    Pad,
    LeftSeat,
    RightSeat,
}

impl Device {
    fn keys(self, settings: &mut Settings) -> Option<&mut Bindings<Key>> {
        match self {
            Self::Keyboard => Some(&mut settings.keys),
            Self::LeftSeat => Some(&mut settings.left_keys),
            Self::RightSeat => Some(&mut settings.right_keys),
            Self::Pad => None,
        }
    }

    /// The label of each input of a control, with another control that it also works.
    fn bound(self, desk: &Desk, control: Control) -> Vec<(String, Option<Control>)> {
        let Settings { keys, left_keys, right_keys, pad, .. } = &desk.settings;
        let (own, other) = match self {
            Self::Keyboard => (keys, None),
            Self::LeftSeat => (left_keys, Some(right_keys)),
            Self::RightSeat => (right_keys, Some(left_keys)),
            Self::Pad => {
                return pad
                    .of(control)
                    .iter()
                    .map(|&input| (pad_label(input), pad.controls(input).find(|&rival| rival != control)))
                    .collect();
            }
        };
        let rival = |key| own.controls(key).find(|&rival| rival != control).or_else(|| other?.controls(key).next());
        own.of(control).iter().map(|&key| (desk.labels.of(key), rival(key))).collect()
    }
}

/// Puts an input in a slot, or empties the slot.
fn set_slot<T: Copy + PartialEq>(inputs: &mut Vec<T>, slot: usize, input: Option<T>) {
    if slot < inputs.len() {
        inputs.remove(slot);
    }
    if let Some(input) = input.filter(|input| !inputs.contains(input)) {
        inputs.insert(slot.min(inputs.len()), input);
    }
}

#[derive(Default)]
pub struct Controls {
    device: Device,
    slot: usize,
    /// The control that waits for a press, and since when.
    listening: Option<(Control, Instant)>,
}

impl Controls {
    pub fn stop_listening(&mut self) {
        self.listening = None;
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.listen(ui, desk);
        let devices = [
            (Device::Keyboard, "Keyboard"),
            (Device::Pad, "Gamepad"),
            (Device::LeftSeat, "Versus, left"),
            (Device::RightSeat, "Versus, right"),
        ];
        let halves: Vec<Rect> = across(strip(ui, theme::ROW_HEIGHT), 2).collect();
        Row::new("For", "Two people at one keyboard each have keys of their own.").choice(
            &mut within(ui, halves[0]),
            &mut self.device,
            &devices,
        );
        let second = &mut within(ui, halves[1]);
        match self.device {
            Device::Keyboard => {
                let presets = [
                    (KeyPreset::Default, "Default"),
                    (KeyPreset::Wasd, "WASD"),
                    (KeyPreset::Classic, "Classics"),
                    (KeyPreset::Pastel, "Pastel"),
                ];
                let about = "Replaces every key. The last two are the classics’ original keys.";
                Row::new("Preset", about).choice(
                    second,
                    &mut desk.settings.keys,
                    &presets.map(|(preset, name)| (preset.keys(), name)),
                );
            }
            Device::Pad => {
                _ = Row::new("Dead zone", "How far a stick must move to count.").number(
                    second,
                    &mut desk.settings.input.dead_zone,
                    [90, 5],
                    "%",
                )
            }
            _ => {}
        }
        Control::all().for_each(|control| self.row(ui, desk, control));
        if Button::new("Reset to the defaults").show(ui).clicked() {
            let mut defaults = Settings::default();
            match self.device.keys(&mut desk.settings).zip(self.device.keys(&mut defaults)) {
                Some((keys, defaults)) => keys.clone_from(defaults),
                None => desk.settings.pad = defaults.pad,
            }
        }
        desk.capture_keys = self.listening.is_some();
    }

    fn listen(&mut self, ui: &Ui, desk: &mut Desk) {
        let Some((control, since)) = self.listening else { return };
        let press = desk
            .signals
            .iter()
            .map(|&(_, signal)| signal)
            .find(|signal| matches!(signal, Signal::Key { down: true, .. } | Signal::Pad { down: true, .. }));
        match (press, self.device.keys(&mut desk.settings)) {
            (Some(Signal::Key { key, .. }), Some(keys)) if key.name() != "Escape" || control == Control::Pause => {
                set_slot(keys.of_mut(control), self.slot, Some(key))
            }
            (Some(Signal::Pad { input, .. }), None) => {
                set_slot(desk.settings.pad.of_mut(control), self.slot, Some(input))
            }
            (None, _) if desk.now < since + PATIENCE && !ui.input(|input| input.pointer.any_pressed()) => {
                return desk.context.request_repaint_after(since + PATIENCE - desk.now);
            }
            _ => {}
        }
        self.listening = None;
    }

    fn row(&mut self, ui: &mut Ui, desk: &mut Desk, control: Control) {
        let (bound, colours) = (self.device.bound(desk, control), theme::colours(ui.ctx()));
        let conflict =
            bound.iter().find_map(|(label, rival)| Some(format!("{label} is also set for {}.", (*rival)?.title())));
        let about =
            conflict.clone().unwrap_or("Enter or a click sets a slot. Delete or a right click empties it.".into());
        let (response, space) = Row::new(control.title(), &about).open(ui, Sense::click());
        let space = space
            .with_min_x(response.rect.left() + response.rect.width() * 0.26)
            .shrink2(egui::vec2(0.0, 6.0))
            .translate(egui::vec2(GAP, 0.0));
        let slots: Vec<Rect> = across(space, SLOTS).collect();
        if focused(&response) || response.secondary_clicked() {
            let pointed =
                response.interact_pointer_pos().and_then(|at| slots.iter().position(|slot| at.x < slot.right()));
            let open = (bound.len() + 1).min(SLOTS);
            self.slot = pointed
                .unwrap_or_else(|| stepped(self.slot.min(open - 1), sideways(ui, &response), open))
                .min(open - 1);
            if response.clicked() {
                self.listening = Some((control, desk.now));
                desk.context.request_repaint();
            } else if response.secondary_clicked()
                || pressed(ui, egui::Key::Delete)
                || pressed(ui, egui::Key::Backspace)
            {
                match self.device.keys(&mut desk.settings) {
                    Some(keys) => set_slot(keys.of_mut(control), self.slot, None),
                    None => set_slot(desk.settings.pad.of_mut(control), self.slot, None),
                }
                desk.context.request_repaint();
            }
        }
        for (index, &slot) in slots.iter().enumerate().take(bound.len() + 1) {
            let in_hand = focused(&response) && index == self.slot;
            let (text, ink, paper) = match bound.get(index) {
                _ if in_hand && self.listening.is_some() => (
                    if self.device == Device::Pad { "Press a button" } else { "Press a key" },
                    colours.on_accent,
                    colours.accent,
                ),
                Some((label, Some(_))) => (label.as_str(), colours.background, colours.danger),
                Some((label, None)) => (label.as_str(), colours.text, colours.background),
                None => ("+", colours.quiet, egui::Color32::TRANSPARENT),
            };
            let edge = if in_hand {
                Stroke::new(1.5, colours.accent)
            } else {
                Stroke::new(1.0, if index < bound.len() { colours.line } else { colours.raised })
            };
            ui.painter().rect(slot, 5.0, paper, edge, StrokeKind::Inside);
            line(ui.painter(), slot, Align2::CENTER_CENTER, text, theme::bold(SMALL + 1.0), ink);
        }
        let labels =
            bound.iter().map(|(label, _)| label.as_str()).chain(conflict.as_deref()).collect::<Vec<_>>().join(", ");
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(labels.clone()),
            ..WidgetInfo::labeled(Role::Button, true, control.title())
        });
    }
}

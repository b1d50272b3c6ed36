//! The settings. Every change takes effect and is saved at once.

mod bindings;
mod controls;
mod forms;
mod speed;

use crate::gui::audio::Audio;
use crate::gui::frame::Frame;
use crate::gui::parts::name_field::NameField;
use crate::gui::parts::sample::Sample;
use crate::gui::profile::Profile;
use crate::gui::route::Navigate;
use crate::gui::theme::{HALF_GAP, ROW_HEIGHT};
use crate::gui::widgets::{Page, first_focus, scrolling, split_left, split_top, tabs};
use crate::gui::words::{label, text};
use crate::rules::default_rules;
use crate::store::Settings;
use controls::ControlsTab;
use eframe::egui::{Ui, Vec2, vec2};
use speed::SpeedTab;
use std::time::Instant;

const SIZE: Vec2 = vec2(780.0, 600.0);
/// On the tabs that have a board beside their rows.
const FORM_SHARE: f32 = 0.52;
const NARROWEST_FORM: f32 = 380.0;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Controls,
    Speed,
    Look,
    Access,
    General,
}

pub struct SettingsScreen {
    tab: Tab,
    controls: ControlsTab,
    speed: SpeedTab,
    sample: Sample,
    name: NameField,
}

impl SettingsScreen {
    pub fn new(settings: &Settings, now: Instant) -> Self {
        Self {
            tab: Tab::Controls,
            controls: ControlsTab::default(),
            speed: SpeedTab::new(now),
            sample: Sample::preview(&default_rules()),
            name: NameField::new(&settings.name),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame, profile: &mut Profile, audio: &Audio) -> Option<Navigate> {
        let page = Page::open(ui, &text!("home-settings"), &text!("settings-subtitle"), SIZE);
        let (tab_row, body) = split_top(page.body, ROW_HEIGHT);
        let titles = [
            (Tab::Controls, text!("settings-controls")),
            (Tab::Speed, text!("settings-speed")),
            (Tab::Look, text!("settings-look")),
            (Tab::Access, text!("settings-access")),
            (Tab::General, text!("settings-general")),
        ];
        let tabs = tabs(ui, tab_row, label!("settings-tabs"), &mut self.tab, &titles);
        first_focus(&tabs);
        if tabs.changed() {
            self.let_go_of_keys();
        }

        let body = body.with_min_y(body.top() + HALF_GAP);
        let (form, board) = split_left(body, (body.width() * FORM_SHARE).max(NARROWEST_FORM));
        match self.tab {
            Tab::Controls => scrolling(ui, body, "controls", |ui| self.controls.show(ui, frame, profile)),
            Tab::Speed => {
                scrolling(ui, form, "speed", |ui| speed::form(ui, profile));
                self.speed.show_trial(ui, frame, board, profile, audio);
            }
            Tab::Look => {
                scrolling(ui, form, "look", |ui| forms::look(ui, &mut profile.settings.look));
                self.sample.draw_whole(frame, board, profile.settings.look);
            }
            Tab::Access => {
                scrolling(ui, form, "access", |ui| forms::access(ui, &mut profile.settings));
                self.sample.draw_whole(frame, board, profile.settings.look);
            }
            Tab::General => scrolling(ui, body, "general", |ui| forms::general(ui, profile, &mut self.name)),
        }
        page.close(ui).then_some(Navigate::Back)
    }

    /// Stops waiting for a key to bind, and stops the trial board.
    pub fn let_go_of_keys(&mut self) {
        self.controls.stop_listening();
        self.speed.stop_trying();
    }
}

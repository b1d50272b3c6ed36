//! The settings. Every change takes effect and is saved at once.

mod controls;
mod forms;
mod speed;

use super::sample::Sample;
use super::{Go, Screen};
use crate::gui::desk::Desk;
use crate::gui::theme::{GAP, ROW_HEIGHT};
use crate::gui::widgets::{Page, Row, beside, first_focus, scrolling, tabs, within};
use crate::rules::default_rules;
use crate::store::Name;
use eframe::egui::{Response, Ui, vec2};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Controls,
    Speed,
    Look,
    Access,
    General,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Controls, "Controls"),
    (Tab::Speed, "Speed"),
    (Tab::Look, "Look"),
    (Tab::Access, "Access"),
    (Tab::General, "General"),
];

/// A name as it is being typed. While it is no name, such as when empty, the last good one stands.
pub struct NameField(String);

impl NameField {
    pub fn new(name: &Name) -> Self {
        Self(name.as_str().into())
    }

    pub fn show(&mut self, ui: &mut Ui, label: &str, about: &str, name: &mut Name) -> Response {
        let response = Row::new(label, about).text(ui, &mut self.0, Name::LONGEST);
        match Name::try_from(self.0.clone()) {
            Ok(typed) => *name = typed,
            Err(_) if response.lost_focus() => *self = Self::new(name),
            Err(_) => {}
        }
        response
    }
}

pub struct SettingsScreen {
    tab: Tab,
    controls: controls::Controls,
    speed: speed::Speed,
    sample: Sample,
    name: NameField,
}

impl SettingsScreen {
    pub fn new(desk: &Desk) -> Self {
        Self {
            tab: Tab::Controls,
            controls: controls::Controls::default(),
            speed: speed::Speed::new(desk),
            sample: Sample::new(&default_rules(), 3),
            name: NameField::new(&desk.settings.name),
        }
    }
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        let page = Page::open(ui, "Settings", "Saved as you change them", vec2(780.0, 600.0));
        let tabs = tabs(&mut within(ui, page.body), "Settings", &mut self.tab, &TABS);
        first_focus(&tabs);
        if tabs.changed() {
            self.leave(desk);
        }
        let body = page.body.with_min_y(page.body.top() + ROW_HEIGHT + 1.5 * GAP);
        let [form, preview] = beside(body, (body.width() * 0.52).max(360.0));
        match self.tab {
            Tab::Controls => scrolling(ui, body, "controls", |ui| self.controls.show(ui, desk)),
            Tab::Speed => self.speed.show(ui, desk, form, preview),
            Tab::Look => scrolling(ui, form, "look", |ui| forms::look(ui, &mut desk.settings)),
            Tab::Access => scrolling(ui, form, "access", |ui| forms::access(ui, &mut desk.settings)),
            Tab::General => scrolling(ui, body, "general", |ui| forms::general(ui, desk, &mut self.name)),
        }
        if matches!(self.tab, Tab::Look | Tab::Access) {
            self.sample.draw_whole(desk, preview);
        }
        page.close(ui).then_some(Go::Back)
    }

    fn leave(&mut self, _: &mut Desk) {
        self.controls.stop_listening();
        self.speed.stop_trying();
    }
}

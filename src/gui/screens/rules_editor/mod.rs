//! The player's own rules: any rule set, changed part by part and saved under a name.

mod parts;

use super::sample::Sample;
use super::{Go, Screen};
use crate::gui::desk::Desk;
use crate::gui::theme::{self, ROW_HEIGHT, SMALL};
use crate::gui::widgets::{Answer, Button, Page, Row, above, beside, confirm, first_focus, scrolling, within};
use crate::gui::words::rules_title;
use crate::rules::{Level, Rules, shipped_named};
use eframe::egui::{RichText, Ui, vec2};
use std::sync::Arc;

const LONGEST_NAME: usize = 32;

pub struct RulesEditor {
    base: Arc<Rules>,
    draft: Rules,
    name: String,
    sample: Sample,
    error: String,
    deleting: bool,
}

impl RulesEditor {
    pub fn new(desk: &Desk, base: &Arc<Rules>) -> Self {
        let names = (1..)
            .map(|number| if number == 1 { format!("My {}", base.name) } else { format!("My {} {number}", base.name) });
        let free = || {
            names.take(1000).find(|name| desk.custom_rules.iter().all(|rules| !rules.name.eq_ignore_ascii_case(name)))
        };
        let name = shipped_named(&base.name).and_then(|_| free()).unwrap_or_else(|| base.name.clone());
        Self {
            base: base.clone(),
            draft: Rules::clone(base),
            name,
            sample: Sample::new(base, 3),
            error: String::new(),
            deleting: false,
        }
    }

    fn is_own(&self) -> bool {
        shipped_named(&self.base.name).is_none()
    }

    fn save(&self, desk: &mut Desk) -> Result<(), String> {
        let mut rules = self.draft.clone();
        rules.name = self.name.trim().into();
        if !self.is_own() {
            rules.about = format!("Your own rules, made from {}.", rules_title(&self.base.name));
        }
        desk.home.save_rules(&rules, self.is_own() && rules.name == self.base.name)?;
        desk.reload_rules();
        (desk.settings.play.rules, desk.settings.play.level) = (rules.name, Level(0));
        Ok(())
    }

    fn delete(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        let consequence = format!("The file of {} will be gone for good. Its scores and replays stay.", self.base.name);
        let answer = confirm(ui, "Delete these rules?", &consequence)?;
        self.deleting = false;
        desk.context.request_repaint();
        let Answer::Given(()) = answer else { return None };
        desk.home.delete_rules(&self.base.name).map_err(|cause| self.error = cause).ok()?;
        desk.reload_rules();
        Some(Go::Back)
    }

    fn form(&mut self, ui: &mut Ui, desk: &Desk) {
        let bases: Vec<_> =
            desk.all_rules().into_iter().map(|rules| (rules.clone(), rules_title(&rules.name))).collect();
        let mut base = self.base.clone();
        let response =
            Row::new("Start from", "Changing this sets everything below afresh.").choice(ui, &mut base, &bases);
        first_focus(&response);
        if response.changed() {
            *self = Self::new(desk, &base);
        }
        Row::new("Name", "Letters, digits and spaces. It is also the file’s name.").text(
            ui,
            &mut self.name,
            LONGEST_NAME,
        );
        parts::show(ui, &mut self.draft, &self.base);
    }
}

impl Screen for RulesEditor {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        if self.deleting {
            return self.delete(ui, desk);
        }
        let page = Page::open(ui, "Your own rules", "Every change gets score tables of its own", vec2(780.0, 600.0));
        let [form, side] = beside(page.body, (page.body.width() * 0.6).max(380.0));
        scrolling(ui, form, "rules", |ui| self.form(ui, desk));
        if self.draft != **self.sample.rules() && self.draft.check().is_ok() {
            self.sample = Sample::new(&Arc::new(self.draft.clone()), 3);
        }
        let [preview, buttons] = above(side, 3.5 * ROW_HEIGHT);
        self.sample.draw(desk, preview);
        let column = &mut within(ui, buttons);
        if Button::new("Save").primary().show(column).clicked() {
            match self.save(desk) {
                Ok(()) => return Some(Go::Back),
                Err(cause) => self.error = cause,
            }
        }
        self.deleting = self.is_own() && Button::new("Delete").show(column).clicked();
        column.label(RichText::new(&self.error).size(SMALL).color(theme::colours(ui.ctx()).danger));
        page.close(ui).then_some(Go::Back)
    }
}

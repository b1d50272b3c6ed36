//! The choice of opponent, and the terms of the match.

use super::chooser::rules_row;
use super::game::Playing;
use super::settings::NameField;
use super::{Go, Screen};
use crate::bot::STRENGTHS;
use crate::gui::desk::Desk;
use crate::gui::hud::key_hints;
use crate::gui::theme::GAP;
use crate::gui::widgets::{
    Button, List, Listed, Page, Row, above, beside, caption, first_focus, hints, lead_right, note, stats, strip, within,
};
use crate::launch::Request;
use crate::reading::Within;
use crate::round::Mode;
use crate::rules::{Rules, default_rules};
use crate::store::Opponent;
use eframe::egui::{Rect, Ui, vec2};

const LONGEST_COMMAND: usize = 1000;

pub struct Versus {
    friend: NameField,
}

impl Versus {
    pub fn new(desk: &Desk) -> Self {
        Self { friend: NameField::new(&desk.settings.versus.friend) }
    }

    fn opponents(ui: &mut Ui, desk: &mut Desk, space: Rect) -> Listed {
        let (terms, bots) = (&mut desk.settings.versus, STRENGTHS.len());
        let mut chosen = match terms.opponent {
            Opponent::Bot => terms.strength.get() as usize - 1,
            Opponent::Friend => bots,
            Opponent::Program => bots + 1,
        };
        let row_height = ((space.height() - GAP - 0.5) / (bots + 2) as f32).max(46.0);
        let listed = List { name: "Opponents", length: bots + 2, row_height, chosen: &mut chosen }.show_titles(
            ui,
            space,
            |index| match STRENGTHS.get(index) {
                Some(strength) => (format!("{}  {}", index + 1, strength.name), strength.about.into()),
                None if index == bots => ("A friend".into(), "On one keyboard, or with pads.".into()),
                None => ("Another program".into(), "Any bot that speaks the bot protocol (TBP).".into()),
            },
        );
        first_focus(&listed.response);
        match chosen.checked_sub(bots) {
            None => (terms.opponent, terms.strength) = (Opponent::Bot, Within::new(chosen as u32 + 1)),
            Some(0) => terms.opponent = Opponent::Friend,
            Some(_) => terms.opponent = Opponent::Program,
        }
        listed
    }

    fn details(&mut self, ui: &mut Ui, desk: &mut Desk, rules: &Rules) {
        let terms = &mut desk.settings.versus;
        match terms.opponent {
            Opponent::Bot => {
                let strength = terms.strength.get();
                let [won, lost] = desk.scores().map_or([0; 2], |scores| scores.matches_against(strength));
                strip(ui, GAP);
                stats(ui, &[("Matches won", won.to_string()), ("Matches lost", lost.to_string())]);
            }
            Opponent::Friend => {
                self.friend.show(ui, "Friend", "The name over the right-hand board.", &mut terms.friend);
                for (side, keys) in [
                    ("Left board", &desk.settings.left_keys),
                    ("Right board, or the first pad", &desk.settings.right_keys),
                ] {
                    caption(ui, side);
                    for keys in key_hints(desk, keys, rules).chunks(3).take(2) {
                        let row = strip(ui, 22.0);
                        hints(ui.painter(), row, keys);
                    }
                }
            }
            Opponent::Program => {
                Row::new("Command", "The program to start, with any arguments.").text(
                    ui,
                    &mut terms.program,
                    LONGEST_COMMAND,
                );
                Row::new("Time a piece", "How long it may think.").number(ui, &mut terms.program_ms, [2000, 20], " ms");
            }
        }
        if desk.settings.versus.opponent != Opponent::Friend {
            strip(ui, GAP);
            note(ui, "Clear two or more rows at once to send garbage. Quads, T-spins and combos send most.");
            note(ui, "A red bar beside your well is garbage on its way. Your own attack cancels it.");
        }
    }
}

impl Screen for Versus {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        let page = Page::open(ui, "Versus", "", vec2(780.0, 540.0));
        let [left, right] = beside(page.body, page.body.width() * 0.47);
        let listed = Self::opponents(ui, desk, left);
        let rules = Some(desk.chosen_rules()).filter(|rules| Mode::Versus.suits(rules)).unwrap_or_else(default_rules);
        let offered: Vec<_> = desk.all_rules().into_iter().filter(|rules| Mode::Versus.suits(rules)).collect();
        let [right, start] = above(right, 48.0);
        let form = &mut within(ui, right);
        let first = rules_row(form, desk, &rules, &offered);
        lead_right(form, &listed.response, &first);
        Row::new("First to", "The rounds that win the match.").number(
            form,
            &mut desk.settings.versus.first_to,
            [15, 1],
            "",
        );
        self.details(form, desk, &rules);
        let ready =
            desk.settings.versus.opponent != Opponent::Program || !desk.settings.versus.program.trim().is_empty();
        if Button::new("Start").primary().enabled(ready).show_at(ui, start).clicked() || listed.opened && ready {
            return Go::to(Playing::new(desk, Request::new(rules, Mode::Versus)));
        }
        page.close(ui).then_some(Go::Back)
    }
}

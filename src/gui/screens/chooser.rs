//! The choice of mode, rules and starting level. The last choice is remembered, so Enter alone plays it again.

use super::game::{FumenPrompt, Playing};
use super::rules_editor::RulesEditor;
use super::sample::Sample;
use super::{Go, Screen};
use crate::gui::desk::Desk;
use crate::gui::theme::{GAP, ROW_HEIGHT};
use crate::gui::widgets::{
    Answer, Button, List, Listed, Page, Row, above, beside, first_focus, lead_right, note, stats, strip, within,
};
use crate::gui::words::{self, mode_about, rules_title};
use crate::launch::Request;
use crate::round::Mode;
use crate::rules::{Level, Rules};
use eframe::egui::{Rect, Response, Ui, vec2};
use std::sync::Arc;

/// Each is one entry of the list. Its lengths are a setting of that entry, and the first is the usual one.
const GAMES: [&[Mode]; 7] = [
    &[Mode::Marathon, Mode::Endless],
    &[Mode::Sprint(40), Mode::Sprint(100), Mode::Sprint(20)],
    &[Mode::Ultra],
    &[Mode::Dig(18), Mode::Dig(100), Mode::Dig(10)],
    &[Mode::Survival],
    &[Mode::Zen],
    &[Mode::Daily],
];
const PRACTICE: [&[Mode]; 2] = [&[Mode::Practice], &[Mode::Finesse]];

pub struct Chooser {
    entries: &'static [&'static [Mode]],
    mode: Mode,
    sample: Sample,
    fingerprint: String,
    fumen: Option<FumenPrompt>,
}

/// The rules and level last chosen, for this mode.
pub fn chosen_request(desk: &Desk, rules: Arc<Rules>, mode: Mode) -> Request {
    let level = rules.levels.starts().find(|&level| level == desk.settings.play.level).unwrap_or(rules.levels.first);
    Request { level, ..Request::new(rules, mode) }
}

pub fn level_row(ui: &mut Ui, desk: &mut Desk, rules: &Arc<Rules>) {
    let starts: Vec<(Level, String)> = rules.levels.starts().map(|level| (level, level.to_string())).collect();
    let mut level = chosen_request(desk, rules.clone(), Mode::Marathon).level;
    if Row::new("Starting level", "Pieces fall faster at higher levels.").choice(ui, &mut level, &starts).changed() {
        desk.settings.play.level = level;
    }
}

/// Offers these rule sets, and remembers the choice.
pub fn rules_row(ui: &mut Ui, desk: &mut Desk, current: &Rules, offered: &[Arc<Rules>]) -> Response {
    let names: Vec<(String, String)> =
        offered.iter().map(|rules| (rules.name.clone(), rules_title(&rules.name))).collect();
    let mut name = current.name.clone();
    let about = "How pieces turn, fall and score. Each rule set has its own tables.";
    let response = Row::new("Rules", about).choice(ui, &mut name, &names);
    if response.changed() {
        // A level means something else under other rules.
        (desk.settings.play.rules, desk.settings.play.level) = (name, Level(0));
        ui.ctx().request_repaint();
    }
    response
}

impl Chooser {
    pub fn games(desk: &Desk) -> Self {
        Self::new(desk, &GAMES)
    }

    pub fn practice(desk: &Desk) -> Self {
        Self::new(desk, &PRACTICE)
    }

    fn new(desk: &Desk, entries: &'static [&'static [Mode]]) -> Self {
        let mode = entries.concat().into_iter().find(|&mode| mode == desk.settings.play.mode).unwrap_or(entries[0][0]);
        let rules = desk.chosen_rules();
        Self { entries, mode, sample: Sample::new(&rules, 3), fingerprint: rules.fingerprint(), fumen: None }
    }

    fn entry(&self) -> usize {
        self.entries.iter().position(|modes| modes.contains(&self.mode)).unwrap_or(0)
    }

    fn modes(&mut self, ui: &mut Ui, space: Rect, rules: &Rules) -> Listed {
        let (mut entry, length) = (self.entry(), self.entries.len());
        let row_height = ((space.height() - GAP) / length as f32).clamp(46.0, 66.0);
        let space = space.with_max_y(space.bottom().min(space.top() + row_height * length as f32 + GAP + 0.5));
        let listed = List { name: "Modes", length, row_height, chosen: &mut entry }.show_titles(ui, space, |index| {
            let mode = if index == self.entry() { self.mode } else { self.entries[index][0] };
            (self.entries[index][0].family().into(), mode_about(mode, rules))
        });
        first_focus(&listed.response);
        let advice: &[&str] = match self.mode {
            Mode::Practice => &[
                "Play without gravity, and undo any piece. Paint a board with the mouse, type a queue, or open a fumen.",
                "Ask the bot for a hint or a perfect clear. When a piece takes more presses than it needs, you see the better keys.",
            ],
            Mode::Finesse => &[
                "Finesse is placing each piece with the fewest presses. It is most of what makes a player fast.",
                "Put each piece on its target. A miss shows the keys, and the places that you miss most, here or in games, come up more.",
            ],
            _ => &[],
        };
        let below = &mut within(ui, space.translate(vec2(0.0, space.height() + GAP)).shrink(GAP));
        advice.iter().for_each(|advice| note(below, advice));
        if entry != self.entry() {
            self.mode = self.entries[entry][0];
        }
        listed
    }

    fn options(&mut self, ui: &mut Ui, desk: &mut Desk, rules: &Arc<Rules>, list: &Response) {
        let first = rules_row(ui, desk, rules, &desk.all_rules());
        if self.mode.takes_level() {
            level_row(ui, desk, rules);
        }
        let length = |mode: Mode| match mode.goal(rules) {
            crate::round::Goal::Lines(lines) => format!("{lines} lines"),
            crate::round::Goal::Garbage(rows) => format!("{rows} rows"),
            _ => "Endless".into(),
        };
        let lengths: Vec<_> = self.entries[self.entry()]
            .iter()
            .filter(|mode| mode.suits(rules))
            .map(|&mode| (mode, length(mode)))
            .collect();
        if lengths.len() > 1 {
            Row::new("Length", "Each length has its own table.").choice(ui, &mut self.mode, &lengths);
        } else if self.mode == Mode::Zen {
            Row::new("Gravity", "Without it, a piece waits until you drop it.")
                .toggle(ui, &mut desk.settings.play.zen_gravity);
        } else if self.mode == Mode::Practice
            && Button::new("Open a fumen").about("Start from a board that someone shared.").show(ui).clicked()
        {
            self.fumen = Some(FumenPrompt::new());
        }
        lead_right(ui, list, &first);
    }

    /// The board, what the rules are like, and the result to beat.
    fn preview(&self, ui: &mut Ui, desk: &mut Desk, space: Rect) -> Option<Go> {
        let [board, words] = beside(space, space.width() * 0.42);
        self.sample.draw(desk, board);
        let [words, edit] = above(words, 32.0);
        let column = &mut within(ui, words);
        strip(column, GAP);
        note(column, &self.sample.rules().about);
        if self.mode.measure().is_some() {
            strip(column, GAP / 2.0);
            let best = desk.scores().and_then(|scores| scores.best(&self.fingerprint, self.mode));
            stats(
                column,
                &[("Your best", best.map_or("None yet".into(), |best| words::result(self.mode, best.result())))],
            );
        }
        let edit = Button::new("Make your own rules")
            .about("Start from these rules, and change what you like.")
            .show_at(ui, edit);
        edit.clicked().then(|| Go::to(RulesEditor::new(desk, self.sample.rules()))).flatten()
    }
}

impl Screen for Chooser {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        if let Some(prompt) = &mut self.fumen {
            let answer = prompt.show(ui)?;
            self.fumen = None;
            let Answer::Given(pages) = answer else { return None };
            return Go::to(Playing::from_fumen(desk, pages));
        }
        let rules = desk.chosen_rules();
        if rules != *self.sample.rules() {
            (self.sample, self.fingerprint) = (Sample::new(&rules, 3), rules.fingerprint());
        }
        if !self.mode.suits(&rules) {
            self.mode = self.entries[self.entry()][0];
        }
        let ranked = self.mode.measure().is_some();
        let subtitle = if !ranked || desk.settings.play.speed.get() == 100 {
            ""
        } else {
            "Slow motion is on, so games are not ranked"
        };
        let page = Page::open(ui, if ranked { "Play" } else { "Practice" }, subtitle, vec2(760.0, 472.0));
        let [left, right] = beside(page.body, (page.body.width() * 0.42).max(280.0));
        let listed = self.modes(ui, left, &rules);
        let [right, start] = above(right, 48.0);
        let [preview, options] = above(right, 3.0 * (ROW_HEIGHT + GAP));
        let go = self.preview(ui, desk, preview);
        self.options(&mut within(ui, options.with_min_y(options.top() + GAP)), desk, &rules, &listed.response);
        let start = Button::new("Start").primary().show_at(ui, start).clicked() || listed.opened;
        if ranked {
            desk.settings.play.mode = self.mode;
        }
        if start {
            return Go::to(Playing::new(desk, chosen_request(desk, rules, self.mode)));
        }
        go.or(page.close(ui).then_some(Go::Back))
    }
}

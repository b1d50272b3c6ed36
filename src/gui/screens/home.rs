//! The first screen: one obvious Play, beside a well that answers to the menu.

use super::chooser::Chooser;
use super::game::Playing;
use super::sample::Sample;
use super::{Go, Screen, help, high_scores, progress, settings, versus};
use crate::gui::desk::Desk;
use crate::gui::play::fresh_seed;
use crate::gui::theme::{self, BODY, DISPLAY, GAP, ROW_HEIGHT};
use crate::gui::widgets::{Button, across, beside, first_focus, line, strip, within};
use crate::gui::words::game_title;
use crate::gui::work::Task;
use crate::matrix::fumen;
use crate::rules::default_rules;
use crate::store::Suspended;
use eframe::egui::{Align2, Event, Id, Rect, Ui, ViewportCommand, vec2};
use std::time::{Duration, Instant};

/// A few pieces fall as the screen opens, and then it is still, so that an untouched menu costs nothing.
const OPENING_DROPS: u32 = 3;
const BETWEEN_DROPS: Duration = Duration::from_millis(130);

pub struct Home {
    sample: Sample,
    drops_due: (u32, Instant),
    focus: Option<Id>,
    looking: Option<Task<(Option<Suspended>, Vec<String>)>>,
    suspended: Option<Suspended>,
}

impl Home {
    pub fn new(desk: &mut Desk) -> Self {
        let sample = Sample::new(&default_rules(), fresh_seed());
        let mut home = Self { sample, drops_due: (0, desk.now), focus: None, looking: None, suspended: None };
        home.resume(desk);
        home
    }

    fn animate(&mut self, ui: &Ui, desk: &Desk) {
        let focus = ui.memory(|memory| memory.focused());
        let moved = std::mem::replace(&mut self.focus, focus).zip(focus).is_some_and(|(old, new)| old != new);
        let (left, due) = self.drops_due;
        if desk.settings.look.reduced_motion {
            return;
        }
        if moved || left > 0 && desk.now >= due {
            self.sample.place(Some(desk.now));
            self.drops_due = (left.saturating_sub(1), desk.now + BETWEEN_DROPS);
        }
    }

    fn menu(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        let (colours, title) = (theme::colours(ui.ctx()), strip(ui, 62.0));
        let tuck = line(ui.painter(), title, Align2::LEFT_CENTER, "Tuck", theme::bold(DISPLAY), colours.text);
        line(
            ui.painter(),
            title.with_min_x(tuck.right()),
            Align2::LEFT_CENTER,
            "spin",
            theme::bold(DISPLAY),
            colours.accent,
        );
        let motto = strip(ui, 40.0);
        line(ui.painter(), motto, Align2::LEFT_TOP, "Play, review, play better.", theme::regular(BODY), colours.quiet);

        let mut go = None;
        let tall = strip(ui, 56.0);
        let play = Button::new("Play").primary().show_at(ui, tall);
        first_focus(&play);
        if play.clicked() {
            go = Go::to(Chooser::games(desk));
        }
        if let Some(Suspended { replay, .. }) = &self.suspended {
            let detail =
                format!("{}, {:.0}", game_title(&replay.setup.rules.name, replay.setup.mode), replay.claims.time_ms);
            if Button::new("Continue").detail(&detail).show(ui).clicked() {
                go = self.suspended.take().and_then(|suspended| Go::to(Playing::resumed(desk, suspended)));
            }
        }
        type Open = fn(&mut Desk) -> Option<Go>;
        let ways: [(&str, &str, Open); 5] = [
            ("Versus", "The bot or a friend", |desk| Go::to(versus::Versus::new(desk))),
            ("Practice", "Undo, hints, finesse", |desk| Go::to(Chooser::practice(desk))),
            ("High scores", "And their replays", |_| Go::to(high_scores::HighScores::new(None))),
            ("Progress", "Your results over time", |_| Go::to(progress::Progress::default())),
            ("Settings", "Keys, speed, look", |desk| Go::to(settings::SettingsScreen::new(desk))),
        ];
        for (label, detail, open) in ways {
            if Button::new(label).detail(detail).show(ui).clicked() {
                go = open(desk);
            }
        }
        let halves: Vec<Rect> = across(strip(ui, ROW_HEIGHT), 2).collect();
        if Button::new("How to play").show_at(ui, halves[0]).clicked() {
            go = Go::to(help::Help);
        }
        if Button::new("Quit").show_at(ui, halves[1]).clicked() {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
        go
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        if let Some((suspended, warnings)) = self.looking.as_ref().and_then(Task::poll) {
            warnings.into_iter().for_each(|warning| desk.notices.warn_once(warning));
            (self.suspended, self.looking) = (suspended, None);
        }
        let window = ui.max_rect().shrink(2.0 * GAP);
        let whole = Rect::from_center_size(window.center(), vec2(680.0, 600.0).min(window.size()));
        let [menu, well] = beside(whole, 320.0);
        let height = 462.0 + if self.suspended.is_some() { ROW_HEIGHT + GAP } else { 0.0 };
        let menu = Rect::from_center_size(menu.center(), vec2(menu.width(), height));
        let go = self.menu(&mut within(ui, menu), desk);
        self.animate(ui, desk);
        self.sample.draw(desk, well.with_min_x(well.left() + 4.0 * GAP));

        let paste = |event: &Event| if let Event::Paste(text) = event { Some(fumen::decode(text)) } else { None };
        match ui.input(|input| input.events.iter().find_map(paste)) {
            Some(Ok(pages)) => return Go::to(Playing::from_fumen(desk, pages)),
            Some(Err(cause)) => desk.notices.warn(format!("Nothing was pasted: {cause}")),
            None => {}
        }
        go
    }

    /// Another window may continue the game meanwhile.
    fn leave(&mut self, _: &mut Desk) {
        (self.suspended, self.looking) = (None, None);
    }

    fn resume(&mut self, desk: &mut Desk) {
        self.looking = Some(desk.disk.ask(&desk.context, crate::store::Store::latest_suspended));
        self.drops_due = (OPENING_DROPS, desk.now);
    }
}

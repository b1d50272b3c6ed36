//! Short messages in a corner of the window, or in play at its foot, and the standing one about saving.

use super::save_status::SaveStatus;
use super::theme::{self, Colours, Font, GAP, MEDIUM_LINE, PADDING, RADIUS};
use super::widgets::{FOOT_STRIP_HEIGHT, describe, foot_strip};
use crate::gui::words::InWords;
use eframe::egui::accesskit::Live;
use eframe::egui::{self, Align2, Color32, Context, Id, RichText, Stroke, Ui};
use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};

const MOST_SHOWN: usize = 3;
const WIDTH: f32 = 320.0;
const NEWS_LASTS: Duration = Duration::from_secs(3);
const WARNING_LASTS: Duration = Duration::from_secs(12);

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    News,
    Warning,
}

impl Tone {
    fn lasts(self) -> Duration {
        match self {
            Self::News => NEWS_LASTS,
            Self::Warning => WARNING_LASTS,
        }
    }

    fn edge(self, colours: Colours) -> Color32 {
        match self {
            Self::News => colours.accent,
            Self::Warning => colours.danger,
        }
    }
}

struct Notice {
    text: String,
    tone: Tone,
    /// Its time starts when it is first shown.
    until: Option<Instant>,
}

#[derive(Default)]
pub struct Notices {
    pub save_status: SaveStatus,
    waiting: VecDeque<Notice>,
    told_once: HashSet<String>,
}

impl Notices {
    /// It takes the place of any earlier news.
    pub fn tell(&mut self, text: String) {
        self.waiting.retain(|notice| notice.tone == Tone::Warning);
        self.waiting.push_back(Notice { text, tone: Tone::News, until: None });
    }

    pub fn warn(&mut self, text: String) {
        if self.waiting.iter().all(|notice| notice.text != text) {
            self.waiting.push_back(Notice { text, tone: Tone::Warning, until: None });
        }
    }

    pub fn warn_of_each(&mut self, warnings: &[impl InWords]) {
        for warning in warnings {
            self.warn(warning.in_words());
        }
    }

    /// For a problem that is met again and again, such as a damaged file.
    pub fn warn_once(&mut self, problem: &dyn InWords) {
        let text = problem.in_words();
        if self.told_once.insert(text.clone()) {
            self.warn(text);
        }
    }

    /// How much of the window's foot is covered in play.
    pub fn height_in_play(&self) -> f32 {
        if self.waiting.is_empty() { self.save_status.height() } else { FOOT_STRIP_HEIGHT }
    }

    /// In play they come one at a time at the foot, as the corner may have a queue in it.
    pub fn show(&mut self, context: &Context, is_in_play: bool, now: Instant) {
        self.waiting.retain(|notice| notice.until.is_none_or(|until| now < until));
        if is_in_play && let Some(notice) = self.waiting.front_mut() {
            notice.run_its_time(context, now);
            foot_strip(context, &notice.text, notice.tone.edge(theme::colours(context)));
            return;
        }
        self.save_status.show(context, now);
        if self.waiting.is_empty() {
            return;
        }
        let area = egui::Area::new(Id::unique("notices")).order(egui::Order::Tooltip).fade_in(false);
        area.anchor(Align2::RIGHT_TOP, [-GAP, GAP]).show(context, |ui| {
            ui.set_max_width(WIDTH);
            for notice in self.waiting.iter_mut().take(MOST_SHOWN) {
                notice.show(ui, now);
            }
        });
    }
}

impl Notice {
    fn run_its_time(&mut self, context: &Context, now: Instant) {
        let until = *self.until.get_or_insert(now + self.tone.lasts());
        context.request_repaint_after(until - now);
    }

    /// A click dismisses it.
    fn show(&mut self, ui: &mut Ui, now: Instant) {
        self.run_its_time(ui, now);
        let colours = theme::colours(ui);
        let frame = egui::Frame::new()
            .fill(colours.raised)
            .stroke(Stroke::new(MEDIUM_LINE, self.tone.edge(colours)))
            .corner_radius(RADIUS)
            .inner_margin(PADDING);
        let shown = frame.show(ui, |ui| ui.label(RichText::new(&self.text).font(Font::SMALL.id())));
        describe(&shown.inner, |node| node.set_live(Live::Polite));
        let card = shown.response;
        if card.contains_pointer() && ui.input(|input| input.pointer.primary_pressed()) {
            self.until = Some(now);
        }
    }
}

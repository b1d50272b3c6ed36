//! Short messages in a corner of the window.

use super::theme::{self, GAP, RADIUS, SMALL};
use eframe::egui::{self, Align2, Context, Id, RichText, Stroke};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const MOST_SHOWN: usize = 3;

struct Notice {
    text: String,
    warning: bool,
    /// Its time starts when it is first shown.
    until: Option<Instant>,
}

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<Notice>,
    last_warning: String,
}

impl Notices {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.waiting.retain(|notice| notice.warning);
        self.waiting.push_back(Notice { text: text.into(), warning: false, until: None });
    }

    pub fn warn(&mut self, text: String) {
        if self.waiting.iter().all(|notice| notice.text != text) {
            self.waiting.push_back(Notice { text, warning: true, until: None });
        }
    }

    /// For a failure that may recur every second, such as a full disk's. It is told once.
    pub fn warn_once(&mut self, text: String) {
        // What follows the cause is the name of a temporary file, which is new each time.
        let text = text.split(" at path ").next().unwrap_or_default().to_owned();
        if self.last_warning != text {
            self.last_warning.clone_from(&text);
            self.warn(text);
        }
    }

    pub fn show(&mut self, context: &Context, now: Instant) {
        self.waiting.retain(|notice| notice.until.is_none_or(|until| now < until));
        if self.waiting.is_empty() {
            return;
        }
        let colours = theme::colours(context);
        egui::Area::new(Id::unique("notices"))
            .order(egui::Order::Tooltip)
            .anchor(Align2::RIGHT_TOP, [-GAP, GAP])
            .fade_in(false)
            .show(context, |ui| {
                ui.set_max_width(320.0);
                for notice in self.waiting.iter_mut().take(MOST_SHOWN) {
                    let until =
                        *notice.until.get_or_insert(now + Duration::from_secs(if notice.warning { 12 } else { 3 }));
                    let edge = Stroke::new(1.5, if notice.warning { colours.danger } else { colours.accent });
                    let frame = egui::Frame::new()
                        .fill(colours.raised)
                        .stroke(edge)
                        .corner_radius(RADIUS)
                        .inner_margin(1.5 * GAP);
                    let card = frame.show(ui, |ui| ui.label(RichText::new(&notice.text).size(SMALL))).response;
                    if ui.input(|input| input.pointer.primary_pressed()) && card.contains_pointer() {
                        notice.until = Some(now);
                    }
                    context.request_repaint_after(until - now);
                }
            });
    }
}

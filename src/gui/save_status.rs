//! A strip along the foot of the window, which stands for as long as anything is unsaved.

use super::theme;
use super::widgets::{FOOT_STRIP_HEIGHT, foot_strip};
use super::words::{InWords, text};
use crate::store::Unsaved;
use eframe::egui::Context;
use std::time::{Duration, Instant};

const ALL_SAVED_LASTS: Duration = Duration::from_secs(4);

#[derive(Default)]
pub enum SaveStatus {
    /// Nothing has failed of late, so there is no strip.
    #[default]
    Quiet,
    Behind(Unsaved),
    /// Its time starts when it is first shown.
    CaughtUp {
        until: Option<Instant>,
    },
}

impl SaveStatus {
    pub fn follow(&mut self, unsaved: Option<Unsaved>) {
        match (unsaved, &self) {
            (Some(unsaved), _) => *self = Self::Behind(unsaved),
            (None, Self::Behind(_)) => *self = Self::CaughtUp { until: None },
            (None, _) => {}
        }
    }

    pub fn is_behind(&self) -> bool {
        matches!(self, Self::Behind(_))
    }

    pub fn height(&self) -> f32 {
        if matches!(self, Self::Quiet) { 0.0 } else { FOOT_STRIP_HEIGHT }
    }

    pub fn show(&mut self, context: &Context, now: Instant) {
        let colours = theme::colours(context);
        let (words, edge) = match self {
            Self::Quiet => return,
            Self::Behind(unsaved) => (unsaved.in_words(), colours.danger),
            Self::CaughtUp { until } => {
                let until = *until.get_or_insert(now + ALL_SAVED_LASTS);
                context.request_repaint_after(until.saturating_duration_since(now));
                if now >= until {
                    *self = Self::Quiet;
                    return;
                }
                (text!("saving-caught-up"), colours.good)
            }
        };
        foot_strip(context, &words, edge);
    }
}

//! A strip along the foot of the window, which stands for as long as anything is unsaved.

use super::theme::{self, Font, MEDIUM_LINE, PADDING};
use super::widgets::{Text, describe};
use super::words::{InWords, text};
use crate::store::Unsaved;
use eframe::egui::accesskit::Live;
use eframe::egui::{Context, Id, LayerId, Order, Role, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2};
use std::time::{Duration, Instant};

/// Two lines of small text. That is less than a game leaves under its boards.
const HEIGHT: f32 = 34.0;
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
        if matches!(self, Self::Quiet) { 0.0 } else { HEIGHT }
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
        let window = context.content_rect();
        let strip = window.with_min_y(window.bottom() - HEIGHT);
        // A bare layer, since an area would take the clicks meant for whatever a game has under it.
        let id = Id::unique("save status");
        let ui =
            Ui::new(context.clone(), id, UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, id)).max_rect(strip));
        ui.painter().rect_filled(strip, 0.0, colours.raised);
        ui.painter().hline(strip.x_range(), strip.top() + MEDIUM_LINE / 2.0, Stroke::new(MEDIUM_LINE, edge));
        let place = Text::paragraph(&words, Font::SMALL).centred().draw(&ui, strip.shrink2(vec2(PADDING, 0.0)));

        let response = ui.interact(place, id.with("words"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        describe(&response, |node| node.set_live(Live::Polite));
    }
}

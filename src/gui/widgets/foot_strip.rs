//! A message along the foot of the window, where it covers no board.

use super::{Text, describe};
use crate::gui::theme::{self, Font, MEDIUM_LINE, PADDING};
use eframe::egui::accesskit::Live;
use eframe::egui::{Color32, Context, Id, LayerId, Order, Role, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2};

/// Two lines of small text. That is less than a game leaves under its boards.
pub const FOOT_STRIP_HEIGHT: f32 = 34.0;

pub fn foot_strip(context: &Context, words: &str, edge: Color32) {
    let window = context.content_rect();
    let strip = window.with_min_y(window.bottom() - FOOT_STRIP_HEIGHT);
    // A bare layer, since an area would take the clicks meant for whatever a game has under it.
    let id = Id::unique("foot strip");
    let ui = Ui::new(context.clone(), id, UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, id)).max_rect(strip));
    ui.painter().rect_filled(strip, 0.0, theme::colours(context).raised);
    ui.painter().hline(strip.x_range(), strip.top() + MEDIUM_LINE / 2.0, Stroke::new(MEDIUM_LINE, edge));
    let place = Text::paragraph(words, Font::SMALL).centred().draw(&ui, strip.shrink2(vec2(PADDING, 0.0)));

    let response = ui.interact(place, id.with("words"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    describe(&response, |node| node.set_live(Live::Polite));
}

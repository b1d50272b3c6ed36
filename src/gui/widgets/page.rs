//! What every menu shares: a title with a way back, a centred body, and a line that explains the control in hand.

use super::{KeyHint, Text, centred, describe, has_focus, key_hints, key_hints_width, pressed};
use crate::gui::input::{pad_in_hand, pad_input_name};
use crate::gui::theme::{self, Font, GUTTER, HALF_GAP, PADDING, RADIUS};
use crate::gui::words::text;
use eframe::egui::{Align2, Id, Key, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

const SIDE_MARGIN: f32 = 20.0;
const BACK_BUTTON: Vec2 = Vec2::splat(34.0);
/// In a window lower than this, the head and the foot give up some of their room.
const LOW_WINDOW: f32 = 480.0;
const ROOMY: Margins = Margins { head: 60.0, foot: 44.0 };
const TIGHT: Margins = Margins { head: 44.0, foot: 36.0 };
/// A pointer that has rested this long no longer outranks the focus.
const POINTER_RESTS_AFTER_SECONDS: f32 = 4.0;

struct Margins {
    head: f32,
    foot: f32,
}

impl Margins {
    fn in_window(ui: &Ui) -> Self {
        if ui.max_rect().height() < LOW_WINDOW { TIGHT } else { ROOMY }
    }
}

pub struct Page {
    pub body: Rect,
    foot: Rect,
    back_clicked: bool,
}

/// The line for the foot of the page, gathered as the controls are drawn.
#[derive(Clone, Default)]
struct Explanation {
    text: String,
    is_pointed_at: bool,
}

/// Offers a line for the foot of the page. What the pointer is on outranks what has the focus.
///
/// Screen readers get it as the control's description.
pub fn explain(response: &Response, about: &str) {
    if about.is_empty() {
        return;
    }
    describe(response, |node| node.set_description(about));
    let pointer_moved =
        response.ctx.input(|input| input.pointer.time_since_last_movement() < POINTER_RESTS_AFTER_SECONDS);
    let is_pointed_at = response.hovered() && pointer_moved;
    if !is_pointed_at && !has_focus(response) {
        return;
    }
    response.ctx.data_mut(|data| {
        let shown = data.get_temp_mut_or_default::<Explanation>(Id::NULL);
        if is_pointed_at || !shown.is_pointed_at {
            *shown = Explanation { text: about.into(), is_pointed_at };
        }
    });
}

impl Page {
    /// The most that a body can have in this window.
    pub fn tallest_body(ui: &Ui) -> f32 {
        let margins = Margins::in_window(ui);
        ui.max_rect().height() - margins.head - margins.foot
    }

    /// The body is as near to `size` as the window allows.
    pub fn open(ui: &Ui, title: &str, subtitle: &str, size: Vec2) -> Self {
        ui.data_mut(|data| data.remove::<Explanation>(Id::NULL));
        let window = ui.max_rect().shrink2(vec2(SIDE_MARGIN, 0.0));
        let margins = Margins::in_window(ui);
        let whole = centred(window, size + vec2(0.0, margins.head + margins.foot));
        let (head, rest) = whole.split_top_bottom_at_y(whole.top() + margins.head);
        let (body, foot) = rest.split_top_bottom_at_y(whole.bottom() - margins.foot);

        let back = back_button(ui, Align2::LEFT_CENTER.align_size_within_rect(BACK_BUTTON, head));
        let space = head.with_min_x(back.rect.right() + PADDING);
        let heading = Text::line(title, Font::HEADING).draw(ui, space);
        let heading_response = ui.interact(heading, ui.scope_id().with("heading"), Sense::hover());
        heading_response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, title));
        Text::paragraph(subtitle, Font::NOTE)
            .align(Align2::RIGHT_CENTER)
            .colour(theme::colours(ui).quiet)
            .show(ui, space.with_min_x(heading.right() + GUTTER));
        Self { body, foot, back_clicked: back.clicked() }
    }

    /// Draws the foot, and says whether the player asked to go back.
    pub fn close(self, ui: &Ui) -> bool {
        let key = pad_in_hand(ui).map_or_else(|| text!("key-Escape"), |buttons| pad_input_name(buttons.back()));
        let escape = [KeyHint { key, action: text!("back") }];
        let escape_width = key_hints_width(ui, &escape).ceil() + 1.0;
        let (about, hint) = self.foot.split_left_right_at_x(self.foot.right() - escape_width);
        key_hints(ui, hint, &escape);
        // It looks like a button, so people click it.
        let hint = ui.interact(hint.shrink2(vec2(0.0, HALF_GAP)), ui.scope_id().with("escape"), Sense::CLICK);
        hint.widget_info(|| WidgetInfo::labeled(Role::Button, true, text!("back")));

        draw_explanation(ui, about.with_max_x(about.right() - GUTTER));
        self.back_clicked || hint.clicked() || pressed(ui, Key::Escape)
    }

    /// As [`Self::close`], while the keys and the pad are taken for something else, and so don't go back.
    pub fn close_without_keys(self, ui: &Ui) -> bool {
        draw_explanation(ui, self.foot);
        self.back_clicked
    }
}

fn draw_explanation(ui: &Ui, space: Rect) {
    let explanation: Explanation = ui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    Text::paragraph(&explanation.text, Font::SMALL).colour(theme::colours(ui).quiet).show(ui, space);
}

/// Only for the pointer; the keys and the pad have Escape.
fn back_button(ui: &Ui, rect: Rect) -> Response {
    let colours = theme::colours(ui);
    let response = ui.interact(rect, ui.scope_id().with("back"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text!("back")));
    ui.painter().rect_filled(rect, RADIUS, if response.hovered() { colours.raised } else { colours.surface });
    Text::line("←", Font::STRONG).centred().colour(colours.quiet).draw(ui, rect);
    response
}

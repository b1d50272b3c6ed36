//! What every menu shares: a title with a way back, a body, and a line that explains the control in hand.
//!
//! The title, Back and the foot have places that depend on the window alone, so they stay put from page to page.

use super::surface::{card, fading_line, is_pointed_at};
use super::transition::slide;
use super::{KeyHint, Text, centred, describe, has_focus, key_hints, key_hints_width, pressed};
use crate::gui::input::{pad_in_hand, pad_input_name};
use crate::gui::theme::{self, Font, GUTTER, HALF_GAP, RADIUS, THICK_LINE};
use crate::gui::words::text;
use eframe::egui::{Align2, Id, Key, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

/// In a larger window the page stands in the middle.
const LARGEST_PAGE: Vec2 = vec2(1140.0, 780.0);
/// In a window lower or narrower than this, the margins give up some of their room.
const ROOMY_WINDOW: Vec2 = vec2(900.0, 600.0);
const WIDE_SIDE: f32 = 32.0;
const NARROW_SIDE: f32 = 20.0;
const ROOMY: Margins =
    Margins { head: 72.0, under_head: 12.0, foot: 44.0, back_button: 40.0, title: Font::shout(38.0) };
const TIGHT: Margins = Margins { head: 44.0, under_head: 0.0, foot: 36.0, back_button: 32.0, title: Font::shout(26.0) };
/// Half the height of Back's chevron, as a share of its button.
const CHEVRON_SHARE: f32 = 0.18;
/// A pointer that has rested this long no longer outranks the focus.
const POINTER_RESTS_AFTER_SECONDS: f32 = 4.0;

/// The sizes of what stands above and below a body.
struct Margins {
    head: f32,
    /// Where there is any, a line sets the head off.
    under_head: f32,
    foot: f32,
    back_button: f32,
    title: Font,
}

/// A page's three parts, from the top.
struct Bands {
    margins: Margins,
    head: Rect,
    room: Rect,
    foot: Rect,
}

impl Bands {
    fn in_window(ui: &Ui) -> Self {
        let window = ui.content_rect();
        let margins = if window.height() < ROOMY_WINDOW.y { TIGHT } else { ROOMY };
        let side = if window.width() < ROOMY_WINDOW.x { NARROW_SIDE } else { WIDE_SIDE };
        // A strip about saving takes its room from the foot's end, so that it doesn't move the title.
        let whole = centred(window.shrink2(vec2(side, 0.0)), LARGEST_PAGE).intersect(ui.max_rect());
        let (head, rest) = whole.split_top_bottom_at_y(whole.top() + margins.head);
        let (room, foot) = rest.split_top_bottom_at_y(whole.bottom() - margins.foot);
        Self { head, room: room.with_min_y(room.top() + margins.under_head), foot, margins }
    }
}

/// A menu that has its head drawn and its foot still to come.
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
    /// The size for a body that takes all the room there is.
    pub const WHOLE: Vec2 = LARGEST_PAGE;

    /// The most that a body can have in this window.
    pub fn room(ui: &Ui) -> Rect {
        Bands::in_window(ui).room
    }

    /// The body is as near to `size` as the window allows.
    pub fn open(ui: &Ui, title: &str, subtitle: &str, size: Vec2) -> Self {
        ui.data_mut(|data| data.remove::<Explanation>(Id::NULL));
        let Bands { margins, head, room, foot } = Bands::in_window(ui);
        let body = centred(room, size).translate(slide(ui));

        let back = back_button(ui, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(margins.back_button), head));
        let space = head.with_min_x(back.rect.right() + GUTTER);
        let heading = Text::line(title, margins.title).draw(ui, space);
        let heading_response = ui.interact(heading, ui.scope_id().with("heading"), Sense::hover());
        heading_response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, title));
        Text::paragraph(subtitle, Font::NOTE)
            .align(Align2::RIGHT_CENTER)
            .colour(theme::colours(ui).quiet)
            .show(ui, space.with_min_x(heading.right() + GUTTER));
        if margins.under_head > 0.0 {
            fading_line(ui, head.with_min_y(head.bottom() - THICK_LINE).translate(vec2(0.0, -HALF_GAP)));
        }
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
    let space = space.shrink2(vec2(0.0, THICK_LINE));
    Text::paragraph(&explanation.text, Font::NOTE).colour(theme::colours(ui).quiet).show(ui, space);
}

/// Only for the pointer; the keys and the pad have Escape.
fn back_button(ui: &Ui, rect: Rect) -> Response {
    let colours = theme::colours(ui);
    let response = ui.interact(rect, ui.scope_id().with("back"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text!("back")));
    card(ui, rect);
    if is_pointed_at(&response) {
        ui.painter().rect_filled(rect, RADIUS, colours.hovered());
    }
    let reach = rect.height() * CHEVRON_SHARE;
    let corners = [vec2(0.4, -1.0), vec2(-0.6, 0.0), vec2(0.4, 1.0)].map(|corner| rect.center() + corner * reach);
    ui.painter().add(Shape::line(corners.into(), Stroke::new(THICK_LINE, colours.text)));
    response
}

//! A list with one row chosen. Only the rows in view are drawn, so any length scrolls smoothly.

use super::surface::{focus_ring_on, is_pointed_at, wash};
use super::{Emblem, Text, card, centred, focus_ring, has_focus, interact, pressed, take_row, within};
use crate::gui::theme::{self, Font, HALF_GAP, PADDING, RADIUS, TITLED_ROW_HEIGHT};
use crate::gui::words::{Label, text};
use crate::store::LookSettings;
use eframe::egui::{
    Align2, EventFilter, FocusDirection, Key, PointerButton, Rect, Response, Role, ScrollArea, Sense, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

/// A title's share of its row's height.
const TITLE_SHARE: f32 = 0.53;
/// An emblem's share of its row's height.
const EMBLEM_SHARE: f32 = 0.66;
const LARGEST_EMBLEM: f32 = 36.0;
const LARGE_TITLE: Font = Font::display(22.0);
const LOWEST_WITH_LARGE_TITLE: f32 = 70.0;
/// In a narrower row, a title has no line under it.
const NARROWEST_WITH_DETAIL: f32 = 150.0;

pub struct List<'a> {
    /// For screen readers.
    pub label: Label,
    pub length: usize,
    pub row_height: f32,
    pub chosen: &'a mut usize,
}

pub struct ListResponse {
    pub response: Response,
    /// Whether the chosen row was entered or double-clicked.
    pub opened: bool,
    /// Whether any row was clicked.
    pub clicked: bool,
}

/// A title over a quiet line.
pub struct TitledRow {
    pub title: String,
    pub detail: String,
}

impl TitledRow {
    /// Returns it as a screen reader should say it.
    pub fn draw_stacked(&self, ui: &Ui, rect: Rect) -> String {
        let (top, bottom) = rect.split_top_bottom_at_fraction(TITLE_SHARE);
        self.draw(ui, Font::STRONG, top, bottom);
        self.spoken()
    }

    fn draw(&self, ui: &Ui, font: Font, title: Rect, detail: Rect) {
        let quiet = theme::colours(ui).quiet;
        Text::line(&self.title, font).align(Align2::LEFT_BOTTOM).draw(ui, title);
        Text::paragraph(&self.detail, Font::SMALL).align(Align2::LEFT_TOP).colour(quiet).draw(ui, detail);
    }

    /// The detail gets a second line if it needs one and there is room.
    fn draw_centred(&self, ui: &Ui, space: Rect) {
        let lines = if Text::line(&self.detail, Font::SMALL).width(ui) > space.width() { 2.0 } else { 1.0 };
        let font = if space.height() < LOWEST_WITH_LARGE_TITLE { Font::STRONG } else { LARGE_TITLE };
        let title_height = font.line_height() + 1.0;
        let block = centred(space, vec2(space.width(), title_height + lines * Font::SMALL.line_height()));
        let (title, detail) = block.split_top_bottom_at_y(block.top() + title_height);
        self.draw(ui, font, title, detail);
    }

    fn spoken(&self) -> String {
        text!("titled-row-spoken", title = self.title.as_str(), detail = self.detail.as_str())
    }
}

/// How a list stood in the last frame.
#[derive(Clone, Copy, Default)]
struct Scrolled {
    chosen: Option<usize>,
    offset: f32,
}

impl List<'_> {
    /// The space that a list's card takes around its rows, with a little against rounding.
    pub const MARGINS: f32 = 2.0 * HALF_GAP + 0.5;
    /// Where a row's text begins and ends, from the list's edges.
    pub const TEXT_INSET: f32 = HALF_GAP + PADDING;

    /// Titled rows, with a picture at the head of each. Where rows are small, it leaves out the details.
    pub fn show_emblems(
        self,
        ui: &mut Ui,
        rect: Rect,
        look: LookSettings,
        emblem: impl Fn(usize) -> Emblem,
        row: impl Fn(usize) -> TitledRow,
    ) -> ListResponse {
        self.show(ui, rect, |ui, index, rect| {
            let side = (rect.height() * EMBLEM_SHARE).min(LARGEST_EMBLEM);
            let (picture, words) = rect.split_left_right_at_x(rect.left() + side);
            emblem(index).draw(ui, centred(picture, Vec2::splat(side)), look);
            let words = words.with_min_x(words.left() + PADDING);
            let row = row(index);
            if words.height() < TITLED_ROW_HEIGHT || words.width() < NARROWEST_WITH_DETAIL {
                Text::line(&row.title, Font::STRONG).draw(ui, words);
            } else {
                row.draw_centred(ui, words);
            }
            row.spoken()
        })
    }

    /// `row` draws one, and returns it as a screen reader should say it.
    pub fn show(mut self, ui: &mut Ui, rect: Rect, mut row: impl FnMut(&Ui, usize, Rect) -> String) -> ListResponse {
        let chosen_before = *self.chosen;
        let mut response = interact(ui, rect, ui.scope_id().with(self.label.id), Sense::click());
        let entered = response.clicked() && !response.clicked_by(PointerButton::Primary);
        let mut opened = entered && self.length > 0;
        let mut clicked = false;
        self.follow_keys(ui, &response);
        response.widget_info(|| WidgetInfo::labeled(Role::ListBox, true, &self.label.text));
        card(ui, rect);
        // With no row to carry it, the focus would seem to be nowhere.
        if self.length == 0 && has_focus(&response) {
            focus_ring(ui, rect);
        }

        let inner = rect.shrink(HALF_GAP);
        let area = self.scroll_area(ui, &response, inner.height());
        ui.accesskit_node_builder(response.id, |node| node.set_size_of_set(self.length));
        let mut ui = within(ui, inner);
        ui.spacing_mut().item_spacing.y = 0.0;
        let shown = area.show_rows(&mut ui, self.row_height, self.length, |ui, in_view| {
            let options = ui.new_child(UiBuilder::new().accessibility_parent(response.id));
            for index in in_view {
                let rect = take_row(ui, self.row_height);
                let item = options.interact(rect, response.id.with(index), Sense::CLICK);
                if item.clicked() {
                    clicked = true;
                    *self.chosen = index;
                    opened |= item.double_clicked();
                    response.request_focus();
                }
                let is_chosen = index == *self.chosen;
                draw_row_background(ui, &item, index, is_chosen, &response);
                let words = row(ui, index, rect.shrink2(vec2(PADDING, 0.0)));
                describe_row(&item, index, &words, is_chosen, &response);
            }
        });
        let scrolled = Scrolled { chosen: Some(*self.chosen), offset: shown.state.clamped_offset().y };
        ui.data_mut(|data| data.insert_temp(response.id, scrolled));

        if *self.chosen != chosen_before {
            response.mark_changed();
            ui.request_repaint();
        }
        ListResponse { response, opened, clicked }
    }

    /// A choice made from outside, or by the keys, is brought into view.
    fn scroll_area(&self, ui: &Ui, response: &Response, height: f32) -> ScrollArea {
        let area = ScrollArea::vertical().id_salt(self.label.id).auto_shrink(false);
        let last: Scrolled = ui.data(|data| data.get_temp(response.id)).unwrap_or_default();
        if last.chosen == Some(*self.chosen) {
            return area;
        }
        let top = *self.chosen as f32 * self.row_height;
        area.vertical_scroll_offset(last.offset.min(top).max(top + self.row_height - height))
    }

    fn follow_keys(&mut self, ui: &Ui, response: &Response) {
        let last = self.length.saturating_sub(1);
        *self.chosen = last.min(*self.chosen);
        if !has_focus(response) {
            return;
        }
        let filter = EventFilter { vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));

        let keys = [Key::ArrowUp, Key::ArrowDown, Key::PageUp, Key::PageDown, Key::Home, Key::End];
        let page = (response.rect.height() / self.row_height) as usize;
        let chosen = *self.chosen;
        match keys.into_iter().find(|&key| pressed(ui, key)) {
            // At either end the arrow carries on to whatever lies beyond.
            Some(Key::ArrowUp) if chosen == 0 => ui.memory_mut(|memory| memory.move_focus(FocusDirection::Up)),
            Some(Key::ArrowDown) if chosen == last => ui.memory_mut(|memory| memory.move_focus(FocusDirection::Down)),
            Some(Key::ArrowUp) => *self.chosen -= 1,
            Some(Key::ArrowDown) => *self.chosen += 1,
            Some(Key::PageUp) => *self.chosen = chosen.saturating_sub(page),
            Some(Key::PageDown) => *self.chosen = last.min(chosen + page),
            Some(Key::Home) => *self.chosen = 0,
            Some(Key::End) => *self.chosen = last,
            _ => {}
        }
    }
}

/// Screen readers follow the chosen row as if it had the focus, and so read each one that the arrows come to.
fn describe_row(item: &Response, index: usize, words: &str, is_chosen: bool, list: &Response) {
    item.widget_info(|| WidgetInfo::labeled(Role::ListBoxOption, true, words));
    let is_described = item.ctx.accesskit_node_builder(item.id, |node| {
        node.set_selected(is_chosen);
        node.set_position_in_set(index);
    });
    if is_chosen && is_described.is_some() {
        list.ctx.accesskit_node_builder(list.id, |node| {
            node.set_value(words);
            node.set_active_descendant(item.id.accesskit_id());
        });
    }
}

fn draw_row_background(ui: &Ui, item: &Response, index: usize, is_chosen: bool, list: &Response) {
    if is_chosen {
        wash(ui, item.rect, 1.0);
        if has_focus(list) {
            focus_ring_on(ui, item.rect, index);
        }
    } else if is_pointed_at(item) {
        ui.painter().rect_filled(item.rect, RADIUS, theme::colours(ui).hovered());
    }
}

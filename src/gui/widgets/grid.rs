//! A choice among things that are all in view, such as cards or levels.
//!
//! The arrows move a cursor and Enter chooses, so the focus can pass through without changing anything.

use super::surface::{is_pointed_at, ring, slab_with_cursor};
use super::{
    Text, card, choosing_key, describe, explain, has_focus, interact, pressed, slab, speak_value, take_row, within,
};
use crate::gui::theme::{self, Font, HALF_GAP, RADIUS, THIN_LINE};
use crate::gui::words::{Label, text};
use eframe::egui::{
    EventFilter, FocusDirection, Id, Key, PointerButton, Rect, Response, Role, ScrollArea, Sense, Ui, UiBuilder,
    WidgetInfo, vec2,
};

/// One stop for the focus. If its rows don't fit, it scrolls.
pub struct ChoiceGrid {
    pub label: Label,
    pub count: usize,
    pub chosen: usize,
    pub columns: usize,
    pub cell_height: f32,
    pub gap: f32,
}

/// One of a grid's options, as it is to be drawn.
pub struct GridCell {
    pub index: usize,
    pub rect: Rect,
    pub is_chosen: bool,
    has_cursor: bool,
    is_pointed_at: bool,
}

/// What an option is called, and its line for the foot of the page. Without one, the grid's own is shown.
pub struct GridWords {
    pub name: String,
    pub about: Option<String>,
}

/// What the player did to a grid in this frame.
pub struct GridResponse {
    pub response: Response,
    /// An option other than the chosen one was clicked or entered.
    pub picked: Option<usize>,
    /// Enter was pressed on the option that was chosen already.
    pub confirmed: bool,
}

/// The option that the arrows are on. It is kept only while the grid has the focus.
#[derive(Clone, Copy, Default)]
struct Cursor(usize);

/// The option that was last scrolled to.
#[derive(Clone, Copy, Default, PartialEq)]
struct InView(usize);

impl ChoiceGrid {
    /// The height at which so many rows fill a space.
    pub fn row_height(space: Rect, rows: usize, gap: f32) -> f32 {
        (space.height() + gap) / rows as f32 - gap
    }

    /// For options that are a word or a number each.
    pub fn show_names(self, ui: &mut Ui, rect: Rect, font: Font, name: impl Fn(usize) -> String) -> GridResponse {
        let words = |index| GridWords { name: name(index), about: None };
        self.show(ui, rect, words, |ui, cell| {
            let colours = theme::colours(ui);
            cell.draw_background(ui);
            let ink = if cell.is_chosen { colours.on_accent } else { colours.text };
            let space = cell.rect.shrink2(vec2(HALF_GAP, THIN_LINE));
            Text::paragraph(&name(cell.index), font).centred().colour(ink).draw(ui, space);
        })
    }

    pub fn show(
        self,
        ui: &mut Ui,
        rect: Rect,
        words: impl Fn(usize) -> GridWords,
        mut draw: impl FnMut(&Ui, &GridCell),
    ) -> GridResponse {
        let id = ui.scope_id().with(self.label.id);
        let mut cursor = self.follow_keys(ui, id);
        let response = interact(ui, rect, id, Sense::click());
        speak_value(&response, Role::RadioGroup, &self.label.text, &words(self.chosen).name);
        let is_entered = response.clicked() && !response.clicked_by(PointerButton::Primary);
        explain(&response, &self.about(ui, &words(cursor), cursor));

        let mut clicked = None;
        self.lay_out(ui, rect, id, cursor, |ui, index, place| {
            let item = ui.interact(place, id.with(index), Sense::CLICK);
            let GridWords { name, about } = words(index);
            let is_chosen = index == self.chosen;
            let has_cursor = index == cursor && has_focus(&response);
            item.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
            explain(&item, about.as_ref().unwrap_or(&self.label.about));
            if has_cursor {
                // Screen readers follow the cursor as if it were the focus.
                describe(&response, |node| node.set_active_descendant(item.id.accesskit_id()));
            }
            if item.clicked() {
                clicked = Some(index);
            }
            draw(ui, &GridCell { index, rect: place, is_chosen, has_cursor, is_pointed_at: is_pointed_at(&item) });
        });

        if let Some(index) = clicked {
            cursor = index;
            response.request_focus();
        }
        if has_focus(&response) {
            ui.data_mut(|data| data.insert_temp(id, Cursor(cursor)));
        }
        let is_picked = (is_entered || clicked.is_some()) && cursor != self.chosen;
        if is_picked {
            ui.request_repaint();
        }
        GridResponse { response, picked: is_picked.then_some(cursor), confirmed: is_entered && !is_picked }
    }

    /// An option under the cursor isn't chosen yet, which the line says first.
    fn about(&self, ui: &Ui, words: &GridWords, cursor: usize) -> String {
        let about = words.about.as_deref().unwrap_or(&self.label.about);
        if cursor == self.chosen {
            return about.into();
        }
        text!("grid-to-choose", key = choosing_key(ui), about = about)
    }

    /// Calls `cell` with each option that is in view, and its place.
    fn lay_out(&self, ui: &mut Ui, rect: Rect, id: Id, cursor: usize, mut cell: impl FnMut(&Ui, usize, Rect)) {
        let height = self.count.div_ceil(self.columns) as f32 * (self.cell_height + self.gap) - self.gap;
        let mut cells = |ui: &mut Ui, whole: Rect| {
            let options = ui.new_child(UiBuilder::new().accessibility_parent(id));
            for index in 0..self.count {
                let place = self.place(whole, index);
                if options.clip_rect().intersects(place) {
                    cell(&options, index, place);
                }
            }
        };
        if height <= rect.height() + 1.0 {
            return cells(ui, rect);
        }
        ScrollArea::vertical().id_salt(self.label.id).auto_shrink(false).show(&mut within(ui, rect), |ui| {
            let whole = take_row(ui, height);
            // At other times the wheel may scroll the cursor away.
            if ui.data(|data| data.get_temp(id)) != Some(InView(cursor)) {
                ui.data_mut(|data| data.insert_temp(id, InView(cursor)));
                ui.scroll_to_rect(self.place(whole, cursor), None);
            }
            cells(ui, whole);
        });
    }

    fn place(&self, whole: Rect, index: usize) -> Rect {
        let step = vec2((whole.width() + self.gap) / self.columns as f32, self.cell_height + self.gap);
        let steps = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::from_min_size(whole.min + steps * step, step - vec2(self.gap, self.gap))
    }

    /// Returns where the cursor is now. At an edge, the arrow carries the focus on to whatever lies beyond.
    fn follow_keys(&self, ui: &Ui, id: Id) -> usize {
        let kept = ui.data_mut(|data| data.remove_temp::<Cursor>(id));
        if !ui.memory(|memory| memory.has_focus(id)) {
            return self.chosen;
        }
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));

        let last = self.count - 1;
        let cursor = kept.map_or(self.chosen, |Cursor(index)| index.min(last));
        let column = cursor % self.columns;
        let keys = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Home, Key::End];
        let way_out = match keys.into_iter().find(|&key| pressed(ui, key)) {
            Some(Key::ArrowLeft) if column > 0 => return cursor - 1,
            Some(Key::ArrowRight) if column + 1 < self.columns && cursor < last => return cursor + 1,
            Some(Key::ArrowUp) if cursor >= self.columns => return cursor - self.columns,
            Some(Key::ArrowDown) if cursor / self.columns < last / self.columns => {
                return last.min(cursor + self.columns);
            }
            Some(Key::Home) => return 0,
            Some(Key::End) => return last,
            Some(Key::ArrowLeft) => FocusDirection::Left,
            Some(Key::ArrowRight) => FocusDirection::Right,
            Some(Key::ArrowUp) => FocusDirection::Previous,
            Some(Key::ArrowDown) => FocusDirection::Next,
            _ => return cursor,
        };
        ui.memory_mut(|memory| memory.move_focus(way_out));
        cursor
    }
}

impl GridCell {
    /// The chosen option is a slab of the accent, and the one under the cursor has a ring of another colour.
    pub fn draw_background(&self, ui: &Ui) {
        let colours = theme::colours(ui);
        if self.is_chosen && self.has_cursor {
            return slab_with_cursor(ui, self.rect, colours.accent, self.index);
        }
        if self.is_chosen {
            return slab(ui, self.rect, RADIUS, colours.accent);
        }
        card(ui, self.rect);
        if self.has_cursor {
            ui.painter().rect_filled(self.rect, RADIUS, colours.selected());
            ring(ui, self.rect, self.index, colours.text);
        } else if self.is_pointed_at {
            ui.painter().rect_filled(self.rect.shrink(THIN_LINE), RADIUS, colours.hovered());
        }
    }
}

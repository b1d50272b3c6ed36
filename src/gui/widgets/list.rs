//! A list with one row chosen. Only the rows in view are drawn, so any length scrolls smoothly.

use super::{card, focus_ring, focused, interact, line, pressed, within};
use crate::gui::theme::{self, BODY, GAP, RADIUS, SMALL};
use eframe::egui::{self, Align2, EventFilter, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

pub struct List<'a> {
    pub name: &'a str,
    pub length: usize,
    pub row_height: f32,
    pub chosen: &'a mut usize,
}

pub struct Listed {
    pub response: Response,
    /// Whether the chosen row was entered or double-clicked.
    pub opened: bool,
}

impl List<'_> {
    /// Rows of a title over a quiet line.
    pub fn show_titles(self, ui: &mut Ui, rect: Rect, row: impl Fn(usize) -> (String, String)) -> Listed {
        let colours = theme::colours(ui.ctx());
        self.show(ui, rect, |ui, index, rect| {
            let ((title, about), middle) = (row(index), rect.center().y + 1.5);
            line(ui.painter(), rect.with_max_y(middle), Align2::LEFT_BOTTOM, &title, theme::bold(BODY), colours.text);
            line(ui.painter(), rect.with_min_y(middle), Align2::LEFT_TOP, &about, theme::regular(SMALL), colours.quiet);
            format!("{title}. {about}")
        })
    }

    /// `row` draws one, and returns it in words.
    pub fn show(mut self, ui: &mut Ui, rect: Rect, mut row: impl FnMut(&Ui, usize, Rect) -> String) -> Listed {
        let (colours, old) = (theme::colours(ui.ctx()), *self.chosen);
        let mut response = interact(ui, rect, ui.scope_id().with(self.name), Sense::click());
        let mut opened = response.clicked() && !response.clicked_by(egui::PointerButton::Primary) && self.length > 0;
        self.follow_keys(ui, &response);
        card(ui, rect);
        let (inner, mut spoken) = (rect.shrink(4.0), String::new());
        let mut area = egui::ScrollArea::vertical().id_salt(self.name).auto_shrink(false);
        // A choice made from outside, or by the keys, is brought into view.
        let (shown, offset) = ui.data(|data| data.get_temp(response.id)).unwrap_or((None, 0.0));
        if shown != Some(*self.chosen) {
            let top = *self.chosen as f32 * self.row_height;
            area = area.vertical_scroll_offset(f32::min(offset, top).max(top + self.row_height - inner.height()));
        }
        let mut ui = within(ui, inner);
        ui.spacing_mut().item_spacing.y = 0.0;
        let scrolled = area.show_rows(&mut ui, self.row_height, self.length, |ui, rows| {
            for index in rows {
                let (rect, item) = ui.allocate_exact_size(vec2(ui.available_width(), self.row_height), Sense::CLICK);
                if item.clicked() {
                    *self.chosen = index;
                    opened |= item.double_clicked();
                    response.request_focus();
                }
                if index == *self.chosen || item.hovered() {
                    let fill = if index == *self.chosen { colours.accent.gamma_multiply(0.2) } else { colours.raised };
                    ui.painter().rect_filled(rect, RADIUS - 2.0, fill);
                }
                let words = row(ui, index, rect.shrink2(vec2(1.25 * GAP, 0.0)));
                item.widget_info(|| WidgetInfo::selected(Role::ListItem, true, index == *self.chosen, &words));
                if index == *self.chosen {
                    spoken = words;
                    if focused(&response) {
                        focus_ring(ui, rect);
                    }
                }
            }
        });
        ui.data_mut(|data| data.insert_temp(response.id, (Some(*self.chosen), scrolled.state.clamped_offset().y)));
        if *self.chosen != old {
            response.mark_changed();
            ui.ctx().request_repaint();
        }
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(spoken.clone()),
            ..WidgetInfo::labeled(Role::List, true, self.name)
        });
        Listed { response, opened }
    }

    fn follow_keys(&mut self, ui: &Ui, response: &Response) {
        let (last, old) = (self.length.saturating_sub(1), *self.chosen);
        let page = (response.rect.height() / self.row_height) as isize;
        let moves = [
            (Key::ArrowUp, -1),
            (Key::ArrowDown, 1),
            (Key::PageUp, -page),
            (Key::PageDown, page),
            (Key::Home, isize::MIN),
            (Key::End, isize::MAX),
        ];
        let steps =
            moves.into_iter().find(|&(key, _)| focused(response) && pressed(ui, key)).map_or(0, |(_, steps)| steps);
        *self.chosen = old.saturating_add_signed(steps).min(last);
        if focused(response) {
            let filter = EventFilter { vertical_arrows: true, ..EventFilter::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        }
        // At either end the arrow carries on to whatever lies beyond.
        if steps.unsigned_abs() == 1 && *self.chosen == old {
            let direction = if steps < 0 { egui::FocusDirection::Up } else { egui::FocusDirection::Down };
            ui.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

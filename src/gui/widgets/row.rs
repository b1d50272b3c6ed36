//! A setting as one row: its name on the left and its value on the right. Left and right change it.

use super::{explain, figure, focused, interact, line, plate, sideways, stepped, strip};
use crate::gui::theme::{self, BODY, GAP, ROW_HEIGHT, SMALL};
use crate::reading::Within;
use eframe::egui::{self, Align2, EventFilter, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use std::ops::RangeInclusive;

pub struct Row<'a> {
    label: &'a str,
    about: &'a str,
}

impl<'a> Row<'a> {
    /// `about` shows at the foot of the page while the row is in hand.
    pub fn new(label: &'a str, about: &'a str) -> Self {
        Self { label, about }
    }

    /// Draws the plate and the name, and returns the space for the value.
    pub fn open(&self, ui: &mut Ui, sense: Sense) -> (Response, Rect) {
        let rect = strip(ui, ROW_HEIGHT);
        follow_reading_order(ui, ui.scope_id().with(self.label));
        let response = interact(ui, rect, ui.scope_id().with(self.label), sense);
        plate(ui, &response);
        explain(&response, self.about);
        let inner = rect.shrink2(vec2(1.75 * GAP, 0.0));
        let name = line(
            ui.painter(),
            inner,
            Align2::LEFT_CENTER,
            self.label,
            theme::regular(BODY),
            theme::colours(ui.ctx()).text,
        );
        (response, inner.with_min_x((name.right() + GAP).max(inner.right() - (inner.width() * 0.62).min(280.0))))
    }

    pub fn toggle(self, ui: &mut Ui, on: &mut bool) -> Response {
        let ((mut response, space), colours) = (self.open(ui, Sense::click()), theme::colours(ui.ctx()));
        if response.clicked() || sideways(ui, &response) != 0 {
            *on ^= true;
            response.mark_changed();
        }
        let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(38.0, 20.0), space);
        let gone = ui.ctx().animate_bool(response.id, *on);
        let knob = pos2(egui::lerp(track.left() + 10.0..=track.right() - 10.0, gone), track.center().y);
        ui.painter().rect_filled(track, 10.0, colours.line.lerp_to_gamma(colours.accent, gone));
        ui.painter().circle_filled(knob, 7.0, if *on { colours.on_accent } else { colours.quiet });
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, self.label));
        response
    }

    /// Steps through `options`. A value that isn't among them shows as "Custom" until it is changed.
    pub fn choice<T: Clone + PartialEq>(
        self,
        ui: &mut Ui,
        value: &mut T,
        options: &[(T, impl AsRef<str>)],
    ) -> Response {
        let ((mut response, space), colours) = (self.open(ui, Sense::click()), theme::colours(ui.ctx()));
        let back = space.with_max_x(space.left() + space.width() / 3.0);
        let click = if response.interact_pointer_pos().is_some_and(|at| back.contains(at)) { -1 } else { 1 };
        let steps = sideways(ui, &response) + if response.clicked() { click } else { 0 };
        let mut index = options.iter().position(|(option, _)| option == value);
        if steps != 0 && !options.is_empty() {
            let next = index.map_or(0, |index| stepped(index, steps, options.len()));
            (*value, index) = (options[next].0.clone(), Some(next));
            response.mark_changed();
        }
        let (text, painter) = (index.map_or("Custom", |index| options[index].1.as_ref()), ui.painter());
        let arrows = if focused(&response) { colours.accent } else { colours.quiet };
        for (align, arrow) in [(Align2::LEFT_CENTER, "‹"), (Align2::RIGHT_CENTER, "›")] {
            line(painter, space.translate(vec2(0.0, -1.5)), align, arrow, theme::bold(BODY + 4.0), arrows);
        }
        line(
            painter,
            space.shrink2(vec2(1.5 * GAP, 0.0)),
            Align2::CENTER_CENTER,
            text,
            theme::bold(BODY - 1.0),
            colours.text,
        );
        let info = || WidgetInfo {
            current_text_value: Some(text.into()),
            ..WidgetInfo::labeled(Role::ComboBox, true, self.label)
        };
        response.widget_info(info);
        response
    }

    /// The keys move it by `step`, or by one with Shift. A value from a file may lie beyond the track.
    pub fn slider(
        self,
        ui: &mut Ui,
        value: &mut u32,
        range: RangeInclusive<u32>,
        step: u32,
        text: impl Fn(u32) -> String,
    ) -> Response {
        let ((mut response, space), colours) = (self.open(ui, Sense::click_and_drag()), theme::colours(ui.ctx()));
        let track = Rect::from_x_y_ranges(
            space.left() + GAP..=space.right() - 72.0,
            space.center().y - 2.0..=space.center().y + 2.0,
        );
        let (old, ends) = (*value, *range.start() as f32..=*range.end() as f32);
        let step = if ui.input(|input| input.modifiers.shift) { 1 } else { step };
        let grabbed =
            ui.input(|input| input.pointer.press_origin()).is_some_and(|at| track.x_range().expand(GAP).contains(at.x));
        let wanted = match (sideways(ui, &response), response.interact_pointer_pos().filter(|_| grabbed)) {
            (_, Some(at)) => {
                Some((egui::remap_clamp(at.x, track.x_range(), ends.clone()) / step as f32).round() as u32 * step)
            }
            (1, _) => Some((old / step + 1) * step),
            (-1, _) => Some(old.div_ceil(step).saturating_sub(1) * step),
            _ => None,
        };
        *value = wanted.map_or(old, |wanted| wanted.clamp(*range.start(), *range.end()));
        if *value != old {
            response.mark_changed();
        }
        let (knob, painter) = (egui::remap_clamp(*value as f32, ends, track.x_range()), ui.painter());
        painter.rect_filled(track, 2.0, colours.line);
        painter.rect_filled(track.with_max_x(knob), 2.0, colours.accent);
        painter.circle_filled(pos2(knob, track.center().y), 7.0, colours.accent);
        figure(
            painter,
            space.right_center(),
            Align2::RIGHT_CENTER,
            &text(*value),
            theme::bold(SMALL + 1.0),
            colours.text,
        );
        response.widget_info(|| WidgetInfo::slider(true, (*value).into(), self.label));
        response
    }

    /// A slider up to `most`, or to the end of the number's own range.
    pub fn number<const MIN: u32, const MAX: u32>(
        self,
        ui: &mut Ui,
        value: &mut Within<MIN, MAX>,
        [most, step]: [u32; 2],
        unit: &str,
    ) -> Response {
        let mut number = value.get();
        let response = self.slider(ui, &mut number, MIN..=most.min(MAX), step, |number| format!("{number}{unit}"));
        *value = Within::new(number);
        response
    }

    pub fn text(self, ui: &mut Ui, text: &mut String, longest: usize) -> Response {
        let (row, space) = self.open(ui, Sense::CLICK);
        self.edit(ui, &row, space.with_min_x(space.left().min(row.rect.left() + 120.0)), text, longest)
    }

    /// Text across the whole row. The name is only for screen readers.
    pub fn field(self, ui: &mut Ui, text: &mut String, longest: usize) -> Response {
        let (row, _) = Row::new("", "").open(ui, Sense::CLICK);
        self.edit(ui, &row, row.rect.shrink2(vec2(1.75 * GAP, 0.0)), text, longest)
    }

    fn edit(&self, ui: &mut Ui, row: &Response, space: Rect, text: &mut String, longest: usize) -> Response {
        let colours = theme::colours(ui.ctx());
        let edit = egui::TextEdit::singleline(text)
            .id(row.id.with("text"))
            .char_limit(longest)
            .font(theme::bold(BODY - 1.0))
            .frame(egui::Frame::NONE)
            .align(Align2::LEFT_CENTER)
            .event_filter(EventFilter { horizontal_arrows: true, ..EventFilter::default() });
        let field = Rect::from_center_size(space.center(), vec2(space.width(), 28.0));
        ui.painter().rect_filled(field.expand2(Vec2::X * GAP), 5.0, colours.background);
        row.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.label));
        follow_reading_order(ui, row.id.with("text"));
        let response = ui.place(field, edit).labelled_by(row.id);
        if row.clicked() {
            response.request_focus();
        }
        if focused(&response) {
            super::focus_ring(ui, row.rect);
        }
        explain(&response, self.about);
        response
    }
}

/// A row keeps left and right for itself, so up and down must also reach what lies beside it.
fn follow_reading_order(ui: &Ui, id: egui::Id) {
    for (key, direction) in
        [(egui::Key::ArrowDown, egui::FocusDirection::Next), (egui::Key::ArrowUp, egui::FocusDirection::Previous)]
    {
        if ui.memory(|memory| memory.has_focus(id)) && super::pressed(ui, key) {
            ui.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

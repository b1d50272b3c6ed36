//! A setting as one row: its name on the left and its value on the right. Left and right change it.

use super::focus::follow_reading_order;
use super::{Text, explain, has_focus, interact, plate, sideways, speak_value, take_row, wrap_index};
use crate::gui::theme::{self, Font, GAP, KNOB_RADIUS, PADDING, ROW_HEIGHT};
use crate::gui::words::{Label, text};
use eframe::egui::{Align2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, lerp, pos2, vec2};

const SWITCH: Vec2 = vec2(38.0, 20.0);
/// The share of a row that its value keeps however long the name is, so that values line up.
const VALUE_SHARE: f32 = 0.52;
const WIDEST_VALUE: f32 = 280.0;

pub struct Row {
    pub(super) label: Label,
}

/// A row whose plate and name have been drawn.
pub struct OpenRow {
    pub response: Response,
    /// All the space to the right of the name.
    pub rest: Rect,
    /// The part of it in which values line up from row to row.
    pub value: Rect,
}

impl Row {
    /// The label's `about` shows at the foot of the page while the row is in hand.
    pub fn new(label: Label) -> Self {
        Self { label }
    }

    /// Draws the plate and the name. Given the row's inner width, `kept_for_value` says what the value needs.
    pub fn open(&self, ui: &mut Ui, sense: Sense, kept_for_value: impl FnOnce(f32) -> f32) -> OpenRow {
        let rect = take_row(ui, ROW_HEIGHT);
        let id = ui.scope_id().with(self.label.id);
        follow_reading_order(ui, id);
        let response = interact(ui, rect, id, sense);
        plate(ui, &response);
        explain(&response, &self.label.about);

        let inner = rect.shrink2(vec2(PADDING, 0.0));
        let name_space = inner.with_max_x(inner.right() - kept_for_value(inner.width()) - GAP);
        let name = Text::paragraph(&self.label.text, Font::BODY).draw(ui, name_space.shrink2(vec2(0.0, 2.0)));
        let rest = inner.with_min_x(name.right() + GAP);
        let value_width = (inner.width() * VALUE_SHARE).min(WIDEST_VALUE).min(rest.width());
        OpenRow { response, rest, value: rest.with_min_x(rest.right() - value_width) }
    }

    pub(super) fn open_for_value(&self, ui: &mut Ui, sense: Sense) -> OpenRow {
        self.open(ui, sense, |width| width * VALUE_SHARE)
    }

    pub fn toggle(self, ui: &mut Ui, on: &mut bool) -> Response {
        let OpenRow { mut response, rest, .. } = self.open(ui, Sense::click(), |_| SWITCH.x);
        if response.clicked() || sideways(ui, &response) != 0 {
            *on = !*on;
            response.mark_changed();
        }
        let colours = theme::colours(ui);
        let track = Align2::RIGHT_CENTER.align_size_within_rect(SWITCH, rest);
        let end_radius = SWITCH.y / 2.0;
        let travel = ui.animate_bool(response.id, *on);
        let knob = pos2(lerp(track.x_range().shrink(end_radius), travel), track.center().y);
        ui.painter().rect_filled(track, end_radius, colours.line.lerp_to_gamma(colours.accent, travel));
        ui.painter().circle_filled(knob, KNOB_RADIUS, if *on { colours.on_accent } else { colours.quiet });
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, &self.label.text));
        response
    }

    /// Steps through `options`. A value that isn't among them shows as custom until it is changed.
    pub fn choice<T: Clone + PartialEq>(self, ui: &mut Ui, value: &mut T, options: &[(T, String)]) -> Response {
        self.step_through(ui, value, options, wrap_index)
    }

    /// As [`Self::choice`], for options from least to most. Asking for less than the least must not give the most.
    pub fn scale<T: Clone + PartialEq>(self, ui: &mut Ui, value: &mut T, options: &[(T, String)]) -> Response {
        self.step_through(ui, value, options, |index, steps, count| {
            index.saturating_add_signed(steps as isize).min(count - 1)
        })
    }

    /// `stepped` takes an index, the steps and the count of options.
    fn step_through<T: Clone + PartialEq>(
        self,
        ui: &mut Ui,
        value: &mut T,
        options: &[(T, String)],
        stepped: fn(usize, i32, usize) -> usize,
    ) -> Response {
        let OpenRow { mut response, value: space, .. } = self.open_for_value(ui, Sense::click());
        let steps = sideways(ui, &response) + steps_by_click(&response, space);
        let mut index = options.iter().position(|(option, _)| option == value);
        if steps != 0 && !options.is_empty() {
            let next = index.map_or(0, |index| stepped(index, steps, options.len()));
            (*value, _) = options[next].clone();
            index = Some(next);
            response.mark_changed();
        }
        let shown = match index.map(|index| &options[index]) {
            Some((_, name)) => name.clone(),
            None => text!("choice-custom"),
        };

        let colours = theme::colours(ui);
        let arrows = if has_focus(&response) { colours.text } else { colours.quiet };
        // These two glyphs sit low on their line.
        let arrow_space = space.translate(vec2(0.0, -1.5));
        Text::line("‹", Font::STAT).colour(arrows).draw(ui, arrow_space);
        Text::line("›", Font::STAT).align(Align2::RIGHT_CENTER).colour(arrows).draw(ui, arrow_space);
        Text::paragraph(&shown, Font::VALUE).centred().draw(ui, space.shrink2(vec2(PADDING, 2.0)));
        speak_value(&response, Role::ComboBox, &self.label.text, &shown);
        response
    }
}

/// A click on the value's left third goes back. Any other click, or Enter, goes on.
fn steps_by_click(response: &Response, space: Rect) -> i32 {
    let (back, _) = space.split_left_right_at_fraction(1.0 / 3.0);
    match response.interact_pointer_pos() {
        _ if !response.clicked() => 0,
        Some(at) if back.contains(at) => -1,
        _ => 1,
    }
}

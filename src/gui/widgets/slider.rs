//! Rows whose value is a number on a track.

use super::row::OpenRow;
use super::{Row, Text, sideways};
use crate::gui::theme::{self, Font, GAP, KNOB_RADIUS, THICK_LINE};
use crate::gui::words::{grouped, text};
use crate::reading::Within;
use eframe::egui::{Align2, Rangef, Rect, Response, Sense, Ui, WidgetInfo, pos2, remap_clamp};
use std::ops::RangeInclusive;

/// Kept for the figure, to the right of the track.
const FIGURE_WIDTH: f32 = 58.0;

/// The numbers that a slider offers. A value from a file may lie beyond them.
pub struct Track {
    pub range: RangeInclusive<u32>,
    /// What a key moves it by. With Shift it moves by one.
    pub step: u32,
}

#[derive(Clone, Copy)]
pub enum Unit {
    None,
    Percent,
    Milliseconds,
    FramesASecond,
}

impl Unit {
    pub fn of(self, number: u32) -> String {
        match self {
            Self::None => grouped(number),
            Self::Percent => text!("percent", number = number),
            Self::Milliseconds => text!("milliseconds", number = number),
            Self::FramesASecond => text!("frames-a-second", number = number),
        }
    }
}

impl Row {
    pub fn number<const MIN: u32, const MAX: u32>(
        self,
        ui: &mut Ui,
        value: &mut Within<MIN, MAX>,
        track: Track,
        unit: Unit,
    ) -> Response {
        let mut number = value.get();
        let response = self.slider(ui, &mut number, track, |number| unit.of(number));
        *value = Within::new(number);
        response
    }

    pub fn slider(self, ui: &mut Ui, value: &mut u32, track: Track, in_words: impl Fn(u32) -> String) -> Response {
        let OpenRow { mut response, value: space, .. } = self.open_for_value(ui, Sense::click_and_drag());
        let (bar, figure) = space.split_left_right_at_x(space.right() - FIGURE_WIDTH);
        let bar = Rect::from_x_y_ranges(
            bar.left() + GAP..=bar.right() - KNOB_RADIUS - GAP,
            Rangef::point(bar.center().y).expand(THICK_LINE),
        );
        if let Some(wanted) = track.wanted(ui, &response, bar, *value)
            && wanted != *value
        {
            *value = wanted;
            response.mark_changed();
        }

        let colours = theme::colours(ui);
        let knob = remap_clamp(*value as f32, track.ends(), bar.x_range());
        ui.painter().rect_filled(bar, THICK_LINE, colours.line);
        ui.painter().rect_filled(bar.with_max_x(knob), THICK_LINE, colours.accent);
        ui.painter().circle_filled(pos2(knob, bar.center().y), KNOB_RADIUS, colours.accent);
        Text::figure(&in_words(*value), Font::TAB).align(Align2::RIGHT_CENTER).draw(ui, figure);
        response.widget_info(|| WidgetInfo::slider(true, (*value).into(), &self.label.text));
        response
    }
}

impl Track {
    pub fn new(range: RangeInclusive<u32>, step: u32) -> Self {
        Self { range, step }
    }

    fn ends(&self) -> RangeInclusive<f32> {
        *self.range.start() as f32..=*self.range.end() as f32
    }

    /// Where the pointer or the keys put it in this frame, if they do.
    fn wanted(&self, ui: &Ui, response: &Response, bar: Rect, value: u32) -> Option<u32> {
        let step = if ui.input(|input| input.modifiers.shift) { 1 } else { self.step };
        let press = ui.input(|input| input.pointer.press_origin());
        let is_grabbed = press.is_some_and(|at| bar.x_range().expand(GAP).contains(at.x));
        let steps = match (response.interact_pointer_pos(), sideways(ui, response)) {
            (Some(at), _) if is_grabbed => (remap_clamp(at.x, bar.x_range(), self.ends()) / step as f32).round() as u32,
            (_, 1) => value / step + 1,
            (_, -1) => value.div_ceil(step).saturating_sub(1),
            _ => return None,
        };
        Some((steps * step).clamp(*self.range.start(), *self.range.end()))
    }
}

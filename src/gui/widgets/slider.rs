//! Rows whose value is a number on a track. It can be typed too.

use super::row::OpenRow;
use super::typed_figure::{TypedFigure, Typing};
use super::{Row, Text, Unit, describe, explain, has_focus, pressed, sideways, speak_value};
use crate::gui::input::uses_pad;
use crate::gui::theme::{self, Font, GAP, HALF_GAP, KNOB_RADIUS, THICK_LINE};
use crate::gui::words::text;
use crate::reading::Within;
use eframe::egui::accesskit::Action;
use eframe::egui::{Align2, Id, Key, Rangef, Rect, Response, Role, Sense, Ui, pos2, remap_clamp, vec2};
use std::ops::RangeInclusive;

/// Kept for the figure, to the right of the track.
const FIGURE_WIDTH: f32 = 58.0;
const TYPING_WIDTH: f32 = 110.0;

/// The numbers that a slider offers.
pub struct Track {
    range: RangeInclusive<u32>,
    /// What a key moves it by. With Shift it moves by one.
    step: f32,
    /// A number that is typed, or that comes from a file, may lie beyond the range as far as this.
    limits: RangeInclusive<u32>,
    /// What the end of the range is called, if it is not a number like the others.
    end_name: Option<String>,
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
        let response = self.slider(ui, &mut number, Track { limits: MIN..=MAX, ..track }, unit);
        *value = Within::new(number);
        response
    }

    pub fn slider(self, ui: &mut Ui, value: &mut u32, track: Track, unit: Unit) -> Response {
        let OpenRow { mut response, value: space, .. } = self.open_for_value(ui, Sense::click_and_drag());
        let (bar, figure) = space.split_left_right_at_x(space.right() - FIGURE_WIDTH);
        let bar = Rect::from_x_y_ranges(
            bar.left() + GAP..=bar.right() - KNOB_RADIUS - GAP,
            Rangef::point(bar.center().y).expand(THICK_LINE),
        );
        if has_focus(&response) {
            ui.data_mut(|data| data.insert_temp(Id::NULL, LastSlider(response.id)));
        }
        let mut wanted = track.moved_to(ui, &response, bar, *value);
        let typing = match TypedFigure::follow(ui, &response, asks_to_type(ui, &response, figure)) {
            Typing::Going(typed) if wanted.is_none() => Some(typed),
            Typing::Done(text) if !text.trim().is_empty() => {
                wanted = track.read(&text, unit);
                (wanted.is_none() && has_focus(&response)).then_some(TypedFigure { text, was_refused: true })
            }
            _ => None,
        };
        if let Some(wanted) = wanted
            && wanted != *value
        {
            *value = wanted;
            response.mark_changed();
        }

        let in_words = track.in_words(*value, unit);
        if let Some(typed) = typing {
            typed.draw(ui, space.with_min_x(space.right() - TYPING_WIDTH).shrink2(vec2(0.0, HALF_GAP + THICK_LINE)));
            explain(&response, &track.how_to_type(unit));
            typed.keep(ui, &response);
        } else {
            track.draw(ui, bar, *value);
            Text::figure(&in_words, Font::TAB).align(Align2::RIGHT_CENTER).draw(ui, figure);
        }
        speak_value(&response, Role::Slider, &self.label.text, &in_words);
        describe_range(&response, *value, &track.range, track.step.into());
        response
    }
}

/// The one that had the focus last.
#[derive(Clone, Copy)]
struct LastSlider(Id);

pub fn a_slider_has_focus(ui: &Ui) -> bool {
    let last = ui.data(|data| data.get_temp(Id::NULL));
    last.is_some_and(|LastSlider(id)| ui.memory(|memory| memory.has_focus(id)))
}

/// A click on the figure, or Enter. Someone with a pad has nothing to type with.
fn asks_to_type(ui: &Ui, row: &Response, figure: Rect) -> bool {
    match row.interact_pointer_pos() {
        Some(pointer) => row.clicked() && pointer.x >= figure.left(),
        None => ui.input(|input| input.key_pressed(Key::Enter)) && row.clicked() && !uses_pad(ui),
    }
}

/// Gives screen readers a slider's numbers, and lets them move it.
pub fn describe_range(response: &Response, value: u32, range: &RangeInclusive<u32>, step: f64) {
    describe(response, |node| {
        node.set_numeric_value(value.into());
        node.set_min_numeric_value(value.min(*range.start()).into());
        node.set_max_numeric_value(value.max(*range.end()).into());
        node.set_numeric_value_step(step);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });
}

/// As [`sideways`], with the steps that a screen reader asks for.
pub fn slider_steps(ui: &Ui, response: &Response) -> i32 {
    let is_asked = |action| i32::from(ui.input(|input| input.has_accesskit_action_request(response.id, action)));
    sideways(ui, response) + is_asked(Action::Increment) - is_asked(Action::Decrement)
}

impl Track {
    pub fn new(range: RangeInclusive<u32>, step: u16) -> Self {
        Self::in_steps_of(range, step.into())
    }

    /// Each stop is the whole number nearest to a multiple of the step.
    pub fn in_steps_of(range: RangeInclusive<u32>, step: f32) -> Self {
        Self { limits: range.clone(), range, step, end_name: None }
    }

    pub fn ending_in(self, name: String) -> Self {
        Self { end_name: Some(name), ..self }
    }

    fn ends(&self) -> RangeInclusive<f32> {
        *self.range.start() as f32..=*self.range.end() as f32
    }

    fn in_words(&self, value: u32, unit: Unit) -> String {
        match &self.end_name {
            Some(name) if value == *self.range.end() => name.clone(),
            _ => unit.of(value),
        }
    }

    /// An end with a name can be typed as that, or as the "inf" that other games show.
    fn read(&self, typed: &str, unit: Unit) -> Option<u32> {
        let word = typed.trim().to_lowercase();
        match &self.end_name {
            Some(name) if word == "inf" || name.to_lowercase().starts_with(&word) => Some(*self.range.end()),
            _ => unit.read(typed).filter(|number| self.limits.contains(number)),
        }
    }

    fn how_to_type(&self, unit: Unit) -> String {
        let least = self.in_words(*self.limits.start(), unit);
        let most = self.in_words(*self.limits.end(), unit);
        if unit.is_time() {
            text!("type-a-time", least = least, most = most)
        } else {
            text!("type-a-number", least = least, most = most)
        }
    }

    fn draw(&self, ui: &Ui, bar: Rect, value: u32) {
        let colours = theme::colours(ui);
        let knob = remap_clamp(value as f32, self.ends(), bar.x_range());
        ui.painter().rect_filled(bar, THICK_LINE, colours.line);
        ui.painter().rect_filled(bar.with_max_x(knob), THICK_LINE, colours.accent);
        ui.painter().circle_filled(pos2(knob, bar.center().y), KNOB_RADIUS, colours.accent);
    }

    /// Where the pointer or the keys put it in this frame, if they do.
    fn moved_to(&self, ui: &Ui, response: &Response, bar: Rect, value: u32) -> Option<u32> {
        let step = if ui.input(|input| input.modifiers.shift) { 1.0 } else { self.step };
        for (key, end) in [(Key::Home, self.range.start()), (Key::End, self.range.end())] {
            if has_focus(response) && pressed(ui, key) {
                return Some(*end);
            }
        }
        let press = ui.input(|input| input.pointer.press_origin()).or(response.interact_pointer_pos());
        let is_grabbed = press.is_some_and(|at| bar.x_range().expand(GAP).contains(at.x));
        // The value may have been rounded from its stop by up to a half.
        let steps = match (response.interact_pointer_pos(), slider_steps(ui, response)) {
            (Some(at), _) if is_grabbed => (remap_clamp(at.x, bar.x_range(), self.ends()) / step).round(),
            (_, 1) if value < *self.range.end() => ((value as f32 + 0.5) / step).floor() + 1.0,
            (_, -1) => ((value as f32 - 0.5) / step).ceil() - 1.0,
            _ => return None,
        };
        Some(((steps * step).round() as u32).clamp(*self.range.start(), *self.range.end()))
    }
}

//! The bar that shows where in the game a replay is, with a mark for each clear.

use super::transport::Transport;
use crate::gui::theme::{self, Font, GAP, KNOB_RADIUS, MEDIUM_LINE, PADDING};
use crate::gui::widgets::{
    Text, card, describe_range, explain, first_focus, focus_ring, has_focus, interact, slider_steps, speak_value,
};
use crate::gui::words::label;
use crate::replay::Playback;
use crate::rules::{Millis, Spin, Ticks};
use eframe::egui::{Align2, Rangef, Rect, Response, Role, Sense, Ui, pos2, remap_clamp, vec2};

pub const HEIGHT: f32 = 34.0;
/// The bar runs this far under the middle, to leave room for the marks.
const BAR_DROP: f32 = 4.0;
const MARK_WIDTH: f32 = 2.0;
const MARK_GAP: f32 = 3.0;
const MARK_BASE_HEIGHT: f32 = 2.0;
const MARK_HEIGHT_A_ROW: f32 = 2.5;

/// Where the ticks of a game lie on the screen.
struct Track {
    x_range: Rangef,
    y: f32,
    end: f64,
}

impl Track {
    fn x_of(&self, tick: Ticks) -> f32 {
        self.x_range.min + self.x_range.span() * (tick.0 as f64 / self.end) as f32
    }

    fn tick_at(&self, x: f32) -> Ticks {
        Ticks((f64::from(remap_clamp(x, self.x_range, 0.0..=1.0)) * self.end) as u64)
    }
}

pub fn show(ui: &Ui, space: Rect, transport: &mut Transport) {
    let label = label!("timeline");
    let response = interact(ui, space, ui.scope_id().with(label.id), Sense::click_and_drag());
    first_focus(&response);
    explain(&response, &label.about);

    // The whole length is the wider of the two times, so the track stays put as the other grows.
    let length = format!("{:.0}", transport.playback().replay().summary.time_ms);
    let length = Text::figure(&length, Font::CAPTION);
    let inner = space.shrink2(vec2(PADDING, 0.0));
    let track = Track {
        x_range: inner.x_range().shrink(length.width(ui) + KNOB_RADIUS + GAP),
        y: space.center().y + BAR_DROP,
        end: transport.playback().end().0.max(1) as f64,
    };
    follow_input(ui, &response, &track, transport);

    let colours = theme::colours(ui);
    let knob = track.x_of(transport.now());
    let bar = Rect::from_x_y_ranges(track.x_range, Rangef::point(track.y).expand(MEDIUM_LINE));
    card(ui, space);
    ui.painter().rect_filled(bar, MEDIUM_LINE, colours.line);
    ui.painter().rect_filled(bar.with_max_x(knob), MEDIUM_LINE, colours.accent);
    draw_clears(ui, &track, transport.playback());
    ui.painter().circle_filled(pos2(knob, track.y), KNOB_RADIUS, colours.accent);

    let time = transport.playback().round().time();
    Text::figure(&format!("{time:.0}"), Font::CAPTION).colour(colours.quiet).draw(ui, inner);
    length.align(Align2::RIGHT_CENTER).colour(colours.quiet).draw(ui, inner);
    if has_focus(&response) {
        focus_ring(ui, space);
    }
    // Screen readers get whole seconds, or they would be told of a change in every frame.
    let seconds = |time: Millis| (time.0 / 1000) as u32;
    speak_value(&response, Role::Slider, &label.text, &format!("{time:.0}"));
    describe_range(&response, seconds(time), &(0..=seconds(transport.playback().replay().summary.time_ms)), 1.0);
}

fn follow_input(ui: &Ui, response: &Response, track: &Track, transport: &mut Transport) {
    match (response.interact_pointer_pos(), slider_steps(ui, response)) {
        (Some(pointer), _) => transport.seek(track.tick_at(pointer.x)),
        (None, 1) => transport.step_on(),
        (None, -1) => transport.step_back(),
        (None, _) if response.clicked() => transport.toggle(),
        (None, _) => {}
    }
}

/// Taller for more rows, and green for quads and spins.
fn draw_clears(ui: &Ui, track: &Track, playback: &Playback) {
    let colours = theme::colours(ui);
    // A long game has far more clears than pixels, so a mark is left out where one of its colour stands already.
    let mut plain_drawn_to = 0.0;
    let mut big_drawn_to = 0.0;
    for placed in playback.replay().log.placements_of(playback.seat()).filter(|placed| placed.rows > 0) {
        let is_big = placed.rows >= 4 || placed.spin != Spin::None;
        let (drawn_to, colour) =
            if is_big { (&mut big_drawn_to, colours.good) } else { (&mut plain_drawn_to, colours.quiet) };
        let x = track.x_of(placed.tick);
        if x >= *drawn_to {
            *drawn_to = x + MARK_WIDTH;
            let height = MARK_BASE_HEIGHT + MARK_HEIGHT_A_ROW * placed.rows.min(4) as f32;
            let mark = Align2::CENTER_BOTTOM.anchor_size(pos2(x, track.y - MARK_GAP), vec2(MARK_WIDTH, height));
            ui.painter().rect_filled(mark, 0.0, colour);
        }
    }
}

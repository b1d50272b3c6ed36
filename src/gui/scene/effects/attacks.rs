//! An attack flies from the rows that made it to the gauge that it fills.

use super::Effects;
use super::clears::middle_of;
use crate::gui::scene::{Canvas, Finish, Grid};
use crate::gui::theme::{Paint, Role};
use eframe::egui::{Pos2, Rect, Vec2, lerp, vec2};
use std::time::Instant;

const FLIGHT_SECONDS: f32 = 0.45;
const BURST_SECONDS: f32 = 0.28;
/// Without glow it is a plain ball, of this share of the light's size.
const PLAIN_SIZE: f32 = 0.25;
const TAIL: usize = 30;
/// As a share of the flight.
const TAIL_LENGTH: f32 = 0.55;
/// The height of its arc, as a share of the distance.
const ARC: f32 = 0.45;

/// Those that `effects` has seen leave the well at `from`.
pub fn draw_attacks(canvas: &mut Canvas, effects: &Effects, from: Grid, to: Grid, paint: &Paint, now: Instant) {
    if !paint.moves() {
        return;
    }
    for recent in effects.locks.iter().filter(|recent| recent.what.lock.sent.rows() > 0) {
        let Some(gone) = recent.gone(now, FLIGHT_SECONDS + BURST_SECONDS) else { continue };
        let lock = &recent.what.lock;
        let middle = middle_of(lock);
        let start = from.point(middle.x, middle.y);
        let near_wall = if start.x < to.rect.center().x { -0.25 } else { f32::from(to.columns) + 0.25 };
        let end = to.point(near_wall, (lock.sent.rows() as f32).min(to.rows.into()) / 2.0);
        let size = from.cell * (1.0 + 0.8 * (lock.sent.rows() as f32).sqrt());
        let colour = paint.block(lock.block, Role::Active);
        let ball = |centre: Pos2, share: f32| Rect::from_center_size(centre, Vec2::splat(size * share));

        let flown = gone * (FLIGHT_SECONDS + BURST_SECONDS) / FLIGHT_SECONDS;
        if !paint.glows() {
            if flown < 1.0 {
                canvas.add(ball(along(start, end, flown), PLAIN_SIZE), paint.alarm(), Finish::rounded(size));
            }
            continue;
        }
        for index in (0..TAIL).rev() {
            let behind = index as f32 / TAIL as f32;
            let share = flown - behind * TAIL_LENGTH;
            if (0.0..1.0).contains(&share) {
                let warmed = colour.lerp_to_gamma(paint.alarm(), share);
                canvas.glow(
                    ball(along(start, end, share), 1.0 - 0.7 * behind),
                    paint.light(warmed, 0.55 * (1.0 - behind)),
                );
            }
        }
        if flown < 1.0 {
            canvas.glow(ball(along(start, end, flown), 0.42), paint.flash());
        } else if recent.what.flashes {
            let burst = (flown - 1.0) * FLIGHT_SECONDS / BURST_SECONDS;
            canvas.glow(ball(end, lerp(1.5..=3.2, burst)), paint.light(paint.alarm(), (1.0 - burst).max(0.0)));
        }
    }
}

fn along(start: Pos2, end: Pos2, share: f32) -> Pos2 {
    start.lerp(end, share) - vec2(0.0, start.distance(end) * ARC * 4.0 * share * (1.0 - share))
}

//! Draws each effect at its depth in the board, as far as the player's look allows it.

use super::clears::{self, Falling};
use super::{Effects, Since, drops, endings};
use crate::engine::Game;
use crate::gui::scene::well::RowLook;
use crate::gui::scene::{Canvas, Milestone, Well, draw_confetti};
use crate::gui::theme::Paint;
use eframe::egui::{Color32, Rect, vec2};
use std::time::Instant;

impl Effects {
    /// The frame flares with a big clear, turns to gold for a win, and goes out with the game.
    pub(in crate::gui::scene) fn frame_colour(&self, usual: Color32, paint: &Paint, now: Instant) -> Color32 {
        if self.won.is_some() {
            return paint.colours.gold();
        }
        if !paint.moves() {
            return usual;
        }
        let dimming =
            self.topped_out.and_then(|since| since.gone(now, endings::SECONDS)).map_or(0.0, |gone| 1.0 - gone);
        usual.lerp_to_gamma(paint.flash(), self.swell(now)).lerp_to_gamma(paint.alarm(), dimming)
    }

    /// Outside the frame, and behind it.
    pub(in crate::gui::scene) fn draw_beams(&self, well: &mut Well, space: Rect, now: Instant) {
        if !well.paint.moves() || !well.paint.glows() {
            return;
        }
        for recent in self.locks.iter().filter(|recent| recent.what.flashes) {
            if let Some(gone) = recent.gone(now, clears::SECONDS) {
                clears::draw_beam(well, space, &recent.what.lock, gone);
            }
        }
    }

    pub(in crate::gui::scene) fn draw_confetti(&self, canvas: &mut Canvas, space: Rect, paint: &Paint, now: Instant) {
        if let Some(began) = self.perfect_clear.iter().chain(&self.won).map(|since| since.began).max() {
            draw_confetti(canvas, space, paint.look, now.saturating_duration_since(began));
        }
    }

    /// A band of light climbs the well.
    fn draw_new_level(&self, well: &mut Well, now: Instant) {
        /// The share of the milestone's time that it takes.
        const CLIMB: f32 = 0.4;
        const STRENGTH: f32 = 0.45;
        let Some((Milestone::Level(_), gone)) = self.milestone(now).filter(|&(_, gone)| gone < CLIMB) else { return };
        let inside = well.grid.rect;
        let band =
            Rect::from_center_size(inside.lerp_inside([0.5, 1.0 - 1.2 * gone / CLIMB]), inside.size() * vec2(2.0, 0.4));
        let colour = well.paint.frame().foot;
        let light = well.paint.light(well.paint.at_its_purest(colour), STRENGTH);
        well.canvas.clipped_to(inside, |canvas| canvas.glow(band, light));
    }

    /// Under the stack.
    pub(in crate::gui::scene) fn draw_under(&self, well: &mut Well, game: &Game, now: Instant) {
        if !well.paint.moves() {
            return;
        }
        if well.paint.glows() {
            self.draw_new_level(well, now);
            if let Some(gone) = self.perfect_clear(now) {
                endings::draw_rays(well, gone);
            }
        }
        for trail in &self.trails {
            if let Some(gone) = trail.gone(now, drops::SECONDS) {
                drops::draw_trail(well, &trail.what, gone);
            }
        }
        if self.locks.last().is_some_and(|recent| recent.what.flashes)
            && let Some(falling) = self.falling(well.paint, game, now)
        {
            falling.draw_light(well);
        }
    }

    pub(in crate::gui::scene) fn draw_stack(&self, well: &mut Well, game: &Game, now: Instant) {
        let paint = well.paint;
        let board = game.position().board();
        let falling = self.falling(paint, game, now);
        // Under reduced motion an ending is shown as it ends.
        let gone =
            |since: Since<()>| if paint.moves() { since.gone(now, endings::SECONDS).unwrap_or(1.0) } else { 1.0 };
        let lost = game.position().top_out().map(|_| self.topped_out.map_or(1.0, gone));
        let won = self.won.map(gone);
        let style = game.rules().ending_style();
        let rows = well.grid.rows;
        well.stack_by_rows(board, &self.joins, |y| RowLook {
            raised: falling.as_ref().map_or(0.0, |falling| falling.raised(y)),
            tinge: match (lost, won) {
                (Some(gone), _) => endings::tinge_of_loss(paint, style, y, rows, gone),
                (None, Some(gone)) => endings::tinge_of_win(paint, y, rows, gone),
                (None, None) => None,
            },
        });
        if let Some(falling) = falling {
            falling.draw_wipe(well);
        }
        if let Some(gone) = lost {
            endings::draw_loss(well, style, gone);
        }
    }

    /// Over the stack, and under the piece.
    pub(in crate::gui::scene) fn draw_over(&self, well: &mut Well, game: &Game, now: Instant) {
        if !well.paint.moves() {
            return;
        }
        // A later clear has moved the cells that an earlier piece lay in.
        let undisturbed = self.locks.iter().rev().take_while(|recent| recent.what.lock.cleared == 0);
        for recent in undisturbed.take(1).filter(|recent| recent.what.flashes && game.position().top_out().is_none()) {
            if let Some(gone) = recent.gone(now, drops::FLASH_SECONDS) {
                drops::draw_flash(well, &recent.what.lock, gone);
            }
        }
        if !well.paint.glows() {
            return;
        }
        for trail in &self.trails {
            if let Some(gone) = trail.gone(now, drops::SECONDS) {
                drops::draw_dust(well, &trail.what, gone);
            }
        }
        for recent in &self.locks {
            if let Some(gone) = recent.gone(now, clears::SECONDS) {
                clears::draw_burst(well, &recent.what.lock, recent.what.flashes, gone);
            }
        }
    }

    fn falling(&self, paint: &Paint, game: &Game, now: Instant) -> Option<Falling<'_>> {
        let last = self.last_lock.as_ref().filter(|last| last.what.cleared != 0)?;
        let lift = self.joins.lift(game.position().board()) as i8;
        match game.clear_delay().filter(|delay| delay.gone < delay.length) {
            Some(delay) => Some(Falling::in_delay(&last.what, lift, delay, paint)),
            None if game.rules().delays.clear.get() > 0 || !paint.moves() => None,
            None => Some(Falling::at_once(&last.what, lift, last.gone(now, clears::FALL_SECONDS)?)),
        }
    }
}

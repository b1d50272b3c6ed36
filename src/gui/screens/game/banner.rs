//! What stands in the well before play: the countdown, and what the game is waiting for.

use crate::gui::hud::{Entrance, Shout, rehearse_call_outs};
use crate::gui::scene::{BLOCK_LETTERS, Canvas, Finish, Layout};
use crate::gui::session::{Countdown, Session, Stage};
use crate::gui::theme::{self, Font, GAP, Paint, Role, THIN_LINE};
use crate::gui::widgets::{Text, announce};
use crate::gui::words::{grouped, text};
use crate::matrix::{Block, Piece};
use eframe::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use std::time::Instant;

// In the layout's units.
const PROMPT_SIZE: f32 = 1.1;
const GO_SIZE: f32 = 3.4;
const CORNER: f32 = 0.22;
const SHARE_OF_WELL: f32 = 0.92;
const GO_SECONDS: f32 = 0.5;
/// The countdown's blocks, against those of other numbers in the well.
const COUNTDOWN_SCALE: f32 = 1.25;
/// The last beat is the first of these, and so on up, like traffic lights.
const COUNTDOWN_COLOURS: [Piece; 3] = [Piece::S, Piece::O, Piece::Z];
const REASON_BAND: Band = Band { top: 0.65, bottom: 0.9 };
const GAUGE_BAND: Band = Band { top: 0.9, bottom: 0.98 };
const GAUGE_OPACITY: f32 = 0.6;

/// A part of the well, between two shares of its height.
struct Band {
    top: f32,
    bottom: f32,
}

pub struct Banner<'a> {
    pub layout: &'a Layout,
    pub paint: &'a Paint,
    pub is_concealed: bool,
    /// When the last countdown ended.
    pub went: Option<Instant>,
}

impl Banner<'_> {
    pub fn draw(&self, ui: &Ui, canvas: &mut Canvas, session: &Session) {
        let grid = self.layout.grid;
        let colours = self.paint.colours;
        match session.stage() {
            Stage::AwaitingFocus => {
                let words = text!("press-any-key");
                announce(ui, self.shout(ui, canvas, &words, PROMPT_SIZE, colours.text, Entrance::AT_REST), &words);
            }
            Stage::AwaitingOpponent => {
                Text::paragraph(&text!("waiting-for-opponent"), Font::STRONG).centred().show(ui, grid.rect);
            }
            Stage::Countdown(countdown) => {
                rehearse_call_outs(ui, self.paint, self.layout);
                self.draw_count(ui, canvas, countdown, session.now());
                if self.is_concealed {
                    let why = text!("hidden-until-go");
                    Text::paragraph(&why, Font::NOTE)
                        .centred()
                        .colour(colours.quiet)
                        .show(ui, band(self.layout, REASON_BAND));
                }
            }
            Stage::Playing(_) => {
                let seconds = self.went.map(|went| session.now().saturating_duration_since(went).as_secs_f32());
                // Over a stack it would be in the way of a game that is going on.
                let is_fresh = !session.round().has_a_piece_down()
                    && session.own_game().position().stack().height() < grid.rows as usize / 2;
                if let Some(gone) = seconds.map(|seconds| seconds / GO_SECONDS).filter(|&gone| gone < 1.0 && is_fresh) {
                    let entrance = Entrance { opacity: 1.0 - gone * gone, ..Entrance::at(gone, self.paint) };
                    self.shout(ui, canvas, &text!("shout-go"), GO_SIZE, colours.good, entrance);
                }
            }
            Stage::Paused | Stage::Over { .. } => {}
        }
    }

    fn shout(&self, ui: &Ui, canvas: &mut Canvas, words: &str, size: f32, colour: Color32, entrance: Entrance) -> Rect {
        let grid = self.layout.grid;
        let shout = Shout { words, size: size * self.layout.unit, colour, entrance, paint: self.paint };
        shout.draw(ui, canvas, grid.banner_place(), Align2::CENTER_CENTER, grid.rect.width() * SHARE_OF_WELL)
    }

    /// Each number drops in as a piece would, inside a ring that spreads.
    fn draw_count(&self, ui: &Ui, canvas: &mut Canvas, countdown: Countdown, now: Instant) {
        let beats = countdown.beats_left(now);
        let Some(&piece) = beats.checked_sub(1).and_then(|index| COUNTDOWN_COLOURS.get(index as usize)) else { return };
        let grid = self.layout.grid;
        let gone: f32 = if self.paint.moves() { countdown.share_of_beat(now) } else { 1.0 };
        let side = grid.numeral_cell() * COUNTDOWN_SCALE;
        let centre = grid.banner_place() - vec2(0.0, side * (1.0 - gone * 5.0).max(0.0).powi(2));
        let colour = self.paint.block(Block::of(piece), Role::Active);
        let number = grouped(beats);
        let place = Rect::from_center_size(grid.banner_place(), BLOCK_LETTERS.size(&number) * side);
        // It clears a space for itself on a stack that is being gone back to.
        canvas.clipped_to(grid.rect, |canvas| canvas.glow(place.scale_from_center(2.6), self.paint.colours.well));
        if self.paint.glows() {
            let radius = side * (3.0 + 1.0 * gone.sqrt());
            let ring = Rect::from_center_size(grid.banner_place(), Vec2::splat(2.0 * radius));
            canvas.glow(ring.scale_from_center(1.2), self.paint.light(colour, 0.22));
            canvas.add(
                ring,
                colour.gamma_multiply(0.7 * (1.0 - gone)),
                Finish { outline: side * 0.12, ..Finish::rounded(radius) },
            );
        }
        BLOCK_LETTERS.draw_blocks(canvas, &number, centre, side, colour, self.paint.block_style());
        announce(ui, place, &number);
    }
}

fn band(layout: &Layout, Band { top, bottom }: Band) -> Rect {
    let well = layout.grid.rect;
    Rect::from_min_max(well.lerp_inside([0.0, top]), well.lerp_inside([1.0, bottom])).shrink2(vec2(GAP, 0.0))
}

/// The game goes on meanwhile, so it keeps to the foot of the well.
pub fn draw_gauge(ui: &Ui, layout: &Layout, words: &str, progress: f32) {
    let colours = theme::colours(ui);
    let gauge = band(layout, GAUGE_BAND);
    let corner = CORNER * layout.unit;
    ui.painter().rect(gauge, corner, colours.surface, Stroke::new(THIN_LINE, colours.line), StrokeKind::Inside);
    let filled = gauge.with_max_x(gauge.left() + gauge.width() * progress.min(1.0));
    ui.painter().rect_filled(filled, corner, colours.danger.gamma_multiply(GAUGE_OPACITY));
    Text::line(words, Font::STRONG).centred().show(ui, gauge.shrink2(vec2(GAP, 0.0)));
}

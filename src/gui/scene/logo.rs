//! The game's name, with each letter a piece. It is the same in every language.

use super::{BLOCK_LETTERS, Canvas};
use crate::gui::theme::{BlockStyle, Paint, Role};
use crate::matrix::{Block, Piece};
use crate::rules::{Level, Skin};
use crate::store::{LookSettings, PieceSkin};
use eframe::egui::{Rect, Vec2, pos2, vec2};
use std::time::Duration;

const ON_ONE_LINE: &[&str] = &["TUCKSPIN"];
const ON_TWO_LINES: &[&str] = &["TUCK", "SPIN"];
const COLOURS: [Piece; 8] = [Piece::T, Piece::J, Piece::I, Piece::S, Piece::O, Piece::L, Piece::Z, Piece::T];
// In seconds.
const BETWEEN_LETTERS: f32 = 0.05;
const FALLING: f32 = 0.22;
// In its own cells.
const FALL: f32 = 3.0;
const SHADE_REACH: Vec2 = vec2(9.0, 6.0);
const SHADE_OPACITY: f32 = 0.7;

/// Its letters drop in one after another. Says whether any is still to land.
pub fn draw_logo(canvas: &mut Canvas, space: Rect, look: LookSettings, age: Duration) -> bool {
    let paint = Paint::new(look, Skin::Theme, Level(0));
    let side_for = |lines| (space.size() / cells_of(lines)).min_elem();
    let lines = if side_for(ON_TWO_LINES) > side_for(ON_ONE_LINE) { ON_TWO_LINES } else { ON_ONE_LINE };
    let side = (side_for(lines) * canvas.pixels_per_point).floor().max(1.0) * canvas.pixel();
    let whole = Rect::from_center_size(space.center(), cells_of(lines) * side);
    if paint.has_backdrop() {
        canvas.glow(whole.expand2(SHADE_REACH * side), paint.colours.well.gamma_multiply(SHADE_OPACITY));
    }

    let mut colours = (0u8..).zip(COLOURS);
    let mut is_falling = false;
    let mut top = whole.top();
    for line in lines {
        let line_size = BLOCK_LETTERS.size(line) * side;
        let mut left = whole.center().x - line_size.x / 2.0;
        for (letter, (turn, piece)) in line.split_inclusive(|_| true).zip(&mut colours) {
            let width = BLOCK_LETTERS.size(letter).x * side;
            let seconds = age.as_secs_f32() - f32::from(turn) * BETWEEN_LETTERS;
            let fallen = if paint.moves() { (seconds / FALLING).clamp(0.0, 1.0) } else { 1.0 };
            let centre = pos2(left + width / 2.0, top + line_size.y / 2.0 - FALL * side * (1.0 - fallen * fallen));
            let colour = paint.block(Block::of(piece), Role::Preview).gamma_multiply(fallen);
            BLOCK_LETTERS.draw_blocks(canvas, letter, centre, side, colour, BlockStyle::Skin(PieceSkin::Joined));
            left += width + side;
            is_falling |= fallen < 1.0;
        }
        top += line_size.y + side;
    }
    is_falling
}

/// With a cell between lines.
fn cells_of(lines: &[&str]) -> Vec2 {
    let first = BLOCK_LETTERS.size(lines[0]);
    vec2(first.x, (first.y + 1.0) * lines.len() as f32 - 1.0)
}

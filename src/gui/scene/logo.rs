//! The game's name, with each letter a piece. It is the same in every language.

use super::{BLOCK_LETTERS, Canvas};
use crate::gui::theme::{BlockStyle, Paint, Role};
use crate::matrix::{Block, Piece};
use crate::rules::{Level, Skin};
use crate::store::{LookSettings, PieceSkin};
use eframe::egui::{Rect, pos2, vec2};
use std::time::Duration;

const NAME: &str = "TUCKSPIN";
const COLOURS: [Piece; NAME.len()] = [Piece::T, Piece::J, Piece::I, Piece::S, Piece::O, Piece::L, Piece::Z, Piece::T];
// In seconds.
const BETWEEN_LETTERS: f32 = 0.05;
const FALLING: f32 = 0.22;
/// In its own cells.
const FALL: f32 = 4.0;
const GLOW_STRENGTH: f32 = 0.22;

/// Its letters drop in one after another. Says whether any is still to land.
pub fn draw_logo(canvas: &mut Canvas, space: Rect, look: LookSettings, age: Duration) -> bool {
    let paint = Paint::new(look, Skin::Theme, Level(0));
    let cells = BLOCK_LETTERS.size(NAME);
    let side = ((space.size() / cells).min_elem() * canvas.pixels_per_point).floor().max(1.0) / canvas.pixels_per_point;
    let mut left = space.center().x - cells.x * side / 2.0;
    let mut is_falling = false;
    for (index, piece) in COLOURS.into_iter().enumerate() {
        let letter = &NAME[index..=index];
        let size = BLOCK_LETTERS.size(letter) * side;
        let fallen = if paint.moves() {
            ((age.as_secs_f32() - index as f32 * BETWEEN_LETTERS) / FALLING).clamp(0.0, 1.0)
        } else {
            1.0
        };
        let centre = pos2(left + size.x / 2.0, space.center().y - FALL * side * (1.0 - fallen * fallen));
        let colour = paint.block(Block::of(piece), Role::Preview).gamma_multiply(fallen);
        if paint.glows() {
            let light = paint.light(colour, GLOW_STRENGTH);
            canvas.behind(|canvas| canvas.glow(Rect::from_center_size(centre, size + vec2(8.0, 7.0) * side), light));
        }
        BLOCK_LETTERS.draw_blocks(canvas, letter, centre, side, colour, BlockStyle::Skin(PieceSkin::Joined));
        left += size.x + side;
        is_falling |= fallen < 1.0;
    }
    is_falling
}

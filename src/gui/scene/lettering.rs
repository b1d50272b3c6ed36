//! Letters that are drawn in cells from `assets/lettering.txt`.

use super::grid::on_whole_pixel;
use super::joins::neighbours_where;
use super::{Canvas, Facing};
use crate::gui::theme::BlockStyle;
use crate::matrix::Cell;
use eframe::egui::{Color32, Pos2, Rect, Vec2, vec2};
use std::collections::HashMap;
use std::sync::LazyLock;

/// Three cells by five, to be built of blocks.
pub static BLOCK_LETTERS: LazyLock<Lettering> = LazyLock::new(|| Lettering::named("blocks"));
pub static CONSOLE_LETTERS: LazyLock<Lettering> = LazyLock::new(|| Lettering::named("console"));

struct Letter {
    width: i8,
    /// Row by row from the top, whose `y` is 0. Those under it have less.
    cells: Vec<Cell>,
}

pub struct Lettering {
    letters: HashMap<char, Letter>,
    height: f32,
}

impl Lettering {
    fn named(name: &str) -> Self {
        let file = include_str!("../../../assets/lettering.txt");
        let mut letters = HashMap::new();
        let mut height = 0;
        let mut lines = file.lines();
        while let Some(characters) = lines.find_map(|line| line.strip_prefix(name)) {
            height = 0;
            for row in lines.by_ref().take_while(|line| !line.is_empty()) {
                for (character, marks) in characters.trim().chars().zip(row.split(' ')) {
                    let letter =
                        letters.entry(character).or_insert(Letter { width: marks.len() as i8, cells: Vec::new() });
                    letter.cells.extend(marks.match_indices('X').map(|(x, _)| Cell::new(x as i8, -height)));
                }
                height += 1;
            }
        }
        Self { letters, height: height.into() }
    }

    pub fn has(&self, text: &str) -> bool {
        text.chars().all(|character| self.letters.contains_key(&character))
    }

    /// In cells, with one between letters.
    pub fn size(&self, text: &str) -> Vec2 {
        vec2(self.of(text).map(|letter| f32::from(letter.width + 1)).sum::<f32>() - 1.0, self.height)
    }

    fn of(&self, text: &str) -> impl Iterator<Item = &Letter> {
        text.chars().filter_map(|character| self.letters.get(&character))
    }

    /// In flat pixels of this side, from the top left corner.
    pub fn draw_flat(&self, canvas: &mut Canvas, text: &str, corner: Pos2, side: f32, colour: Color32) {
        let mut corner = on_whole_pixel(corner, canvas.pixels_per_point);
        for letter in self.of(text) {
            for run in letter.cells.chunk_by(|one, next| *next == *one + Cell::new(1, 0)) {
                let start = corner + vec2(run[0].x.into(), (-run[0].y).into()) * side;
                canvas.fill(Rect::from_min_size(start, vec2(run.len() as f32, 1.0) * side), colour);
            }
            corner.x += f32::from(letter.width + 1) * side;
        }
    }

    /// In blocks of this side, each letter as one piece.
    pub fn draw_blocks(
        &self,
        canvas: &mut Canvas,
        text: &str,
        centre: Pos2,
        side: f32,
        colour: Color32,
        style: BlockStyle,
    ) {
        let side = canvas.whole(side);
        let mut corner = on_whole_pixel(centre - self.size(text) * side / 2.0, canvas.pixels_per_point);
        for letter in self.of(text) {
            for &cell in &letter.cells {
                let joins =
                    if style.is_joined() { neighbours_where(cell, |other| letter.cells.contains(&other)) } else { 0 };
                let square =
                    Rect::from_min_size(corner + vec2(cell.x.into(), (-cell.y).into()) * side, Vec2::splat(side));
                canvas.block(square, colour, Facing { joins, ..Facing::alone(style) });
            }
            corner.x += f32::from(letter.width + 1) * side;
        }
    }
}

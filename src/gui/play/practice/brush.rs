//! Painting the board with the pointer. A stroke that starts on an empty cell fills, and any other erases.

use crate::gui::scene::Grid;
use crate::gui::session::Session;
use crate::round::Edit;
use eframe::egui::{Pos2, Sense, Ui};

/// A quick hand crosses several cells between frames, so its path is sampled this often in each cell's width.
const SAMPLES_A_CELL: f32 = 2.0;

#[derive(Default)]
pub struct Brush {
    stroke: Option<BrushStroke>,
}

#[derive(Clone, Copy)]
struct BrushStroke {
    fills: bool,
    reached: Pos2,
}

impl Brush {
    pub fn paint(&mut self, ui: &Ui, grid: Grid, session: &mut Session) {
        let response = ui.interact(grid.rect, ui.scope_id().with("well"), Sense::CLICK | Sense::DRAG);
        let (Some(pointer), false) = (response.interact_pointer_pos(), session.is_paused()) else {
            self.stroke = None;
            return;
        };
        let BrushStroke { fills, reached } = self.stroke.unwrap_or_else(|| {
            let origin = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            let is_empty = |cell| !session.own_game().position().stack().blocked(cell);
            BrushStroke { fills: grid.cell_at(origin).is_some_and(is_empty), reached: origin }
        });

        let samples = (SAMPLES_A_CELL * reached.distance(pointer) / grid.cell) as u32 + 1;
        let path = (0..=samples).map(|sample| reached.lerp(pointer, sample as f32 / samples as f32));
        for cell in path.filter_map(|point| grid.cell_at(point)) {
            let position = session.own_game().position();
            let is_under_piece = position.cells().is_some_and(|cells| cells.contains(cell));
            if position.stack().blocked(cell) != fills && !is_under_piece {
                session.edit(Edit::Paint { cell, filled: fills, piece: None });
            }
        }
        self.stroke = Some(BrushStroke { fills, reached: pointer });
    }
}

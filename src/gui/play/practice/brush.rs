//! Painting the board with the pointer. A stroke that starts on what it would paint erases, as the right button does.

use crate::gui::scene::Grid;
use crate::gui::session::Session;
use crate::matrix::{Block, Cell, Cells, Piece};
use crate::round::Edit;
use eframe::egui::{Pos2, Sense, Ui};

/// A quick hand crosses several cells between frames, so its path is sampled this often in each cell's width.
const SAMPLES_A_CELL: f32 = 2.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Colour {
    #[default]
    Grey,
    Of(Piece),
    /// Grey, but a stroke in the shape of a piece takes that piece's colour.
    ByShape,
}

#[derive(Default)]
pub struct Brush {
    pub colour: Colour,
    stroke: Option<BrushStroke>,
}

struct BrushStroke {
    fills: bool,
    reached: Pos2,
    painted: Vec<Cell>,
}

impl Colour {
    pub fn all() -> Vec<Self> {
        [Self::Grey].into_iter().chain(Piece::ALL.map(Self::Of)).chain([Self::ByShape]).collect()
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Of(piece) => Some(piece),
            Self::Grey | Self::ByShape => None,
        }
    }

    /// Grey paints only empty cells. A colour also paints over any other.
    fn would_paint(self, block: Option<Block>) -> bool {
        block.is_none() || self.piece().is_some_and(|piece| piece.letter() != Block::letter(block))
    }
}

impl Brush {
    pub fn paint(&mut self, ui: &Ui, grid: Grid, session: &mut Session) {
        let response = ui.interact(grid.rect, ui.scope_id().with("well"), Sense::CLICK | Sense::DRAG);
        let (Some(pointer), false) = (response.interact_pointer_pos(), session.is_paused()) else {
            return self.end_stroke(session);
        };
        let colour = self.colour;
        let stroke = self.stroke.get_or_insert_with(|| {
            let origin = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            let by_right_button = ui.input(|input| input.pointer.secondary_down() || input.pointer.secondary_clicked());
            let fills = !by_right_button
                && grid.cell_at(origin).is_some_and(|cell| colour.would_paint(block_at(session, cell)));
            BrushStroke { fills, reached: origin, painted: Vec::new() }
        });
        let from = std::mem::replace(&mut stroke.reached, pointer);
        let samples = (SAMPLES_A_CELL * from.distance(pointer) / grid.cell) as u32 + 1;
        let path = (0..=samples).map(|sample| from.lerp(pointer, sample as f32 / samples as f32));
        for cell in path.filter_map(|point| grid.cell_at(point)) {
            let block = block_at(session, cell);
            let changes = if stroke.fills { colour.would_paint(block) } else { block.is_some() };
            let is_under_piece = session.own_game().position().cells().is_some_and(|cells| cells.contains(cell));
            if changes && !is_under_piece {
                session.edit(Edit::Paint {
                    cell,
                    filled: stroke.fills,
                    piece: colour.piece().filter(|_| stroke.fills),
                });
                stroke.painted.push(cell);
                ui.request_repaint();
            }
        }
    }

    fn end_stroke(&mut self, session: &mut Session) {
        let Some(BrushStroke { fills, painted, .. }) = self.stroke.take() else { return };
        if fills
            && self.colour == Colour::ByShape
            && let Ok(cells) = painted.try_into().map(Cells::new)
            && let Some(piece) = Piece::ALL.into_iter().find(|piece| piece.centre_of(cells, 0).is_some())
        {
            for cell in cells.iter() {
                session.edit(Edit::Paint { cell, filled: true, piece: Some(piece) });
            }
        }
        session.end_stroke();
    }
}

fn block_at(session: &Session, cell: Cell) -> Option<Block> {
    session.own_game().position().board().row(cell.y as usize)[cell.x as usize]
}

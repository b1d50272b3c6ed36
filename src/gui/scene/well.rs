//! Draws what is in a well: the stack, and pieces in their several guises.

use super::grid::{SMALLEST_CELL, on_whole_pixel};
use super::joins::{Joins, neighbours_where};
use super::{Canvas, Facing, Finish, Grid};
use crate::gui::theme::{BlockStyle, Character, Paint, Role};
use crate::matrix::{Block, Board, Cell, Cells, Piece};
use crate::store::PieceSkin;
use eframe::egui::{Color32, Rect, Vec2, vec2};
use std::f32::consts::FRAC_PI_4;

// These lengths are in cells.
const LINE_WIDTH: f32 = 0.065;
const AROUND_DOT: f32 = 0.34;
const AROUND_RING: f32 = 0.17;
const AROUND_PLAN: f32 = 0.22;
const RING_WIDTH: f32 = 0.11;
const FURTHEST_SWAY: f32 = 0.35;
const SIDES: u8 = 0b1111;
/// Over a backdrop, at the well's top and at its foot.
const PANE_OPACITY: [f32; 2] = [0.74, 0.9];
/// Over a backdrop, a grid line is this much of the text's colour.
const GRID_OPACITY: f32 = 0.055;
const PLAN_OPACITY: f32 = 0.55;
const MARK_OPACITY: f32 = 0.66;
/// A block that is darker than this gets a light mark, and any other a dark one.
const DARK_BLOCK: f32 = 0.36;

/// A canvas that is drawn on in a board's cells and colours.
pub struct Well<'a> {
    pub canvas: &'a mut Canvas,
    pub grid: Grid,
    pub paint: &'a Paint,
}

/// A block at its place in the window.
#[derive(Clone, Copy)]
pub struct Tile {
    pub square: Rect,
    pub block: Block,
    pub colour: Color32,
    /// As in [`Facing`].
    pub joins: u8,
    pub lit_sides: u8,
}

/// How one row of a stack is shown, where an effect has changed that.
#[derive(Clone, Copy, Default)]
pub struct RowLook {
    /// In rows.
    pub raised: f32,
    /// A colour, and how far towards it.
    pub tinge: Option<(Color32, f32)>,
}

impl Well<'_> {
    /// The empty well, with a thin border.
    pub fn frame(&mut self, border: Color32) {
        let width = self.line_width();
        let outer = self.grid.rect.expand(width + self.canvas.pixel());
        self.pane(outer);
        self.grid_lines();
        self.canvas.fill(outer.with_max_x(outer.left() + width), border);
        self.canvas.fill(outer.with_min_x(outer.right() - width), border);
        self.canvas.fill(outer.with_min_y(outer.bottom() - width), border);
        if self.grid.headroom == 0 || self.paint.character() == Character::Classic {
            self.canvas.fill(outer.with_max_y(outer.top() + width), border);
        }
    }

    /// The ground of the well or of a tray, through which a backdrop shows faintly.
    pub(super) fn pane(&mut self, rect: Rect) {
        let colours = self.paint.colours;
        self.canvas.note_pane(rect.shrink(FURTHEST_SWAY * self.grid.cell));
        if self.paint.has_backdrop() && self.paint.character() == Character::Modern {
            let [top, foot] = PANE_OPACITY.map(|opacity| colours.well.gamma_multiply(opacity));
            self.canvas.add(rect, foot, Finish::shaded_to(top));
        } else {
            self.canvas.fill(rect, colours.well);
        }
    }

    /// They lie in the gaps between blocks.
    pub(super) fn grid_lines(&mut self) {
        if !self.paint.look.grid {
            return;
        }
        let grid = self.grid;
        let pixel = self.canvas.pixel();
        let colours = self.paint.colours;
        let colour = if self.paint.has_backdrop() { colours.text.gamma_multiply(GRID_OPACITY) } else { colours.grid };
        for x in 1..grid.columns {
            let top = grid.point(x.into(), grid.rows.into()) - vec2(pixel, 0.0);
            self.canvas.fill(Rect::from_min_size(top, vec2(pixel, grid.rect.height())), colour);
        }
        for y in 1..grid.rows {
            let left = grid.point(0.0, y.into()) - vec2(0.0, pixel);
            self.canvas.fill(Rect::from_min_size(left, vec2(grid.rect.width(), pixel)), colour);
        }
    }

    /// One that is part of no piece.
    pub fn block(&mut self, cell: Cell, block: Block, colour: Color32) {
        if self.grid.shows(cell) {
            self.tiles(&[Tile { square: self.grid.square(cell), block, colour, joins: 0, lit_sides: 0 }]);
        }
    }

    /// `faded` is how far towards the well's colour, from 0 to 1.
    pub fn stack(&mut self, board: &Board, faded: f32) {
        let tinge = Some((self.paint.colours.well, faded));
        self.stack_by_rows(board, &Joins::default(), |_| RowLook { raised: 0.0, tinge });
    }

    pub(super) fn stack_by_rows(&mut self, board: &Board, joins: &Joins, row_look: impl Fn(i8) -> RowLook) {
        let parts = joins.on(board);
        let looks: Vec<RowLook> = (0..board.stack().height() as i8).map(row_look).collect();
        let mut tiles = Vec::new();
        for (cell, block) in board.blocks().filter(|&(cell, _)| self.grid.shows(cell)) {
            let look = looks[cell.y as usize];
            let mut colour = self.paint.block(block, Role::Locked);
            if let Some((tinge, share)) = look.tinge {
                colour = colour.lerp_to_gamma(tinge, share);
            }
            let is_open = |other| board.stack().inside(other) && !board.stack().blocked(other);
            tiles.push(Tile {
                square: self.grid.square(cell).translate(vec2(0.0, -look.raised * self.grid.cell)),
                block,
                colour,
                joins: neighbours_where(cell, |other| parts.part(other) == parts.part(cell)),
                lit_sides: if self.paint.glows() { neighbours_where(cell, is_open) & SIDES } else { 0 },
            });
        }
        self.tiles(&tiles);
    }

    pub fn piece(&mut self, cells: Cells, block: Block, faded: f32) {
        let colour = self.paint.block(block, Role::Active).lerp_to_gamma(self.paint.colours.well, faded);
        let grid = self.grid;
        let shown = cells.iter().filter(|&cell| grid.shows(cell));
        let tiles: Vec<Tile> =
            shown.map(|cell| Tile::of_piece(cells, cell, grid.square(cell), block, colour)).collect();
        self.tiles(&tiles);
    }

    pub(super) fn ghost(&mut self, cells: Cells, colour: Color32) {
        self.shape(cells, colour, self.paint.block_style().ghost());
    }

    pub fn outline(&mut self, cells: Cells, colour: Color32) {
        self.shape(cells, colour, BlockStyle::Outline);
    }

    /// A piece's cells in any style, without marks.
    pub(super) fn shape(&mut self, cells: Cells, colour: Color32, style: BlockStyle) {
        let grid = self.grid;
        for cell in cells.iter().filter(|&cell| grid.shows(cell)) {
            let joins = if style.is_joined() { neighbours_where(cell, |other| cells.contains(other)) } else { 0 };
            self.canvas.block(grid.square(cell), colour, Facing { joins, ..Facing::alone(style) });
        }
    }

    /// A dot in each cell, for where a piece should go or will come.
    pub fn dots(&mut self, cells: Cells, colour: Color32) {
        let half_gap = Vec2::splat(self.canvas.pixel() / 2.0);
        for square in self.visible_squares(cells) {
            let dot = square.shrink(self.grid.cell * AROUND_DOT).translate(-half_gap);
            self.canvas.add(dot, colour, Finish::rounded(self.grid.cell));
        }
    }

    /// A ring in each cell. It has an edge, so that it shows on a block of any colour.
    pub fn rings(&mut self, cells: &[Cell], colour: Color32) {
        let grid = self.grid;
        let width = (grid.cell * RING_WIDTH).max(self.canvas.pixel());
        for &cell in cells.iter().filter(|&&cell| grid.shows(cell)) {
            let ring = grid.square(cell).shrink(grid.cell * AROUND_RING);
            let edge = Finish { outline: 2.0 * width, ..Finish::rounded(grid.cell) };
            self.canvas.add(ring.expand(width / 2.0), self.paint.colours.well, edge);
            self.canvas.add(ring, colour, Finish { outline: width, ..Finish::rounded(grid.cell) });
        }
    }

    /// Marks a placement for the player to aim at.
    pub fn target(&mut self, cells: Cells, colour: Color32) {
        self.outline(cells, colour);
        self.dots(cells, colour);
    }

    /// Where pieces are to go: small tiles in their colours, which can't be taken for blocks or for the ghost.
    pub fn plan(&mut self, cells: &[(Cell, Block)], strength: f32) {
        let grid = self.grid;
        let gap = self.canvas.whole(grid.cell * AROUND_PLAN);
        for &(cell, block) in cells.iter().filter(|&&(cell, _)| grid.shows(cell)) {
            let colour = self.paint.block(block, Role::Active);
            let is_joined = |x, y| cells.contains(&(cell + Cell::new(x, y), block));
            let inset = |x, y| if is_joined(x, y) { 0.0 } else { gap };
            let square = grid.square(cell);
            // Bars to its neighbours join the tiles of one piece.
            let ink = colour.gamma_multiply(PLAN_OPACITY * strength);
            let middle = square.shrink(gap);
            self.canvas
                .fill(middle.with_min_x(square.left() + inset(-1, 0)).with_max_x(square.right() - inset(1, 0)), ink);
            if is_joined(0, 1) {
                self.canvas.fill(middle.with_min_y(square.top()).with_max_y(middle.top()), ink);
            }
            if is_joined(0, -1) {
                self.canvas.fill(middle.with_min_y(middle.bottom()).with_max_y(square.bottom()), ink);
            }
            // Where four of its cells meet, the bars would leave a gap.
            if is_joined(1, 0) && is_joined(0, 1) && is_joined(1, 1) {
                self.canvas.fill(Rect::from_center_size(square.right_top(), Vec2::splat(2.0 * gap)), ink);
            }
            if self.paint.look.patterns
                && let Block::Piece { piece, .. } = block
            {
                draw_mark(self.canvas, square, piece, self.paint.colours.text.gamma_multiply(MARK_OPACITY * strength));
            }
        }
    }

    /// A piece off the board, centred in `space`.
    pub fn preview(&mut self, space: Rect, side: f32, shape: Cells, block: Block, colour: Color32) {
        let scale = self.canvas.pixels_per_point;
        let side = (side * scale).round().max(SMALLEST_CELL) / scale;
        let shape = shape.at_origin();
        let size = vec2(f32::from(shape.right() + 1), f32::from(shape.top() + 1)) * side;
        let corner = on_whole_pixel(space.center() - size / 2.0, scale);
        let tile = |cell: Cell| {
            let offset = vec2(cell.x.into(), f32::from(shape.top() - cell.y)) * side;
            Tile::of_piece(shape, cell, Rect::from_min_size(corner + offset, Vec2::splat(side)), block, colour)
        };
        self.tiles(&shape.iter().map(tile).collect::<Vec<_>>());
    }

    pub(super) fn visible_squares(&self, cells: Cells) -> impl Iterator<Item = Rect> + use<> {
        let grid = self.grid;
        cells.iter().filter(move |&cell| grid.shows(cell)).map(move |cell| grid.square(cell))
    }

    /// All the blocks come first and then all that lies on them, as each change of material is another draw.
    fn tiles(&mut self, tiles: &[Tile]) {
        let style = self.paint.block_style();
        let is_joined = style.is_joined();
        let pixel = self.canvas.pixel();
        // A flat block stops a pixel short of its square, which is the gap between blocks.
        let without_gap = |square: Rect| Rect::from_min_size(square.min, square.size() - Vec2::splat(pixel));
        for &Tile { square, colour, joins, lit_sides, .. } in tiles {
            if style == BlockStyle::Skin(PieceSkin::Flat) && lit_sides == 0 {
                self.canvas.fill(without_gap(square), colour);
            } else {
                let joins = if is_joined { joins } else { 0 };
                self.canvas.block(square, colour, Facing { joins, lit_sides, ..Facing::alone(style) });
            }
        }
        for tile in tiles {
            if let Some(outline) = self.paint.block_outline() {
                self.canvas.add(without_gap(tile.square), outline, Finish { outline: pixel, ..Finish::default() });
            }
            if self.paint.look.patterns
                && let Block::Piece { piece, .. } = tile.block
            {
                let is_dark =
                    tile.colour.intensity() < DARK_BLOCK || style.is_hollow() && !self.paint.colours.is_light();
                let ink = if is_dark { Color32::WHITE } else { Color32::BLACK };
                draw_mark(self.canvas, without_gap(tile.square), piece, ink.gamma_multiply(MARK_OPACITY));
            }
        }
    }

    fn line_width(&self) -> f32 {
        self.canvas.whole(self.grid.cell * LINE_WIDTH)
    }
}

impl Tile {
    fn of_piece(cells: Cells, cell: Cell, square: Rect, block: Block, colour: Color32) -> Self {
        Self { square, block, colour, joins: neighbours_where(cell, |other| cells.contains(other)), lit_sides: 0 }
    }
}

/// A mark for telling pieces apart without colour. Its lengths are shares of the block.
fn draw_mark(canvas: &mut Canvas, square: Rect, piece: Piece, ink: Color32) {
    const BAR: Vec2 = vec2(0.54, 0.12);
    let side = square.width();
    let round = Finish::rounded(side);
    let (size, finish) = match piece {
        Piece::I => (BAR, round),
        Piece::J => (BAR.yx(), round),
        Piece::S => (BAR, Finish { angle: -FRAC_PI_4, ..round }),
        Piece::Z => (BAR, Finish { angle: FRAC_PI_4, ..round }),
        Piece::O => (Vec2::splat(0.36), Finish { outline: side * 0.09, ..Finish::default() }),
        Piece::T => (Vec2::splat(0.33), Finish { angle: FRAC_PI_4, ..Finish::default() }),
        Piece::L => (Vec2::splat(0.24), round),
    };
    canvas.add(Rect::from_center_size(square.center(), size * side), ink, finish);
}

//! Where a board and the things around it go, in each of the arrangements that a rule set can ask for.
//!
//! Lengths are in units, which are cells on the usual board.

use super::Grid;
use super::grid::{Margins, USUAL_HEADROOM};
use crate::matrix::Piece;
use crate::rules::{Arrangement, Deal, Rules};
use eframe::egui::{Rect, pos2, vec2};

/// The usual board's height, and the least that columns with figures in them need.
const USUAL_HEIGHT: f32 = 20.0;
/// A board with more columns than this has units larger than its cells.
const WIDEST_BOARD: f32 = 26.0;
/// The frame's wall, with the gauge in it.
pub(super) const WALL: f32 = 0.5;
const BOARD_TO_STRIP: f32 = 0.8;
const STRIP_HEIGHT: f32 = 2.4;
/// A tray's title stands in a bar of this height.
const TITLE_HEIGHT: f32 = 0.82;
const COUNTS_TOP: f32 = 1.15;
const COUNT_ROW_HEIGHT: f32 = 1.3;
/// Between the frame and the words beside it, and the most that those may spread.
const TO_WORDS: f32 = 0.45;
const WIDEST_WORDS: f32 = 10.0;
/// Words keep this far inside the board's space.
const EDGE: f32 = 0.3;
/// The height of the line of figures over a bare board.
const CORNER_HEIGHT: f32 = 1.25;
/// Over the well and its headroom, for the next piece.
const MARQUEE_HEIGHT: f32 = 2.6;
/// On a side panel, under the figures.
const PANEL_NEXT_TOP: f32 = 6.4;

/// At the top of a tray and again at the bottom, in preview cells.
const TRAY_PADDING: f32 = 0.3;
/// How much larger the board must come out for the figures to leave their columns.
const WORTH_NARROWING: f32 = 1.04;

/// The room that an arrangement needs.
#[derive(Clone, Copy)]
struct Plan {
    left_column: f32,
    right_column: f32,
    /// Between the well and a column.
    gap: f32,
    above: f32,
    below: f32,
    has_strip: bool,
}

impl Plan {
    const FRAMED: Self =
        Self { left_column: 4.6, right_column: 4.6, gap: WALL, above: 0.3, below: 0.75, has_strip: false };
    const NARROW: Self = Self { left_column: 2.7, right_column: 2.7, has_strip: true, ..Self::FRAMED };
    const NEXT_ABOVE: Self = Self { above: MARQUEE_HEIGHT + 0.15, ..Self::FRAMED };
    const SIDE_PANEL: Self = Self { left_column: 0.0, right_column: 5.2, gap: 0.2, below: 0.2, ..Self::FRAMED };
    const BARE: Self =
        Self { left_column: 0.0, right_column: 0.0, gap: 0.0, above: 0.15, below: 0.15, has_strip: false };
    const BARE_UNDER_FIGURES: Self = Self { above: CORNER_HEIGHT, ..Self::BARE };
    const BOXES: Self = Self { left_column: 5.6, right_column: 5.6, gap: 0.95, ..Self::FRAMED };
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub arrangement: Arrangement,
    pub grid: Grid,
    /// All the room that the board was given.
    pub space: Rect,
    /// The columns beside the board: hold is at the top of the left one, and the queue of the right.
    pub left: Rect,
    pub right: Rect,
    /// Where the figures go when the columns are too narrow for them.
    pub strip: Option<Rect>,
    /// The length that text and previews are sized by.
    pub unit: f32,
    /// The rows that the tallest piece in a queue can take.
    preview_rows: f32,
}

impl Layout {
    pub const NARROWEST_WORDS: f32 = 4.0;

    pub fn fit(space: Rect, rules: &Rules, pixels_per_point: f32) -> Self {
        let planned = |plan| Self::planned(plan, space, rules, pixels_per_point);
        match rules.arrangement() {
            Arrangement::Framed => {
                let roomy = planned(Plan::FRAMED);
                let narrow = planned(Plan::NARROW);
                if narrow.grid.cell > roomy.grid.cell * WORTH_NARROWING { narrow } else { roomy }
            }
            Arrangement::NextAbove => planned(Plan::NEXT_ABOVE),
            Arrangement::SidePanel => planned(Plan::SIDE_PANEL),
            Arrangement::Boxes => planned(Plan::BOXES),
            Arrangement::Bare => {
                let bare = planned(Plan::BARE);
                if bare.has_room_for_words() { bare } else { planned(Plan::BARE_UNDER_FIGURES) }
            }
        }
    }

    fn planned(plan: Plan, space: Rect, rules: &Rules, pixels_per_point: f32) -> Self {
        const BEYOND_COLUMN: f32 = 0.3;
        let field = rules.board;
        // A low board has huge cells and a high one tiny cells; text should follow neither.
        let unit_in_cells = (field.rows() as f32 / USUAL_HEIGHT).max(field.columns() as f32 / WIDEST_BOARD);
        // Beside a very flat board, the columns hang below it.
        let has_columns = plan.right_column > 0.0 && !plan.has_strip;
        let overhang = if has_columns { (USUAL_HEIGHT - field.rows() as f32 / unit_in_cells).max(0.0) } else { 0.0 };
        let strip_room = if plan.has_strip { STRIP_HEIGHT } else { 0.0 };
        let margins = Margins {
            left: (plan.left_column + plan.gap + BEYOND_COLUMN) * unit_in_cells,
            right: (plan.right_column + plan.gap + BEYOND_COLUMN) * unit_in_cells,
            above: plan.above * unit_in_cells,
            below: (plan.below + overhang + strip_room) * unit_in_cells,
        };
        let grid = Grid::with_margins(space, field, headroom(rules), margins, pixels_per_point);
        let unit = grid.cell * unit_in_cells;

        let board = grid.rect;
        let gap = (plan.gap * unit * pixels_per_point).round() / pixels_per_point;
        let rows = board.top()..=board.bottom() + overhang * unit;
        let left =
            Rect::from_x_y_ranges(board.left() - gap - plan.left_column * unit..=board.left() - gap, rows.clone());
        let right = Rect::from_x_y_ranges(board.right() + gap..=board.right() + gap + plan.right_column * unit, rows);
        let strip = Rect::from_min_max(
            left.left_bottom() + vec2(0.0, BOARD_TO_STRIP * unit),
            right.right_bottom() + vec2(0.0, (plan.below + strip_room) * unit),
        );
        Self {
            arrangement: rules.arrangement(),
            grid,
            space,
            left,
            right,
            strip: plan.has_strip.then_some(strip),
            unit,
            preview_rows: preview_rows(rules),
        }
    }

    /// Beside the well on its left, as far out as there is room.
    pub fn left_words(&self) -> Rect {
        let end = self.left.right() - TO_WORDS * self.unit;
        self.left.with_max_x(end).with_min_x((self.space.left() + EDGE * self.unit).max(end - WIDEST_WORDS * self.unit))
    }

    pub fn right_words(&self) -> Rect {
        let start = self.right.left() + TO_WORDS * self.unit;
        self.right
            .with_min_x(start)
            .with_max_x((self.space.right() - EDGE * self.unit).min(start + WIDEST_WORDS * self.unit))
    }

    pub fn has_room_for_words(&self) -> bool {
        self.left_words().width() >= Self::NARROWEST_WORDS * self.unit
    }

    /// Where a bare board's figures go: beside it, or else in one line over it.
    pub fn corner(&self) -> Rect {
        if self.has_room_for_words() {
            return self.space.with_max_x(self.left_words().right()).shrink2(vec2(TO_WORDS * self.unit, 0.0));
        }
        let top = self.grid.point(0.0, f32::from(self.grid.rows + self.grid.headroom)).y;
        Rect::from_min_max(pos2(self.grid.rect.left(), top - CORNER_HEIGHT * self.unit), pos2(self.space.right(), top))
    }

    /// Where the frame and all that belongs to it end.
    pub fn foot(&self) -> f32 {
        self.strip.map_or(self.left.bottom() + Plan::FRAMED.below * self.unit, |strip| strip.bottom())
    }

    /// Over the well, where the next piece stands there.
    pub fn marquee(&self) -> Option<Rect> {
        let well = self.grid.rect;
        let height = MARQUEE_HEIGHT * self.unit + f32::from(self.grid.headroom) * self.grid.cell;
        (self.arrangement == Arrangement::NextAbove)
            .then(|| well.with_min_y(well.top() - height).with_max_y(well.top()))
    }

    /// The side of a block in hold and the queue.
    pub fn preview_cell(&self) -> f32 {
        const LONGEST_PIECE: f32 = 4.0;
        match self.arrangement {
            Arrangement::Framed if self.strip.is_some() => self.left.width() / LONGEST_PIECE * 0.8,
            Arrangement::Framed => self.left.width() / LONGEST_PIECE * 0.7,
            _ => self.unit,
        }
    }

    pub(super) fn preview_rows(&self) -> f32 {
        self.preview_rows
    }

    /// The side of a block beside a piece's count.
    pub(super) fn count_cell(&self) -> f32 {
        let in_units = if self.strip.is_some() { 0.3 } else { 0.48 };
        self.unit * in_units
    }

    /// With its title.
    pub fn hold_tray(&self) -> Rect {
        self.tray(self.left, 1)
    }

    /// With its title, for so many pieces.
    pub fn queue_tray(&self, pieces: usize) -> Rect {
        match self.arrangement {
            Arrangement::SidePanel => {
                self.tray(self.right.with_min_y(self.right.top() + PANEL_NEXT_TOP * self.unit), 1)
            }
            _ => self.tray(self.right, pieces),
        }
    }

    /// With its title.
    pub fn counts_tray(&self) -> Rect {
        self.left.with_max_y(self.count_row(Piece::ALL.len() - 1).bottom() + TRAY_PADDING * self.unit)
    }

    fn tray(&self, column: Rect, pieces: usize) -> Rect {
        const ROWS_BETWEEN: f32 = 0.8;
        let height = (pieces as f32 * (self.preview_rows + ROWS_BETWEEN) + 2.0 * TRAY_PADDING) * self.preview_cell();
        column.with_max_y(column.bottom().min(column.top() + TITLE_HEIGHT * self.unit + height))
    }

    pub fn title_of(&self, tray: Rect) -> Rect {
        tray.with_max_y(tray.top() + TITLE_HEIGHT * self.unit)
    }

    /// The part of a tray that its pieces share.
    pub(super) fn inside_tray(&self, tray: Rect) -> Rect {
        tray.with_min_y(self.title_of(tray).bottom()).shrink2(vec2(0.0, TRAY_PADDING * self.preview_cell()))
    }

    /// Where the count of one kind of piece goes, on a panel that shows those.
    pub fn count_row(&self, index: usize) -> Rect {
        let top = (COUNTS_TOP + COUNT_ROW_HEIGHT * index as f32) * self.unit;
        let row =
            Rect::from_min_size(self.left.min + vec2(0.0, top), vec2(self.left.width(), COUNT_ROW_HEIGHT * self.unit));
        row.shrink2(vec2(TO_WORDS * self.unit, 0.0))
    }
}

fn preview_rows(rules: &Rules) -> f32 {
    let orientations = if rules.rotation.random_orientation { 4 } else { 1 };
    let mut tallest = 0;
    for piece in Piece::ALL {
        for orientation in 0..orientations {
            let shape = rules.rotation.shape(piece, orientation);
            tallest = tallest.max(shape.top() - shape.bottom() + 1);
        }
    }
    f32::from(tallest)
}

/// The rows above the well that it takes to show a new piece whole.
fn headroom(rules: &Rules) -> usize {
    let top_row = |piece| rules.rotation.cells(rules.rotation.spawn(rules.board, Deal::of(piece))).top() as usize;
    let rows_above = |piece| (top_row(piece) + 1).saturating_sub(rules.board.rows());
    Piece::ALL.into_iter().map(rows_above).fold(USUAL_HEADROOM, usize::max)
}

//! A position as the review draws it: the well cut down to the rows that matter, between hold and the queue.

use crate::coach::line::LineStep;
use crate::engine::Position;
use crate::gui::parts::sample::diagram;
use crate::gui::scene::{Canvas, Well};
use crate::gui::theme::{Font, HALF_GAP, LINE_HEIGHT, Paint, Role};
use crate::gui::widgets::Text;
use crate::gui::words::text;
use crate::matrix::{Block, Cell};
use crate::rules::Deal;
use crate::search::moves::Placement;
use eframe::egui::{Align2, Rect, Ui, vec2};

/// Empty rows shown above the highest thing on either board.
const HEADROOM: usize = 2;
const FEWEST_ROWS: usize = 12;
/// How far the stack fades into the well, so that the piece stands out.
const STACK_FADE: f32 = 0.5;
// These lengths are in the well's cells.
const TRAY_WIDTH: f32 = 2.5;
const TRAY_CELL: f32 = 0.5;
const TRAY_SLOT: f32 = 1.6;
const METER_WIDTH: f32 = 0.25;
const LARGEST_CELL: f32 = 40.0;

/// One board of the review.
pub struct Picture<'a> {
    pub title: String,
    position: &'a Position,
    /// `None` at the end of a line.
    placement: Option<Placement>,
    pub marks: &'a [Cell],
}

impl<'a> Picture<'a> {
    /// Past the end of the line, it is the board that the line leaves.
    pub fn of_line(title: String, line: &'a [LineStep], step: usize) -> Option<Self> {
        let (position, placement) = match line.get(step) {
            Some(step) => (&step.before, Some(step.placement)),
            None => (&line.last()?.after, None),
        };
        Some(Self { title, position, placement, marks: &[] })
    }
}

/// Enough for every step of these lines, so that the boards keep their size from step to step.
pub fn rows_needed(lines: &[&[LineStep]]) -> usize {
    let top = |step: &LineStep| {
        let piece_top = step.cells().top() as usize + 1;
        piece_top.max(step.before.stack().height()).max(step.after.stack().height())
    };
    let steps = lines.iter().flat_map(|line| line.iter());
    let well_rows = steps.clone().next().map_or(0, |step| step.before.rules().board.rows());
    let highest = steps.map(top).max().unwrap_or(0);
    (highest + HEADROOM).max(FEWEST_ROWS).min(well_rows.max(highest))
}

pub fn draw(ui: &Ui, canvas: &mut Canvas, space: Rect, picture: &Picture, rows: usize, paint: &Paint) {
    let position = picture.position;
    let rules = position.rules();
    let columns = rules.board.columns();
    let title_height = LINE_HEIGHT + HALF_GAP;
    let room = space.with_min_y(space.top() + title_height);
    let cell = (room.width() / (columns as f32 + 2.0 * TRAY_WIDTH)).min(room.height() / rows as f32).min(LARGEST_CELL);
    let well_space = Rect::from_center_size(room.center(), vec2(columns as f32, rows as f32) * cell);

    let mut well = diagram(canvas, paint, well_space, columns, rows);
    well.stack(position.board(), if picture.placement.is_some() { STACK_FADE } else { 0.0 });
    if let Some(placement) = picture.placement {
        let cells = placement.cells(rules);
        well.piece(cells, Block::of(placement.pose.piece), 0.0);
        well.outline(cells, paint.colours.text);
    }
    well.rings(picture.marks, paint.colours.danger);
    draw_incoming(&mut well, position);
    draw_trays(ui, &mut well, position, picture.placement, cell);

    let top = well.grid.rect.top();
    let title = Rect::from_x_y_ranges(space.x_range(), top - title_height..=top - HALF_GAP);
    Text::line(&picture.title, Font::STRONG).centred().show(ui, title);
}

/// The garbage meter.
fn draw_incoming(well: &mut Well, position: &Position) {
    let grid = well.grid;
    let rows = (position.incoming_rows() as f32).min(grid.rows.into());
    if rows > 0.0 {
        let meter = Rect::from_two_pos(grid.point(-2.0 * METER_WIDTH, 0.0), grid.point(-METER_WIDTH, rows));
        well.canvas.fill(meter, well.paint.colours.danger);
    }
}

/// As they stand once the piece on the board has been taken, from hold if need be.
fn draw_trays(ui: &Ui, well: &mut Well, position: &Position, placement: Option<Placement>, cell: f32) {
    let mut position = position.clone();
    if placement.zip(position.pose()).is_some_and(|(placed, active)| placed.pose.piece != active.piece) {
        position.hold();
    }
    let in_hand = position.active_deal().filter(|_| placement.is_none());
    let queue: Vec<Deal> = in_hand.into_iter().chain(position.previews()).take(position.previews().count()).collect();
    let rect = well.grid.rect;
    let left = Rect::from_x_y_ranges(rect.left() - TRAY_WIDTH * cell..=rect.left() - HALF_GAP, rect.y_range());
    let right = Rect::from_x_y_ranges(rect.right() + HALF_GAP..=rect.right() + TRAY_WIDTH * cell, rect.y_range());
    if position.rules().queue.hold {
        draw_tray(ui, well, &position, left, &text!("control-hold"), position.held().as_slice(), cell);
    }
    if !queue.is_empty() {
        draw_tray(ui, well, &position, right, &text!("review-next"), &queue, cell);
    }
}

fn draw_tray(ui: &Ui, well: &mut Well, position: &Position, tray: Rect, title: &str, deals: &[Deal], cell: f32) {
    let (head, slots) = tray.split_top_bottom_at_y(tray.top() + LINE_HEIGHT);
    let title = Text::line(title, Font::AXIS).align(Align2::CENTER_TOP).colour(well.paint.colours.quiet);
    // Beside a tiny board the trays speak for themselves.
    if title.fits(ui, head.width()) {
        title.draw(ui, head);
    }
    let slot_height = (TRAY_SLOT * cell).min(slots.height() / deals.len().max(1) as f32);
    for (index, deal) in deals.iter().enumerate() {
        let slot =
            Rect::from_min_size(slots.min + vec2(0.0, index as f32 * slot_height), vec2(slots.width(), slot_height));
        let shape = position.rules().rotation.shape(deal.piece, deal.orientation);
        let colour = well.paint.block(deal.block(), Role::Preview);
        well.preview(slot, TRAY_CELL * cell, shape, deal.block(), colour);
    }
}

//! The words for a clear, a chain and a milestone. They stand beside the board where there is room, and
//! never over a high stack.
//!
//! Sizes are in the layout's units.

use super::shout::{Entrance, Shout};
use crate::gui::scene::{BoardView, CallOut, Canvas, Emphasis, Layout, Milestone};
use crate::gui::theme::{Character, Paint};
use crate::gui::widgets::announce;
use crate::gui::words::{grouped, text};
use crate::matrix::{Block, Piece};
use crate::rules::{Arrangement, Clear, Level, QUAD_ROWS, Spin};
use eframe::egui::{Align2, Color32, Pos2, Rect, Ui, pos2, vec2};

const TOP: f32 = 4.7;
const LEAD_SIZE: f32 = 0.8;
const POINTS_SIZE: f32 = 0.95;
const CHAIN_SIZE: f32 = 0.66;
const SURGE_SIZE: f32 = 1.4;
const PERFECT_SIZE: f32 = 2.0;
const MILESTONE_SIZE: f32 = 1.15;
/// From here on a combo is called out larger.
const LONG_COMBO: u32 = 4;
const MILESTONE_TOP: f32 = 3.0;
const LEVEL_NUMBER_SIZE: f32 = 3.4;
const BETWEEN_LINES: f32 = 0.1;
/// Behind a call-out, where the backdrop may be bright.
const SHADE_OPACITY: f32 = 0.6;
/// Of the well's width, for words that stand in it.
const SHARE_OF_WELL: f32 = 0.94;
/// Words stand in the well only over a stack that fills less of it than this.
const LOW_STACK: f32 = 0.55;
const UNDER_HOLD: f32 = 0.5;
/// Under the hold, a line of more letters than this is broken in two.
const MOST_LETTERS_UNDER_HOLD: usize = 9;

struct Line {
    words: String,
    size: f32,
    colour: Color32,
}

/// Where lines are set, one under another.
#[derive(Clone, Copy)]
struct Place {
    anchor: Pos2,
    align: Align2,
    width: f32,
    unit: f32,
    breaks_long_lines: bool,
}

impl Place {
    fn beside(board: &BoardView, layout: &Layout) -> Option<Self> {
        let mut words = layout.left_words();
        if board.shows_counts() {
            words = words.with_max_x(layout.left.left() - layout.unit).with_min_x(layout.space.left());
        }
        let top = if layout.arrangement == Arrangement::NextAbove { 1.5 * TOP } else { TOP };
        let anchor = words.right_top() + vec2(0.0, top * layout.unit);
        let has_room = layout.strip.is_none() && words.width() >= Layout::NARROWEST_WORDS * layout.unit;
        has_room.then_some(Self {
            anchor,
            align: Align2::RIGHT_TOP,
            width: words.width(),
            unit: layout.unit,
            breaks_long_lines: false,
        })
    }

    /// In the narrow column that is left free when the figures have gone to a strip.
    fn under_hold(board: &BoardView, layout: &Layout) -> Option<Self> {
        let words = layout.left_words();
        (layout.strip.is_some() && !board.shows_counts()).then(|| Self {
            anchor: pos2(words.right(), layout.hold_tray().bottom() + UNDER_HOLD * layout.unit),
            align: Align2::RIGHT_TOP,
            width: words.width(),
            unit: layout.unit,
            breaks_long_lines: true,
        })
    }

    fn in_well(layout: &Layout, top: f32) -> Self {
        let well = layout.grid.rect;
        Self {
            anchor: pos2(well.center().x, top),
            align: Align2::CENTER_TOP,
            width: well.width() * SHARE_OF_WELL,
            unit: layout.unit,
            breaks_long_lines: false,
        }
    }

    /// Returns the space that they took.
    fn set(&mut self, ui: &Ui, canvas: &mut Canvas, lines: &[Line], paint: &Paint, gone: f32) -> Rect {
        let entrance = Entrance::at(gone, paint);
        let mut taken = Rect::NOTHING;
        for Line { words, size, colour } in lines {
            let mut whole = Rect::NOTHING;
            for part in if self.breaks_long_lines { broken_if_long(words) } else { vec![words.as_str()] } {
                let shout = Shout { words: part, size: size * self.unit, colour: *colour, entrance, paint };
                let rect = shout.draw(ui, canvas, self.anchor, self.align, self.width);
                whole |= rect;
                self.anchor.y += (rect.height() + BETWEEN_LINES * self.unit) * entrance.swell;
            }
            announce(ui, whole, words);
            taken |= whole;
        }
        taken
    }
}

/// After the space or hyphen that is nearest its middle.
fn broken_if_long(words: &str) -> Vec<&str> {
    let breaks = words.match_indices([' ', '-']).map(|(index, _)| index + 1);
    match breaks.min_by_key(|index| index.abs_diff(words.len() / 2)) {
        Some(index) if words.chars().count() > MOST_LETTERS_UNDER_HOLD => {
            vec![words[..index].trim_end(), &words[index..]]
        }
        _ => vec![words],
    }
}

pub fn draw(ui: &Ui, canvas: &mut Canvas, board: &BoardView, layout: &Layout, sends_garbage: bool) {
    let paint = board.paint;
    let effects = board.effects;
    let is_stack_low = (board.game.position().stack().height() as f32) < LOW_STACK * f32::from(layout.grid.rows);
    let perfect_clear = effects.perfect_clear(board.now);
    let beside = Place::beside(board, layout);
    let is_well_free = perfect_clear.is_none() && is_stack_low;
    let in_well = is_well_free.then(|| Place::in_well(layout, layout.grid.rect.top() + 2.0 * layout.unit));
    let mut place = beside.or(in_well).or(Place::under_hold(board, layout));

    if let Some((call_out, gone)) = effects.call_out(board.now)
        && let Some(place) = &mut place
        && (beside.is_some() || call_out.emphasis() > Emphasis::Whisper)
    {
        let lines = lines_of(call_out, paint, sends_garbage);
        let taken = place.set(ui, canvas, &lines, paint, gone);
        if paint.has_backdrop() && paint.is_lively() {
            let shade = paint.colours.well.gamma_multiply(SHADE_OPACITY * Entrance::at(gone, paint).opacity);
            canvas.behind(|canvas| canvas.glow(taken.scale_from_center(1.5).expand(layout.unit), shade));
        }
    }
    if let Some(gone) = perfect_clear {
        let words = text!("shout-perfect-clear");
        let line = |words: &str| Line { words: words.into(), size: PERFECT_SIZE, colour: paint.colours.gold() };
        let lines: Vec<Line> = words.lines().map(line).collect();
        let top = layout.grid.banner_place().y - lines.len() as f32 * PERFECT_SIZE * layout.unit / 2.0;
        Place::in_well(layout, top).set(ui, canvas, &lines, paint, gone);
    }
    if let Some((milestone, gone)) = effects.milestone(board.now) {
        let is_in_well = beside.is_some() && is_well_free && board.progress.last_few.is_none();
        if is_in_well {
            let top = layout.grid.rect.top() + MILESTONE_TOP * layout.unit;
            Place::in_well(layout, top).set(ui, canvas, &large_lines_of(milestone, paint), paint, gone);
        } else if let Some(place) = &mut place {
            place.set(ui, canvas, &[line_of(milestone, paint)], paint, gone);
        }
    }
}

fn line_of(milestone: Milestone, paint: &Paint) -> Line {
    let (words, colour) = match milestone {
        Milestone::Level(level) => (text!("shout-level-number", level = level.0), paint.colours.text),
        Milestone::NewBest => (text!("shout-new-best"), paint.colours.gold()),
    };
    Line { words, size: MILESTONE_SIZE, colour }
}

/// For when it has the well to itself.
fn large_lines_of(milestone: Milestone, paint: &Paint) -> Vec<Line> {
    let Milestone::Level(level) = milestone else { return vec![line_of(milestone, paint)] };
    let colour = if paint.character() == Character::Classic { paint.colours.accent } else { paint.frame().foot };
    vec![
        Line { words: text!("shout-level"), size: MILESTONE_SIZE, colour },
        Line { words: grouped(level.0), size: LEVEL_NUMBER_SIZE, colour },
    ]
}

/// Sets the usual call-outs unseen. Drawing a large letter for the first time would hold up a frame of play.
pub fn rehearse_call_outs(ui: &Ui, paint: &Paint, layout: &Layout) {
    const EVERY_DIGIT: u32 = 1_234_567_890;
    let mut lines = large_lines_of(Milestone::Level(Level(EVERY_DIGIT)), paint);
    for rows in 1..=QUAD_ROWS {
        for spin in [Spin::None, Spin::Full].into_iter().filter(|&spin| rows < QUAD_ROWS || spin == Spin::None) {
            let clear = Clear { rows, spin, ..Clear::default() };
            let call_out = CallOut {
                clear,
                piece: Piece::T,
                block: Block::Garbage,
                points: EVERY_DIGIT.into(),
                sent: 0,
                surge: 0,
                back_to_back: 1,
                combo: 1,
            };
            lines.extend(lines_of(call_out, paint, false));
        }
    }
    for line in lines {
        _ = ui.painter().layout_no_wrap(line.words, Shout::font(paint, line.size * layout.unit).id(), line.colour);
    }
}

/// From the top: what leads up to it, its name, what it earned, and its chains.
fn lines_of(call_out: CallOut, paint: &Paint, sends_garbage: bool) -> Vec<Line> {
    let clear = call_out.clear;
    let emphasis = call_out.emphasis();
    let plain = paint.colours.text;
    let vivid = if paint.character() == Character::Modern { paint.ghost(call_out.block) } else { plain };
    let (size, colour) = match emphasis {
        Emphasis::Whisper => (0.66, plain),
        Emphasis::Word => (1.1, plain),
        Emphasis::Event | Emphasis::Celebration if clear.rows >= QUAD_ROWS => (2.5, vivid),
        Emphasis::Event | Emphasis::Celebration => (1.8, vivid),
    };
    let mut lines = Vec::new();
    let mut add = |words, size, colour| lines.push(Line { words, size, colour });
    let piece = call_out.piece.letter().to_string();
    match clear.spin {
        Spin::Full => add(text!("shout-spin", piece = piece), LEAD_SIZE.max(size * 0.66), vivid),
        Spin::Mini => add(text!("shout-mini-spin", piece = piece), LEAD_SIZE, vivid),
        Spin::None => {}
    }
    if clear.rows > 0 {
        add(text!("shout-rows", rows = clear.rows), size, colour);
    }
    if call_out.surge > 0 {
        add(text!("shout-surge", rows = call_out.surge), SURGE_SIZE, paint.colours.gold());
    }
    let earned_size = if emphasis == Emphasis::Whisper { CHAIN_SIZE } else { POINTS_SIZE };
    if sends_garbage && call_out.sent > 0 {
        add(text!("shout-sent", rows = call_out.sent), earned_size, plain);
    } else if !sends_garbage && call_out.points > 0 {
        add(format!("+{}", grouped(call_out.points)), earned_size, plain);
    }
    if call_out.back_to_back > 0 {
        add(text!("shout-back-to-back", count = call_out.back_to_back), CHAIN_SIZE, paint.colours.gold());
    }
    if call_out.combo > 0 {
        let size = if call_out.combo < LONG_COMBO { CHAIN_SIZE } else { POINTS_SIZE };
        add(text!("shout-combo", count = call_out.combo), size, paint.colours.good);
    }
    lines
}

//! One finding in full: the played board beside the better one, the pieces in view, and the lesson.

use super::findings::{Finding, FindingKind};
use crate::coach::review::steps;
use crate::engine::{Game, Position};
use crate::gui::hud::stroke_hints;
use crate::gui::parts::sample::diagram;
use crate::gui::profile::Profile;
use crate::gui::scene::Canvas;
use crate::gui::theme::{self, Font, HALF_GAP, LINE_HEIGHT, Paint, ROW_HEIGHT};
use crate::gui::widgets::{Button, Text, columns, key_hints, key_hints_width, split_bottom};
use crate::gui::words::{label, reason_lesson, text};
use crate::matrix::{Block, Board};
use crate::search::moves::Placement;
use eframe::egui::{Align2, Rect, Response, Ui};

const WORDS_HEIGHT: f32 = 60.0;
/// Empty rows shown above the highest thing on either board.
const HEADROOM: usize = 2;
/// How far the stack fades into the well, so that the piece stands out.
const STACK_FADE: f32 = 0.55;

struct Picture<'a> {
    title: String,
    board: &'a Board,
    placement: Placement,
}

/// `step` is how far along the better line its board is. Returns the button for trying again.
pub fn show(
    ui: &Ui,
    canvas: &mut Canvas,
    space: Rect,
    finding: &Finding,
    step: &mut usize,
    profile: &Profile,
) -> Response {
    let game = &finding.piece.game;
    let line = steps(game, finding.better_line());
    let (rest, buttons) = split_bottom(space, ROW_HEIGHT);
    let (boards, words) = split_bottom(rest, WORDS_HEIGHT);

    let line_goes_on = line.len() > 1;
    let places = columns(buttons, if line_goes_on { 2 } else { 1 });
    let try_again = Button::new(label!("review-try-again"));
    let try_again = try_again.primary().show_at(ui, places[0]);
    let what_follows = Button::new(label!("review-what-follows"));
    if line_goes_on && what_follows.show_at(ui, places[1]).clicked() {
        *step = (*step + 1) % line.len();
    }

    let mut pictures =
        vec![Picture { title: text!("review-yours"), board: game.position().board(), placement: finding.piece.played }];
    if let Some((board, placement)) = line.get(*step) {
        let title = match *step {
            0 => text!("review-better"),
            step => text!("review-then", number = step + 1, count = line.len()),
        };
        pictures.push(Picture { title, board, placement: *placement });
    }
    draw_pictures(ui, canvas, boards, game, &pictures, &Paint::for_game(profile.settings.look, game));

    let (pieces, lesson) = words.split_top_bottom_at_y(words.top() + LINE_HEIGHT + HALF_GAP);
    Text::line(&pieces_in_view(game.position()), Font::SMALL)
        .centred()
        .colour(theme::colours(ui).quiet)
        .show(ui, pieces);
    draw_lesson(ui, lesson, finding, profile);
    try_again
}

/// Side by side, cut down to the rows that matter.
fn draw_pictures(ui: &Ui, canvas: &mut Canvas, space: Rect, game: &Game, pictures: &[Picture], paint: &Paint) {
    let rules = game.rules();
    let top = |picture: &Picture| picture.board.stack().height().max(picture.placement.cells(rules).top() as usize + 1);
    let rows = (pictures.iter().map(top).max().unwrap_or(0) + HEADROOM).max(rules.board.rows() / 2);
    let title_height = LINE_HEIGHT + HALF_GAP;
    for (picture, space) in pictures.iter().zip(columns(space, pictures.len())) {
        let cells = picture.placement.cells(rules);
        let mut well =
            diagram(canvas, paint, space.with_min_y(space.top() + title_height), rules.board.columns(), rows);
        well.stack(picture.board, STACK_FADE);
        well.piece(cells, Block::of(picture.placement.pose.piece), 0.0);
        well.outline(cells, paint.colours.text);
        let well_top = well.grid.rect.top();
        let title = Rect::from_x_y_ranges(space.x_range(), well_top - title_height..=well_top - HALF_GAP);
        Text::line(&picture.title, Font::TAB).centred().show(ui, title);
    }
}

fn pieces_in_view(position: &Position) -> String {
    let pieces = position.pose().map(|pose| pose.piece).into_iter().chain(position.previews().map(|deal| deal.piece));
    let letters: Vec<String> = pieces.map(|piece| piece.letter().into()).collect();
    let queue = letters.join(" ");
    match position.held() {
        Some(held) => text!("review-hold-and-queue", hold = held.piece.letter().to_string(), queue = queue),
        None => text!("review-queue", queue = queue),
    }
}

fn draw_lesson(ui: &Ui, space: Rect, finding: &Finding, profile: &Profile) {
    let lesson = match finding.kind {
        FindingKind::Finesse(fault) => {
            let mut hints = stroke_hints(ui, &fault.best, finding.piece.game.rules(), profile);
            // The last is the drop, which goes without saying. Any other key matters more than the words do.
            if key_hints_width(ui, &hints[..hints.len() - 1]) > space.width() {
                for hint in hints.iter_mut().skip(1) {
                    hint.action.clear();
                }
            }
            return key_hints(ui, space, &hints);
        }
        FindingKind::Mistake(remark) => reason_lesson(remark.reason),
        FindingKind::Slow => text!("review-slow-lesson"),
    };
    Text::paragraph(&lesson, Font::NOTE).align(Align2::CENTER_TOP).show(ui, space);
}

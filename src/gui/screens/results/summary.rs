//! The figures of a finished game: its main result, its place in the table, and a sheet of the rest.

use crate::gui::play::GameResult;
use crate::gui::profile::ScoreBook;
use crate::gui::theme::{self, Font, GAP, GUTTER};
use crate::gui::widgets::{Stat, Text, announce, split_top, stat_sheet, stat_sheet_height};
use crate::gui::words::{self, grouped, text};
use crate::round::{Action, Editing};
use crate::store::Record;
use eframe::egui::{Align2, Rect, Ui};

const HEADLINE_HEIGHT: f32 = 84.0;
const SHEET_ROWS: usize = 3;
pub const HEIGHT: f32 = HEADLINE_HEIGHT + GAP + stat_sheet_height(SHEET_ROWS);
/// Of the headline's width, for the main result. The rest is for its standing.
const RESULT_SHARE: f32 = 0.45;

/// Where a ranked game stands in its table.
struct Place {
    /// From 1.
    rank: usize,
    ranked_games: usize,
}

/// In less than [`HEIGHT`] the headline shrinks faster than the sheet, as its large type has more to spare.
pub fn draw(ui: &Ui, space: Rect, result: &GameResult, book: &ScoreBook) {
    let (headline, sheet) = split_top(space, HEADLINE_HEIGHT * (space.height() / HEIGHT).powi(2));
    let (left, right) = headline.split_left_right_at_fraction(RESULT_SHARE);
    let place = place(&result.record, book);
    let colours = theme::colours(ui);
    let is_best = place.as_ref().is_some_and(|place| place.rank == 1);
    let ink = if is_best { colours.accent } else { colours.text };

    let main = main_result(result);
    let caption = Text::line(&main.caption, Font::SMALL).align(Align2::LEFT_TOP).colour(colours.quiet).draw(ui, left);
    Text::line(&main.value, Font::DISPLAY).colour(ink).draw(ui, left.with_min_y(caption.bottom()));
    announce(ui, left, &main.in_a_sentence());

    let (upper, lower) = right.with_min_x(right.left() + GUTTER).split_top_bottom_at_fraction(0.55);
    Text::line(&standing(result, place), Font::SUBHEADING).align(Align2::RIGHT_BOTTOM).colour(ink).show(ui, upper);
    Text::line(&cause(result), Font::NOTE).align(Align2::RIGHT_TOP).colour(colours.quiet).show(ui, lower);

    let rows: [_; SHEET_ROWS] = [totals(&result.record), rates(&result.record), clears(&result.record)];
    stat_sheet(ui, sheet, &rows);
}

fn cause(result: &GameResult) -> String {
    let record = &result.record;
    // A record says who won a round. Only its replay shows that the loser gave up.
    let last_input = result.replay.as_ref().and_then(|replay| replay.log.inputs.last());
    if last_input.is_some_and(|input| input.seat == record.seat && input.action == Action::Quit) {
        return text!("cause-quit");
    }
    words::ending_cause(record.ending, record.seat)
}

fn main_result(result: &GameResult) -> Stat {
    let record = &result.record;
    if let Some(versus) = &record.versus {
        let opponent = words::opponent_name(versus);
        let Some(score) = result.match_score() else {
            return Stat::new(text!("results-rows-sent", opponent = opponent), grouped(record.attack));
        };
        let rounds = text!("results-rounds", won = score.wins(record.seat), lost = score.wins(record.seat.other()));
        return Stat::new(text!("results-against", opponent = opponent), rounds);
    }
    if record.is_unfinished_race() {
        Stat::new(text!("lines"), grouped(record.lines))
    } else if record.mode.editing() == Editing::ByDrill {
        Stat::new(text!("pieces"), grouped(record.pieces))
    } else {
        Stat::new(words::measure_name(record.mode), words::result(record))
    }
}

fn place(record: &Record, book: &ScoreBook) -> Option<Place> {
    let scores = book.loaded()?;
    let table = scores.table(&record.fingerprint, record.mode)?;
    let ranked_games = table.places.partition_point(|&index| scores.records()[index].ranked);
    Some(Place { rank: scores.rank(scores.index_of(&record.id)?)?, ranked_games })
}

/// Its rank, or why it has none. Empty in the modes that rank no game.
fn standing(result: &GameResult, place: Option<Place>) -> String {
    let standing = match place {
        Some(Place { rank: 1, .. }) if result.just_played.is_some() => text!("results-new-best"),
        Some(Place { rank: 1, .. }) => text!("results-best"),
        Some(Place { rank, ranked_games }) => text!("results-rank", rank = rank, games = ranked_games),
        None => words::why_unranked(&result.record).unwrap_or_default(),
    };
    if result.record.resumed && !standing.is_empty() { text!("results-resumed", standing = standing) } else { standing }
}

fn totals(record: &Record) -> Vec<Stat> {
    let level = match &record.grade {
        None => Stat::new(text!("level"), grouped(record.level.0)),
        Some(grade) => Stat::new(text!("results-level-and-grade"), format!("{} · {grade}", record.level)),
    };
    vec![
        Stat::new(text!("score"), grouped(record.score)),
        Stat::new(text!("lines"), grouped(record.lines)),
        Stat::new(text!("time"), record.time_ms.to_string()),
        level,
        Stat::new(text!("pieces"), grouped(record.pieces)),
    ]
}

fn rates(record: &Record) -> Vec<Stat> {
    let pace = record.pace();
    let attack_per_piece = f64::from(record.attack) / f64::from(record.pieces.max(1));
    vec![
        Stat::new(text!("results-pieces-a-second"), format!("{:.2}", pace.pieces_per_second)),
        Stat::new(text!("results-keys-a-piece"), format!("{:.2}", pace.keys_per_piece)),
        Stat::new(text!("results-attack-a-minute"), format!("{:.1}", pace.attack_per_minute)),
        Stat::new(text!("results-attack-a-piece"), format!("{attack_per_piece:.2}")),
        Stat::new(text!("finesse-faults"), grouped(record.faults)),
    ]
}

fn clears(record: &Record) -> Vec<Stat> {
    let [singles, doubles, triples, quads] = record.clears.map(grouped);
    vec![
        Stat::new(text!("results-singles"), singles),
        Stat::new(text!("results-doubles"), doubles),
        Stat::new(text!("results-triples"), triples),
        Stat::new(text!("results-quads"), quads),
        Stat::new(text!("results-spins"), grouped(record.spins)),
    ]
}

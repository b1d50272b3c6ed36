//! Where each part of the results goes. A large window has the headline beside the rest, and a small one over it.

use crate::gui::theme::{GAP, MAIN_BUTTON_HEIGHT, ROW_HEIGHT};
use crate::gui::widgets::{Chart, centred, split_bottom, split_left, split_top};
use eframe::egui::{Rect, Vec2, vec2};

/// The least room in which the headline stands beside the rest.
const SMALLEST_WITH_POSTER: Vec2 = vec2(840.0, 420.0);
const POSTER_SHARE: f32 = 0.37;
/// Five tiles need this much for their captions.
const LEAST_BESIDE_POSTER: f32 = 600.0;
const STRIP_HEIGHT: f32 = 96.0;
/// In less height than this, the strip shrinks too.
const ROOMY_FIGURES_HEIGHT: f32 = 270.0;
/// A row of tiles with its gap, beside a poster and under a strip.
const TALL_TILE_ROW: f32 = 92.0;
const LOW_TILE_ROW: f32 = 60.0;
const TALLEST_TILE_ROW: f32 = 130.0;
/// Of the height beside a poster, the most that the tiles take from what is under them.
const MOST_SHEET_SHARE: f32 = 0.58;
/// Of the width, for what stands to the left of a breakdown.
const SHARE_BESIDE_BREAKDOWN: f32 = 0.6;
const SHARE_FOR_PACE: f32 = 0.5;
const SHARE_FOR_SIDES: f32 = 0.56;
/// The table of a match's two sides is as high as so many rows of tiles.
const MATCH_SHEET_ROWS: usize = 2;
const TABLE_OF_SIDES_HEIGHT: f32 = 132.0;

/// What a game has to show.
#[derive(Clone, Copy)]
pub struct Contents {
    pub sheet_rows: usize,
    pub has_pace: bool,
    pub has_breakdown: bool,
}

/// Beside the rest, or over it.
#[derive(Clone, Copy)]
pub enum HeadlinePlace {
    Poster(Rect),
    Strip(Rect),
}

/// Every part of the results but the buttons.
pub struct Places {
    pub headline: HeadlinePlace,
    pub sheet: Rect,
    /// `None` also where there is no room for it.
    pub pace: Option<Rect>,
    pub breakdown: Option<Rect>,
    pub name: Rect,
}

/// The rest of a body, and the row of buttons under it.
pub fn split_off_buttons(body: Rect) -> (Rect, Rect) {
    split_bottom(body, if body.height() < SMALLEST_WITH_POSTER.y { ROW_HEIGHT } else { MAIN_BUTTON_HEIGHT })
}

impl Places {
    pub fn in_body(body: Rect, contents: Contents) -> Self {
        let has_poster = body.size().max(SMALLEST_WITH_POSTER) == body.size();
        if has_poster { Self::with_poster(body, contents) } else { Self::with_strip(body, contents) }
    }

    /// The two sides go where a game has its sheet, the chart where it has its pace, and the rounds are its breakdown.
    pub fn of_match(body: Rect) -> Self {
        let mut places =
            Self::in_body(body, Contents { sheet_rows: MATCH_SHEET_ROWS, has_pace: false, has_breakdown: true });
        let Some(rounds) = places.breakdown else { return places };
        match places.headline {
            // The chart is the one that needs the width.
            HeadlinePlace::Poster(_) => {
                let (sides, beside) = side_by_side(places.sheet, SHARE_FOR_SIDES);
                places.sheet = sides;
                places.breakdown = Some(beside);
                places.pace = Some(rounds);
            }
            HeadlinePlace::Strip(_) => {
                let both = places.sheet.union(rounds);
                let (tables, chart) = split_top(both, TABLE_OF_SIDES_HEIGHT);
                if chart.height() >= Chart::LOWEST {
                    places.sheet.max.y = tables.bottom();
                    places.breakdown = Some(rounds.with_max_y(tables.bottom()));
                    places.pace = Some(chart);
                }
            }
        }
        places
    }

    fn with_poster(body: Rect, contents: Contents) -> Self {
        let (poster, right) = split_left(body, (body.width() * POSTER_SHARE).min(body.width() - LEAST_BESIDE_POSTER));
        let (figures, name) = split_bottom(right, ROW_HEIGHT);
        let headline = HeadlinePlace::Poster(poster);
        let rows = contents.sheet_rows as f32;
        if !contents.has_pace && !contents.has_breakdown {
            let sheet = centred(figures, vec2(figures.width(), rows * TALLEST_TILE_ROW));
            return Self { headline, sheet, pace: None, breakdown: None, name };
        }
        let (sheet, lower) = split_top(figures, (rows * TALL_TILE_ROW).min(figures.height() * MOST_SHEET_SHARE));
        let mut places = Self { headline, sheet, pace: None, breakdown: None, name };
        if contents.has_pace && contents.has_breakdown {
            let (pace, breakdown) = side_by_side(lower, SHARE_FOR_PACE);
            places.pace = Some(pace);
            places.breakdown = Some(breakdown);
        } else if contents.has_pace {
            places.pace = Some(lower);
        } else {
            places.breakdown = Some(lower);
        }
        places
    }

    fn with_strip(body: Rect, contents: Contents) -> Self {
        let (figures, name) = split_bottom(body, ROW_HEIGHT);
        // Where height is short the headline shrinks faster than the rest, as its large type has more to spare.
        let shrinking = (figures.height() / ROOMY_FIGURES_HEIGHT).min(1.0).powi(2);
        let (strip, sheet) = split_top(figures, STRIP_HEIGHT * shrinking);
        let mut places = Self { headline: HeadlinePlace::Strip(strip), sheet, pace: None, breakdown: None, name };
        if contents.has_breakdown {
            let (sheet, breakdown) = side_by_side(sheet, SHARE_BESIDE_BREAKDOWN);
            places.sheet = sheet;
            places.breakdown = Some(breakdown);
        }
        let (sheet, pace) = split_top(places.sheet, contents.sheet_rows as f32 * LOW_TILE_ROW);
        if contents.has_pace && pace.height() >= Chart::LOWEST {
            places.sheet = sheet;
            places.pace = Some(pace);
        }
        places
    }
}

fn side_by_side(space: Rect, left_share: f32) -> (Rect, Rect) {
    let (left, right) = space.split_left_right_at_fraction(left_share);
    (left.with_max_x(left.right() - GAP / 2.0), right.with_min_x(right.left() + GAP / 2.0))
}

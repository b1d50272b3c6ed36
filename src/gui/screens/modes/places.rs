//! Where each part of the choice of game goes, in a roomy window and in a cramped one.

use crate::gui::theme::{GAP, GUTTER, LINE_HEIGHT, ROW_HEIGHT};
use crate::gui::widgets::{split_bottom, split_left, split_top};
use eframe::egui::{Rangef, Rect};

/// A lower body has no room for the summary, nor for captions over all but the levels.
const LOWEST_ROOMY: f32 = 420.0;
const LIST_SHARE: f32 = 0.27;
const LIST_WIDTH: Rangef = Rangef { min: 170.0, max: 300.0 };
const SUMMARY_HEIGHT: Rangef = Rangef { min: 60.0, max: 76.0 };
const SUMMARY_SHARE: f32 = 0.13;
/// Of the levels beside the option and Start, with their captions.
const LOWER_HEIGHT: f32 = 132.0;
const START_SHARE: f32 = 0.38;
const NARROWEST_START: f32 = 200.0;
/// A caption and two rows of levels.
const CRAMPED_LEVELS_HEIGHT: f32 = 70.0;
const CRAMPED_OPTION_SHARE: f32 = 0.56;

/// A control's place, and that of its caption if there is room for one.
pub struct Captioned {
    pub caption: Option<Rect>,
    pub control: Rect,
}

/// Every part of the screen.
pub struct Places {
    pub modes: Rect,
    pub gallery: Captioned,
    /// What has been chosen, and the result to beat.
    pub summary: Option<Rect>,
    pub levels: Captioned,
    /// The one control that depends on the mode.
    pub option: Captioned,
    pub start: Rect,
}

impl Captioned {
    fn within(space: Rect) -> Self {
        let (caption, control) = space.split_top_bottom_at_y(space.top() + LINE_HEIGHT + 2.0);
        Self { caption: Some(caption), control }
    }

    fn bare(control: Rect) -> Self {
        Self { caption: None, control }
    }
}

impl Places {
    pub fn in_body(body: Rect) -> Self {
        let (modes, right) = split_left(body, LIST_WIDTH.clamp(body.width() * LIST_SHARE));
        if body.height() < LOWEST_ROOMY { Self::cramped(modes, right) } else { Self::roomy(modes, right) }
    }

    fn roomy(modes: Rect, right: Rect) -> Self {
        let (upper, lower) = split_bottom(right, LOWER_HEIGHT);
        let (gallery, summary) = split_bottom(upper, SUMMARY_HEIGHT.clamp(right.height() * SUMMARY_SHARE));
        let start_width = (lower.width() * START_SHARE).max(NARROWEST_START);
        let (levels, side) = split_left(lower, lower.width() - start_width - GUTTER);
        let mut option = Captioned::within(side);
        let (control, start) = split_top(option.control, ROW_HEIGHT);
        option.control = control;
        let gallery = Captioned::within(gallery);
        Self { modes, gallery, summary: Some(summary), levels: Captioned::within(levels), option, start }
    }

    fn cramped(modes: Rect, right: Rect) -> Self {
        let (upper, last_row) = split_bottom(right, ROW_HEIGHT);
        let (gallery, levels) = split_bottom(upper, CRAMPED_LEVELS_HEIGHT);
        let (option, start) = last_row.split_left_right_at_fraction(CRAMPED_OPTION_SHARE);
        Self {
            modes,
            gallery: Captioned::bare(gallery),
            summary: None,
            levels: Captioned::within(levels),
            option: Captioned::bare(option),
            start: start.with_min_x(start.left() + GAP),
        }
    }
}

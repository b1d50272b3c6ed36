//! Where the boards of a round go, and what stands around them.

use super::names::NAME_HEIGHT;
use crate::gui::scene::Layout;
use crate::gui::theme::{GUTTER, HALF_GAP, KEYCAP_HEIGHT};
use crate::gui::widgets::{centred, split_bottom, split_left};
use crate::round::{Round, Seat};
use eframe::egui::{Rangef, Rect, vec2};

const ADVICE_HEIGHT: f32 = 32.0;
const TOOL_PANEL_WIDTH: f32 = 200.0;
const CARD_SHARE: f32 = 0.28;
const CARD_WIDTH: Rangef = Rangef { min: 270.0, max: 320.0 };
/// The board's space beside the tools, as a multiple of its height.
const WIDEST_BESIDE_TOOLS: f32 = 1.2;
/// Two boards stay near each other on a screen wider than this, as a multiple of its height.
const WIDEST_PAIR: f32 = 2.1;
/// They go one above the other on a screen narrower than this.
const NARROWEST_PAIR: f32 = 0.6;

/// What a kind of game puts around its boards, besides the keys.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Surround {
    #[default]
    Nothing,
    /// A line under the board.
    Advice,
    /// That, and a column beside it.
    AdviceAndTools,
    /// The same, with a column that is wide enough to read.
    AdviceAndCard,
}

impl Surround {
    pub fn has_a_panel(self) -> bool {
        matches!(self, Self::AdviceAndTools | Self::AdviceAndCard)
    }
}

/// The parts of the game screen. One that the kind of game doesn't need is `Rect::NOTHING`.
pub struct GameLayout {
    boards: Vec<Layout>,
    pub tools: Rect,
    pub advice: Rect,
    pub keys: Rect,
}

impl GameLayout {
    pub fn new(window: Rect, round: &Round, surround: Surround, pixels_per_point: f32) -> Self {
        let (mut space, keys) = split_bottom(window.shrink(HALF_GAP), KEYCAP_HEIGHT + 2.0);
        let mut advice = Rect::NOTHING;
        if surround != Surround::Nothing {
            (space, advice) = split_bottom(space, ADVICE_HEIGHT);
        }
        let mut tools = Rect::NOTHING;
        if surround.has_a_panel() {
            let panel = if surround == Surround::AdviceAndCard {
                CARD_WIDTH.clamp(space.width() * CARD_SHARE)
            } else {
                TOOL_PANEL_WIDTH
            };
            let width = (space.width() - GUTTER).min(space.height() * WIDEST_BESIDE_TOOLS + panel);
            let both = centred(space, vec2(width, space.height()));
            (space, tools) = split_left(both, width - panel - GUTTER);
        }
        Self { boards: board_layouts(space, round, pixels_per_point), tools, advice, keys }
    }

    /// In the order of the seats.
    pub fn boards(&self) -> &[Layout] {
        &self.boards
    }

    pub fn board(&self, seat: Seat) -> &Layout {
        &self.boards[seat.index()]
    }

    /// Around the wells of every seat.
    pub fn wells(&self) -> Rect {
        self.boards.iter().fold(Rect::NOTHING, |wells, board| wells.union(board.grid.rect))
    }
}

/// One for each seat. In versus each leaves room under it for a name.
pub fn board_layouts(space: Rect, round: &Round, pixels_per_point: f32) -> Vec<Layout> {
    let fit = |space| Layout::fit(space, round.rules(), pixels_per_point);
    if !round.is_versus() {
        return vec![fit(space)];
    }
    let space = centred(space, vec2(space.height() * WIDEST_PAIR, space.height()));
    let (first, second) = if space.aspect_ratio() < NARROWEST_PAIR {
        space.split_top_bottom_at_fraction(0.5)
    } else {
        space.split_left_right_at_fraction(0.5)
    };
    [first, second].map(|half| fit(half.with_max_y(half.bottom() - NAME_HEIGHT))).into()
}

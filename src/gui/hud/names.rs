//! In versus, each player's name under their board.

use crate::gui::scene::Layout;
use crate::gui::theme::{self, Font, GAP, MEDIUM_LINE};
use crate::gui::widgets::Text;
use crate::round::{Match, Seat};
use eframe::egui::{Rect, Stroke, Ui, pos2};

pub const NAME_HEIGHT: f32 = 30.0;
const NAME_SIZE: f32 = 22.0;
const WIDEST_PIP_SPACING: f32 = 22.0;
/// As a share of the spacing.
const PIP_RADIUS: f32 = 0.32;
/// The most of the board's width that the pips take.
const PIPS_SHARE: f32 = 0.5;

/// In a match, with a pip for each round that it takes to win, lit for those that the seat has won.
pub fn draw_name(ui: &Ui, layout: &Layout, name: &str, seat: Seat, score: Option<Match>) {
    let grid = layout.grid;
    let mut space = Rect::from_x_y_ranges(grid.rect.x_range(), layout.foot()..=layout.foot() + NAME_HEIGHT);
    let name = Text::players(name, Font::display(NAME_SIZE).at_most(grid.cell));
    let Some(score) = score else {
        name.centred().show(ui, space);
        return;
    };
    let colours = theme::colours(ui);
    let rounds = score.first_to();
    let spacing = (space.width() * PIPS_SHARE / rounds as f32).min(WIDEST_PIP_SPACING);
    space.max.x -= spacing * rounds as f32;
    for round in 0..rounds {
        let centre = pos2(space.right() + spacing * (round as f32 + 0.5), space.center().y);
        let fill = if round < score.wins(seat) { colours.gold() } else { colours.well };
        ui.painter().circle(centre, spacing * PIP_RADIUS, fill, Stroke::new(MEDIUM_LINE, colours.text));
    }
    name.show(ui, space.with_max_x(space.right() - GAP));
}

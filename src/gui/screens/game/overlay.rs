//! What is shown over the boards: names, the countdown, the ending and the pause menu.

use crate::gui::desk::Desk;
use crate::gui::play::{Contest, Session, Stage, beats_left};
use crate::gui::scene::Layout;
use crate::gui::theme::{self, BODY, GAP, HEADING, RADIUS, ROW_HEIGHT};
use crate::gui::widgets::{Button, first_focus, fitting, line, strip, within};
use crate::gui::words;
use crate::round::{Ending, Setup};
use eframe::egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

pub const NAME_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy)]
pub enum Chosen {
    Resume,
    Restart,
    Settings,
    End,
    Leave,
}

/// Each name over its board, with a pip for each round that wins the match.
pub fn names(ui: &Ui, setup: &Setup, layouts: &[Layout], contest: Option<&Contest>) {
    let colours = theme::colours(ui.ctx());
    for (seat, (player, Layout { grid, .. })) in setup.players.iter().zip(layouts).enumerate() {
        let foot = grid.point(0.0, f32::from(grid.rows + grid.headroom) + 0.3).y;
        let mut space = Rect::from_x_y_ranges(grid.rect.x_range(), foot - NAME_HEIGHT..=foot);
        if let Some(contest) = contest {
            let rounds = contest.terms.first_to.get();
            let step = (space.width() / 2.0 / rounds as f32).min(16.0);
            space.max.x -= step * rounds as f32;
            for round in 0..rounds {
                let ink = if round < contest.wins[seat] { colours.accent } else { colours.line };
                ui.painter().circle_filled(
                    pos2(space.right() + step * (round as f32 + 0.5), space.center().y),
                    step * 0.32,
                    ink,
                );
            }
        }
        line(ui.painter(), space, Align2::LEFT_CENTER, &player.name, theme::bold(BODY + 2.0), colours.text);
    }
}

pub fn stage(ui: &Ui, desk: &Desk, session: &Session, layouts: &[Layout]) {
    let colours = theme::colours(ui.ctx());
    for (seat, layout) in layouts.iter().enumerate() {
        match (session.stage, session.round().ending()) {
            (Stage::Unseen, _) => banner(ui, layout, "Press any key", 1.0, colours.text),
            (Stage::Countdown { until, .. }, _) if until > desk.now => {
                banner(ui, layout, &beats_left(until, desk.now).to_string(), 2.6, colours.accent);
            }
            (_, Some(Ending::WonBy(winner))) if winner == seat => banner(ui, layout, "Won", 1.4, colours.good),
            (_, Some(Ending::WonBy(_))) => banner(ui, layout, "Lost", 1.4, colours.danger),
            (_, Some(ending)) => banner(ui, layout, words::ending(ending).0, 1.3, colours.text),
            _ => {}
        }
    }
}

/// `size` is in the layout's units.
fn banner(ui: &Ui, layout: &Layout, text: &str, size: f32, ink: Color32) {
    let (board, colours) = (layout.grid.rect, theme::colours(ui.ctx()));
    let galley = ui.painter().layout_no_wrap(
        text.into(),
        theme::bold(fitting(text, size * layout.unit, 9.0 * layout.unit)),
        ink,
    );
    let height = galley.size().y + 0.7 * layout.unit;
    let plate = Rect::from_center_size(
        board.lerp_inside([0.5, 0.42]),
        vec2((galley.size().x + 1.4 * layout.unit).max(height), height),
    );
    ui.painter().rect(plate, 0.45 * layout.unit, colours.surface, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    ui.painter().galley(plate.center() - galley.size() / 2.0, galley, ink);
}

pub fn pause_menu(ui: &mut Ui, centre: Pos2, can_continue_later: bool) -> Option<Chosen> {
    let choices = [
        (Chosen::Resume, "Resume"),
        (Chosen::Restart, "Restart"),
        (Chosen::Settings, "Settings"),
        (Chosen::End, "End game"),
        (Chosen::Leave, "Save and leave"),
    ];
    let (choices, colours) = (&choices[..4 + usize::from(can_continue_later)], theme::colours(ui.ctx()));
    let card = Rect::from_center_size(centre, vec2(232.0, (choices.len() + 1) as f32 * (ROW_HEIGHT + GAP) + 3.0 * GAP));
    ui.painter().rect(card, 1.5 * RADIUS, colours.background, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    let menu = &mut within(ui, card.shrink(2.0 * GAP));
    let title = strip(menu, ROW_HEIGHT);
    line(menu.painter(), title, Align2::CENTER_TOP, "Paused", theme::bold(HEADING), colours.text);
    let mut chosen = None;
    for (index, &(choice, label)) in choices.iter().enumerate() {
        let response = if index == 0 { Button::new(label).primary() } else { Button::new(label) }.show(menu);
        first_focus(&response);
        chosen = chosen.or(response.clicked().then_some(choice));
    }
    chosen
}

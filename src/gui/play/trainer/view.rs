//! What the trainer draws on and under the board: outlines, dots, keys, and the verdict.

use super::course::Then;
use super::sitting::{Failure, Sitting, WayOn, has_spent_hold};
use super::{Judged, Step, Trainer, panel};
use crate::coach::advice::Way;
use crate::gui::hud::{GameLayout, draw_plan, draw_target};
use crate::gui::play::advice;
use crate::gui::profile::Profile;
use crate::gui::scene::{Canvas, Grid};
use crate::gui::session::Session;
use crate::gui::theme::{self, Font, GAP, HALF_GAP, KEYCAP_HEIGHT, RADIUS, THICK_LINE};
use crate::gui::widgets::{KeyHint, Text, choosing_key, key_hints, split_bottom};
use crate::gui::words::{miss_in_words, text, way_in_words};
use crate::learn::NoSolution;
use crate::round::Feat;
use eframe::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

/// A verdict stands between these shares of the well's height, above any puzzle's stack.
const VERDICT_TOP: f32 = 0.07;
const VERDICT_BOTTOM: f32 = 0.34;
/// In points, for a small well.
const LOWEST_VERDICT: f32 = 104.0;
const NARROWEST_VERDICT: f32 = 190.0;
const TITLE: Font = Font::shout(34.0);
/// Of the verdict's height, where words follow it.
const TITLE_SHARE: f32 = 0.3;
const LOWEST_TITLE: f32 = 52.0;

pub fn draw(
    ui: &Ui,
    canvas: &mut Canvas,
    layout: &GameLayout,
    trainer: &Trainer,
    session: &Session,
    profile: &Profile,
) {
    let grid = layout.board(session.own_seat()).grid;
    match (&trainer.sitting, &trainer.judged) {
        (None, _) => advice::show_words(ui, layout.advice, &text!("trainer-dealing")),
        (Some(sitting), Some(judged)) => draw_verdict(ui, grid, judged, sitting, trainer, session),
        (Some(sitting), None) => draw_help(ui, canvas, layout, sitting, trainer, session, profile),
    }
}

fn draw_help(
    ui: &Ui,
    canvas: &mut Canvas,
    layout: &GameLayout,
    sitting: &Sitting,
    trainer: &Trainer,
    session: &Session,
    profile: &Profile,
) {
    let game = session.own_game();
    let grid = layout.board(session.own_seat()).grid;
    let help = sitting.help(trainer.course.help(&sitting.effort, profile), session);
    let with_undo_key = |words: String| match panel::key_of(Step::Undo, session, profile) {
        Some(key) => text!("practice-objection", reason = words, key = key),
        None => text!("practice-objection-no-key", reason = words),
    };
    let words = match sitting.way_on() {
        WayOn::Found(guide) => {
            draw_plan(canvas, grid, game, profile.settings.look, &guide.outline, help.outline);
            if !help.has_dots {
                return;
            }
            draw_target(canvas, grid, game, profile.settings.look, guide.next.cells(game.rules()));
            let needs_hold = game.position().pose().is_some_and(|pose| pose.piece != guide.next.pose.piece);
            if !needs_hold || !has_spent_hold(session) {
                let way = Way { needs_hold, ..guide.keys.clone() };
                return advice::show_way(
                    ui,
                    layout.advice,
                    &way_in_words(guide.next, &way),
                    &way,
                    game.rules(),
                    profile,
                );
            }
            with_undo_key(text!("trainer-held-the-wrong-piece", piece = guide.next.pose.piece.letter().to_string()))
        }
        _ if !help.has_dots => return,
        WayOn::Unsought | WayOn::Coming(_) if !sitting.wants_a_hint(session) => return,
        WayOn::Unsought | WayOn::Coming(_) => text!("practice-thinking"),
        WayOn::None(NoSolution::Impossible) => with_undo_key(text!("trainer-no-way-on")),
        WayOn::None(NoSolution::NotFound) => with_undo_key(text!("trainer-no-way-found")),
    };
    advice::show_words(ui, layout.advice, &words);
}

fn draw_verdict(ui: &Ui, grid: Grid, judged: &Judged, sitting: &Sitting, trainer: &Trainer, session: &Session) {
    let Judged { verdict, failure, .. } = judged;
    if verdict.then == Then::GoOnAtOnce {
        return;
    }
    let colours = theme::colours(ui);
    let why = failure.map(|failure| failure_in_words(failure, sitting.puzzle.challenge.feat)).unwrap_or_default();
    let words = format!("{why} {}", verdict.words);
    let words = words.trim();
    let likeliest = trainer.likeliest(session);

    let well = grid.rect;
    let top = well.top() + VERDICT_TOP * well.height();
    let full_height = ((VERDICT_BOTTOM - VERDICT_TOP) * well.height()).max(LOWEST_VERDICT);
    let height = if words.is_empty() && likeliest.is_none() { LOWEST_TITLE } else { full_height };
    let size = vec2((well.width() - GAP).max(NARROWEST_VERDICT), height);
    let plate = Rect::from_min_size([well.center().x - size.x / 2.0, top].into(), size);
    let ink = if failure.is_some() { colours.danger } else { colours.good };
    ui.painter().rect(plate, RADIUS, colours.background, Stroke::new(THICK_LINE, ink), StrokeKind::Inside);

    let mut inner = plate.shrink2(vec2(GAP, HALF_GAP + THICK_LINE));
    if let Some(step) = likeliest {
        let foot;
        (inner, foot) = split_bottom(inner, KEYCAP_HEIGHT);
        key_hints(ui, foot, &[KeyHint { key: choosing_key(ui), action: panel::label_of(step, trainer).text }]);
    }
    let (title, under) = inner.split_top_bottom_at_fraction(if words.is_empty() { 1.0 } else { TITLE_SHARE });
    Text::line(&verdict.title, TITLE).centred().colour(ink).show(ui, title);
    if !words.is_empty() {
        Text::paragraph(words, Font::BODY).align(Align2::CENTER_CENTER).show(ui, under);
    }
}

fn failure_in_words(failure: Failure, feat: Feat) -> String {
    match failure {
        Failure::Missed(miss) => miss_in_words(miss, feat),
        Failure::DeadEnd if feat == Feat::PerfectClear => text!("dead-end-perfect-clear"),
        Failure::DeadEnd if feat == Feat::Build => text!("dead-end-build"),
        Failure::DeadEnd => text!("dead-end"),
    }
}

//! The word or number over a board before and after play.

use crate::gui::scene::Layout;
use crate::gui::session::{Session, Stage};
use crate::gui::theme::{self, Font, GAP, THIN_LINE};
use crate::gui::widgets::Text;
use crate::gui::words::{ending_headline, grouped, text};
use crate::round::{Ending, Seat};
use eframe::egui::{Color32, Rect, Stroke, StrokeKind, Ui, vec2};

// In the layout's units.
const COUNTDOWN_SIZE: f32 = 2.6;
const ENDING_SIZE: f32 = 1.3;
const PROMPT_SIZE: f32 = 1.0;
const WIDEST_TEXT: f32 = 9.0;
const PADDING_ACROSS: f32 = 0.7;
const PADDING_DOWN: f32 = 0.35;
const CORNER: f32 = 0.45;
/// As a share of the well, from its top. A little above the middle looks centred.
const HEIGHT_IN_WELL: f32 = 0.42;
const REASON_BAND: Band = Band { top: 0.6, bottom: 0.85 };
const GAUGE_BAND: Band = Band { top: 0.9, bottom: 0.98 };
const GAUGE_OPACITY: f32 = 0.6;

/// A part of the well, between two shares of its height.
struct Band {
    top: f32,
    bottom: f32,
}

pub fn draw(ui: &Ui, layout: &Layout, session: &Session, seat: Seat, is_concealed: bool) {
    let colours = theme::colours(ui);
    let now = session.now();
    match (session.stage(), session.round().ending()) {
        (Stage::AwaitingFocus, _) => plate(ui, layout, &text!("press-any-key"), PROMPT_SIZE, colours.text),
        (Stage::Countdown(countdown), _) if countdown.beats_left(now) > 0 => {
            plate(ui, layout, &grouped(countdown.beats_left(now)), COUNTDOWN_SIZE, colours.accent);
            if is_concealed {
                let why = text!("hidden-until-go");
                Text::paragraph(&why, Font::NOTE).centred().colour(colours.quiet).show(ui, band(layout, REASON_BAND));
            }
        }
        (_, Some(ending)) => {
            let ink = match ending {
                Ending::WonBy(winner) if winner == seat => colours.good,
                Ending::WonBy(_) => colours.danger,
                _ => colours.text,
            };
            plate(ui, layout, &ending_headline(ending, seat), ENDING_SIZE, ink);
        }
        (_, None) => {}
    }
}

fn band(layout: &Layout, Band { top, bottom }: Band) -> Rect {
    let well = layout.grid.rect;
    Rect::from_min_max(well.lerp_inside([0.0, top]), well.lerp_inside([1.0, bottom])).shrink2(vec2(GAP, 0.0))
}

/// The game goes on meanwhile, so it keeps to the foot of the well.
pub fn draw_gauge(ui: &Ui, layout: &Layout, words: &str, progress: f32) {
    let colours = theme::colours(ui);
    let gauge = band(layout, GAUGE_BAND);
    let corner = CORNER * layout.unit / 2.0;
    ui.painter().rect(gauge, corner, colours.surface, Stroke::new(THIN_LINE, colours.line), StrokeKind::Inside);
    let filled = gauge.with_max_x(gauge.left() + gauge.width() * progress.min(1.0));
    ui.painter().rect_filled(filled, corner, colours.danger.gamma_multiply(GAUGE_OPACITY));
    Text::line(words, Font::STRONG).centred().show(ui, gauge.shrink2(vec2(GAP, 0.0)));
}

fn plate(ui: &Ui, layout: &Layout, words: &str, size: f32, ink: Color32) {
    let colours = theme::colours(ui);
    let unit = layout.unit;
    let font = Font::bold(size * unit);
    let text = Text::line(words, font).centred().colour(ink);
    let text_size = vec2((text.width(ui) + 1.0).min(WIDEST_TEXT * unit), font.line_height());
    let space = Rect::from_center_size(layout.grid.rect.lerp_inside([0.5, HEIGHT_IN_WELL]), text_size);
    let plate = space.expand2(vec2(PADDING_ACROSS, PADDING_DOWN) * unit);
    // A single digit gets a square.
    let plate = plate.expand2(vec2((plate.height() - plate.width()).max(0.0) / 2.0, 0.0));
    ui.painter().rect(plate, CORNER * unit, colours.surface, Stroke::new(THIN_LINE, colours.line), StrokeKind::Inside);
    text.show(ui, space);
}

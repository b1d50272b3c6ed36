//! Type: lines that fit, digits that don't jitter, and keys drawn as keys.

use super::{across, strip};
use crate::gui::theme::{self, BODY, GAP, SMALL};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

/// One line aligned in `space`, cut short with an ellipsis if it must be.
pub fn line(painter: &Painter, space: Rect, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(space.width().max(0.0));
    let galley = painter.layout_job(job);
    let rect = align.align_size_within_rect(galley.size(), space);
    painter.galley(rect.min, galley, colour);
    rect
}

/// Gives every digit the same width, so that a running clock stands still.
pub fn figure(painter: &Painter, at: Pos2, align: Align2, text: &str, font: FontId, colour: Color32) {
    let glyph = |letter: char| painter.layout_no_wrap(letter.into(), font.clone(), colour);
    let digit = glyph('0').size();
    let glyphs = text.chars().map(|letter| (letter.is_ascii_digit(), glyph(letter)));
    let glyphs: Vec<_> =
        glyphs.map(|(is_digit, galley)| (if is_digit { digit.x * 0.97 } else { galley.size().x }, galley)).collect();
    let mut corner = align.anchor_size(at, vec2(glyphs.iter().map(|glyph| glyph.0).sum(), digit.y)).min;
    for (advance, galley) in glyphs {
        painter.galley(corner + vec2((advance - galley.size().x) / 2.0, 0.0), galley, colour);
        corner.x += advance;
    }
}

/// The type size, up to `size`, at which a figure or a few bold words fit in `width`.
pub fn fitting(text: &str, size: f32, width: f32) -> f32 {
    let ems = |letter: char| match letter {
        ':' | '.' | ',' | ' ' | 'i' | 'l' | 't' | 'r' | 'f' => 0.32,
        _ => 0.65,
    };
    size.min(width / text.chars().map(ems).sum::<f32>()).floor()
}

pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(theme::bold(SMALL)).color(theme::colours(ui.ctx()).quiet));
}

/// Quiet text that wraps.
pub fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(theme::regular(SMALL + 1.0)).color(theme::colours(ui.ctx()).quiet));
}

/// Figures side by side, each under its caption.
pub fn stats(ui: &mut Ui, figures: &[(&str, String)]) {
    let colours = theme::colours(ui.ctx());
    for ((name, value), rect) in figures.iter().zip(across(strip(ui, 44.0), figures.len())) {
        line(ui.painter(), rect, Align2::LEFT_TOP, name, theme::regular(SMALL), colours.quiet);
        let font = theme::bold(fitting(value, BODY + 4.0, rect.width()));
        line(ui.painter(), rect, Align2::LEFT_BOTTOM, value, font, colours.text);
        let response = ui.interact(rect, ui.scope_id().with(name), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
    }
}

/// `align` places it at `at`. Returns where it went.
pub fn keycap(painter: &Painter, at: Pos2, align: Align2, key: &str, [ink, paper]: [Color32; 2]) -> Rect {
    let galley = painter.layout_no_wrap(key.into(), theme::bold(SMALL - 1.0), ink);
    let rect = align.anchor_size(at, vec2((galley.size().x + 1.5 * GAP).max(22.0), 22.0));
    painter.rect(rect, 5.0, paper, Stroke::new(1.0, theme::colours(painter.ctx()).line), StrokeKind::Inside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
    rect
}

/// Keys with what they do, centred in `space`. Those that don't fit are left off the end.
pub fn hints(painter: &Painter, space: Rect, hints: &[(String, &str)]) {
    let colours = theme::colours(painter.ctx());
    let width = |text: &str, font| painter.layout_no_wrap(text.into(), font, colours.quiet).size().x;
    let room = |(key, meaning): &(String, &str)| {
        (width(key, theme::bold(SMALL - 1.0)) + 1.5 * GAP).max(22.0) + width(meaning, theme::regular(SMALL)) + 2.5 * GAP
    };
    let (mut starts, mut total) = (Vec::new(), 0.0);
    for room in hints.iter().map(room) {
        if total + room > space.width() {
            break;
        }
        starts.push(total);
        total += room;
    }
    for ((key, meaning), start) in hints.iter().zip(starts) {
        let at = pos2(space.center().x - total / 2.0 + GAP + start, space.center().y);
        let cap = keycap(painter, at, Align2::LEFT_CENTER, key, [colours.quiet, colours.surface]);
        painter.text(
            cap.right_center() + vec2(0.7 * GAP, 0.0),
            Align2::LEFT_CENTER,
            meaning,
            theme::regular(SMALL),
            colours.quiet,
        );
    }
}

/// Tells screen readers of text that was only painted.
pub fn spoken(ui: &Ui, rect: Rect, text: &str) {
    let id = ui.scope_id().with((rect.left() as i32, rect.top() as i32));
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

//! How to play: the player's own keys, and three things worth knowing.

use super::sample::diagram;
use super::{Go, Screen};
use crate::gui::desk::Desk;
use crate::gui::theme::{self, BODY, GAP};
use crate::gui::widgets::{Page, beside, card, keycap, line, note, spoken, strip, within};
use crate::matrix::{Block, Board};
use crate::rules::default_rules;
use crate::store::Control;
use eframe::egui::{Align2, Rect, Ui, vec2};

/// A title, the words, and a picture in which the lettered piece is the one that matters.
const LESSONS: [(&str, &str, [&str; 5]); 4] = [
    (
        "Fill rows",
        "A full row clears. Keep the stack low and flat, and don’t cover gaps.",
        ["........", "........", "X......X", "XXLLL.XX", "XXLXXXXX"],
    ),
    (
        "Clear four at once",
        "Leave one column open for the I. A quad is worth twice as much as four single rows.",
        ["........", "XXXXXXXI", "XXXXXXXI", "XXXXXXXI", "XXXXXXXI"],
    ),
    (
        "Spin the T",
        "Lower a T beside an overhang, then turn it in. Under modern rules that beats a quad.",
        ["........", "........", "XXX...XX", "XXTTTXXX", "XXXTXXXX"],
    ),
    (
        "Review your game",
        "Afterwards, Review shows the placements that cost most, and lets you try each again.",
        ["........", "..OO....", "X.OO..XX", "XXX.XXXX", "XXX.XXXX"],
    ),
];

pub struct Help;

impl Help {
    fn keys(ui: &mut Ui, desk: &Desk, space: Rect) {
        card(ui, space);
        let (colours, column) = (theme::colours(ui.ctx()), &mut within(ui, space.shrink(2.0 * GAP)));
        let bound = Control::all().map(|control| {
            (control.title(), desk.settings.keys.of(control).iter().take(2).map(|&key| desk.labels.of(key)).collect())
        });
        let rows: Vec<(&str, Vec<String>)> = bound.chain([("Full screen", vec!["F11".into()])]).collect();
        let height = (space.height() - 3.0 * GAP) / rows.len() as f32 - GAP;
        for (title, keys) in rows {
            let mut row = strip(column, height);
            spoken(column, row, &format!("{title}: {}", keys.join(" or ")));
            for key in keys.iter().rev() {
                row.max.x = keycap(
                    column.painter(),
                    row.right_center(),
                    Align2::RIGHT_CENTER,
                    key,
                    [colours.text, colours.background],
                )
                .left()
                    - GAP / 2.0;
            }
            line(column.painter(), row, Align2::LEFT_CENTER, title, theme::regular(BODY), colours.text);
        }
    }
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        let page =
            Page::open(ui, "How to play", "", vec2(760.0, if ui.available_width() < 780.0 { 540.0 } else { 460.0 }));
        let [keys, lessons] = beside(page.body, 250.0);
        Self::keys(ui, desk, keys);
        let (paint, step) = (
            desk.paint(&default_rules(), default_rules().levels.first),
            (lessons.height() + 2.0 * GAP) / LESSONS.len() as f32,
        );
        for (index, (title, words, picture)) in LESSONS.into_iter().enumerate() {
            let row = Rect::from_min_size(
                lessons.min + vec2(GAP, step * index as f32),
                vec2(lessons.width() - GAP, step - 2.0 * GAP),
            );
            let [left, right] = beside(row, (row.height() * 1.56).min(row.width() * 0.33));
            let mut well = diagram(desk, &paint, left, [8, 5]);
            for (cell, block) in Board::parse(8, 5, &picture).iter().flat_map(Board::blocks) {
                well.block(
                    cell,
                    block,
                    if block == Block::Garbage { paint.garbage() } else { paint.block(block, theme::Role::Active) },
                );
            }
            let text = &mut within(ui, right.with_min_y(right.center().y - 36.0));
            let heading = strip(text, 18.0);
            line(text.painter(), heading, Align2::LEFT_CENTER, title, theme::bold(BODY + 1.0), paint.colours.text);
            note(text, words);
        }
        page.close(ui).then_some(Go::Back)
    }
}

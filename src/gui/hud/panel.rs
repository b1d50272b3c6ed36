//! Sets figures out beside or under a board. What there is no room for is left off the end.

use super::CAPTION_SIZE;
use super::figures::{Figure, Tone};
use crate::gui::theme::{self, Font};
use crate::gui::widgets::Text;
use eframe::egui::{Align, Align2, Rect, Ui};

// In the layout's units.
const MAIN_VALUE_SIZE: f32 = 1.3;
const VALUE_SIZE: f32 = 0.7;
const BETWEEN_ROWS: f32 = 0.28;
const BETWEEN_COLUMNS: f32 = 0.55;
/// In a strip each figure has a place that doesn't change with its value, so that nothing jumps.
const MAIN_PLACE_WIDTH: f32 = 4.2;
const PLACE_WIDTH: f32 = 2.6;
/// In points. The longest usual value, a time, takes this much in the smallest type.
const NARROWEST_PLACE: f32 = 40.0;

impl Figure {
    fn caption_text(&self, unit: f32) -> Text<'_> {
        Text::line(&self.caption, caption_font(unit))
    }

    fn value_font(&self, unit: f32) -> Font {
        Font::bold(unit * if self.is_main { MAIN_VALUE_SIZE } else { VALUE_SIZE })
    }

    fn height(&self, unit: f32) -> f32 {
        caption_font(unit).line_height() + self.value_font(unit).line_height()
    }

    fn draw(&self, ui: &Ui, space: Rect, side: Align, unit: f32) {
        let colours = theme::colours(ui);
        let ink = match self.tone {
            Tone::Plain => colours.text,
            Tone::Good => colours.good,
            Tone::Bad => colours.danger,
        };
        let align = Align2([side, Align::Min]);
        let caption = self.caption_text(unit).align(align).colour(colours.quiet).draw(ui, space);
        Text::figure(&self.value, self.value_font(unit))
            .align(align)
            .colour(ink)
            .draw(ui, space.with_min_y(caption.bottom()));
    }
}

fn caption_font(unit: f32) -> Font {
    Font::regular(CAPTION_SIZE * unit)
}

/// One above another, ending at the column's foot.
pub fn draw_column(ui: &Ui, column: Rect, side: Align, unit: f32, figures: &[Figure]) {
    let gap = BETWEEN_ROWS * unit;
    let mut shown = Vec::new();
    let mut height = -gap;
    for figure in figures.iter().filter(|figure| figure.caption_text(unit).fits(ui, column.width())) {
        if height + gap + figure.height(unit) > column.height() {
            break;
        }
        height += gap + figure.height(unit);
        shown.push(figure);
    }
    let mut top = column.bottom() - height;
    for figure in shown {
        figure.draw(ui, column.with_min_y(top).with_max_y(top + figure.height(unit) + 1.0), side, unit);
        top += figure.height(unit) + gap;
    }
}

/// Side by side, from the left.
pub fn draw_strip(ui: &Ui, strip: Rect, unit: f32, figures: &[Figure]) {
    let mut left = strip.left();
    for figure in figures {
        let usual_width = unit * if figure.is_main { MAIN_PLACE_WIDTH } else { PLACE_WIDTH };
        let width = usual_width.max(NARROWEST_PLACE).max(figure.caption_text(unit).width(ui) + 1.0);
        if left + width > strip.right() {
            return;
        }
        figure.draw(ui, strip.with_min_x(left).with_max_x(left + width), Align::Min, unit);
        left += width + BETWEEN_COLUMNS * unit;
    }
}

//! Sets figures out around a board, as its arrangement has them. What there is no room for is left off the end.
//!
//! Sizes are in the layout's units.

use super::CAPTION_SIZE;
use super::console_text::ConsoleText;
use super::figures::{Figure, Tone};
use super::shout::{Entrance, Shout};
use crate::gui::scene::{BoardView, Canvas, Layout, box_border, draw_box};
use crate::gui::theme::{Font, Paint};
use crate::gui::widgets::Text;
use crate::gui::words::text;
use crate::rules::Arrangement;
use eframe::egui::{Align, Align2, Color32, Rect, Ui, vec2};

const MAIN_VALUE_SIZE: f32 = 1.45;
const VALUE_SIZE: f32 = 1.05;
const MINOR_VALUE_SIZE: f32 = 0.66;
const GRADE_SIZE: f32 = 3.6;
const CORNER_SIZE: f32 = 0.85;
const BETWEEN_ROWS: f32 = 0.22;
const BETWEEN_COLUMNS: f32 = 0.55;
const UNDER_TRAY: f32 = 0.45;
/// Above this on the left are the hold and the call-outs.
const LEFT_FIGURES_TOP: f32 = 11.5;
/// In a strip each figure has a place that doesn't change with its value, so that nothing jumps.
const MAIN_PLACE_WIDTH: f32 = 4.2;
const PLACE_WIDTH: f32 = 2.7;
/// In points. The longest usual value, a time, takes this much in the smallest type.
const NARROWEST_PLACE: f32 = 40.0;
const BOX_HEIGHT: f32 = 2.2;
const LOWEST_BOX: f32 = 1.8;
const BOX_PADDING: f32 = 0.3;
const BETWEEN_BOXES: f32 = 0.2;
const BOXED_VALUE_SIZE: f32 = 0.85;
/// With this much room, a small figure stands beside its caption, which has this width.
const ROOM_FOR_LIST: f32 = 6.5;
const LISTED_CAPTION_WIDTH: f32 = 3.9;

/// All that stands around one board.
pub struct SideFigures<'a> {
    /// What the mode is about, the main figure first.
    pub of_mode: Vec<Figure>,
    /// What the rule set's players watch, or this player has asked for. These are smaller.
    pub of_rules: Vec<Figure>,
    pub grade: Option<&'a str>,
}

/// What figures are drawn with.
#[derive(Clone, Copy)]
struct Pen<'a> {
    ui: &'a Ui,
    paint: &'a Paint,
    unit: f32,
}

impl SideFigures<'_> {
    pub fn draw(self, ui: &Ui, canvas: &mut Canvas, board: &BoardView, layout: &Layout) {
        let pen = Pen { ui, paint: board.paint, unit: layout.unit };
        let under = |tray: Option<Rect>, column: Rect, gap: f32| {
            column.with_min_y(tray.map_or(column.top(), |tray| tray.bottom() + gap))
        };
        if let Some(strip) = layout.strip {
            let grade = self.grade.map(|grade| Figure::new(text!("figure-grade"), grade.into()));
            return pen.strip(strip, layout.grid.rect.left(), self.of_mode.iter().chain(&grade).chain(&self.of_rules));
        }
        match layout.arrangement {
            Arrangement::Bare => pen.corner(layout.corner(), &self.of_mode),
            Arrangement::SidePanel => {
                let space =
                    layout.right_words().with_max_x(layout.right.right()).with_max_y(layout.queue_tray(1).top());
                pen.column(space, Align2::LEFT_TOP, &self.of_mode, VALUE_SIZE);
            }
            Arrangement::Boxes => {
                let gap = 2.0 * box_border(canvas, layout.unit) + BETWEEN_BOXES * layout.unit;
                pen.boxes(canvas, under(board.right_tray(layout), layout.right, gap), gap, &self.of_mode);
                pen.boxes(canvas, under(board.left_tray(layout), layout.left, gap), gap, &self.of_rules);
            }
            Arrangement::Framed | Arrangement::NextAbove => {
                let left = layout.left_words();
                let right = under(board.right_tray(layout), layout.right_words(), UNDER_TRAY * layout.unit);
                let (main, others) = self.of_mode.split_at(1);
                let main = pen.column(right, Align2::LEFT_TOP, main, MAIN_VALUE_SIZE);
                pen.list(right.with_min_y(main.bottom()), &self.of_rules);
                pen.column(
                    left.with_min_y(left.top() + LEFT_FIGURES_TOP * layout.unit),
                    Align2::RIGHT_BOTTOM,
                    others,
                    VALUE_SIZE,
                );
                if let Some(grade) = self.grade {
                    pen.grade(canvas, under(board.left_tray(layout), left, UNDER_TRAY * layout.unit), grade);
                }
            }
        }
    }
}

impl Pen<'_> {
    fn caption<'a>(self, caption: &'a str) -> Text<'a> {
        let colours = self.paint.colours;
        Text::line(caption, self.caption_font()).colour(colours.quiet.lerp_to_gamma(colours.text, 0.6))
    }

    fn caption_font(self) -> Font {
        Font::bold(CAPTION_SIZE * self.unit)
    }

    fn ink(self, figure: &Figure, usual: Color32) -> Color32 {
        match figure.tone {
            Tone::Plain => usual,
            Tone::Good => self.paint.colours.good,
            Tone::Bad => self.paint.colours.danger,
        }
    }

    fn figure(self, space: Rect, side: Align, figure: &Figure, font: Font) {
        let align = Align2([side, Align::Min]);
        let caption = self.caption(&figure.caption).align(align).draw(self.ui, space);
        let value = Text::figure(&figure.value, font).align(align).colour(self.ink(figure, self.paint.colours.text));
        value.draw(self.ui, space.with_min_y(caption.bottom()));
    }

    /// One above another. Returns the space that they took.
    fn column(self, space: Rect, align: Align2, figures: &[Figure], size: f32) -> Rect {
        let font = Font::display(size * self.unit);
        let height = self.caption_font().line_height() + font.line_height();
        let step = height + BETWEEN_ROWS * self.unit;
        let room = ((space.height() - height) / step + 1.0).max(0.0) as usize;
        let fits = |figure: &&Figure| self.caption(&figure.caption).fits(self.ui, space.width());
        let shown: Vec<&Figure> = figures.iter().filter(fits).take(room).collect();
        let whole =
            align.align_size_within_rect(vec2(space.width(), (shown.len() as f32 - 1.0) * step + height), space);
        for (index, figure) in shown.into_iter().enumerate() {
            let top = whole.top() + index as f32 * step;
            self.figure(whole.with_min_y(top).with_max_y(top + height + 1.0), align.x(), figure, font);
        }
        whole
    }

    /// Small figures, ending at the foot of `space`.
    fn list(self, space: Rect, figures: &[Figure]) {
        if space.width() < ROOM_FOR_LIST * self.unit {
            self.column(space, Align2::LEFT_BOTTOM, figures, MINOR_VALUE_SIZE);
            return;
        }
        let font = Font::display(MINOR_VALUE_SIZE * self.unit);
        let step = font.line_height() + BETWEEN_ROWS * self.unit;
        let shown = &figures[..figures.len().min((space.height() / step) as usize)];
        for (index, figure) in shown.iter().enumerate() {
            let top = space.bottom() - (shown.len() - index) as f32 * step;
            let (caption, value) = space
                .with_min_y(top)
                .with_max_y(top + step)
                .split_left_right_at_x(space.left() + LISTED_CAPTION_WIDTH * self.unit);
            let caption = caption.with_max_x(caption.right() - BETWEEN_ROWS * self.unit);
            Text::figure(&figure.value, font).colour(self.ink(figure, self.paint.colours.text)).draw(self.ui, value);
            if self.caption(&figure.caption).fits(self.ui, caption.width()) {
                self.caption(&figure.caption).draw(self.ui, caption);
            }
        }
    }

    /// Side by side. They start at the well's edge, or as much further left as they need.
    fn strip<'a>(self, strip: Rect, well_left: f32, figures: impl Iterator<Item = &'a Figure>) {
        let mut places = Vec::new();
        let mut left = strip.left();
        let mut spare = strip.width();
        for (index, figure) in figures.enumerate() {
            let (usual_width, size) =
                if index == 0 { (MAIN_PLACE_WIDTH, VALUE_SIZE) } else { (PLACE_WIDTH, MINOR_VALUE_SIZE) };
            let caption_width = self.caption(&figure.caption).width(self.ui) + 1.0;
            let width = (usual_width * self.unit).max(NARROWEST_PLACE).max(caption_width);
            if left + width > strip.right() {
                break;
            }
            places.push((strip.with_min_x(left).with_max_x(left + width), figure, Font::display(size * self.unit)));
            spare = strip.right() - left - width;
            left += width + BETWEEN_COLUMNS * self.unit;
        }
        let indent = vec2(spare.min(well_left - strip.left()), 0.0);
        for (place, figure, font) in places {
            self.figure(place.translate(indent), Align::Min, figure, font);
        }
    }

    /// As "Score: 12", one under another, or side by side where the corner is a single line.
    fn corner(self, corner: Rect, figures: &[Figure]) {
        let font = Font::bold(CORNER_SIZE * self.unit);
        let is_one_line = corner.height() < 2.0 * font.line_height();
        let step =
            if is_one_line { vec2(corner.width() / figures.len() as f32, 0.0) } else { vec2(0.0, font.line_height()) };
        let first = Rect::from_min_size(
            corner.min,
            vec2(if is_one_line { step.x } else { corner.width() }, font.line_height()),
        );
        for (index, figure) in figures.iter().enumerate() {
            let words = text!("figure-in-corner", caption = figure.caption.as_str(), value = figure.value.as_str());
            let line = Text::figure(&words, font).colour(self.ink(figure, self.paint.corner_ink()));
            if line.fits(self.ui, first.width()) {
                line.draw(self.ui, first.translate(step * index as f32));
            }
        }
    }

    fn boxes(self, canvas: &mut Canvas, column: Rect, gap: f32, figures: &[Figure]) {
        let even_height = (column.height() + gap) / figures.len() as f32 - gap;
        let height = even_height.clamp(LOWEST_BOX * self.unit, BOX_HEIGHT * self.unit);
        let mut inside = column.with_max_y(column.top() + height);
        for figure in figures {
            if inside.bottom() > column.bottom() + 1.0 {
                return;
            }
            let colour = self.paint.frame().top;
            draw_box(canvas, inside, self.unit, colour, self.paint);
            let (top, bottom) = inside.shrink(BOX_PADDING * self.unit).split_top_bottom_at_fraction(0.36);
            let caption = ConsoleText {
                words: &figure.caption,
                height: CAPTION_SIZE * self.unit,
                align: Align2::LEFT_TOP,
                ink: colour,
            };
            caption.draw(self.ui, canvas, top);
            let ink = self.ink(figure, self.paint.colours.text);
            let value = ConsoleText {
                words: &figure.value,
                height: BOXED_VALUE_SIZE * self.unit,
                align: Align2::RIGHT_BOTTOM,
                ink,
            };
            value.draw(self.ui, canvas, bottom);
            inside = inside.translate(vec2(0.0, inside.height() + gap));
        }
    }

    fn grade(self, canvas: &mut Canvas, space: Rect, grade: &str) {
        let caption = self.caption(&text!("figure-grade")).align(Align2::RIGHT_TOP).draw(self.ui, space);
        let shout = Shout {
            words: grade,
            size: GRADE_SIZE * self.unit,
            colour: self.paint.colours.gold(),
            entrance: Entrance::AT_REST,
            paint: self.paint,
        };
        let rect = shout.draw(self.ui, canvas, caption.right_bottom(), Align2::RIGHT_TOP, space.width());
        if self.paint.glows() {
            canvas.behind(|canvas| {
                canvas.glow(rect.expand(1.6 * self.unit), self.paint.light(self.paint.colours.gold(), 0.22))
            });
        }
    }
}

//! A seat as the player sees it: the board, and the words and figures around it.

mod figures;
mod keys;

use super::desk::Desk;
use super::scene::{BoardView, Effects, Layout};
use super::theme::{self, Colours};
use super::widgets::{figure, fitting, line};
use crate::coach::stats::lines_at;
use crate::round::{Goal, Round, Seat};
use crate::rules::{Millis, Panel};
use eframe::egui::{Align, Align2, Color32, Painter, Rect, Ui, Vec2, pos2, vec2};
use figures::Figure;

pub use keys::{key_hints, key_of, keys_down, strokes};

pub struct Hud<'a> {
    pub round: &'a Round,
    /// One for each seat.
    pub effects: &'a [Effects],
    /// The first seat's finesse faults, where they are counted.
    pub faults: Option<u32>,
    /// The splits of this sprint so far, and of the best one.
    pub race: Option<[&'a [Millis]; 2]>,
    pub concealed: bool,
}

/// The colours that the whole window takes while this round is shown.
pub fn colours(desk: &Desk, round: &Round) -> Colours {
    desk.paint(round.rules(), round.tally().level).colours
}

impl Hud<'_> {
    /// Draws every seat, and returns where each went.
    pub fn draw(&self, ui: &Ui, desk: &mut Desk, space: Rect) -> Vec<Layout> {
        let seats = self.round.games().len();
        // Two boards stay near each other on a wide screen, and go one above the other on a tall one.
        let space = Rect::from_center_size(space.center(), space.size().min(vec2(space.height() * 2.1, f32::MAX)));
        let step = if space.aspect_ratio() < 0.6 { vec2(0.0, space.height()) } else { vec2(space.width(), 0.0) }
            / seats as f32;
        let part = Rect::from_min_size(space.min, space.size() - step * (seats - 1) as f32);
        (0..seats).map(|seat| self.draw_seat(ui.painter(), desk, part.translate(step * seat as f32), seat)).collect()
    }

    fn draw_seat(&self, painter: &Painter, desk: &mut Desk, space: Rect, seat: Seat) -> Layout {
        let game = &self.round.games()[seat];
        let (rules, position) = (game.rules(), game.position());
        let (paint, layout) =
            (desk.paint(rules, position.tally().level), Layout::fit(space, rules.board, desk.canvas.pixels_per_point));
        let view =
            BoardView { game, effects: &self.effects[seat], paint: &paint, now: desk.now, concealed: self.concealed };
        view.draw(&mut desk.canvas, &layout);
        let (colours, unit) = (paint.colours, layout.unit);
        let left = if rules.queue.hold {
            "HOLD"
        } else if view.shows_counts() {
            "DEALT"
        } else {
            ""
        };
        for (column, title) in
            [(layout.left, left), (layout.right, if view.previews_shown() > 0 { "NEXT" } else { "" })]
        {
            line(painter, column, Align2::LEFT_TOP, title, theme::bold(caption_size(unit)), colours.quiet);
        }
        for (index, count) in position.tally().dealt.iter().enumerate().filter(|_| view.shows_counts()) {
            let font = theme::bold(unit * if layout.strip.is_some() { 0.5 } else { 0.65 });
            figure(
                painter,
                layout.count_row(index).right_center(),
                Align2::RIGHT_CENTER,
                &count.to_string(),
                font,
                colours.text,
            );
        }
        let (mut main, mut extra) = (figures::main(self, seat), figures::extra(self, seat));
        if let Some(strip) = layout.strip {
            main.extend(extra);
            draw_strip(painter, strip, unit, &main, colours);
        } else {
            if view.shows_counts() || rules.look.panel == Panel::Speed {
                std::mem::swap(&mut main, &mut extra);
            }
            let queue_end =
                if view.previews_shown() > 0 { view.queue_tray(&layout).bottom() } else { layout.right.top() };
            draw_column(painter, layout.left, Align::Max, unit, &main, colours);
            draw_column(painter, layout.right.with_min_y(queue_end + 0.3 * unit), Align::Min, unit, &extra, colours);
        }
        if !self.concealed {
            draw_call_out(painter, &view, &layout);
            self.draw_race(desk, &layout, colours);
        }
        layout
    }

    /// The finish line, and a line as many rows up as this run is behind or ahead of the best.
    fn draw_race(&self, desk: &mut Desk, Layout { grid, .. }: &Layout, colours: Colours) {
        let (Goal::Lines(goal), Some([_, best]), true) =
            (self.round.setup().goal(), self.race, desk.settings.look.pace_line)
        else {
            return;
        };
        let (lines, thickness) = (self.round.tally().lines, (grid.cell * 0.07).max(desk.canvas.pixel()));
        let mut dashes = |rows: f32, share: f32, colour: Color32| {
            for x in (0..grid.columns).filter(|_| rows > 0.0 && rows <= grid.rows.into()) {
                desk.canvas.fill(
                    Rect::from_center_size(grid.point(f32::from(x) + 0.5, rows), vec2(grid.cell * share, thickness)),
                    colour,
                );
            }
        };
        dashes(goal.saturating_sub(lines) as f32, 1.0, colours.accent.gamma_multiply(0.7));
        let lead = if best.is_empty() { 0.0 } else { lines as f32 - lines_at(best, self.round.time()) };
        dashes(lead.abs().min(grid.rows.into()), 0.45, if lead > 0.0 { colours.good } else { colours.danger });
    }
}

fn caption_size(unit: f32) -> f32 {
    (unit * 0.42).max(9.0)
}

impl Figure {
    fn height(&self, unit: f32) -> f32 {
        unit * if self.large { 2.35 } else { 1.65 }
    }

    fn draw(&self, painter: &Painter, rect: Rect, side: Align, unit: f32, colours: Colours) {
        let align = Align2([side, Align::Min]);
        let caption = line(painter, rect, align, &self.caption, theme::regular(caption_size(unit)), colours.quiet);
        let size = fitting(&self.value, unit * if self.large { 1.3 } else { 0.7 }, rect.width());
        let ink = self.good.map_or(colours.text, |good| if good { colours.good } else { colours.danger });
        figure(
            painter,
            pos2(align.pos_in_rect(&rect).x, caption.bottom() - 0.05 * size),
            align,
            &self.value,
            theme::bold(size),
            ink,
        );
    }
}

/// Stacks as many as fit, ending at the floor.
fn draw_column(painter: &Painter, column: Rect, side: Align, unit: f32, figures: &[Figure], colours: Colours) {
    let height = |figures: &[Figure]| figures.iter().map(|figure| figure.height(unit)).sum::<f32>() - 0.35 * unit;
    let shown = (0..=figures.len()).rev().map(|count| &figures[..count]).find(|shown| height(shown) <= column.height());
    let mut top = column.bottom() - shown.map_or(0.0, height);
    for figure in shown.unwrap_or_default() {
        figure.draw(painter, column.with_min_y(top), side, unit, colours);
        top += figure.height(unit);
    }
}

fn draw_strip(painter: &Painter, strip: Rect, unit: f32, figures: &[Figure], colours: Colours) {
    let (mut left, share) = (strip.left(), (strip.width() / 5.3).min(4.0 * unit));
    for figure in figures.iter().take(5) {
        let width = share * if figure.large { 1.3 } else { 1.0 };
        figure.draw(
            painter,
            Rect::from_x_y_ranges(left..=left + width - 0.55 * unit, strip.y_range()),
            Align::Min,
            unit,
            colours,
        );
        left += width;
    }
}

/// Beside the board where there is room, so that it hides nothing.
fn draw_call_out(painter: &Painter, view: &BoardView, layout: &Layout) {
    let Some((words, gone)) = view.effects.call_out(view.now) else { return };
    let (colours, unit, still) = (view.paint.colours, layout.unit, view.paint.look.reduced_motion);
    let (space, align) = match layout.strip.is_none() && !view.shows_counts() {
        true => (layout.left, Align2::RIGHT_TOP),
        false => (layout.grid.rect, Align2::CENTER_TOP),
    };
    let slide = if still { 0.0 } else { (1.0 - 6.0 * gone).max(0.0).powi(2) * 0.6 };
    let mut at = align.pos_in_rect(&space) + Vec2::DOWN * (4.4 + slide) * unit;
    for (index, word) in words.iter().enumerate() {
        let (size, ink) = if index == 0 { (0.95, colours.accent) } else { (0.58, colours.text) };
        let font = theme::bold(fitting(word, size * unit, space.width()));
        at.y = painter.text(at, align, word, font, ink.gamma_multiply((4.0 * (1.0 - gone)).min(1.0))).bottom();
    }
}

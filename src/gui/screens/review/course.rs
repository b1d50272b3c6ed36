//! The chart of what the position was worth, piece by piece.

use super::findings::Finding;
use crate::coach::review::Review;
use crate::gui::theme::{self, THICK_LINE};
use crate::gui::widgets::{Chart, whole_number_label};
use crate::gui::words::text;
use eframe::egui::{Rect, Ui};
use egui_plot::{Line, Points};

const MOST_POINTS: usize = 600;
/// A lost game is worth so little that it would flatten the rest, so nothing is drawn further under the best than this.
const DEEPEST: f32 = 30.0;
const LEAST_SPAN: f64 = 3.0;
const MARK_RADIUS: f32 = 3.5;
const CHOSEN_MARK_RADIUS: f32 = 5.5;

/// Each finding is a mark on it. Returns the one nearest to a click.
pub fn show(ui: &mut Ui, space: Rect, review: &Review, findings: &[Finding], chosen: usize) -> Option<usize> {
    let floor = review.worth.iter().copied().fold(f32::MIN, f32::max) - DEEPEST;
    let point = |index: usize| [f64::from(review.pieces[index].number()), f64::from(review.worth[index].max(floor))];
    let stride = review.pieces.len().div_ceil(MOST_POINTS).max(1);
    let curve: Vec<[f64; 2]> = (0..review.pieces.len()).step_by(stride).map(point).collect();
    let marks: Vec<[f64; 2]> = findings.iter().map(|finding| point(finding.index)).collect();

    let colours = theme::colours(ui);
    let chart = Chart {
        id: "course",
        title: text!("review-chart"),
        x_label: &whole_number_label,
        y_label: &|worth| format!("{worth:.0}"),
        x_range: 1.0..=2.0,
        y_range: -LEAST_SPAN..=LEAST_SPAN,
    };
    let clicked_piece = chart.show(ui, space, |plot| {
        let name = text!("review-worth");
        plot.line(Line::new(&name, curve).color(colours.accent).width(THICK_LINE));
        plot.points(Points::new(&name, marks.clone()).color(colours.danger).radius(MARK_RADIUS));
        if let Some(&mark) = marks.get(chosen) {
            plot.points(Points::new(&name, mark).color(colours.text).radius(CHOSEN_MARK_RADIUS));
        }
    })?;
    let distance = |[piece, _]: [f64; 2]| (piece - clicked_piece).abs();
    (0..marks.len()).min_by(|&a, &b| distance(marks[a]).total_cmp(&distance(marks[b])))
}

//! The chart of what each placement lost against the best one.

use crate::coach::review::Review;
use crate::gui::theme;
use crate::gui::widgets::{Chart, whole_number_label};
use crate::gui::words::text;
use eframe::egui::{Rect, Stroke, Ui};
use egui_plot::{Bar, BarChart, Points};

/// Beyond this, each bar is the worst of a run of pieces.
const MOST_BARS: usize = 250;
const BAR_SHARE: f64 = 0.8;
/// So that a placement that lost nothing still shows its grade.
const LEAST_BAR: f32 = 2.5;
const CHOSEN_MARK_RADIUS: f32 = 4.0;

/// Returns the index of the piece that was clicked.
pub fn show(ui: &mut Ui, space: Rect, review: &Review, chosen: Option<usize>) -> Option<usize> {
    let colours = theme::colours(ui);
    let pieces = review.pieces();
    let number = |index: usize| f64::from(pieces[index].number());
    let height = |index: usize| review.moves.get(index).map_or(0.0, |played| played.loss.0.max(LEAST_BAR).into());
    let run = pieces.len().div_ceil(MOST_BARS).max(1);
    let worst_from = |first: usize| {
        (first..review.moves.len().min(first + run)).max_by(|&a, &b| f64::total_cmp(&height(a), &height(b)))
    };
    let bar = |index: usize| {
        let colour = colours.of_grade(review.moves[index].grade());
        Bar::new(number(index), height(index)).width(BAR_SHARE * run as f64).fill(colour).stroke(Stroke::NONE)
    };
    let bars: Vec<Bar> = (0..review.moves.len()).step_by(run).filter_map(worst_from).map(bar).collect();
    let mark = chosen.map(|index| [number(index), height(index)]);

    let chart = Chart {
        id: "course",
        title: text!("review-chart"),
        x_label: &whole_number_label,
        y_label: &|loss| {
            if (0.0..=100.0).contains(&loss) { text!("percent", number = loss.round()) } else { String::new() }
        },
        x_range: 1.0..=pieces.last().map_or(2.0, |last| last.number().max(2).into()),
        y_range: 0.0..=100.0,
    };
    let clicked = chart.show(ui, space, |plot| {
        plot.bar_chart(BarChart::new(text!("review-loss"), bars).allow_hover(false));
        if let Some(mark) = mark {
            plot.points(Points::new(text!("review-loss"), mark).color(colours.text).radius(CHOSEN_MARK_RADIUS));
        }
    })?;
    (0..pieces.len()).min_by(|&a, &b| (number(a) - clicked).abs().total_cmp(&(number(b) - clicked).abs()))
}

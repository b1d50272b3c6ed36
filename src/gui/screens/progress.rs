//! Each table's results over time, with bests, averages and totals.

use super::tables::{TableChoice, or_excuse, split};
use super::{Go, Screen};
use crate::gui::desk::Desk;
use crate::gui::theme::{self, GAP, ROW_HEIGHT};
use crate::gui::widgets::{Page, above, card, chart, first_focus, stats, tabs, within};
use crate::gui::words::{self, grouped};
use crate::round::{Measure, Mode};
use crate::rules::Millis;
use crate::store::{Record, ScoreTable, Scores};
use eframe::egui::{Ui, vec2};
use egui_plot::{Line, Points};

/// More dots than this would only blur together. Beyond it, each is the mean of a run of games.
const MOST_DOTS: usize = 300;
const RECENT: usize = 10;

#[derive(Clone, Copy, Default, PartialEq)]
enum Metric {
    #[default]
    Result,
    Speed,
    Keys,
    Attack,
    Faults,
}

impl Metric {
    fn of(self, record: &Record) -> f64 {
        match self {
            Self::Result => record.result() as f64,
            Self::Speed => record.pace().pieces_per_second,
            Self::Keys => record.pace().keys_per_piece,
            Self::Attack => record.pace().attack_per_minute,
            Self::Faults => 100.0 * f64::from(record.faults) / f64::from(record.pieces.max(1)),
        }
    }

    fn less_is_better(self, mode: Mode) -> bool {
        matches!((self, mode.measure()), (Self::Keys | Self::Faults, _) | (Self::Result, Some(Measure::Fastest)))
    }

    fn words(self, mode: Mode, value: f64) -> String {
        match (self, mode.measure()) {
            (Self::Result, Some(Measure::Fastest | Measure::Longest)) => format!("{:.2}", Millis(value as u64)),
            (Self::Result, _) => grouped(value.round() as u64),
            (Self::Speed | Self::Keys, _) => format!("{value:.2}"),
            (Self::Attack, _) => format!("{value:.1}"),
            (Self::Faults, _) => format!("{value:.1}%"),
        }
    }
}

/// Everything that the screen shows of one table, worked out once.
#[derive(Default)]
struct Digest {
    dots: Vec<[f64; 2]>,
    trend: Vec<[f64; 2]>,
    best_so_far: Vec<[f64; 2]>,
    /// The day of each dot.
    days: Vec<String>,
    figures: [Vec<(&'static str, String)>; 2],
}

impl Digest {
    fn of(scores: &Scores, table: &ScoreTable, metric: Metric) -> Self {
        let mut indices = table.places.clone();
        indices.sort_unstable();
        let all: Vec<&Record> = indices.into_iter().map(|index| &scores.records()[index]).collect();
        let counted: Vec<&Record> =
            all.iter().copied().filter(|record| record.ranked || table.mode.measure().is_none()).collect();
        let values: Vec<f64> = counted.iter().map(|record| metric.of(record)).collect();
        let better = if metric.less_is_better(table.mode) { f64::min } else { f64::max };
        let mean = |values: &[f64]| (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64);

        let (mut digest, mut best, run) = (Self::default(), None, values.len().div_ceil(MOST_DOTS).max(1));
        for (index, chunk) in values.chunks(run).enumerate() {
            let end = index * run + chunk.len();
            best = chunk.iter().copied().chain(best).reduce(better);
            digest.dots.extend(mean(chunk).map(|value| [end as f64, value]));
            digest.trend.extend(mean(&values[end.saturating_sub(RECENT * run)..end]).map(|value| [end as f64, value]));
            digest.best_so_far.extend(best.map(|value| [end as f64, value]));
            digest.days.push(words::day(counted[end - 1]));
        }
        let put = |value: Option<f64>| value.map_or("–".into(), |value| metric.words(table.mode, value));
        let total = |figure: fn(&Record) -> u64| all.iter().map(|record| figure(record)).fold(0, u64::saturating_add);
        digest.figures = [
            vec![
                ("Best", put(best)),
                ("Average", put(mean(&values))),
                ("Last ten", put(mean(&values[values.len().saturating_sub(RECENT)..]))),
                ("Latest", put(values.last().copied())),
            ],
            vec![
                ("Games", grouped(all.len() as u64)),
                ("Time played", format!("{:.0}", Millis(total(|record| record.time_ms.0)))),
                ("Lines", grouped(total(|record| record.lines.into()))),
                ("Pieces", grouped(total(|record| record.pieces.into()))),
            ],
        ];
        digest
    }
}

#[derive(Default)]
pub struct Progress {
    table: TableChoice,
    metric: Metric,
    digest: Digest,
    digested: Option<(TableChoice, Metric, u32)>,
}

impl Screen for Progress {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        let page = Page::open(ui, "Progress", "", vec2(860.0, 540.0));
        let Some(scores) = or_excuse(ui, page.body, desk.scores()) else { return page.close(ui).then_some(Go::Back) };
        let [left, right] = split(page.body);
        let (table, list) = self.table.show(ui, left, scores);
        first_focus(&list);
        let metrics = [
            (Metric::Result, words::measure(table.mode)),
            (Metric::Speed, "Pieces/s"),
            (Metric::Keys, "Keys/piece"),
            (Metric::Attack, "Attack/min"),
            (Metric::Faults, "Faults"),
        ];
        tabs(&mut within(ui, right), "Figure", &mut self.metric, &metrics);
        let wanted = Some((self.table.clone(), self.metric, desk.scores_version));
        if self.digested != wanted {
            (self.digest, self.digested) = (Digest::of(scores, table, self.metric), wanted);
        }
        let [graph, sheet] = above(right.with_min_y(right.top() + ROW_HEIGHT + GAP), 2.0 * 44.0 + 4.0 * GAP);
        card(ui, sheet);
        let sheet = &mut within(ui, sheet.shrink2(vec2(2.0 * GAP, 1.5 * GAP)));
        self.digest.figures.iter().for_each(|figures| stats(sheet, figures));

        let (digest, colours) = (&self.digest, theme::colours(ui.ctx()));
        let game =
            |number: f64| if number >= 1.0 && number.fract() == 0.0 { grouped(number as u64) } else { String::new() };
        let title = match &digest.days[..] {
            [] => "No ranked games yet".into(),
            [first, .., last] if first != last => format!("Game by game, {first} to {last}"),
            [day, ..] => format!("Game by game, {day}"),
        };
        // Games that are all alike would otherwise get an axis of one number over and over.
        let latest = digest.dots.last().map_or(0.0, |dot| dot[1]);
        let heights = [latest * 0.85, (latest * 1.15).max(if self.metric == Metric::Result { 10.0 } else { 1.0 })];
        chart(ui, graph, &title, [&game, &|value| self.metric.words(table.mode, value)], heights, |plot| {
            plot.line(Line::new("Best so far", digest.best_so_far.clone()).color(colours.good).width(1.5));
            plot.points(
                Points::new("Game", digest.dots.clone()).color(colours.quiet).radius(if digest.dots.len() > 60 {
                    1.8
                } else {
                    3.0
                }),
            );
            plot.line(Line::new("Recent average", digest.trend.clone()).color(colours.accent).width(2.5));
        });
        crate::gui::widgets::explain(
            &list,
            "Dots are games. The bold line is your recent average, and the green one your best so far.",
        );
        page.close(ui).then_some(Go::Back)
    }
}

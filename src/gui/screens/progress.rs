//! Each table's results over time, with bests, averages and totals.

use crate::gui::parts::table_list::{PAGE_SIZE, ShownTables, TableKey, TableList, scores_to_show};
use crate::gui::profile::{Revision, ScoreBook};
use crate::gui::route::Navigate;
use crate::gui::theme::{self, MEDIUM_LINE, ROW_HEIGHT};
use crate::gui::widgets::{
    Chart, Page, Stat, explain, first_focus, split_bottom, split_top, stat_sheet, stat_sheet_height, tabs,
    whole_number_label,
};
use crate::gui::words::{self, grouped, label, text};
use crate::round::{Measure, Mode};
use crate::rules::Millis;
use crate::store::{Record, ScoreTable, Scores};
use eframe::egui::{Rect, Ui};
use egui_plot::{Line, Points};
use jiff::Timestamp;

/// More dots than this would only blur together. Beyond it, each is the mean of a run of games.
const MOST_DOTS: usize = 300;
/// The games, or runs of games, in the recent average.
const RECENT: usize = 10;
const MOST_LARGE_DOTS: usize = 60;
const LARGE_DOT: f32 = 3.0;
const SMALL_DOT: f32 = 1.8;
const TREND_WIDTH: f32 = 2.5;
/// The axis spans at least this share either side of the latest game, or games that are all alike would have no scale.
const LEAST_SPREAD: f64 = 0.15;

#[derive(Default)]
pub struct ProgressScreen {
    tables: TableList,
    metric: Metric,
    /// Worked out once, and kept while the table, the metric and the scores stay the same.
    history: Option<((TableKey, Metric, Revision), History)>,
}

impl ProgressScreen {
    pub fn show(&mut self, ui: &mut Ui, book: &ScoreBook) -> Option<Navigate> {
        let page = Page::open(ui, &text!("home-progress"), "", PAGE_SIZE);
        if let Some(scores) = scores_to_show(ui, page.body, book) {
            self.show_body(ui, page.body, scores, book.revision());
        }
        page.close(ui).then_some(Navigate::Back)
    }

    fn show_body(&mut self, ui: &mut Ui, body: Rect, scores: &Scores, revision: Revision) {
        let ShownTables { table, list, rest } = self.tables.show(ui, body, scores);
        first_focus(&list);
        explain(&list, &text!("progress-about"));
        let (tab_row, rest) = split_top(rest, ROW_HEIGHT);
        let metrics = [
            (Metric::Result, words::measure_name(table.mode)),
            (Metric::Speed, text!("pieces-per-second")),
            (Metric::Keys, text!("keys-per-piece")),
            (Metric::Attack, text!("attack-per-minute")),
            (Metric::Faults, text!("progress-faults")),
        ];
        tabs(ui, tab_row, label!("progress-figure"), &mut self.metric, &metrics);

        let key = (TableKey::of_table(table), self.metric, revision);
        self.history.take_if(|(made_for, _)| *made_for != key);
        let (_, history) = self.history.get_or_insert_with(|| (key, History::of(scores, table, self.metric)));
        let (graph, sheet) = split_bottom(rest, stat_sheet_height(2));
        history.draw_chart(ui, graph);
        stat_sheet(ui, sheet, &[history.averages(), history.totals()]);
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Metric {
    #[default]
    Result,
    Speed,
    Keys,
    Attack,
    /// As a percentage of the pieces.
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
        match self {
            Self::Result => mode.measure() == Some(Measure::Fastest),
            Self::Keys | Self::Faults => true,
            Self::Speed | Self::Attack => false,
        }
    }

    fn in_words(self, mode: Mode, value: f64) -> String {
        match self {
            Self::Result if mode.measure().is_some_and(Measure::is_time) => format!("{:.2}", Millis(value as u64)),
            Self::Result => grouped(value.round() as u64),
            Self::Speed | Self::Keys => format!("{value:.2}"),
            Self::Attack => format!("{value:.1}"),
            Self::Faults => text!("percent", number = format!("{value:.1}")),
        }
    }
}

/// One metric through one table's games, oldest first.
struct History {
    mode: Mode,
    metric: Metric,
    /// Of the games that count: the ranked ones, or all where none is ranked.
    values: Vec<f64>,
    first_and_last_date: Option<(Timestamp, Timestamp)>,
    // Each point is a game's number and a value.
    dots: Vec<[f64; 2]>,
    trend: Vec<[f64; 2]>,
    best_so_far: Vec<[f64; 2]>,
    games: u64,
    time_played: Millis,
    lines: u64,
    pieces: u64,
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn last_of(values: &[f64], count: usize) -> &[f64] {
    &values[values.len().saturating_sub(count)..]
}

impl History {
    fn of(scores: &Scores, table: &ScoreTable, metric: Metric) -> Self {
        let mut indices = table.places.clone();
        indices.sort_unstable();
        let all: Vec<&Record> = indices.into_iter().map(|index| &scores.records()[index]).collect();
        let counted: Vec<&Record> =
            all.iter().copied().filter(|record| record.ranked || table.mode.measure().is_none()).collect();
        let total = |figure: fn(&Record) -> u64| all.iter().map(|record| figure(record)).fold(0, u64::saturating_add);
        let mut history = Self {
            mode: table.mode,
            metric,
            values: counted.iter().map(|record| metric.of(record)).collect(),
            first_and_last_date: counted.first().zip(counted.last()).map(|(first, last)| (first.date, last.date)),
            dots: Vec::new(),
            trend: Vec::new(),
            best_so_far: Vec::new(),
            games: all.len() as u64,
            time_played: Millis(total(|record| record.time_ms.0)),
            lines: total(|record| record.lines.into()),
            pieces: total(|record| record.pieces.into()),
        };
        history.plot_values();
        history
    }

    fn plot_values(&mut self) {
        let better = if self.metric.less_is_better(self.mode) { f64::min } else { f64::max };
        let run_length = self.values.len().div_ceil(MOST_DOTS).max(1);
        let mut best = None;
        let mut games = 0;
        for run in self.values.chunks(run_length) {
            games += run.len();
            best = run.iter().copied().chain(best).reduce(better);
            let point = |value| [games as f64, value];
            self.dots.extend(mean(run).map(point));
            self.trend.extend(mean(last_of(&self.values[..games], RECENT * run_length)).map(point));
            self.best_so_far.extend(best.map(point));
        }
    }

    fn averages(&self) -> Vec<Stat> {
        let shown = |value: Option<f64>| {
            value.map_or_else(|| text!("no-figure"), |value| self.metric.in_words(self.mode, value))
        };
        vec![
            Stat::new(text!("progress-best"), shown(self.best_so_far.last().map(|&[_, best]| best))),
            Stat::new(text!("progress-average"), shown(mean(&self.values))),
            Stat::new(text!("progress-last-ten"), shown(mean(last_of(&self.values, RECENT)))),
            Stat::new(text!("progress-latest"), shown(self.values.last().copied())),
        ]
    }

    fn totals(&self) -> Vec<Stat> {
        vec![
            Stat::new(text!("progress-games"), grouped(self.games)),
            Stat::new(text!("progress-time-played"), format!("{:.0}", self.time_played)),
            Stat::new(text!("lines"), grouped(self.lines)),
            Stat::new(text!("pieces"), grouped(self.pieces)),
        ]
    }

    fn title(&self) -> String {
        match self.first_and_last_date.map(|(first, last)| (words::day(first), words::day(last))) {
            None => text!("progress-no-games"),
            Some((first, last)) if first == last => text!("progress-one-day", day = first),
            Some((first, last)) => text!("progress-days", first = first, last = last),
        }
    }

    fn draw_chart(&self, ui: &mut Ui, space: Rect) {
        let colours = theme::colours(ui);
        let latest = self.dots.last().map_or(0.0, |&[_, value]| value);
        let least_top = if self.metric == Metric::Result { 10.0 } else { 1.0 };
        let chart = Chart {
            id: "progress",
            title: self.title(),
            x_label: &whole_number_label,
            y_label: &|value| self.metric.in_words(self.mode, value),
            x_range: 1.0..=2.0,
            y_range: latest * (1.0 - LEAST_SPREAD)..=(latest * (1.0 + LEAST_SPREAD)).max(least_top),
        };
        let radius = if self.dots.len() > MOST_LARGE_DOTS { SMALL_DOT } else { LARGE_DOT };
        chart.show(ui, space, |plot| {
            let best = Line::new(text!("progress-best-so-far"), self.best_so_far.clone());
            let dots = Points::new(text!("progress-game"), self.dots.clone());
            let trend = Line::new(text!("progress-recent-average"), self.trend.clone());
            plot.line(best.color(colours.good).width(MEDIUM_LINE));
            plot.points(dots.color(colours.quiet).radius(radius));
            plot.line(trend.color(colours.accent).width(TREND_WIDTH));
        });
    }
}

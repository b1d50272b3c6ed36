//! The coach's review: the course of the game, and each costly placement beside a better one.

use super::game::Playing;
use super::sample::diagram;
use super::{Go, Screen};
use crate::coach::review::{self, Review, Turn, steps};
use crate::gui::desk::Desk;
use crate::gui::hud;
use crate::gui::theme::{self, BODY, GAP, ROW_HEIGHT, SMALL};
use crate::gui::widgets::{
    Button, List, Page, above, across, beside, chart, first_focus, hints, line, note, spoken, strip, tabs, within,
};
use crate::gui::words::{counted, game_title};
use crate::gui::work::Task;
use crate::matrix::{Block, Board};
use crate::replay::Playback;
use crate::search::moves::Placement;
use eframe::egui::{Align2, Rect, Ui, vec2};
use egui_plot::{Line, Points};
use std::time::Duration;

const MOST_POINTS: usize = 600;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Mistakes,
    Slowest,
    Finesse,
}

/// One entry of a tab's list.
struct Finding<'a> {
    index: usize,
    turn: &'a Turn,
    title: String,
    lesson: String,
    better: &'a [Placement],
}

pub struct Reviewing {
    subtitle: String,
    task: Task<Option<Review>>,
    review: Option<Review>,
    tab: Tab,
    chosen: usize,
    /// How far along the better line the right-hand board is.
    step: usize,
}

impl Tab {
    fn findings(self, review: &Review) -> Vec<Finding<'_>> {
        let plain = |index: usize, title: String, lesson: &str| Finding {
            index,
            turn: &review.turns[index],
            title,
            lesson: lesson.into(),
            better: &[],
        };
        match self {
            Self::Mistakes => {
                let finding =
                    |remark: &review::Remark| plain(remark.turn, remark.reason.headline(), remark.reason.lesson());
                review.remarks.iter().map(|remark| Finding { better: &remark.better, ..finding(remark) }).collect()
            }
            Self::Slowest => {
                let seconds = |turn: &Turn| turn.game.rules().time.millis(turn.took).0 as f64 / 1000.0;
                let lesson = "Read the queue while the last piece is still falling, and this one needs no thought.";
                review
                    .slowest
                    .iter()
                    .map(|&index| plain(index, format!("{:.2} seconds", seconds(&review.turns[index])), lesson))
                    .collect()
            }
            Self::Finesse => {
                let faults =
                    review.turns.iter().enumerate().filter_map(|(index, turn)| Some((index, turn.fault.as_ref()?)));
                let title = |fault: &crate::search::finesse::Fault| {
                    format!("{} presses for {}", fault.used, crate::search::finesse::presses(&fault.best))
                };
                faults.take(MOST_POINTS).map(|(index, fault)| plain(index, title(fault), "")).collect()
            }
        }
    }

    fn praise(self) -> &'static str {
        match self {
            Self::Mistakes => "The coach found no costly placement. Well played.",
            Self::Slowest => "No piece was placed in this game.",
            Self::Finesse => "No finesse fault was found.",
        }
    }
}

impl Reviewing {
    pub fn new(desk: &Desk, playback: Playback) -> Self {
        let subtitle = game_title(&playback.replay().setup.rules.name, playback.replay().setup.mode);
        let task =
            Task::start(&desk.context, move |progress| review::review(&playback, 0, &|share| progress.report(share)));
        Self { subtitle, task, review: None, tab: Tab::Mistakes, chosen: 0, step: 0 }
    }

    fn wait(&self, ui: &mut Ui) -> Option<Go> {
        let page = Page::open(ui, "Review", &self.subtitle, vec2(460.0, 110.0));
        let (colours, column) = (theme::colours(ui.ctx()), &mut within(ui, page.body));
        note(column, "The coach is going through your game.");
        let bar = strip(column, 3.0 * GAP).shrink2(vec2(0.0, GAP));
        column.painter().rect_filled(bar, GAP, colours.line);
        column.painter().rect_filled(
            bar.with_max_x(bar.left() + bar.width() * self.task.share_done()),
            GAP,
            colours.accent,
        );
        let cancel = Button::new("Cancel").show(column);
        first_focus(&cancel);
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        (page.close(ui) || cancel.clicked()).then_some(Go::Back)
    }
}

/// Returns the finding nearest to a click.
fn course(ui: &mut Ui, space: Rect, review: &Review, findings: &[Finding], chosen: usize) -> Option<usize> {
    // A lost game is worth so little that it would flatten the rest.
    let floor = review.worth.iter().copied().fold(f32::MIN, f32::max) - 30.0;
    let point = |index: usize| [f64::from(review.turns[index].number()), f64::from(review.worth[index].max(floor))];
    let curve: Vec<[f64; 2]> =
        (0..review.turns.len()).step_by(review.turns.len().div_ceil(MOST_POINTS).max(1)).map(point).collect();
    let (colours, marks) =
        (theme::colours(ui.ctx()), findings.iter().map(|finding| point(finding.index)).collect::<Vec<_>>());
    let piece = |number: f64| if number >= 1.0 && number.fract() == 0.0 { format!("{number}") } else { String::new() };
    let clicked = chart(
        ui,
        space,
        "What the position was worth, piece by piece",
        [&piece, &|worth| format!("{worth:.0}")],
        [-3.0, 3.0],
        |plot| {
            plot.line(Line::new("Worth", curve).color(colours.accent).width(2.0));
            plot.points(Points::new("Worth", marks.clone()).color(colours.danger).radius(3.5));
            plot.points(
                Points::new("Worth", marks.get(chosen).copied().into_iter().collect::<Vec<_>>())
                    .color(colours.text)
                    .radius(5.5),
            );
        },
    )?;
    (0..marks.len()).min_by_key(|&index| (marks[index][0] - clicked).abs() as u64)
}

/// The boards side by side, cut down to the rows that matter.
fn boards(ui: &Ui, desk: &mut Desk, space: Rect, turn: &Turn, shown: &[(String, Board, Placement)]) {
    let rules = turn.game.rules();
    let paint = desk.paint(rules, turn.game.position().tally().level);
    let top = shown
        .iter()
        .map(|(_, board, placement)| board.stack().height().max(placement.cells(rules).top() as usize + 1))
        .max();
    let rows = (top.unwrap_or(0) + 2).max(rules.board.rows() / 2);
    for ((title, board, placement), space) in shown.iter().zip(across(space, shown.len())) {
        let mut well = diagram(desk, &paint, space.with_min_y(space.top() + 22.0), [rules.board.columns(), rows]);
        well.stack(board, 0.55);
        well.piece(placement.cells(rules), Block::of(placement.pose.piece), 0.0);
        well.outline(placement.cells(rules), paint.colours.text);
        let head = Rect::from_x_y_ranges(space.x_range(), well.grid.rect.top() - 26.0..=well.grid.rect.top() - 6.0);
        line(ui.painter(), head, Align2::CENTER_CENTER, title, theme::bold(SMALL + 1.0), theme::colours(ui.ctx()).text);
    }
}

fn detail(ui: &mut Ui, desk: &mut Desk, space: Rect, finding: &Finding, step: &mut usize) -> bool {
    let (turn, line_steps) = (finding.turn, steps(&finding.turn.game, finding.better));
    let [rest, buttons] = above(space, ROW_HEIGHT);
    let [pictures, words] = above(rest, 60.0);
    let places: Vec<Rect> = across(buttons, 1 + usize::from(line_steps.len() > 1)).collect();
    let again = Button::new("Try again")
        .primary()
        .about("Practise from this position, with the same pieces.")
        .show_at(ui, places[0])
        .clicked();
    if places.len() > 1
        && Button::new("What follows").about("Step through the coach’s line.").show_at(ui, places[1]).clicked()
    {
        *step = (*step + 1) % line_steps.len();
    }
    let title = if *step == 0 { "Better".into() } else { format!("Then, move {} of {}", *step + 1, line_steps.len()) };
    let better = line_steps.get(*step).map(|(board, placement)| (title, board.clone(), *placement));
    let position = turn.game.position();
    boards(
        ui,
        desk,
        pictures,
        turn,
        &[("Yours".into(), position.board().clone(), turn.played)].into_iter().chain(better).collect::<Vec<_>>(),
    );

    let column = &mut within(ui, words);
    column.spacing_mut().item_spacing.y = GAP / 2.0;
    let letters = |pieces: &mut dyn Iterator<Item = crate::matrix::Piece>| {
        pieces.map(|piece| format!("{} ", piece.letter())).collect::<String>()
    };
    let hold = position.held().map(|deal| format!("Hold {}  ·  ", deal.piece.letter())).unwrap_or_default();
    let pieces = letters(
        &mut position.pose().map(|pose| pose.piece).into_iter().chain(position.previews().map(|deal| deal.piece)),
    );
    let (row, colours) = (strip(column, 18.0), theme::colours(column.ctx()));
    line(
        column.painter(),
        row,
        Align2::CENTER_CENTER,
        &format!("{hold}Queue {pieces}"),
        theme::regular(SMALL),
        colours.quiet,
    );
    match turn.fault.as_ref().filter(|_| finding.lesson.is_empty()) {
        Some(fault) => {
            let row = strip(column, 30.0);
            hints(column.painter(), row, &hud::strokes(desk, turn.game.rules(), &fault.best));
        }
        None => {
            _ = column.vertical_centered(|ui| ui.label(eframe::egui::RichText::new(&finding.lesson).size(SMALL + 1.0)))
        }
    }
    again
}

impl Screen for Reviewing {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        self.review = self.review.take().or_else(|| self.task.poll().flatten());
        let Some(review) = &self.review else { return self.wait(ui) };
        let page = Page::open(
            ui,
            "Review",
            &format!("{} · {}", self.subtitle, counted(review.turns.len(), "piece")),
            vec2(880.0, 640.0),
        );
        let graph = page.body.with_max_y(page.body.top() + page.body.height() * 0.24);
        let [left, right] = beside(page.body.with_min_y(graph.bottom() + GAP), 270.0);
        let before = (self.tab, self.chosen);
        let tabs = tabs(
            &mut within(ui, left),
            "Findings",
            &mut self.tab,
            &[(Tab::Mistakes, "Mistakes"), (Tab::Slowest, "Slowest"), (Tab::Finesse, "Finesse")],
        );
        if tabs.changed() {
            self.chosen = 0;
        }
        let findings = self.tab.findings(review);
        self.chosen = course(ui, graph, review, &findings, self.chosen).unwrap_or(self.chosen);
        if findings.is_empty() {
            first_focus(&tabs);
            let space = left.union(right).with_min_y(left.top() + ROW_HEIGHT);
            let said = line(
                ui.painter(),
                space,
                Align2::CENTER_CENTER,
                self.tab.praise(),
                theme::regular(BODY),
                theme::colours(ui.ctx()).quiet,
            );
            spoken(ui, said, self.tab.praise());
            return page.close(ui).then_some(Go::Back);
        }
        let list = List { name: "Findings list", length: findings.len(), row_height: 52.0, chosen: &mut self.chosen };
        let listed = list.show_titles(ui, left.with_min_y(left.top() + ROW_HEIGHT + GAP), |index| {
            let Finding { turn, title, .. } = &findings[index];
            (
                title.clone(),
                format!("Piece {}, at {:.0}", turn.number(), turn.game.rules().time.millis(turn.game.now())),
            )
        });
        first_focus(&listed.response);
        if before != (self.tab, self.chosen) {
            self.step = 0;
        }
        let finding = &findings[self.chosen];
        if detail(ui, desk, right, finding, &mut self.step) || listed.opened {
            return Go::to(Playing::try_again(desk, &finding.turn.game, review.aim, finding.better));
        }
        page.close(ui).then_some(Go::Back)
    }
}

//! How a game went. It follows the game, and is also what a row of the high scores opens.

use super::game::Playing;
use super::high_scores::HighScores;
use super::review::Reviewing;
use super::settings::NameField;
use super::viewer::Viewer;
use super::{Go, Screen};
use crate::coach::stats::pace_curve;
use crate::gui::desk::Desk;
use crate::gui::input::Signal;
use crate::gui::play::{Contest, request_like};
use crate::gui::theme::{self, BODY, DISPLAY, GAP, ROW_HEIGHT, SMALL};
use crate::gui::widgets::{
    Button, Page, above, across, card, chart, first_focus, fitting, line, spoken, stats, strip, within,
};
use crate::gui::words::{self, counted, game_title, grouped};
use crate::launch::Request;
use crate::replay::{Playback, Replay};
use crate::round::{Ending, Measure, Mode};
use crate::rules::Millis;
use crate::store::{Control, Name, Record};
use eframe::egui::{Align2, Rect, Ui, vec2};
use egui_plot::Line;

pub struct Results {
    record: Record,
    replay: Option<Replay>,
    curve: Vec<[f64; 2]>,
    again: Option<Request>,
    contest: Option<Contest>,
    name: Name,
    field: NameField,
    /// Whether the game has just been played.
    fresh: bool,
}

impl Results {
    pub fn of_game(desk: &Desk, record: Record, replay: Replay, again: Request, contest: Option<Contest>) -> Self {
        Self { again: Some(again), contest, fresh: true, ..Self::of_record(desk, record, Some(replay)) }
    }

    pub fn of_record(desk: &Desk, mut record: Record, replay: Option<Replay>) -> Self {
        let name = Name::try_from(record.name.clone()).unwrap_or_else(|_| desk.settings.name.clone());
        record.name = name.as_str().into();
        Self {
            curve: replay
                .as_ref()
                .map(|replay| pace_curve(&replay.log, 0, replay.setup.rules.time))
                .unwrap_or_default(),
            again: replay.as_ref().map(|replay| request_like(&replay.setup)),
            field: NameField::new(&name),
            record,
            name,
            replay,
            contest: None,
            fresh: false,
        }
    }

    fn save_name(&mut self, desk: &mut Desk) {
        if self.name.as_str() != self.record.name {
            self.record.name = self.name.as_str().into();
            desk.rename_score(self.record.id.clone(), self.record.name.clone());
            if self.fresh {
                desk.settings.name = self.name.clone();
            }
        }
    }

    /// The main figure, and what it is.
    fn headline(&self) -> (String, String) {
        let record = &self.record;
        match (&self.contest, &record.versus, record.mode.measure()) {
            (Some(contest), ..) => {
                (format!("{} – {}", contest.wins[0], contest.wins[1]), format!("Against {}", contest.opponent()))
            }
            (_, Some(versus), _) => (grouped(record.attack), format!("Rows sent to {}", versus.opponent)),
            (.., Some(Measure::Fastest)) if record.ending != Ending::Completed => {
                (grouped(record.lines), "Lines".into())
            }
            _ if record.mode == Mode::Finesse => (grouped(record.pieces), "Pieces".into()),
            _ => (words::result(record.mode, record.result()), words::measure(record.mode).into()),
        }
    }

    /// Where it stands in its table, and whether that is first.
    fn standing(&self, desk: &Desk) -> (String, bool) {
        let resumed = if self.record.resumed { " · resumed" } else { "" };
        let place = desk.scores().and_then(|scores| {
            let table = scores.table(&self.record.fingerprint, self.record.mode)?;
            let ranked = table.places.partition_point(|&index| scores.records()[index].ranked);
            Some((scores.rank(scores.index_of(&self.record.id)?)?, ranked))
        });
        match (place, self.record.why_unranked()) {
            (Some((1, _)), _) => (format!("{}{resumed}", if self.fresh { "A new best" } else { "The best" }), true),
            (Some((rank, games)), _) => {
                (format!("Rank {} of {}{resumed}", grouped(rank as u64), counted(games, "game")), false)
            }
            (_, Some(why)) if self.record.mode.measure().is_some() => (format!("Not ranked: {why}{resumed}"), false),
            _ => (String::new(), false),
        }
    }

    fn summary(&self, ui: &mut Ui, desk: &Desk) {
        let (record, colours, top) = (&self.record, theme::colours(ui.ctx()), strip(ui, 84.0));
        let ((figure, caption), (standing, best)) = (self.headline(), self.standing(desk));
        line(ui.painter(), top, Align2::LEFT_TOP, &caption, theme::regular(SMALL), colours.quiet);
        let font = theme::bold(fitting(&figure, DISPLAY, top.width() / 2.0));
        let big = line(
            ui.painter(),
            top.shrink2(vec2(0.0, 4.0)),
            Align2::LEFT_BOTTOM,
            &figure,
            font,
            if best { colours.accent } else { colours.text },
        );
        spoken(ui, big, &format!("{caption}: {figure}"));
        let (side, cause) = (big.with_min_x(big.right() + GAP).with_max_x(top.right()), words::ending(record.ending).1);
        let said = line(
            ui.painter(),
            side.with_max_y(side.center().y),
            Align2::RIGHT_BOTTOM,
            &standing,
            theme::bold(BODY + 2.0),
            if best { colours.accent } else { colours.text },
        );
        line(
            ui.painter(),
            side.with_min_y(side.center().y + 2.0),
            Align2::RIGHT_TOP,
            cause,
            theme::regular(SMALL + 1.0),
            colours.quiet,
        );
        spoken(ui, said, &format!("{standing}. {cause}"));

        let (sheet, pace) = (strip(ui, 3.0 * (44.0 + GAP) + 2.0 * GAP), record.pace());
        card(ui, sheet);
        let sheet = &mut within(ui, sheet.shrink2(vec2(2.0 * GAP, 1.5 * GAP)));
        let level = record.grade.clone().map_or(("Level", record.level.to_string()), |grade| {
            ("Level and grade", format!("{} · {grade}", record.level))
        });
        stats(
            sheet,
            &[
                ("Score", grouped(record.score)),
                ("Lines", grouped(record.lines)),
                ("Time", record.time_ms.to_string()),
                level,
                ("Pieces", grouped(record.pieces)),
            ],
        );
        let per_piece = f64::from(record.attack) / f64::from(record.pieces.max(1));
        stats(
            sheet,
            &[
                ("Pieces a second", format!("{:.2}", pace.pieces_per_second)),
                ("Keys a piece", format!("{:.2}", pace.keys_per_piece)),
                ("Attack a minute", format!("{:.1}", pace.attack_per_minute)),
                ("Attack a piece", format!("{per_piece:.2}")),
                ("Finesse faults", grouped(record.faults)),
            ],
        );
        let [singles, doubles, triples, quads] = record.clears.map(grouped);
        stats(
            sheet,
            &[
                ("Singles", singles),
                ("Doubles", doubles),
                ("Triples", triples),
                ("Quads", quads),
                ("T-spins", grouped(record.spins)),
            ],
        );
    }

    fn pace(&self, ui: &mut Ui, space: Rect) {
        if self.curve.len() < 2 || space.height() < 70.0 {
            return;
        }
        let (accent, seconds) =
            (theme::colours(ui.ctx()).accent, |seconds: f64| format!("{:.0}", Millis((seconds * 1000.0) as u64)));
        chart(ui, space, "Pieces a second", [&seconds, &|pace| format!("{pace:.1}")], [0.0, 1.0], |plot| {
            plot.line(Line::new("Pace", self.curve.clone()).color(accent).width(2.0).fill(0.0).fill_alpha(0.12));
        });
    }

    fn buttons(&self, ui: &Ui, desk: &Desk, space: Rect, typing: bool) -> Option<Go> {
        let places: Vec<Rect> = across(space, 4).collect();
        let again = Button::new("Play again").primary().enabled(self.again.is_some()).show_at(ui, places[0]);
        let kept = self.replay.is_some();
        let review = Button::new("Review")
            .about("The coach finds the placements that cost most.")
            .enabled(kept)
            .show_at(ui, places[1]);
        let watch = Button::new("Watch").about("The replay, at any speed.").enabled(kept).show_at(ui, places[2]);
        let scores = Button::new("High scores").show_at(ui, places[3]);
        first_focus(if self.again.is_some() { &again } else { &scores });
        let restarts = |signal: &(_, Signal)| matches!(signal.1, Signal::Key { key, down: true, .. } if key.name() != "Escape" && desk.settings.keys.of(Control::Restart).contains(&key));
        if again.clicked() || !typing && desk.signals.iter().any(restarts) {
            return Go::instead(Playing::new(desk, self.again.clone()?));
        }
        match () {
            _ if review.clicked() => Go::to(Reviewing::new(desk, Playback::new(self.replay.clone()?))),
            _ if watch.clicked() => Go::to(Viewer::new(Playback::new(self.replay.clone()?))),
            _ if scores.clicked() && self.fresh => Go::to(HighScores::new(Some(self.record.id.clone()))),
            _ => scores.clicked().then_some(Go::Back),
        }
    }
}

impl Screen for Results {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        let title = match (&self.contest, self.record.ending) {
            (Some(contest), _) if contest.winner == Some(0) => "Match won",
            (Some(_), _) => "Match lost",
            (None, ending) => words::ending(ending).0,
        };
        let subtitle = format!("{} · {}", game_title(&self.record.rules, self.record.mode), words::day(&self.record));
        let page = Page::open(ui, title, &subtitle, vec2(720.0, if self.curve.len() < 2 { 370.0 } else { 540.0 }));
        let [body, buttons] = above(page.body, 44.0);
        let [body, name] = above(body, ROW_HEIGHT);
        let column = &mut within(ui, body);
        self.summary(column, desk);
        self.pace(ui, column.available_rect_before_wrap());
        let about = "The game is already saved. Type to change the name on it.";
        let field = self.field.show(&mut within(ui, name), "Name", about, &mut self.name);
        if field.lost_focus() {
            self.save_name(desk);
        }
        let go = self.buttons(ui, desk, buttons, crate::gui::widgets::focused(&field));
        go.or(page.close(ui).then_some(Go::Back))
    }

    fn leave(&mut self, desk: &mut Desk) {
        self.save_name(desk);
    }

    /// The high scores may have renamed it.
    fn resume(&mut self, desk: &mut Desk) {
        let record = desk.scores().and_then(|scores| scores.records().get(scores.index_of(&self.record.id)?));
        if let Some(name) = record.and_then(|record| Name::try_from(record.name.clone()).ok()) {
            (self.record.name, self.field, self.name) = (name.as_str().into(), NameField::new(&name), name);
        }
    }
}

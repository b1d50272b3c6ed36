//! Practice: undo, a painted board, a typed queue, fumen pages, hints, the coach and finesse coaching.

mod brush;
mod guide;
mod pages;
mod questions;
mod tools;
mod watch;

use super::recorder::Recorder;
use super::start::solo_session;
use super::tool_key::tool_key_name;
use super::{AfterRound, GameKind, Needs, advice};
use crate::bot::Aim;
use crate::coach::judge::Judge;
use crate::engine::{Event, Game, Lock};
use crate::gui::audio::{Audio, Cue};
use crate::gui::frame::Frame;
use crate::gui::hud::{GameLayout, Surround, draw_marks, draw_target};
use crate::gui::jobs::{Crashed, Job, take_finished};
use crate::gui::parts::fumen::{copy_fumen, position_fumen};
use crate::gui::profile::Profile;
use crate::gui::services::{Disk, Services};
use crate::gui::session::{Session, SessionEvent, Wait};
use crate::gui::widgets::Answer;
use crate::gui::words::{InWords, reason_headline, reason_lesson, text};
use crate::launch::Request;
use crate::matrix::fumen::Page;
use crate::round::{Edit, RoundEvent, Start, StartError};
use crate::rules::Chain;
use crate::search::finesse::Fault;
use crate::search::moves::Technique;
use crate::store::{Coaching, PracticeSettings, Tool};
use brush::Brush;
use eframe::egui::Ui;
use guide::{Guide, NoGuide};
use pages::Pages;
use questions::{Question, Reply};
use std::sync::Arc;
use std::time::Instant;
use watch::{Objection, Watch};

pub struct Practice {
    request: Request,
    recorder: Recorder,
    judge: Arc<Judge>,
    watch: Watch,
    pages: Pages,
    brush: Brush,
    question: Option<Question>,
    /// The line that is being followed on the board.
    guide: Option<Guide>,
    status: Status,
}

/// What the advice line is about, until the next piece locks or the next tool is used.
enum Status {
    Nothing,
    OnPage,
    PageDoesNotFit(StartError),
    Searching(Option<Job<Result<Guide, NoGuide>>>),
    FoundNothing(NoGuide),
    Fault(Fault),
    Objected(Objection),
}

impl Practice {
    pub fn new(request: Request, recorder: Recorder) -> Self {
        let aim = Aim::of(&request.rules, request.mode.resolve(&request.rules));
        Self { recorder, ..Self::with_aim(request, aim) }
    }

    pub fn with_aim(request: Request, aim: Aim) -> Self {
        Self {
            judge: Arc::new(Judge::new(&request.rules, aim, Technique::USUAL)),
            watch: Watch::default(),
            request,
            recorder: Recorder::default(),
            pages: Pages::default(),
            brush: Brush::default(),
            question: None,
            guide: None,
            status: Status::Nothing,
        }
    }

    pub fn with_fumen(request: Request, pages: Vec<Page>) -> Self {
        Self { pages: Pages::new(pages), ..Self::new(request, Recorder::default()) }
    }

    /// Puts the open page on the board, if there is one.
    fn load_page(&mut self, session: &mut Session) {
        let Some(start) = self.pages.start() else { return };
        self.guide = None;
        self.status = match start.starting_position(&self.request.rules) {
            Ok(_) => {
                session.edit(Edit::Load(start));
                Status::OnPage
            }
            Err(error) => Status::PageDoesNotFit(error),
        };
    }

    fn use_tool(&mut self, tool: Tool, session: &mut Session, profile: &mut Profile, services: &mut Services) {
        let game = session.own_game().clone();
        self.status = Status::Nothing;
        self.watch.look_away();
        match tool {
            Tool::Undo => session.undo(),
            Tool::Redo => session.redo(),
            Tool::Hint => {
                self.guide = None;
                self.status = Status::Searching(Some(Guide::find_hint(&services.jobs, game, self.judge.clone())));
                session.stop_the_clock();
            }
            Tool::Coach => profile.settings.practice.coach ^= true,
            Tool::PerfectClear => {
                self.guide = None;
                self.status = Status::Searching(Some(Guide::find_perfect_clear(&services.jobs, game)));
            }
            Tool::Gravity => session.edit(Edit::Gravity(!game.gravity_on())),
            Tool::Finesse => {
                profile.settings.practice.finesse = tools::next_coaching(profile.settings.practice.finesse)
            }
            Tool::EmptyBoard => {
                session.edit(Edit::Load(Start { rows: Vec::new(), chain: Chain::default(), ..as_it_stands(&game) }));
            }
            Tool::CopyFumen => copy_fumen(position_fumen(game.position()), services),
            Tool::PreviousPage => {
                self.pages.turn_back();
                self.load_page(session);
            }
            Tool::NextPage => {
                if self.pages.turn_on() {
                    self.load_page(session);
                }
            }
            Tool::OpenFumen => self.ask(Question::fumen(), session),
            Tool::TypeQueue => self.ask(Question::queue(), session),
        }
    }

    fn ask(&mut self, question: Question, session: &mut Session) {
        self.question = Some(question);
        session.interrupt();
    }

    fn take_answer(&mut self, answer: Answer<Reply>, session: &mut Session) {
        match answer {
            Answer::Given(Reply::Fumen(pages)) => {
                self.pages = Pages::new(pages);
                self.load_page(session);
            }
            Answer::Given(Reply::Queue(pieces)) => {
                session.edit(Edit::Load(as_it_stands(session.own_game()).with_queue(&pieces)))
            }
            Answer::Cancelled => {}
        }
        self.question = None;
        session.count_down(Wait::Short, session.now());
    }

    fn follow_lock(
        &mut self,
        lock: &Lock,
        fault: Option<&Fault>,
        session: &mut Session,
        settings: PracticeSettings,
        services: &Services,
    ) {
        self.status = Status::Nothing;
        self.watch.look_away();
        // A line that is being followed needs no second opinion.
        let is_guided = self.guide.as_ref().is_some_and(|guide| guide.has_step(lock, &self.request.rules))
            || self.pages.target(&lock.before) == Some(lock.cells);
        if settings.coach && !is_guided {
            self.watch.follow_lock(lock, &self.judge, &services.jobs);
        }
        if let Some(fault) = fault
            && settings.finesse != Coaching::Off
        {
            self.status = Status::Fault(fault.clone());
            services.audio.play(Cue::Fault);
            if settings.finesse == Coaching::Redo {
                self.watch.look_away();
                session.undo();
            }
        }
    }

    /// A mistake matters more than the keys that it was made with.
    fn take_objection(&mut self, session: &mut Session, events: &[SessionEvent], audio: &Audio) {
        let is_an_edit = |event: &SessionEvent| {
            matches!(event, SessionEvent::Round { event: RoundEvent { event: Event::Painted | Event::Loaded, .. }, .. })
        };
        if events.iter().any(is_an_edit) {
            self.watch.look_away();
            if matches!(self.status, Status::Objected(_)) {
                self.status = Status::Nothing;
            }
        }
        if let Some(objection) = self.watch.update(session.own_game()) {
            if !matches!(self.status, Status::Fault(_)) {
                audio.play(Cue::Fault);
            }
            self.status = Status::Objected(objection);
            session.stop_the_clock();
        }
    }

    fn take_search_result(&mut self) {
        let Status::Searching(search) = &mut self.status else { return };
        match take_finished(search) {
            None => {}
            Some(Ok(Ok(guide))) => {
                self.guide = Some(guide);
                self.status = Status::Nothing;
            }
            Some(Ok(Err(why))) => self.status = Status::FoundNothing(why),
            Some(Err(Crashed)) => self.status = Status::Nothing,
        }
    }
}

impl GameKind for Practice {
    fn needs(&self) -> Needs {
        let dialog_is_open = self.question.is_some();
        Needs { surround: Surround::AdviceAndTools, save_and_leave: true, dialog_is_open, ..Needs::default() }
    }

    fn interact(
        &mut self,
        ui: &mut Ui,
        layout: &GameLayout,
        session: &mut Session,
        profile: &mut Profile,
        services: &mut Services,
    ) {
        if let Some(answer) = self.question.as_mut().and_then(|question| question.show(ui)) {
            self.take_answer(answer, session);
        }
        if let Some(tool) = tools::panel(ui, layout.tools, session, &self.pages, profile) {
            self.use_tool(tool, session, profile, services);
            ui.request_repaint();
        }
        self.brush.paint(ui, layout.board(session.own_seat()).grid, session);
    }

    fn update(
        &mut self,
        session: &mut Session,
        events: &[SessionEvent],
        profile: &mut Profile,
        services: &mut Services,
    ) {
        if let Some((lock, fault)) = events.iter().rev().find_map(SessionEvent::as_lock) {
            self.follow_lock(lock, fault, session, profile.settings.practice, services);
        }
        for event in events {
            if let &SessionEvent::ToolPressed(tool) = event {
                self.use_tool(tool, session, profile, services);
            }
        }
        self.take_search_result();
        self.take_objection(session, events, &services.audio);
        self.recorder.follow(session, profile, &services.disk);
    }

    fn draw(&self, ui: &Ui, frame: &mut Frame, layout: &GameLayout, session: &Session, profile: &Profile) {
        let game = session.own_game();
        let position = game.position();
        let grid = layout.board(session.own_seat()).grid;
        let step = self.guide.as_ref().and_then(|guide| guide.step(position));
        let guided = step.as_ref().map(|step| step.placement.cells(game.rules()));
        if let Some(cells) = guided.or_else(|| self.pages.target(position.board())) {
            draw_target(&mut frame.canvas, grid, game, profile.settings.look, cells);
        }
        let words = match (&self.status, step) {
            _ if position.top_out().is_some() => text!("practice-no-room"),
            (Status::Searching(_), _) => text!("practice-thinking"),
            (_, Some(step)) => step.in_words(),
            (Status::Fault(fault), _) => {
                let lead = text!("practice-fewer-keys");
                return advice::show_keys(ui, layout.advice, &lead, &fault.best, game.rules(), profile);
            }
            (Status::Objected(Objection { explanation, can_point }), _) => {
                let mut reason = text!("coach-headline", headline = reason_headline(explanation));
                // The lesson speaks of the rings.
                if *can_point {
                    draw_marks(&mut frame.canvas, grid, game, profile.settings.look, &explanation.cells);
                    reason = text!("coach-sentences", first = reason, second = reason_lesson(explanation));
                }
                match tool_key_name(Tool::Undo, session, profile) {
                    Some(key) => text!("practice-objection", reason = reason, key = key),
                    None => text!("practice-objection-no-key", reason = reason),
                }
            }
            (Status::OnPage, _) => self.pages.in_words(),
            (Status::PageDoesNotFit(error), _) => {
                text!("practice-page-does-not-fit", cause = error.in_words())
            }
            (Status::FoundNothing(why), _) => why.in_words(),
            (Status::Nothing, _) => return,
        };
        advice::show_words(ui, layout.advice, &words);
    }

    fn note_restart(&mut self) {
        self.recorder.notes.restarted = true;
    }

    /// Practice is recorded for its replay, but has no result to show.
    fn after_round(&self, _: &Session) -> AfterRound {
        AfterRound::Leave
    }

    fn next_round(&mut self, profile: &Profile, _: &Services, now: Instant) -> Session {
        self.recorder = Recorder::default();
        self.guide = None;
        self.watch = Watch::default();
        self.status = Status::Nothing;
        let mut session = solo_session(&self.request, &profile.settings, now);
        self.load_page(&mut session);
        session
    }

    fn cover(&mut self, session: &Session, disk: &Disk) {
        self.recorder.suspend(session, disk);
    }
}

/// The position with only the pieces already dealt, so that the randomizer carries on where it was.
fn as_it_stands(game: &Game) -> Start {
    let mut start = Start::of(game.position());
    start.queue.truncate(game.position().starting_position().queue.len());
    start
}

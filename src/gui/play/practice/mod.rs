//! Practice: undo, a painted board, a typed queue, fumen pages, hints and finesse coaching.

mod brush;
mod guide;
mod pages;
mod questions;
mod tools;

use super::recorder::Recorder;
use super::start::solo_session;
use super::{AfterRound, GameKind, Needs, advice};
use crate::bot::Aim;
use crate::engine::Game;
use crate::gui::audio::{Audio, Cue};
use crate::gui::frame::Frame;
use crate::gui::hud::{GameLayout, Surround, draw_target};
use crate::gui::jobs::{Crashed, Job, take_finished};
use crate::gui::parts::fumen::{copy_fumen, position_fumen};
use crate::gui::profile::Profile;
use crate::gui::services::{Disk, Services};
use crate::gui::session::{Session, SessionEvent, Wait};
use crate::gui::widgets::Answer;
use crate::gui::words::{InWords, text};
use crate::launch::Request;
use crate::matrix::fumen::Page;
use crate::round::{Edit, Start, StartError};
use crate::rules::Chain;
use crate::search::finesse::Fault;
use crate::search::moves::Placement;
use crate::store::{Coaching, Tool};
use brush::Brush;
use eframe::egui::Ui;
use guide::{Guide, NoGuide};
use pages::Pages;
use questions::{Question, Reply};
use std::time::Instant;

pub struct Practice {
    request: Request,
    recorder: Recorder,
    aim: Aim,
    pages: Pages,
    brush: Brush,
    question: Option<Question>,
    /// The line that is being followed on the board.
    guide: Option<Guide>,
    /// The review's line, kept back until a hint is asked for.
    coach_line: Option<Guide>,
    status: Status,
}

/// What the advice line is about, until the next piece locks or the next tool is used.
enum Status {
    Nothing,
    Retrying,
    OnPage,
    PageDoesNotFit(StartError),
    Searching(Option<Job<Result<Guide, NoGuide>>>),
    FoundNothing(NoGuide),
    Fault(Fault),
}

impl Practice {
    pub fn new(request: Request, recorder: Recorder) -> Self {
        Self {
            aim: Aim::of(&request.rules, request.mode.resolve(&request.rules)),
            request,
            recorder,
            pages: Pages::default(),
            brush: Brush::default(),
            question: None,
            guide: None,
            coach_line: None,
            status: Status::Nothing,
        }
    }

    pub fn retrying(request: Request, game: &Game, aim: Aim, coach_line: &[Placement]) -> Self {
        let mut practice = Self { aim, ..Self::new(request, Recorder::default()) };
        if !coach_line.is_empty() {
            practice.coach_line = Some(Guide::coach_line(game, coach_line));
            practice.status = Status::Retrying;
        }
        practice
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
        match tool {
            Tool::Undo => session.undo(),
            Tool::Redo => session.redo(),
            Tool::Hint => {
                self.guide = self.coach_line.clone().filter(|line| line.step(game.position()).is_some());
                if self.guide.is_none() {
                    self.status = Status::Searching(Some(Guide::find_hint(&services.jobs, game, self.aim)));
                }
            }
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

    fn follow_lock(&mut self, fault: Option<&Fault>, session: &mut Session, coaching: Coaching, audio: &Audio) {
        self.status = Status::Nothing;
        if let Some(fault) = fault
            && coaching != Coaching::Off
        {
            self.status = Status::Fault(fault.clone());
            audio.play(Cue::Fault);
            if coaching == Coaching::Redo {
                session.undo();
            }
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
        if let Some((_, fault)) = events.iter().rev().find_map(SessionEvent::as_lock) {
            self.follow_lock(fault, session, profile.settings.practice.finesse, &services.audio);
        }
        for event in events {
            if let &SessionEvent::ToolPressed(tool) = event {
                self.use_tool(tool, session, profile, services);
            }
        }
        self.take_search_result();
        self.recorder.follow(session, profile, &services.disk);
    }

    fn draw(&self, ui: &Ui, frame: &mut Frame, layout: &GameLayout, session: &Session, profile: &Profile) {
        let game = session.own_game();
        let position = game.position();
        let step = self.guide.as_ref().and_then(|guide| guide.step(position));
        let guided = step.as_ref().map(|step| step.placement.cells(game.rules()));
        if let Some(cells) = guided.or_else(|| self.pages.target(position.board())) {
            draw_target(&mut frame.canvas, layout.board(session.own_seat()).grid, game, profile.settings.look, cells);
        }
        let words = match (&self.status, step) {
            _ if position.top_out().is_some() => text!("practice-no-room"),
            (Status::Searching(_), _) => text!("practice-thinking"),
            (_, Some(step)) => step.in_words(),
            (Status::Fault(fault), _) => {
                let lead = text!("practice-fewer-keys");
                return advice::show_keys(ui, layout.advice, &lead, &fault.best, game.rules(), profile);
            }
            (Status::Retrying, _) => text!("practice-retrying"),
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
        if !matches!(self.status, Status::Retrying) {
            self.status = Status::Nothing;
        }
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

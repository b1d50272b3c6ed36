//! Practice: undo, a painted board, a typed queue, fumen pages, outlines, hints, the coach and finesse coaching.

mod brush;
mod editing;
mod guide;
mod odds;
mod pages;
mod plan;
mod questions;
mod set_up;
mod status;
mod tools;
mod watch;

use super::recorder::Recorder;
use super::start::solo_session;
use super::{AfterRound, GameKind, Needs, advice};
use crate::bot::Aim;
use crate::coach::judge::Judge;
use crate::engine::{Event, Lock};
use crate::gui::audio::{Audio, Cue};
use crate::gui::frame::Frame;
use crate::gui::hud::{GameLayout, Surround, draw_plan, draw_target};
use crate::gui::jobs::{Crashed, Purpose, take_finished};
use crate::gui::parts::fumen::{copy_fumen, position_fumen};
use crate::gui::profile::Profile;
use crate::gui::scene::Layout;
use crate::gui::services::{Disk, Services};
use crate::gui::session::{Session, SessionEvent, Wait};
use crate::gui::widgets::Answer;
use crate::gui::words::{InWords, text};
use crate::launch::Request;
use crate::learn::own_puzzle::puzzles_in;
use crate::matrix::fumen::Page;
use crate::round::{Edit, RoundEvent};
use crate::search::finesse::Fault;
use crate::search::moves::Technique;
use crate::search::perfect_clear::MOST_ROWS;
use crate::store::{Coaching, PracticeSettings, Tool};
use brush::Brush;
use editing::TypedQueue;
use eframe::egui::{Rect, Ui};
use guide::Guide;
use pages::Pages;
use plan::Plan;
use questions::{Question, Reply};
use set_up::{PastSetUps, SetUp};
use status::Status;
use std::sync::Arc;
use std::time::Instant;
use tools::Drawer;
use watch::Watch;

pub struct Practice {
    request: Request,
    recorder: Recorder,
    judge: Arc<Judge>,
    watch: Watch,
    pages: Pages,
    brush: Brush,
    drawer: Drawer,
    plan: Option<Plan>,
    set_up: SetUp,
    past_set_ups: PastSetUps,
    question: Option<Question>,
    /// The line that is being followed on the board.
    guide: Option<Guide>,
    status: Status,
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
            drawer: Drawer::default(),
            plan: None,
            set_up: SetUp::default(),
            past_set_ups: PastSetUps::default(),
            question: None,
            guide: None,
            status: Status::Nothing,
        }
    }

    pub fn with_fumen(request: Request, pages: Vec<Page>) -> Self {
        Self { pages: Pages::new(pages), drawer: Drawer::Share, ..Self::new(request, Recorder::default()) }
    }

    /// Puts the open page on the board, if there is one.
    fn load_page(&mut self, session: &mut Session) {
        let Some(start) = self.pages.start() else { return };
        self.pages.note_that_play_begins();
        self.guide = None;
        self.set_up.typed = None;
        self.plan = None;
        self.status = match start.starting_position(&self.request.rules) {
            Ok(_) => {
                session.edit(Edit::Load(start));
                Status::OnPage
            }
            Err(error) => Status::PageDoesNotFit(error),
        };
    }

    fn use_tool(&mut self, tool: Tool, session: &mut Session, profile: &mut Profile, services: &mut Services) {
        if !tools::is_enabled(tool, self, session) {
            return;
        }
        let game = session.own_game().clone();
        self.status = Status::Nothing;
        self.watch.look_away();
        match tool {
            Tool::Undo | Tool::Redo => self.undo_or_redo(tool, session),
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
            Tool::ClearOdds => self.count_the_odds(session, services),
            Tool::EmptyBoard => editing::empty_the_board(session),
            Tool::SetHold => editing::change_the_hold(session, self.set_up.typed.as_mut()),
            Tool::Garbage => editing::change_the_garbage(session),
            Tool::Mirror => self.mirror(session),
            Tool::Outline => self.switch_the_outline(session),
            Tool::SavePuzzle => {
                let search = services.jobs.start(Purpose::Coach, move |cancellation| {
                    puzzles_in(game.position(), &|| cancellation.is_cancelled())
                });
                self.status = Status::FindingGoals(Some(search));
                session.stop_the_clock();
            }
            Tool::CopyFumen => copy_fumen(position_fumen(game.position()), services),
            Tool::PreviousPage => {
                self.pages.turn_back();
                self.load_page(session);
            }
            Tool::NextPage => {
                self.pages.turn_on();
                self.load_page(session);
            }
            Tool::OpenFumen => self.ask(Question::fumen(), session),
            Tool::TypeQueue => {
                self.ask(Question::queue(self.set_up.typed.as_ref().map(|typed| &typed.pattern)), session)
            }
        }
    }

    fn undo_or_redo(&mut self, tool: Tool, session: &mut Session) {
        if tool == Tool::Undo {
            // That takes back the laying down of the outline.
            self.plan.take_if(|plan| plan.is_untouched(session.own_game().position()));
            session.undo();
        } else {
            session.redo();
        }
        self.set_up = self.past_set_ups.recall(session);
        if self.plan.is_none() && self.pages.follow(session.own_game().position().board()) {
            self.status = Status::OnPage;
        }
    }

    fn count_the_odds(&mut self, session: &Session, services: &Services) {
        self.status = Status::Counting(Some(odds::count(
            &services.jobs,
            session.own_game().position(),
            self.set_up.typed.as_ref(),
        )));
    }

    fn mirror(&mut self, session: &mut Session) {
        if let Some(typed) = &mut self.set_up.typed {
            typed.mirror();
        }
        match &mut self.plan {
            Some(plan) => {
                plan.mirror(session.own_game().position().stack().width());
                plan.lay_down(self.set_up.typed.as_mut(), session);
            }
            None => editing::mirror(session),
        }
    }

    fn switch_the_outline(&mut self, session: &mut Session) {
        if self.plan.take().is_some() {
            return;
        }
        let board = session.own_game().position().board();
        self.plan = Plan::of(board, self.pages.target(board));
        let Some(plan) = &mut self.plan else {
            self.status = Status::Saying(text!("outline-needs-a-board"));
            return;
        };
        plan.lay_down(self.set_up.typed.as_mut(), session);
        self.guide = None;
        self.status = Status::Saying(text!("outline-laid-down"));
    }

    fn ask(&mut self, question: Question, session: &mut Session) {
        self.question = Some(question);
        session.interrupt();
    }

    fn take_answer(&mut self, answer: Answer<Reply>, session: &mut Session, services: &mut Services) {
        self.question = None;
        match answer {
            Answer::Given(Reply::Fumen(pages)) => {
                self.pages = Pages::new(pages);
                self.drawer = Drawer::Share;
                self.load_page(session);
            }
            Answer::Given(Reply::Queue(Some(pattern))) => {
                let is_worth_odds =
                    pattern.count() > 1 && (1..=MOST_ROWS).contains(&session.own_game().position().stack().height());
                self.set_up.typed.insert(TypedQueue::new(pattern, session.own_game().position())).deal(session);
                if is_worth_odds {
                    self.count_the_odds(session, services);
                }
            }
            Answer::Given(Reply::Queue(None)) => {
                self.set_up.typed = None;
                editing::deal_at_random(session);
            }
            Answer::Given(Reply::Goal(puzzle)) => return self.ask(Question::puzzle_name(puzzle), session),
            Answer::Given(Reply::Saved(name)) => services.notices.tell(text!("puzzle-saved", name = name)),
            Answer::Cancelled => {}
        }
        session.count_down(Wait::Short, session.now());
    }

    /// A click on the hold changes it, and one on the queue asks for another.
    fn tool_under_the_pointer(ui: &Ui, layout: &Layout, session: &Session) -> Option<Tool> {
        let previews = session.round().rules().queue.previews.get() as usize;
        let trays = [(Tool::SetHold, layout.hold_tray()), (Tool::TypeQueue, layout.queue_tray(previews))];
        let is_clicked = |&(_, tray): &(Tool, Rect)| {
            ui.is_enabled()
                && ui.input(|input| {
                    input.pointer.primary_clicked() && input.pointer.interact_pos().is_some_and(|at| tray.contains(at))
                })
        };
        trays.into_iter().find(is_clicked).filter(|_| !session.is_paused()).map(|(tool, _)| tool)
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
        let position = session.own_game().position();
        let is_on_the_outline = self.plan.as_mut().and_then(|plan| plan.follow_lock(lock, position.tally().pieces));
        // A line that is being followed needs no second opinion.
        let is_guided = self.guide.as_ref().is_some_and(|guide| guide.has_step(lock, &self.request.rules))
            || self.pages.target(&lock.before) == Some((lock.pose.piece, lock.cells))
            || is_on_the_outline.is_some();
        if self.plan.is_none() && self.pages.follow(position.board()) {
            self.status = Status::OnPage;
        }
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
        if is_on_the_outline == Some(false) {
            self.status = Status::OffTheOutline;
        }
    }

    /// A mistake matters more than the keys that it was made with.
    fn take_objection(&mut self, session: &mut Session, events: &[SessionEvent], audio: &Audio) {
        let is_an_edit = |event: &SessionEvent| {
            matches!(event, SessionEvent::Round { event: RoundEvent { event: Event::Painted | Event::Loaded, .. }, .. })
        };
        if events.iter().any(is_an_edit) {
            self.set_up.follow_an_edit(session);
            self.past_set_ups.note(&self.set_up, session);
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

    fn take_search_result(&mut self, session: &mut Session) {
        let finished = match &mut self.status {
            Status::Searching(search) => take_finished(search).map(|found| match found {
                Ok(Ok(guide)) => {
                    self.guide = Some(guide);
                    Status::Nothing
                }
                Ok(Err(why)) => Status::Saying(why.in_words()),
                Err(Crashed) => Status::Nothing,
            }),
            Status::Counting(count) => {
                take_finished(count).map(|odds| odds.map_or(Status::Nothing, |odds| Status::Saying(odds.in_words())))
            }
            Status::FindingGoals(search) => take_finished(search).map(|puzzles| match puzzles {
                Ok(puzzles) if !puzzles.is_empty() => {
                    self.ask(Question::Goal(puzzles), session);
                    Status::Nothing
                }
                _ => Status::Saying(text!("puzzle-no-goal")),
            }),
            _ => None,
        };
        if let Some(status) = finished {
            self.status = status;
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
        if let Some(answer) = self.question.as_mut().and_then(|question| question.show(ui, &profile.learning)) {
            self.take_answer(answer, session, services);
        }
        let clicked = tools::panel(ui, layout.tools, self, session, profile);
        if let Some(tool) =
            clicked.or_else(|| Self::tool_under_the_pointer(ui, layout.board(session.own_seat()), session))
        {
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
        self.take_search_result(session);
        self.take_objection(session, events, &services.audio);
        self.recorder.follow(session, profile, &services.disk);
    }

    fn draw(&self, ui: &Ui, frame: &mut Frame, layout: &GameLayout, session: &Session, profile: &Profile) {
        let game = session.own_game();
        let position = game.position();
        let grid = layout.board(session.own_seat()).grid;
        let step = self.guide.as_ref().and_then(|guide| guide.step(position));
        let guided = step.as_ref().map(|step| step.placement.cells(game.rules()));
        if let Some(outline) = self.plan.as_ref().and_then(|plan| plan.outline(position)) {
            draw_plan(&mut frame.canvas, grid, game, profile.settings.look, outline, 1.0);
        }
        let on_the_page = self.pages.target(position.board()).filter(|_| self.plan.is_none());
        if let Some(cells) = guided.or(on_the_page.map(|(_, cells)| cells)) {
            draw_target(&mut frame.canvas, grid, game, profile.settings.look, cells);
        }
        match step {
            _ if position.top_out().is_some() => advice::show_words(ui, layout.advice, &text!("practice-no-room")),
            Some(step) if !self.status.is_a_tools() => advice::show_words(ui, layout.advice, &step.in_words()),
            _ => self.status.draw(ui, &mut frame.canvas, layout, &self.pages, session, profile),
        }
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
        if let Some(plan) = &mut self.plan {
            plan.lay_down(self.set_up.typed.as_mut(), &mut session);
        } else if let Some(typed) = &mut self.set_up.typed {
            typed.deal(&mut session);
        } else if self.pages.start().is_some() {
            self.pages.go_to_where_play_began();
            self.load_page(&mut session);
        } else if let Some(start) = &self.set_up.start {
            editing::go_back_to(start, &mut session);
        }
        session.forget_history();
        self.past_set_ups.note(&self.set_up, &session);
        session
    }

    fn cover(&mut self, session: &Session, disk: &Disk) {
        self.recorder.suspend(session, disk);
    }
}

//! Practice: undo, a painted board, a typed queue, fumen pages, hints and finesse coaching.

use super::guide::{Guide, Search, advise, show_keys};
use super::tools::{self, PANEL_WIDTH, Tool};
use crate::bot::Aim;
use crate::engine::Game;
use crate::gui::audio::Cue;
use crate::gui::desk::Desk;
use crate::gui::input::Command;
use crate::gui::play::Session;
use crate::gui::scene::{Grid, Well};
use crate::gui::theme::GAP;
use crate::gui::widgets::{Answer, Prompt, beside};
use crate::matrix::Piece;
use crate::matrix::fumen::{self, Page};
use crate::round::{Edit, LiveRound, Start};
use crate::search::finesse::Fault;
use crate::search::moves::Placement;
use crate::store::Coaching;
use eframe::egui::{Pos2, Rect, Sense, Ui, vec2};

const LONGEST_TYPED: usize = 300;

pub struct FumenPrompt(Prompt);

impl FumenPrompt {
    pub fn new() -> Self {
        Self(Prompt::new("Open a fumen", "Paste a fumen string, or a link that has one.", LONGEST_TYPED, ""))
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer<Vec<Page>>> {
        self.0.show(ui, fumen::decode)
    }
}

enum Question {
    Queue(Prompt),
    Fumen(FumenPrompt),
}

pub struct Practice {
    aim: Aim,
    question: Option<Question>,
    pages: Vec<Page>,
    page: usize,
    search: Option<Search>,
    guide: Option<Guide>,
    /// The coach's line, kept back until a hint is asked for.
    solution: Option<Guide>,
    /// Shown until the next piece locks.
    message: String,
    fault: Option<Fault>,
    /// Whether the stroke under way fills or erases, and where it has got to.
    stroke: Option<(bool, Pos2)>,
}

impl Practice {
    pub fn new(aim: Aim) -> Self {
        Self {
            aim,
            question: None,
            pages: Vec::new(),
            page: 0,
            search: None,
            guide: None,
            solution: None,
            message: String::new(),
            fault: None,
            stroke: None,
        }
    }

    pub fn retrying(game: &Game, aim: Aim, better: &[Placement]) -> Self {
        let solution = Some(Guide::new("The coach’s line", game, better));
        Self { solution, message: "Find a better way. The hint shows the coach’s.".into(), ..Self::new(aim) }
    }

    pub fn open(&mut self, pages: Vec<Page>, session: &mut Session) {
        self.pages = pages;
        self.turn_to(0, session);
    }

    pub fn restart(&mut self, session: &mut Session) {
        (self.search, self.guide, self.fault) = (None, None, None);
        self.turn_to(self.page, session);
    }

    fn turn_to(&mut self, index: usize, session: &mut Session) {
        let Some(page) = self.pages.get(index) else { return };
        let (rules, start) = (session.round().rules().clone(), Start { rows: page.rows.clone(), ..Start::default() });
        let start = match page.quiz() {
            Some((hold, queue)) => Start { hold, ..start.with_queue(&queue) },
            // The pieces that the pages go on to place make the queue.
            None => start.with_queue(
                &self.pages[index..]
                    .iter()
                    .map_while(|page| Some(page.piece?.piece))
                    .take(LONGEST_TYPED)
                    .collect::<Vec<_>>(),
            ),
        };
        self.page = index;
        self.message = match start.starting_position(&rules) {
            Ok(_) => {
                session.edit(Edit::Load(start));
                let comment =
                    if page.quiz().is_some() { String::new() } else { page.comment.replace(char::is_control, " ") };
                format!(
                    "Page {} of {}   {}",
                    index + 1,
                    self.pages.len(),
                    comment.chars().take(200).collect::<String>()
                )
                .trim()
                .into()
            }
            Err(cause) => format!("This page doesn’t fit these rules: {cause}"),
        };
        self.guide = None;
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Shows the question that is open, and says whether there was one.
    pub fn ask(&mut self, ui: &mut Ui, desk: &mut Desk, session: &mut Session) -> bool {
        let answered = match &mut self.question {
            None => return false,
            Some(Question::Fumen(prompt)) => prompt.show(ui).map(|answer| {
                if let Answer::Given(pages) = answer {
                    self.open(pages, session);
                }
            }),
            Some(Question::Queue(prompt)) => prompt.show(ui, read_queue).map(|answer| {
                if let Answer::Given(pieces) = answer {
                    session.edit(Edit::Load(as_it_stands(session).with_queue(&pieces)));
                }
            }),
        };
        if answered.is_some() {
            self.question = None;
            session.count_down(2, desk.now);
            desk.context.request_repaint();
        }
        true
    }

    pub fn update(&mut self, desk: &mut Desk, session: &mut Session, commands: &[Command]) {
        if let Some((_, fault)) = session.locks.last() {
            let coaching = desk.settings.practice.finesse;
            (self.search, self.fault) = (None, fault.clone().filter(|_| coaching != Coaching::Off));
            self.message.clear();
            if self.fault.is_some() {
                desk.sound(Cue::Fault);
                if coaching == Coaching::Redo {
                    session.travel(LiveRound::undo, desk);
                }
            }
        }
        for command in commands {
            if let &Command::Shortcut { letter, chord } = command {
                Tool::for_letter(letter, chord).into_iter().for_each(|tool| self.take_up(tool, desk, session));
            }
        }
        if let Some(found) = self.search.as_ref().and_then(Search::poll) {
            self.message = found.as_ref().err().copied().unwrap_or_default().into();
            (self.guide, self.search) = (found.ok(), None);
        }
    }

    fn take_up(&mut self, tool: Tool, desk: &mut Desk, session: &mut Session) {
        let game = session.round().game().clone();
        (self.fault, self.search) = (None, None);
        self.message.clear();
        match tool {
            Tool::Undo => session.travel(LiveRound::undo, desk),
            Tool::Redo => session.travel(LiveRound::redo, desk),
            Tool::Hint => {
                self.guide = self.solution.clone().filter(|solution| solution.step(game.position()).is_some());
                self.search = self.guide.is_none().then(|| Guide::hint(&desk.context, game, self.aim));
            }
            Tool::PerfectClear => (self.guide, self.search) = (None, Some(Guide::perfect_clear(&desk.context, game))),
            Tool::Gravity => session.edit(Edit::Gravity(!game.gravity_on())),
            Tool::Finesse => {
                let coaching = &mut desk.settings.practice.finesse;
                *coaching = [Coaching::Show, Coaching::Redo, Coaching::Off][*coaching as usize];
            }
            Tool::Empty => {
                session.edit(Edit::Load(Start { rows: Vec::new(), chain: Default::default(), ..as_it_stands(session) }))
            }
            Tool::Copy => desk.copy("Fumen", super::super::viewer::position_fumen(game.position())),
            Tool::PreviousPage => self.turn_to(self.page.saturating_sub(1), session),
            Tool::NextPage => self.turn_to(self.page + 1, session),
            Tool::Open => self.question = Some(Question::Fumen(FumenPrompt::new())),
            Tool::Queue => {
                let about = "The pieces to play, such as TIOLJSZ. Random ones follow them.";
                self.question = Some(Question::Queue(Prompt::new("Type a queue", about, LONGEST_TYPED, "")));
            }
        }
        if self.is_asking() {
            session.pause();
            session.forget_keys();
        }
        desk.context.request_repaint();
    }

    /// Draws the tools, and returns the space that they leave for the board.
    pub fn panel(&mut self, ui: &mut Ui, desk: &mut Desk, session: &mut Session, space: Rect) -> Rect {
        let space = Rect::from_center_size(
            space.center(),
            vec2((space.width() - 2.0 * GAP).min(space.height() + PANEL_WIDTH), space.height()),
        );
        let [board, panel] = beside(space, space.width() - PANEL_WIDTH - 2.0 * GAP);
        if let Some(tool) = tools::panel(ui, desk, session, panel, [self.page, self.pages.len()]) {
            self.take_up(tool, desk, session);
        }
        board
    }

    pub fn draw(&mut self, ui: &Ui, desk: &mut Desk, session: &mut Session, grid: Grid, foot: Rect) {
        self.paint(ui, session, grid);
        let position = session.round().game().position();
        let (rules, paint) = (position.rules(), &desk.paint(position.rules(), position.tally().level));
        let step = self.guide.as_ref().and_then(|guide| guide.step(position));
        let on_page = self
            .pages
            .get(self.page)
            .filter(|page| page.rows == position.board().to_rows())
            .and_then(|page| page.piece);
        if let Some(cells) =
            step.as_ref().map(|(placement, _)| placement.cells(rules)).or(on_page.map(|piece| piece.cells()))
        {
            Well { canvas: &mut desk.canvas, grid, paint }.target(cells, paint.colours.text);
        }
        match (step, &self.fault) {
            _ if position.top_out().is_some() => advise(ui, foot, "No room left. Undo, or empty the board."),
            _ if self.search.is_some() => advise(ui, foot, "Thinking…"),
            (Some((_, words)), _) => advise(ui, foot, &words),
            (_, Some(fault)) => show_keys(ui, desk, rules, foot, "Fewer keys", &fault.best),
            _ => advise(ui, foot, &self.message),
        }
    }

    /// A stroke that starts on an empty cell fills, and any other erases.
    fn paint(&mut self, ui: &Ui, session: &mut Session, grid: Grid) {
        let response = ui.interact(grid.rect, ui.scope_id().with("well"), Sense::CLICK | Sense::DRAG);
        let Some(at) = response.interact_pointer_pos().filter(|_| !session.paused()) else { return self.stroke = None };
        let blocked = |session: &Session, cell| session.round().game().position().stack().blocked(cell);
        let origin = ui.input(|input| input.pointer.press_origin()).unwrap_or(at);
        let (filled, from) =
            self.stroke.unwrap_or((grid.cell_at(origin).is_some_and(|cell| !blocked(session, cell)), origin));
        // A quick hand crosses several cells between frames.
        let steps = (2.0 * from.distance(at) / grid.cell) as u32 + 1;
        for cell in (0..=steps).filter_map(|step| grid.cell_at(from.lerp(at, step as f32 / steps as f32))) {
            let under_piece = session.round().game().position().cells().is_some_and(|cells| cells.contains(cell));
            if blocked(session, cell) != filled && !under_piece {
                session.edit(Edit::Paint { cell, filled });
            }
        }
        self.stroke = Some((filled, at));
    }
}

fn read_queue(text: &str) -> Result<Vec<Piece>, String> {
    let pieces = Piece::parse_all(text)?;
    if (1..=LONGEST_TYPED).contains(&pieces.len()) {
        Ok(pieces)
    } else {
        Err(format!("A queue has 1 to {LONGEST_TYPED} pieces."))
    }
}

/// The position with only the pieces already dealt, so that the randomizer carries on where it was.
fn as_it_stands(session: &Session) -> Start {
    let position = session.round().game().position();
    let mut start = Start::of(position);
    start.queue.truncate(position.starting_position().queue.len());
    start
}

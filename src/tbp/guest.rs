//! Another program as an opponent. One that crashes, hangs or plays an illegal move forfeits.

use super::lines::{LONGEST_LINE_MIB, LineError};
use super::messages::{COLUMNS, FromBot, Move, ToBot};
use super::process::{Process, Stopper};
use super::state::GameState;
use crate::bot::duel::UntimedPlayer;
use crate::bot::{Choice, Forfeit};
use crate::engine::Position;
use crate::reading::excerpt;
use crate::rules::{Randomizer, Rules};
use crate::search::moves::Placement;
use std::path::Path;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

/// How long the program may take to introduce itself, and again to say that it is ready. Some load a large net first.
const PATIENCE_AT_THE_START: Duration = Duration::from_secs(30);
/// A program that prints more lines than this before it introduces itself is taken for no bot.
const LONGEST_BANNER: usize = 200;
/// Of what a program that has failed said last, so many lines are shown, and so many characters of them.
const LAST_LINES: usize = 3;
const LAST_CHARACTERS: usize = 300;
/// How long it may take to answer any later message.
const PATIENCE: Duration = Duration::from_secs(5);
/// Some bots have no move ready just after a change, and say so with an empty list.
const MOST_ASKINGS: u32 = 12;
/// Each wait before asking again is this much longer than the last.
const ASKING_BACKOFF: Duration = Duration::from_millis(5);

/// A program that speaks the protocol.
pub struct GuestBot {
    pub name: String,
    process: Process,
    per_piece: Duration,
    /// When its time for this piece is up.
    deadline: Instant,
    /// The game as it has been told. `None` while it rests.
    told: Option<GameState>,
    /// The move that it chose there, which it has yet to be told was played.
    chosen: Option<Move>,
}

impl GuestBot {
    /// Starts the program and waits until it is ready.
    pub fn invite(command: &str, rules: &Rules, per_piece: Duration) -> Result<Self, Forfeit> {
        Self::start(command, rules, per_piece)?.greeted(rules)
    }

    /// Whether the protocol can describe a game under these rules.
    pub fn suits(rules: &Rules) -> bool {
        rules.board.columns() == COLUMNS && rules.queue.hold
    }

    /// `command` is split as a shell would, but no shell runs it. The guest can't play until it has been greeted.
    pub fn start(command: &str, rules: &Rules, per_piece: Duration) -> Result<Self, Forfeit> {
        if !Self::suits(rules) {
            return Err(Forfeit::UnsuitableRules { columns: COLUMNS });
        }
        let process = Process::start(command)?;
        let program = Path::new(&process.program).file_name().unwrap_or_default();
        let name = excerpt(&program.to_string_lossy());
        Ok(Self { name, process, per_piece, deadline: Instant::now(), told: None, chosen: None })
    }

    /// Waits until it is ready.
    pub fn greeted(mut self, rules: &Rules) -> Result<Self, Forfeit> {
        self.learn_name()?;
        self.agree_rules(rules)?;
        Ok(self)
    }

    pub fn stopper(&self) -> Stopper {
        self.process.stopper()
    }

    /// Stops it thinking, which some bots would do until memory ran out.
    pub fn rest(&mut self) {
        if self.told.take().is_some() {
            self.send(&ToBot::Stop);
        }
    }

    /// Whatever it prints first that is no message is a banner.
    fn learn_name(&mut self) -> Result<(), Forfeit> {
        let deadline = Instant::now() + PATIENCE_AT_THE_START;
        let mut banner = Vec::new();
        loop {
            match self.receive(deadline, PATIENCE_AT_THE_START) {
                Ok(FromBot::Info { name, .. }) => {
                    if !name.trim().is_empty() {
                        self.name = excerpt(&name);
                    }
                    return Ok(());
                }
                Ok(_) => {}
                Err(Forfeit::BadMessage { line, .. }) if banner.len() < LONGEST_BANNER => banner.push(line),
                Err(Forfeit::NotText { .. }) if banner.len() < LONGEST_BANNER => banner.push(String::new()),
                // Some programs say what is wrong on standard output.
                Err(Forfeit::Crashed { name, said }) if said.is_empty() => {
                    return Err(Forfeit::Crashed { name, said: last_words(&banner.join("\n")) });
                }
                Err(forfeit) => return Err(forfeit),
            }
        }
    }

    fn agree_rules(&self, rules: &Rules) -> Result<(), Forfeit> {
        let randomizer = if rules.queue.randomizer == Randomizer::Bag { "seven_bag" } else { "unknown" };
        self.send(&ToBot::Rules { randomizer: randomizer.into() });
        self.wait_for(PATIENCE_AT_THE_START, |message| match message {
            FromBot::Ready => Some(()),
            _ => None,
        })
    }

    /// The messages that lead from what it was told to `state`, if its own move explains the change.
    fn updates_to(&self, state: &GameState, rules: &Rules) -> Option<Vec<ToBot>> {
        let played = self.chosen?;
        let mut expected = self.told.clone()?;
        expected.play(rules, played).ok()?;
        let mut updates = vec![ToBot::Play { played }];
        updates.extend(state.new_pieces_since(&expected)?.iter().map(|&piece| ToBot::NewPiece { piece }));
        Some(updates)
    }

    /// Never empty.
    fn ask_for_moves(&self) -> Result<Vec<Move>, Forfeit> {
        for asking in 1..=MOST_ASKINGS {
            self.send(&ToBot::Suggest);
            let moves = self.wait_for(PATIENCE, |message| match message {
                FromBot::Suggestion { moves } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                return Ok(moves);
            }
            thread::sleep(ASKING_BACKOFF * asking);
        }
        Err(Forfeit::NoMove { name: self.name.clone() })
    }

    fn send(&self, message: &ToBot) {
        self.process.write_line(message.to_line());
    }

    /// Passes over messages until `wanted` makes something of one.
    fn wait_for<T>(&self, patience: Duration, wanted: impl Fn(FromBot) -> Option<T>) -> Result<T, Forfeit> {
        let deadline = Instant::now() + patience;
        loop {
            if let Some(found) = wanted(self.receive(deadline, patience)?) {
                return Ok(found);
            }
        }
    }

    fn receive(&self, deadline: Instant, patience: Duration) -> Result<FromBot, Forfeit> {
        let name = self.name.clone();
        let said = || last_words(&self.process.last_errors());
        let line = match self.process.read_line(deadline) {
            Ok(Ok(line)) => line,
            Ok(Err(LineError::TooLong)) => return Err(Forfeit::LineTooLong { name, limit_mib: LONGEST_LINE_MIB }),
            Ok(Err(LineError::NotText)) => return Err(Forfeit::NotText { name }),
            Err(RecvTimeoutError::Timeout) => {
                return Err(Forfeit::NoAnswer { name, seconds: patience.as_secs(), said: said() });
            }
            Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed { name, said: said() }),
        };
        match serde_json::from_str(&line) {
            Ok(FromBot::Error { reason }) => Err(Forfeit::Refused { name, reason: excerpt(&reason) }),
            Ok(message) => Ok(message),
            Err(_) => Err(Forfeit::BadMessage { name, line: excerpt(&line) }),
        }
    }
}

impl UntimedPlayer for GuestBot {
    /// The protocol has no word for garbage, so after any has risen the game is started afresh.
    fn start_thinking(&mut self, position: &Position) {
        let state = GameState::of(position);
        if let Some(updates) = self.updates_to(&state, position.rules()) {
            for update in &updates {
                self.send(update);
            }
        } else {
            self.rest();
            self.send(&ToBot::Start(state.to_start()));
        }
        self.told = Some(state);
        self.chosen = None;
        self.deadline = Instant::now() + self.per_piece;
    }

    /// Takes the first of its suggestions that is legal.
    fn choose(&mut self, position: &Position, legal: &[Placement]) -> Choice {
        thread::sleep(self.deadline.saturating_duration_since(Instant::now()));
        for suggested in self.ask_for_moves()? {
            if let Some(placement) = suggested.among(position.rules(), legal) {
                self.chosen = Some(Move { spin: placement.spin, ..suggested });
                return Ok(placement);
            }
        }
        Err(Forfeit::IllegalMove { name: self.name.clone() })
    }
}

/// The end of what a program printed, as one line.
fn last_words(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let last = lines[lines.len().saturating_sub(LAST_LINES)..].join(" ");
    let skipped = last.chars().count().saturating_sub(LAST_CHARACTERS);
    last.chars().skip(skipped).filter(|letter| !letter.is_control()).collect()
}

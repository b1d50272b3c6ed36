//! Our bot behind the protocol. It thinks whenever no message waits, and answers `suggest` with the best so far.

use super::lines::{LineError, Lines};
use super::messages::{FromBot, ToBot};
use super::planner::Planner;
use super::state::StateError;
use crate::rules::Rules;
use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::thread;

/// The host is made to wait once so many of its lines are unread.
const MOST_LINES_WAITING: usize = 64;

/// Why a line from the host was passed over.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("a message was skipped: {0}")]
    Unreadable(LineError),
    #[error("a message was skipped: {0}")]
    Malformed(serde_json::Error),
    #[error(transparent)]
    Impossible(StateError),
}

/// Returns when told to quit or when the input ends. A message that makes no sense is passed to `warn` and skipped.
pub fn serve(
    rules: &Arc<Rules>,
    input: impl Read + Send + 'static,
    mut output: impl Write,
    warn: impl Fn(Warning),
) -> io::Result<()> {
    let inbox = Inbox::reading(input);
    send(&mut output, &introduction())?;
    let mut planner = Planner::new(rules);
    while let Some(line) = inbox.next_line(&mut planner) {
        let message = match line {
            Ok(line) => serde_json::from_str(&line).map_err(Warning::Malformed),
            Err(error @ LineError::NotText) => Err(Warning::Unreadable(error)),
            Err(error @ LineError::TooLong) => return Err(io::Error::other(error)),
        };
        match message {
            Ok(ToBot::Rules { .. }) => send(&mut output, &FromBot::Ready)?,
            Ok(ToBot::Start(start)) => planner.start(start).unwrap_or_else(|error| warn(Warning::Impossible(error))),
            Ok(ToBot::Suggest) => send(&mut output, &FromBot::Suggestion { moves: planner.suggest() })?,
            Ok(ToBot::Play { played }) => planner.play(played).unwrap_or_else(|error| warn(Warning::Impossible(error))),
            Ok(ToBot::NewPiece { piece }) => planner.reveal(piece),
            Ok(ToBot::Stop) => planner.stop(),
            Ok(ToBot::Quit) => break,
            Ok(ToBot::Unknown) => {}
            Err(warning) => warn(warning),
        }
    }
    Ok(())
}

fn introduction() -> FromBot {
    FromBot::Info {
        name: "Tuckspin".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Tuckspin developers".into(),
        features: vec!["randomizer".into()],
    }
}

fn send(output: &mut impl Write, message: &FromBot) -> io::Result<()> {
    writeln!(output, "{}", serde_json::to_string(message)?)?;
    output.flush()
}

/// The host's lines, read on a thread of their own so that one can interrupt a search.
struct Inbox {
    lines: Receiver<Result<String, LineError>>,
    /// A channel can't be asked whether it is empty without taking from it.
    waiting: Arc<AtomicUsize>,
}

impl Inbox {
    fn reading(input: impl Read + Send + 'static) -> Self {
        let (sender, lines) = sync_channel(MOST_LINES_WAITING);
        let waiting = Arc::new(AtomicUsize::new(0));
        let arrivals = waiting.clone();
        thread::spawn(move || {
            for line in Lines::new(input) {
                arrivals.fetch_add(1, Ordering::Relaxed);
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { lines, waiting }
    }

    /// Lets the planner think until a line comes. `None` when the input has ended.
    fn next_line(&self, planner: &mut Planner) -> Option<Result<String, LineError>> {
        let interrupted = || self.waiting.load(Ordering::Relaxed) > 0;
        let line = loop {
            match self.lines.try_recv() {
                Ok(line) => break line,
                Err(TryRecvError::Empty) if planner.has_more_to_think() => planner.think(&interrupted),
                Err(_) => break self.lines.recv().ok()?,
            }
        };
        self.waiting.fetch_sub(1, Ordering::Relaxed);
        Some(line)
    }
}

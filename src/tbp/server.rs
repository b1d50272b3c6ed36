//! Our bot behind the protocol. It thinks whenever no message waits, and answers `suggest` with the best so far.

use super::messages::{FromBot, Move, ToBot};
use super::table::Table;
use crate::bot::{Aim, Bot, Effort, Line};
use crate::rules::Rules;
use crate::search::moves::{Descent, MoveGenerator};
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{TryRecvError, sync_channel};
use std::time::{Duration, Instant};

/// Enough for a sound move in about a millisecond, should `suggest` come at once.
const FIRST_WIDTH: usize = 12;
const SHORTEST_PASS: Duration = Duration::from_millis(2);
const LONGEST_PASS: Duration = Duration::from_millis(800);

/// Returns when told to quit or when the input ends. A message that makes no sense is passed to `warn` and skipped.
pub fn serve(
    rules: &Arc<Rules>,
    input: impl Read + Send + 'static,
    mut output: impl Write,
    warn: impl Fn(String),
) -> std::io::Result<()> {
    let mut say =
        |message: FromBot| writeln!(output, "{}", serde_json::to_string(&message)?).and_then(|()| output.flush());
    let (sender, messages) = sync_channel(64);
    let waiting = Arc::new(AtomicUsize::new(0));
    let arrivals = waiting.clone();
    std::thread::spawn(move || {
        super::lines(input).try_for_each(|line| {
            arrivals.fetch_add(1, Ordering::Relaxed);
            sender.send(line)
        })
    });
    let [name, version, author] = ["Tuckspin", env!("CARGO_PKG_VERSION"), "The Tuckspin developers"].map(String::from);
    say(FromBot::Info { name, version, author, features: vec!["randomizer".into()] })?;
    let mut mind = Mind {
        bot: Bot::new(rules, Aim::Attack),
        generator: MoveGenerator::new(rules, Descent::Free),
        table: None,
        thought: None,
        changed: Instant::now(),
        waits: VecDeque::new(),
    };
    loop {
        let line = match messages.try_recv() {
            Err(TryRecvError::Empty) if mind.think(&|| waiting.load(Ordering::Relaxed) > 0) => continue,
            found => found.ok().or_else(|| messages.recv().ok()),
        };
        let Some(line) = line else { return Ok(()) };
        waiting.fetch_sub(1, Ordering::Relaxed);
        match serde_json::from_str(&line.map_err(std::io::Error::other)?) {
            Ok(ToBot::Quit) => return Ok(()),
            Ok(ToBot::Rules { .. }) => say(FromBot::Ready)?,
            Ok(ToBot::Suggest) => say(FromBot::Suggestion { moves: mind.suggest() })?,
            Ok(ToBot::Unknown) => {}
            Ok(change) => mind.follow(change).unwrap_or_else(&warn),
            Err(error) => warn(format!("a message was skipped: {error}")),
        }
    }
}

struct Mind {
    bot: Bot,
    generator: MoveGenerator,
    table: Option<Table>,
    /// The best lines so far, and how long the next pass may take.
    thought: Option<(Vec<Line>, Duration)>,
    changed: Instant,
    /// How long the frontend waited before its last few `suggest`s.
    waits: VecDeque<Duration>,
}

impl Mind {
    fn follow(&mut self, change: ToBot) -> Result<(), String> {
        (self.thought, self.changed) = (None, Instant::now());
        match (change, &mut self.table) {
            (ToBot::Start(start), table) => {
                *table = None;
                *table = Some(Table::from_start(start)?);
            }
            (ToBot::Play { played }, Some(table)) => table.play(played)?,
            (ToBot::NewPiece { piece }, Some(table)) => table.reveal(piece),
            (_, table) => *table = None,
        }
        Ok(())
    }

    fn search(&self, pieces: usize, effort: Effort) -> Vec<Line> {
        let Some(view) = self.table.as_ref().map(|table| table.view().limited_to(pieces)) else { return Vec::new() };
        let (mut first, next) = (Vec::new(), view.queue.first().copied());
        let spare = view.spare.filter(|spare| next.is_some_and(|next| next.piece != spare.piece));
        next.into_iter().chain(spare).for_each(|deal| self.generator.placements(&view.stack, deal, &mut first));
        self.bot.think(&view, &first, effort)
    }

    /// Makes one pass, and says whether there was any to make.
    ///
    /// A beam can't be widened afterwards, so the main pass is sized to end just before the frontend usually asks.
    fn think(&mut self, interrupted: &dyn Fn() -> bool) -> bool {
        match self.thought {
            _ if self.table.is_none() => return false,
            None => {
                let lines = self.search(usize::MAX, Effort::Width(FIRST_WIDTH));
                let expected = self.waits.iter().min().map_or(Duration::ZERO, |wait| wait.mul_f32(0.9));
                self.thought =
                    Some((lines, expected.saturating_sub(self.changed.elapsed()).clamp(SHORTEST_PASS, LONGEST_PASS)));
            }
            Some((_, allowed)) if allowed > LONGEST_PASS => return false,
            Some((_, allowed)) => {
                let began = Instant::now();
                let gone = || began.elapsed().div_duration_f32(allowed);
                let lines = self.search(usize::MAX, Effort::Time(&|| if interrupted() { f32::MAX } else { gone() }));
                if !interrupted() || gone() > 0.85 {
                    self.thought = Some((lines, allowed * 2));
                }
            }
        }
        true
    }

    fn suggest(&mut self) -> Vec<Move> {
        self.waits.push_front(self.changed.elapsed());
        self.waits.truncate(4);
        if self.thought.is_none() {
            self.think(&|| false);
        }
        // The rest are there in case the frontend's rules forbid the best.
        let glance = self.search(1, Effort::Width(1));
        let mut placements = Vec::new();
        for line in self.thought.iter().flat_map(|(lines, _)| lines).chain(&glance) {
            placements.extend(Some(line.placements[0]).filter(|first| !placements.contains(first)));
        }
        placements.into_iter().filter_map(|placement| Move::of(self.bot.rules(), placement)).take(12).collect()
    }
}

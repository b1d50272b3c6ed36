//! Another program as an opponent. One that crashes, hangs or plays an illegal move forfeits.

use super::messages::{COLUMNS, FromBot, Move, ToBot};
use super::table::Table;
use crate::bot::Choice;
use crate::bot::duel::Contender;
use crate::engine::Position;
use crate::reading::excerpt;
use crate::rules::Rules;
use crate::search::moves::Placement;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(5);
/// Some bots have no move ready just after a change, and say so with an empty list.
const RETRIES: u32 = 12;

pub struct GuestBot {
    pub name: String,
    child: Child,
    /// A thread does the writing, so that a program that has stopped reading can't block us.
    outbox: Sender<String>,
    inbox: Receiver<Result<String, String>>,
    per_piece: Duration,
    deadline: Instant,
    /// What it has been told, and the move that it hasn't been told of yet.
    told: Option<(Table, Option<Move>)>,
}

impl GuestBot {
    /// Starts the program and waits until it is ready. `command` is split into words as a shell would, and not run by one.
    pub fn invite(command: &str, rules: &Rules, per_piece: Duration) -> Result<Self, String> {
        if rules.board.columns() != COLUMNS || !rules.queue.hold {
            return Err(format!("the bot protocol needs a board {COLUMNS} wide, and hold"));
        }
        let whole = std::path::Path::new(command).is_file().then(|| vec![command.to_owned()]);
        let quoted = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
        let words = whole.or_else(|| shlex::split(&quoted)).ok_or("the opponent's command has an unclosed quote")?;
        let (program, arguments) = words.split_first().ok_or("the opponent's command is empty")?;
        let spawned = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut child = spawned.map_err(|error| format!("the opponent {program} could not be started: {error}"))?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or("the opponent has no pipes")?;
        let ((outbox, unsent), (heard, inbox)) = (channel::<String>(), sync_channel(16));
        std::thread::spawn(move || unsent.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        std::thread::spawn(move || super::lines(stdout).try_for_each(|line| heard.send(line)));
        let mut guest =
            Self { name: excerpt(program), child, outbox, inbox, per_piece, deadline: Instant::now(), told: None };
        let name = guest.hear(|message| if let FromBot::Info { name, .. } = message { Some(name) } else { None })?;
        if !name.trim().is_empty() {
            guest.name = excerpt(&name);
        }
        let bag = rules.queue.randomizer == crate::rules::Randomizer::Bag;
        guest.say(&ToBot::Rules { randomizer: if bag { "seven_bag" } else { "unknown" }.into() });
        guest.hear(|message| matches!(message, FromBot::Ready).then_some(()))?;
        Ok(guest)
    }

    /// Stops it thinking, which some bots would do until memory ran out.
    pub fn rest(&mut self) {
        if self.told.take().is_some() {
            self.say(&ToBot::Stop);
        }
    }

    /// A program that has gone is found out by the next `hear`.
    fn say(&self, message: &ToBot) {
        _ = self.outbox.send(serde_json::to_string(message).unwrap_or_default() + "\n");
    }

    fn hear<T>(&self, wanted: impl Fn(FromBot) -> Option<T>) -> Result<T, String> {
        let (deadline, name) = (Instant::now() + PATIENCE, &self.name);
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout);
            let line = match left.and_then(|left| self.inbox.recv_timeout(left)) {
                Ok(line) => line.map_err(|cause| format!("{name} broke the protocol: {cause}"))?,
                Err(RecvTimeoutError::Timeout) => {
                    return Err(format!("{name} did not answer within {} seconds", PATIENCE.as_secs()));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(format!("{name} crashed or quit")),
            };
            match serde_json::from_str(&line)
                .map_err(|_| format!("{name} broke the protocol with \"{}\"", excerpt(&line)))?
            {
                FromBot::Error { reason } => return Err(format!("{name} refused to play: {}", excerpt(&reason))),
                message => {
                    if let Some(found) = wanted(message) {
                        return Ok(found);
                    }
                }
            }
        }
    }
}

impl Contender for GuestBot {
    /// Follows on from the last move where that explains the position. The protocol has no word for garbage.
    fn begin(&mut self, position: &Position) {
        let table = Table::of(position);
        let follows = self.told.clone().and_then(|(mut told, played)| {
            told.play(played?).ok()?;
            (told.stack == table.stack && told.hold == table.hold && table.queue.starts_with(&told.queue))
                .then_some((played?, told.queue.len()))
        });
        if let Some((played, known)) = follows {
            self.say(&ToBot::Play { played });
            table.queue[known..].iter().for_each(|&piece| self.say(&ToBot::NewPiece { piece }));
        } else {
            self.rest();
            self.say(&ToBot::Start(table.to_start()));
        }
        (self.told, self.deadline) = (Some((table, None)), Instant::now() + self.per_piece);
    }

    fn choose(&mut self, position: &Position, legal: &[Placement]) -> Choice {
        std::thread::sleep(self.deadline.saturating_duration_since(Instant::now()));
        for retry in 0..RETRIES {
            self.say(&ToBot::Suggest);
            let moves =
                self.hear(|message| if let FromBot::Suggestion { moves } = message { Some(moves) } else { None })?;
            if moves.is_empty() {
                std::thread::sleep(Duration::from_millis(5) * (retry + 1));
                continue;
            }
            let found = moves.into_iter().find_map(|offered| Some((offered, offered.among(position.rules(), legal)?)));
            let (offered, placement) = found.ok_or_else(|| format!("{} played an illegal move", self.name))?;
            self.told.iter_mut().for_each(|(_, played)| *played = Some(Move { spin: placement.spin, ..offered }));
            return Ok(placement);
        }
        Err(format!("{} found no move", self.name))
    }
}

impl Drop for GuestBot {
    fn drop(&mut self) {
        self.say(&ToBot::Quit);
        for _ in 0..20 {
            if !matches!(self.child.try_wait(), Ok(None)) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

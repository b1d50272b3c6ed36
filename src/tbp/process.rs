//! Another program's process, and lines to and from it. Nothing that it does can block us for long.

use super::lines::{LineError, Lines};
use crate::bot::Forfeit;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// The program is made to wait once so many of its lines are unread.
const MOST_LINES_WAITING: usize = 16;
/// How long the program has to end by itself.
const TIME_TO_QUIT: Duration = Duration::from_millis(200);
const QUIT_CHECK_INTERVAL: Duration = Duration::from_millis(10);

/// A running program, with a thread for each of its pipes. Dropping this ends it.
pub struct Process {
    pub program: String,
    child: Child,
    outbox: Sender<String>,
    inbox: Receiver<Result<String, LineError>>,
}

impl Process {
    pub fn start(command: &str) -> Result<Self, Forfeit> {
        let words = split_command(command)?;
        let (program, arguments) = words.split_first().ok_or(Forfeit::EmptyCommand)?;
        let not_started = |error: io::Error| Forfeit::NotStarted { program: program.clone(), error: Arc::new(error) };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(not_started)?;

        let mut stdin = child.stdin.take().expect("it was piped");
        let (outbox, unsent) = channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));

        let stdout = child.stdout.take().expect("it was piped");
        let (received, inbox) = sync_channel(MOST_LINES_WAITING);
        thread::spawn(move || Lines::new(stdout).try_for_each(|line| received.send(line)));

        Ok(Self { program: program.clone(), child, outbox, inbox })
    }

    /// A program that has gone is found out by the next read.
    pub fn write_line(&self, line: String) {
        _ = self.outbox.send(line + "\n");
    }

    /// Past the deadline it times out even if lines are waiting, or a program that never stops talking would hold us.
    pub fn read_line(&self, deadline: Instant) -> Result<Result<String, LineError>, RecvTimeoutError> {
        let time_left = deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout)?;
        self.inbox.recv_timeout(time_left)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let deadline = Instant::now() + TIME_TO_QUIT;
        while let Ok(None) = self.child.try_wait() {
            if Instant::now() >= deadline {
                _ = self.child.kill();
                _ = self.child.wait();
                return;
            }
            thread::sleep(QUIT_CHECK_INTERVAL);
        }
    }
}

/// Splits it into words as a shell would, unless the whole of it is a file's path.
fn split_command(command: &str) -> Result<Vec<String>, Forfeit> {
    if Path::new(command).is_file() {
        return Ok(vec![command.to_owned()]);
    }
    // On Windows a backslash separates folders, and escapes nothing.
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    shlex::split(&escaped).ok_or(Forfeit::UnclosedQuote)
}

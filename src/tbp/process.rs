//! Another program's process, and lines to and from it. Nothing that it does can block us for long.

use super::lines::{LineError, Lines};
use super::messages::ToBot;
use crate::bot::Forfeit;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The program is made to wait once so many of its lines are unread.
const MOST_LINES_WAITING: usize = 16;
/// How long the program has to end by itself.
const TIME_TO_QUIT: Duration = Duration::from_millis(200);
const CHECK_INTERVAL: Duration = Duration::from_millis(5);
/// So much is kept of the end of what it writes to standard error, in bytes.
const ERRORS_KEPT: usize = 4096;

/// A running program, with a thread for each of its pipes. Dropping this ends it.
pub struct Process {
    pub program: String,
    stopper: Stopper,
    inbox: Receiver<Result<String, LineError>>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
}

/// Ends a program and all that it has started, from any thread.
#[derive(Clone)]
pub struct Stopper {
    /// `None` once it has been ended.
    child: Arc<Mutex<Option<Box<dyn ChildWrapper>>>>,
    outbox: Sender<String>,
}

impl Stopper {
    /// It is asked to quit first, and has a moment to do so.
    pub fn stop(&self) {
        let mut slot = self.child.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut child) = slot.take() else { return };
        _ = self.outbox.send(ToBot::Quit.to_line());
        wait_a_moment_for(|| !matches!(child.try_wait(), Ok(None)));
        // Even one that has quit may have left children behind.
        _ = child.start_kill();
        wait_a_moment_for(|| !matches!(child.try_wait(), Ok(None)));
    }
}

impl Process {
    pub fn start(command: &str) -> Result<Self, Forfeit> {
        let words = split_command(command)?;
        let (program, arguments) = words.split_first().ok_or(Forfeit::EmptyCommand)?;
        let name = program.display().to_string();
        let not_started = |error: io::Error| Forfeit::NotStarted { program: name.clone(), error: Arc::new(error) };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = with_its_children(command).spawn().map_err(not_started)?;

        let mut stdin = child.stdin().take().expect("it was piped");
        let (outbox, unsent) = channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));

        let stdout = child.stdout().take().expect("it was piped");
        let (received, inbox) = sync_channel(MOST_LINES_WAITING);
        thread::spawn(move || Lines::new(stdout).try_for_each(|line| received.send(line)));

        let stderr = child.stderr().take().expect("it was piped");
        let errors = Arc::new(Mutex::new(Vec::new()));
        let kept = errors.clone();
        let error_reader = thread::spawn(move || keep_the_end(stderr, &kept));

        let stopper = Stopper { child: Arc::new(Mutex::new(Some(child))), outbox };
        Ok(Self { program: name, stopper, inbox, errors, error_reader })
    }

    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// A program that has gone is found out by the next read.
    pub fn write_line(&self, line: String) {
        _ = self.stopper.outbox.send(line);
    }

    /// Past the deadline it times out even if lines are waiting, or a program that never stops talking would hold us.
    pub fn read_line(&self, deadline: Instant) -> Result<Result<String, LineError>, RecvTimeoutError> {
        let time_left = deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout)?;
        self.inbox.recv_timeout(time_left)
    }

    /// The last lines that it wrote to standard error, once it has had a moment to finish them.
    pub fn last_errors(&self) -> String {
        wait_a_moment_for(|| self.error_reader.is_finished());
        String::from_utf8_lossy(&self.errors.lock().unwrap_or_else(PoisonError::into_inner)).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stopper.stop();
    }
}

#[cfg(unix)]
fn with_its_children(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(process_wrap::std::ProcessGroup::leader());
    command
}

#[cfg(windows)]
fn with_its_children(command: Command) -> CommandWrap {
    use process_wrap::std::{CreationFlags, JobObject};
    let mut command = CommandWrap::from(command);
    command.wrap(CreationFlags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW)).wrap(JobObject);
    command
}

fn wait_a_moment_for(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + TIME_TO_QUIT;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(CHECK_INTERVAL);
    }
}

fn keep_the_end(source: impl Read, kept: &Mutex<Vec<u8>>) {
    let mut reader = BufReader::new(source);
    while let Ok(bytes @ [_, ..]) = reader.fill_buf() {
        let length = bytes.len();
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.extend(bytes);
        let excess = kept.len().saturating_sub(ERRORS_KEPT);
        kept.drain(..excess);
        reader.consume(length);
    }
}

/// Splits it into words as a shell would, unless the whole of it is a file's path.
fn split_command(command: &str) -> Result<Vec<PathBuf>, Forfeit> {
    let whole = in_home_folder(command.trim());
    if whole.is_file() {
        return Ok(vec![whole]);
    }
    // On Windows a backslash separates folders, and escapes nothing.
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    let words = shlex::split(&escaped).ok_or(Forfeit::UnclosedQuote)?;
    Ok(words.iter().map(|word| in_home_folder(word)).collect())
}

/// With the player's home folder in place of a leading `~`.
fn in_home_folder(word: &str) -> PathBuf {
    let path = PathBuf::from(word);
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}

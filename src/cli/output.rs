//! Printing that never panics, and the ways in which a command fails.

use std::fmt::Display;
use std::io::{self, Write};

pub type Outcome = Result<(), Failure>;

#[derive(Debug)]
pub enum Failure {
    Message(String),
    /// Whoever was reading has had enough, which is no fault.
    PipeClosed,
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Message(message.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::PipeClosed } else { Self::Message(error.to_string()) }
    }
}

pub fn write(bytes: &[u8]) -> Outcome {
    let mut stdout = io::stdout().lock();
    Ok(stdout.write_all(bytes).and_then(|()| stdout.flush())?)
}

pub fn print(line: impl Display) -> Outcome {
    write(format!("{line}\n").as_bytes())
}

pub fn print_json(value: &impl serde::Serialize) -> Outcome {
    print(serde_json::to_string(value).map_err(|error| error.to_string())?)
}

pub fn note(line: String) {
    _ = writeln!(io::stderr(), "{}", plain(&line));
}

pub fn warn(line: String) {
    note(format!("warning: {line}"));
}

/// Text from a file, without the control characters that a terminal would act on.
pub fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

//! Printing that never panics, and how a command ends.

use serde::Serialize;
use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

/// Any command's own error. All that is left to do with it is to print it.
pub type Failure = Box<dyn Error>;
pub type Outcome = Result<(), Failure>;

/// Whether whoever was reading has had enough, which is no fault.
pub fn is_closed_pipe(failure: &Failure) -> bool {
    failure.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn write(bytes: &[u8]) -> Outcome {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    Ok(stdout.flush()?)
}

pub fn print(line: impl Display) -> Outcome {
    write(format!("{line}\n").as_bytes())
}

/// Writes as it goes, so a long value is never whole in memory.
pub fn print_json(value: &impl Serialize) -> Outcome {
    let mut stdout = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut stdout, value).map_err(io::Error::from)?;
    writeln!(stdout)?;
    Ok(stdout.flush()?)
}

pub fn note(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", plain(&line.to_string()));
}

pub fn warn(line: impl Display) {
    note(format!("warning: {line}"));
}

pub fn warn_of_each(warnings: &[impl Display]) {
    for warning in warnings {
        warn(warning);
    }
}

/// Text from a file, without the control characters that a terminal would act on.
pub fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

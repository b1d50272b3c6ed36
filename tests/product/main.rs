//! The built program, run as players and scripts run it.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests need not be pure")]

mod commands;
mod formats;
#[cfg(unix)]
mod opponents;
#[cfg(all(target_os = "linux", feature = "gui"))]
mod window;

use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tuckspin");

/// A player's folder. Its name has a space and an accent, as people's do.
struct Player(TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Outcome {
    fn json(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    fn assert_fails_with(&self, cause: &str) {
        assert!(
            self.status == 1 && (self.err.contains(cause) || self.out.contains(cause)),
            "{} {} {}",
            self.status,
            self.out,
            self.err
        );
    }
}

impl Player {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("Zoë at play ").tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.arg("--home").arg(self.0.path()).args(arguments).current_dir(self.0.path());
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.0.path())
            .env("XDG_CACHE_HOME", self.path("cache"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn feed(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Outcome {
        let (mut child, input) = (self.command(arguments).spawn().unwrap(), input.into());
        let mut stdin = child.stdin.take().unwrap();
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), out, err }
    }

    fn run(&self, arguments: &[&str]) -> Outcome {
        self.feed(arguments, "")
    }

    /// With a copy of the files that a release of this format version stored.
    fn with_files_of(version: &str) -> Self {
        let player = Self::new();
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(version), player.0.path());
        player
    }
}

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

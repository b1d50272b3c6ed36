//! Tuckspin, a falling-block game. This library exists for its binary, and exports nothing else.

// Much of the core is there for the window, which a quick build for tests leaves out.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod bot;
mod cli;
mod coach;
mod engine;
#[cfg(feature = "gui")]
mod gui;
mod launch;
#[cfg(test)]
mod layers;
mod matrix;
mod reading;
mod replay;
mod round;
mod rules;
mod search;
mod store;
mod tbp;
mod words;

/// Does what the process's arguments ask, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    return cli::run(gui::open);
    #[cfg(not(feature = "gui"))]
    cli::run(|_| Err("this build has no window; build it with the `gui` feature"))
}

//! What the window does for its screens: saving, thinking, sound and notices.

use super::audio::Audio;
use super::jobs::{Jobs, Problem, Purpose, Worker};
use super::notices::Notices;
use crate::store::Store;
use eframe::egui::Context;
use std::sync::mpsc::Receiver;

/// Reads and writes the player's files, in the order asked.
pub type Disk = Worker<Store>;

pub struct Services {
    pub jobs: Jobs,
    pub disk: Disk,
    /// One for every game. With a thread each, the allocator kept some megabytes of each game's searches.
    pub bot_thread: Worker<()>,
    pub audio: Audio,
    pub notices: Notices,
    problems: Receiver<Problem>,
    context: Context,
}

impl Services {
    pub fn new(store: Store, context: Context, jobs: Jobs, problems: Receiver<Problem>, audio: Audio) -> Self {
        Self {
            disk: jobs.worker(Purpose::Files, store),
            bot_thread: jobs.worker(Purpose::Bot, ()),
            jobs,
            audio,
            notices: Notices::default(),
            problems,
            context,
        }
    }

    pub fn copy_to_clipboard(&self, text: String) {
        self.context.copy_text(text);
    }

    /// Turns what the jobs have reported into notices.
    pub fn show_problems(&mut self) {
        for problem in self.problems.try_iter() {
            self.notices.warn_once(&*problem);
        }
    }

    /// Waits for the disk, and gives the problems that there is no longer a window to show.
    pub fn finish(&self) -> impl Iterator<Item = Problem> {
        self.disk.flush();
        self.problems.try_iter()
    }
}

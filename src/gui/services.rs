//! What the window does for its screens: saving, thinking, sound and notices.

use super::audio::Audio;
use super::jobs::{Jobs, Problem, Purpose, Worker};
use super::notices::Notices;
use super::words::text;
use crate::store::{ChangeKind, Store};
use eframe::egui::Context;
use std::sync::mpsc::Receiver;

pub use super::disk::Disk;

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
        let disk = Disk::new(store, &jobs);
        disk.run(|saver| saver.store().clear_strays());
        Self {
            disk,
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
        self.notices.save_status.follow(self.disk.unsaved());
    }

    /// Waits for the disk, and says whether the game that was just suspended is on it. If not, the player is told.
    pub fn game_is_saved(&mut self) -> bool {
        let has_failed = self.disk.save_now().is_some_and(|unsaved| unsaved.counts.contains_key(&ChangeKind::Game));
        if has_failed {
            self.notices.tell(text!("game-not-saved"));
        }
        !has_failed
    }

    /// Tries once more to save everything, and gives the problems that there is no longer a window to show.
    pub fn finish(&self) -> impl Iterator<Item = Problem> {
        let lost = self.disk.save_now().map(|unsaved| Box::new(unsaved) as Problem);
        self.problems.try_iter().chain(lost)
    }
}

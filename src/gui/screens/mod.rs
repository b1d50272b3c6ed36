//! The screens. They lie in a stack, and only the top one is drawn.

mod chooser;
mod game;
mod help;
mod high_scores;
mod home;
mod progress;
mod results;
mod review;
mod rules_editor;
mod sample;
mod settings;
mod tables;
mod versus;
mod viewer;

use super::desk::Desk;
use super::theme::Colours;
use crate::launch::FirstScreen;
use crate::replay::Playback;
use crate::store::read_replay;
use eframe::egui::Ui;
use std::path::Path;

pub trait Screen {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go>;

    /// Called when it is covered, when it is closed, and when the window is. It may be called twice running.
    fn leave(&mut self, _desk: &mut Desk) {}

    /// Called when it is uncovered.
    fn resume(&mut self, _desk: &mut Desk) {}

    /// Where they aren't the player's theme.
    fn colours(&self, _desk: &Desk) -> Option<Colours> {
        None
    }
}

pub enum Go {
    To(Box<dyn Screen>),
    Instead(Box<dyn Screen>),
    Back,
    Home,
}

impl Go {
    fn to(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::To(Box::new(screen)))
    }

    fn instead(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Instead(Box::new(screen)))
    }
}

/// The stack that the window opens with, from the bottom.
pub fn first(desk: &mut Desk, first_screen: FirstScreen) -> Vec<Box<dyn Screen>> {
    let home = Box::new(home::Home::new(desk));
    match first_screen {
        FirstScreen::Menu => vec![home],
        FirstScreen::Game(request) => vec![home, Box::new(game::Playing::new(desk, request).once_seen())],
        FirstScreen::Replay(replay) => vec![home, Box::new(viewer::Viewer::new(Playback::new(*replay)))],
    }
}

/// For a file that was dropped on the window.
pub fn for_file(desk: &mut Desk, path: &Path) -> Option<Box<dyn Screen>> {
    let replay = read_replay(path).map_err(|cause| desk.notices.warn(cause)).ok()?;
    Some(Box::new(viewer::Viewer::new(Playback::new(replay))))
}

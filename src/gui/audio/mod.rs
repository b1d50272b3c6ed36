//! Sound. A thread of its own opens the device, so that neither a slow device nor a missing one is felt in play.

mod cue;
mod mixer;
mod speaker;
mod synth;

use super::jobs::{Jobs, Purpose};
use crate::engine::Event;
use crate::rules::Rules;
use crate::store::SoundSettings;
#[cfg(test)]
use std::sync::mpsc::Receiver;
use std::sync::mpsc::{SyncSender, sync_channel};

pub use cue::Cue;

/// A sound that can't be played at once is better dropped than late.
const MOST_WAITING: usize = 32;

/// A cue that is to be played.
#[derive(Clone, Copy)]
pub struct Sound {
    pub cue: Cue,
    /// From 0 to 1.
    volume: f32,
}

/// The window's end of the sound thread. It never waits for it.
pub struct Audio {
    speaker: SyncSender<Sound>,
    /// From 0 to 1.
    volume: f32,
}

impl Audio {
    /// It is silent until it is given a volume.
    pub fn start(jobs: &Jobs) -> Self {
        let (speaker, sounds) = sync_channel(MOST_WAITING);
        jobs.spawn(Purpose::Sound, move || speaker::run(&sounds));
        Self { speaker, volume: 0.0 }
    }

    /// Plays nothing, and hands over what it was asked to play.
    #[cfg(test)]
    pub fn overheard() -> (Self, Receiver<Sound>) {
        const MORE_THAN_A_TEST_PLAYS: usize = 4096;
        let (speaker, sounds) = sync_channel(MORE_THAN_A_TEST_PLAYS);
        (Self { speaker, volume: 0.0 }, sounds)
    }

    pub fn set_volume(&mut self, settings: SoundSettings) {
        self.volume = if settings.muted { 0.0 } else { settings.volume.get() as f32 / 100.0 };
    }

    pub fn play(&self, cue: Cue) {
        if self.volume > 0.0 {
            _ = self.speaker.try_send(Sound { cue, volume: self.volume });
        }
    }

    pub fn play_event(&self, rules: &Rules, event: &Event) {
        for cue in Cue::for_event(rules, event) {
            self.play(cue);
        }
    }
}

//! Sound. A thread of its own opens the device, so that neither a slow device nor a missing one is felt in play.

mod cue;
mod mixer;
mod speaker;
mod synth;

use super::jobs::{Jobs, Purpose};
use crate::engine::Event;
use crate::rules::Rules;
use crate::store::SoundSettings;
use std::sync::mpsc::{SyncSender, sync_channel};

pub use cue::Cue;

/// A sound that can't be played at once is better dropped than late.
const MOST_WAITING: usize = 32;

pub struct Audio {
    speaker: SyncSender<(Cue, f32)>,
    /// From 0 to 1.
    volume: f32,
}

impl Audio {
    /// It is silent until it is given a volume.
    pub fn start(jobs: &Jobs) -> Self {
        let (speaker, cues) = sync_channel(MOST_WAITING);
        jobs.spawn(Purpose::Sound, move || speaker::run(&cues));
        Self { speaker, volume: 0.0 }
    }

    /// Plays nothing, and hands over what it was asked to play.
    #[cfg(test)]
    pub fn overheard() -> (Self, std::sync::mpsc::Receiver<(Cue, f32)>) {
        let (speaker, cues) = sync_channel(4096);
        (Self { speaker, volume: 0.0 }, cues)
    }

    pub fn set_volume(&mut self, sound: SoundSettings) {
        self.volume = if sound.muted { 0.0 } else { sound.volume.get() as f32 / 100.0 };
    }

    pub fn play(&self, cue: Cue) {
        if self.volume > 0.0 {
            _ = self.speaker.try_send((cue, self.volume));
        }
    }

    pub fn play_event(&self, rules: &Rules, event: &Event) {
        for cue in Cue::for_event(rules, event) {
            self.play(cue);
        }
    }
}

//! Sound. A thread of its own opens the device, so that neither a slow device nor a missing one is felt in play.

mod cue;
mod mixer;
mod speaker;
mod synth;

use crate::store::Settings;
use std::sync::mpsc::{SyncSender, sync_channel};

pub use cue::Cue;

pub struct Audio(SyncSender<(Cue, f32)>);

impl Audio {
    pub fn start() -> Self {
        let (sender, cues) = sync_channel(32);
        std::thread::spawn(move || speaker::run(&cues));
        Self(sender)
    }

    /// Plays nothing, and hands over what it was asked to play.
    #[cfg(test)]
    pub fn overheard() -> (Self, std::sync::mpsc::Receiver<(Cue, f32)>) {
        let (sender, cues) = sync_channel(4096);
        (Self(sender), cues)
    }

    pub fn play(&self, cue: Cue, settings: &Settings) {
        let volume = settings.sound.volume.get() as f32 / 100.0;
        if !settings.sound.muted && volume > 0.0 {
            // A sound that can't be played at once is better dropped than late.
            _ = self.0.try_send((cue, volume));
        }
    }
}

//! Effects and music. A thread of its own opens the device, so that neither a slow device nor a missing one is felt in
//! play, and the music goes on without frames. `docs/music.md` says how it follows a game.

mod cue;
mod device;
mod effect;
mod instrument;
mod last_stretch;
mod limiter;
mod mixer;
mod mood;
mod music;
mod pitch;
mod speaker;
#[cfg(test)]
mod tests;
mod voice;
mod volume;

use super::jobs::{Jobs, Purpose};
use super::notices::Notices;
use super::session::Session;
use super::words::text;
use crate::engine::Event;
use crate::rules::Rules;
use crate::store::SoundSettings;
use kira::command::{CommandWriter, command_writer_and_reader};
use last_stretch::Remaining;
use music::Wish;
use speaker::Requests;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};
use volume::Volume;

pub use cue::Cue;
pub use music::Occasion;
#[cfg(test)]
pub use music::{Intensity, Layers, Outcome, Phase};

/// A sound that can't be played at once is better dropped than late.
const MOST_WAITING: usize = 32;
/// While frames are drawn, the sound thread is told so this often, and keeps the device ready for a cue.
const STIR_EVERY: Duration = Duration::from_secs(1);

/// A cue that is to be played.
#[derive(Clone, Copy)]
pub struct Sound {
    pub cue: Cue,
    volume: Volume,
    at: Instant,
}

/// The window's end of the sound thread. It never waits for it.
pub struct Audio {
    bell: SyncSender<()>,
    sounds: SyncSender<Sound>,
    wishes: CommandWriter<Wish>,
    /// As it was last sent.
    wish: Wish,
    effects_volume: Volume,
    next_stir: Option<Instant>,
    /// In the game's last frame.
    remaining: Option<Remaining>,
    lacked_device: Arc<AtomicBool>,
    has_told_of_no_device: bool,
}

impl Audio {
    /// It is silent until its first frame.
    pub fn start(jobs: &Jobs) -> Self {
        let (audio, requests) = Self::connected(MOST_WAITING);
        let waker = jobs.clone();
        jobs.spawn(Purpose::Sound, move || speaker::run(requests, &waker));
        audio
    }

    fn connected(most_waiting: usize) -> (Self, Requests) {
        let (bell, rings) = sync_channel(1);
        let (sounds, waiting) = sync_channel(most_waiting);
        let (wishes, wished) = command_writer_and_reader();
        let requests = Requests { bell: rings, sounds: waiting, wishes: wished, lacked_device: Arc::default() };
        let audio = Self {
            bell,
            sounds,
            wishes,
            wish: Wish::default(),
            effects_volume: Volume::default(),
            next_stir: None,
            remaining: None,
            lacked_device: Arc::clone(&requests.lacked_device),
            has_told_of_no_device: false,
        };
        (audio, requests)
    }

    /// Takes up the settings, has the device made ready, and says once if there is none.
    pub fn begin_frame(&mut self, settings: SoundSettings, notices: &mut Notices, now: Instant) {
        let volume = |percent| if settings.muted { Volume::default() } else { Volume::from_percent(percent) };
        self.effects_volume = volume(settings.volume);
        self.wish_for(Wish { volume: volume(settings.music), ..self.wish });
        if self.effects_volume.is_audible() && self.next_stir.is_none_or(|due| now >= due) {
            self.next_stir = Some(now + STIR_EVERY);
            self.ring();
        }
        if !self.has_told_of_no_device && self.lacked_device.load(Ordering::Relaxed) {
            self.has_told_of_no_device = true;
            notices.tell(text!("sound-no-device"));
        }
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.wish_for(Wish { is_away: !has_focus, ..self.wish });
    }

    /// In each frame of a game. Its music goes on, under any screen that covers it, until [`Self::leave_game`].
    pub fn accompany(&mut self, session: &Session) {
        self.wish_for(Wish { occasion: mood::occasion_of(session), ..self.wish });
        let remaining = Remaining::of(session.round(), session.own_seat());
        if let Some(earlier) = std::mem::replace(&mut self.remaining, remaining)
            && let Some(cue) = remaining.and_then(|remaining| remaining.cue_after(earlier))
        {
            self.play(cue);
        }
    }

    pub fn leave_game(&mut self) {
        self.remaining = None;
        self.wish_for(Wish { occasion: Occasion::Menus, ..self.wish });
    }

    pub fn play(&self, cue: Cue) {
        if self.effects_volume.is_audible() {
            _ = self.sounds.try_send(Sound { cue, volume: self.effects_volume, at: Instant::now() });
            self.ring();
        }
    }

    pub fn play_event(&self, rules: &Rules, event: &Event) {
        for cue in Cue::for_event(rules, event) {
            self.play(cue);
        }
    }

    fn wish_for(&mut self, wish: Wish) {
        let earlier = std::mem::replace(&mut self.wish, wish);
        if wish == earlier {
            return;
        }
        self.wishes.write(wish);
        // With the music off, no device is to be opened for its sake.
        if wish.volume.is_audible() || earlier.volume.is_audible() {
            self.ring();
        }
    }

    fn ring(&self) {
        // If it is full, the thread has yet to answer an earlier ring, and will see this too.
        _ = self.bell.try_send(());
    }
}

#[cfg(test)]
impl Audio {
    /// Plays nothing, and hands over the cues that it was asked to play.
    pub fn overheard() -> (Self, std::sync::mpsc::Receiver<Sound>) {
        const MORE_THAN_A_TEST_PLAYS: usize = 4096;
        let (audio, requests) = Self::connected(MORE_THAN_A_TEST_PLAYS);
        (audio, requests.sounds)
    }

    /// What the music accompanies, if it can be heard.
    pub fn occasion(&self) -> Option<Occasion> {
        self.wish.is_audible().then_some(self.wish.occasion)
    }

    /// Does what the sound thread does on finding no device.
    pub fn lack_device(&self) {
        self.lacked_device.store(true, Ordering::Relaxed);
    }
}

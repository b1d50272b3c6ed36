//! Chooses the piece and how loud it is. It compares what is wished for with what is playing, so it can miss any wish
//! but the latest, as it does while there is no device.

use super::layers::Layers;
use super::performance::{Direction, FADE_OUT, Performance, PerformanceHandle};
use super::piece::{Outcome, Piece};
use super::shipped::{FOR_GAMES, FOR_MENUS};
use crate::gui::audio::pitch::Key;
use crate::gui::audio::volume::Volume;
use kira::backend::Backend;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::track::{TrackBuilder, TrackHandle, TrackPlaybackState};
use kira::{AudioManager, Decibels, Mix, Tween};
use std::time::{Duration, Instant};

/// At full volume. With every layer in, the music and the limited effects then add up to less than full scale.
const HEADROOM: Decibels = Decibels(-2.5);
const DUCKED: Decibels = Decibels(-9.0);
const MUFFLED_HERTZ: f64 = 900.0;
const LEVEL_CHANGE: Duration = Duration::from_millis(250);
/// Longer than a performance's own fade, which must be over before the track stands still.
const FALL_SILENT: Duration = FADE_OUT.saturating_mul(2);
/// The volume can be set from the pause menu, and must then be heard as it will be in play.
const UNDUCKED_TO_SET_VOLUME: Duration = Duration::from_secs(3);

/// Where a game is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    CountingDown,
    Playing,
    Paused,
    Over(Outcome),
}

/// What the music accompanies.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Occasion {
    #[default]
    Menus,
    Game(Phase, Layers),
}

/// All that the window says about the music.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wish {
    pub occasion: Occasion,
    pub volume: Volume,
    /// Another window has the focus.
    pub is_away: bool,
}

impl Wish {
    pub fn is_audible(self) -> bool {
        self.volume.is_audible() && !self.is_away
    }
}

/// What a performance is for.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Menus,
    Game,
    Resolving,
}

/// The performance that is being directed. One that is fading out is left to itself.
struct Current {
    role: Role,
    key: Key,
    handle: PerformanceHandle,
}

/// How the music's track is set.
#[derive(Clone, Copy, Default, PartialEq)]
struct Level {
    volume: Volume,
    is_ducked: bool,
}

/// The music's track, and what plays on it.
pub struct Conductor {
    track: TrackHandle,
    muffler: FilterHandle,
    current: Option<Current>,
    /// The next game's, with its place among them.
    upcoming: Piece,
    upcoming_index: usize,
    wish: Wish,
    level: Level,
    volume_set_at: Option<Instant>,
}

impl Conductor {
    /// Games take the pieces in turn, from the one that `first` picks.
    pub fn new(manager: &mut AudioManager<impl Backend>, first: usize) -> Option<Self> {
        let mut builder = TrackBuilder::new().volume(Decibels::SILENCE);
        let muffler = builder.add_effect(FilterBuilder::new().cutoff(MUFFLED_HERTZ).mix(Mix::DRY));
        let track = manager.add_sub_track(builder).ok()?;
        let upcoming_index = first % FOR_GAMES.len();
        Some(Self {
            track,
            muffler,
            current: None,
            upcoming: FOR_GAMES[upcoming_index].piece(),
            upcoming_index,
            wish: Wish::default(),
            level: Level::default(),
            volume_set_at: None,
        })
    }

    /// That of what is playing, or in a silence that of what comes next.
    pub fn key(&self) -> Key {
        match &self.current {
            Some(current) => current.key,
            None => self.key_of_play(),
        }
    }

    /// That of the game's piece, even if it only starts when play does.
    pub fn key_of_play(&self) -> Key {
        match &self.current {
            Some(current) if current.role == Role::Game => current.key,
            _ if self.wish.volume.is_audible() => self.upcoming.key,
            _ => Key::PLAIN,
        }
    }

    /// It is also to be called now and then with the same wish, to follow a piece that has ended.
    pub fn follow(&mut self, wish: Wish, now: Instant) {
        let earlier = std::mem::replace(&mut self.wish, wish);
        if wish.volume != earlier.volume {
            self.volume_set_at = Some(now);
        }
        self.set_level(now);
        // A paused track costs nothing, and keeps its place.
        let is_running = matches!(self.track.state(), TrackPlaybackState::Playing | TrackPlaybackState::Resuming);
        match (is_running, wish.is_audible()) {
            (true, false) => self.track.pause(over(FALL_SILENT)),
            (false, true) => self.track.resume(over(LEVEL_CHANGE)),
            _ => {}
        }
        if wish.is_audible() {
            self.follow_occasion(wish.occasion);
        } else if !wish.volume.is_audible() {
            self.fade_out();
        }
    }

    fn set_level(&mut self, now: Instant) {
        let is_being_set = self.volume_set_at.is_some_and(|set_at| now < set_at + UNDUCKED_TO_SET_VOLUME);
        let is_ducked = matches!(self.wish.occasion, Occasion::Game(Phase::Paused, _)) && !is_being_set;
        let level = Level { volume: self.wish.volume, is_ducked };
        if std::mem::replace(&mut self.level, level) == level {
            return;
        }
        let (duck, muffling) = if is_ducked { (DUCKED, Mix::WET) } else { (Decibels::IDENTITY, Mix::DRY) };
        self.track.set_volume(level.volume.decibels() + HEADROOM + duck, over(LEVEL_CHANGE));
        self.muffler.set_mix(muffling, over(LEVEL_CHANGE));
    }

    fn follow_occasion(&mut self, occasion: Occasion) {
        self.current.take_if(|current| current.handle.has_ended());
        let role = self.current.as_ref().map(|current| current.role);
        match (occasion, role) {
            // Also in a pause, so that there is something to set the volume by.
            (Occasion::Menus | Occasion::Game(Phase::Paused, _), None) => {
                self.start(Role::Menus, FOR_MENUS.piece(), Layers::default());
            }
            (Occasion::Menus, Some(Role::Game)) => self.resolve(Outcome::Lost),
            (Occasion::Game(Phase::Over(outcome), _), Some(Role::Game)) => self.resolve(outcome),
            // A restart comes this way too, so the piece goes on and only its layers fall away.
            (Occasion::Game(_, layers), Some(Role::Game)) => self.direct(Direction::Play(layers)),
            (Occasion::Game(Phase::CountingDown, _), Some(Role::Menus)) => self.fade_out(),
            (Occasion::Game(Phase::Playing, layers), _) => {
                self.upcoming_index = (self.upcoming_index + 1) % FOR_GAMES.len();
                let piece = std::mem::replace(&mut self.upcoming, FOR_GAMES[self.upcoming_index].piece());
                self.start(Role::Game, piece, layers);
            }
            _ => {}
        }
    }

    fn start(&mut self, role: Role, piece: Piece, layers: Layers) {
        self.fade_out();
        let key = piece.key;
        let (performance, handle) = Performance::new(piece, layers);
        if self.track.play(performance).is_ok() {
            self.current = Some(Current { role, key, handle });
        }
    }

    fn direct(&mut self, direction: Direction) {
        if let Some(current) = &mut self.current {
            current.handle.direct(direction);
        }
    }

    fn resolve(&mut self, outcome: Outcome) {
        if let Some(current) = &mut self.current {
            current.handle.direct(Direction::Resolve(outcome));
            current.role = Role::Resolving;
        }
    }

    fn fade_out(&mut self) {
        self.direct(Direction::FadeOut);
        self.current = None;
    }
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}

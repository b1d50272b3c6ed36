//! When a device is opened, replaced and closed, with pretended devices.

use super::*;
use crate::gui::audio::Audio;
use crate::gui::audio::speaker::{Output, Outputs, Speaker};
use crate::gui::notices::Notices;
use crate::store::{Settings, SoundSettings};
use std::cell::RefCell;
use std::rc::Rc;

/// The system's side, which the test changes.
#[derive(Default)]
struct System {
    default_device: Option<&'static str>,
    /// The device that a started stream goes to.
    running: Option<&'static str>,
    has_failed: bool,
    tries: u32,
}

type Shared = Rc<RefCell<System>>;

struct Stream {
    device: &'static str,
    system: Shared,
}

impl Outputs for Shared {
    type Output = Stream;

    fn open(&mut self) -> Option<Stream> {
        let mut system = self.borrow_mut();
        assert_eq!(system.running, None, "the last stream is still open");
        system.tries += 1;
        system.has_failed = false;
        Some(Stream { device: system.default_device?, system: self.clone() })
    }
}

impl Output for Stream {
    fn start(&self) {
        self.system.borrow_mut().running = Some(self.device);
    }

    fn has_failed(&self) -> bool {
        self.system.borrow().has_failed
    }

    fn is_current(&self) -> bool {
        self.system.borrow().default_device == Some(self.device)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.system.borrow_mut().running = None;
    }
}

struct Rig {
    speaker: Speaker<Shared>,
    renderer: Renderer,
    system: Shared,
    now: Instant,
    next_look: Option<Duration>,
}

impl Rig {
    fn new(device: Option<&'static str>, music: u32) -> Self {
        let (mixer, mut renderer) = Mixer::new(0).unwrap();
        renderer.on_change_sample_rate(LOW_RATE);
        let system = Rc::new(RefCell::new(System { default_device: device, ..System::default() }));
        let speaker = Speaker::new(mixer, system.clone());
        let mut rig = Self { speaker, renderer, system, now: Instant::now(), next_look: None };
        rig.ring(Some(Wish { volume: percent(music), ..Wish::default() }), None);
        rig
    }

    fn ring(&mut self, wish: Option<Wish>, sound: Option<Sound>) {
        self.speaker.stir(wish, self.now);
        self.next_look = self.speaker.attend(sound.into_iter(), || self.now);
    }

    /// As the thread does while the window is at rest.
    fn wait(&mut self, millis: u64) {
        let until = self.now + Duration::from_millis(millis);
        while let Some(wait) = self.next_look.filter(|_| self.now < until) {
            self.now += wait;
            self.next_look = self.speaker.attend(std::iter::empty(), || self.now);
        }
        self.now = self.now.max(until);
    }

    fn running(&self) -> Option<&'static str> {
        self.system.borrow().running
    }

    fn pull(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; frames];
        self.renderer.on_start_processing();
        self.renderer.process(&mut samples, 1);
        samples
    }
}

#[test]
fn music_keeps_the_device_open_with_no_word_from_the_window() {
    let mut rig = Rig::new(Some("speakers"), 70);
    rig.wait(60_000);
    assert_eq!(rig.running(), Some("speakers"));
    assert_eq!(rig.system.borrow().tries, 1);
}

#[test]
fn with_no_music_or_no_focus_nothing_runs_after_five_seconds_at_rest() {
    for wish in [Wish::default(), Wish { volume: percent(70), is_away: true, ..Wish::default() }] {
        let mut rig = Rig::new(Some("speakers"), 70);
        rig.ring(Some(wish), None);
        rig.wait(4000);
        assert_eq!(rig.running(), Some("speakers"));
        rig.wait(1100);
        assert_eq!((rig.running(), rig.next_look), (None, None));
    }
}

#[test]
fn the_first_effect_after_a_silence_heads_the_first_buffer_and_a_stale_one_is_dropped() {
    for (waited, is_heard) in [(Duration::ZERO, true), (Duration::from_secs(1), false)] {
        let mut rig = Rig::new(Some("speakers"), 0);
        rig.wait(60_000);
        rig.ring(None, Some(Sound { cue: Cue::Count, volume: percent(70), at: rig.now - waited }));
        assert_eq!(rig.running(), Some("speakers"));
        assert_eq!(peak(&rig.pull(LOW_RATE as usize / 200)) > 0.05, is_heard);
    }
}

#[test]
fn the_music_follows_the_default_device_and_goes_on_from_where_it_was() {
    let mut moved = Rig::new(Some("speakers"), 70);
    let mut unmoved = Rig::new(Some("speakers"), 70);
    assert!(moved.pull(4000) == unmoved.pull(4000));
    for device in [Some("headphones"), None, Some("speakers")] {
        moved.system.borrow_mut().default_device = device;
        moved.wait(2000);
        assert_eq!(moved.running(), device);
    }
    let going_on = moved.pull(4000);
    assert!(going_on == unmoved.pull(4000) && peak(&going_on) > 0.01);
}

#[test]
fn a_stream_that_fails_is_closed_at_once_and_tried_again_only_every_two_seconds() {
    let mut rig = Rig::new(Some("server"), 70);
    rig.system.borrow_mut().has_failed = true;
    rig.system.borrow_mut().default_device = None;
    rig.wait(100);
    assert_eq!(rig.running(), None);
    assert!(!rig.speaker.has_lacked_device);
    for _ in 0..1000 {
        rig.now += Duration::from_millis(10);
        rig.ring(None, None);
    }
    assert_eq!(rig.system.borrow().tries, 1 + 5);
    assert!(rig.speaker.has_lacked_device);
    rig.system.borrow_mut().default_device = Some("server");
    rig.wait(2000);
    assert_eq!(rig.running(), Some("server"));
}

#[test]
fn when_headphones_are_pulled_out_the_speakers_take_over_at_once() {
    let mut rig = Rig::new(Some("headphones"), 70);
    rig.wait(4500);
    rig.system.borrow_mut().has_failed = true;
    rig.system.borrow_mut().default_device = Some("speakers");
    rig.wait(100);
    assert_eq!(rig.running(), Some("speakers"));
}

#[test]
fn frames_keep_the_device_ready_but_a_muted_game_never_calls_for_one() {
    for (muted, rings) in [(false, 3), (true, 0)] {
        let (mut audio, requests) = Audio::connected(1);
        let settings = SoundSettings { muted, ..Settings::default().sound };
        let start = Instant::now();
        let mut heard = 0;
        for frame in 0..30 {
            audio.begin_frame(settings, &mut Notices::default(), start + frame * Duration::from_millis(100));
            if muted {
                audio.set_focus(frame % 2 == 0);
                audio.play(Cue::Choose);
            }
            heard += requests.bell.try_iter().count();
        }
        assert_eq!(heard, rings);
    }
}

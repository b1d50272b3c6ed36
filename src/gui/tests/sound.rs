//! What the window asks of the music and the effects as a person plays.

use super::*;
use crate::gui::audio::{Intensity, Layers, Occasion, Outcome, Phase};
use crate::matrix::Piece;
use crate::round::Start;
use crate::rules::Level;

const NO_LAYERS: Layers = Layers { intensity: Intensity::Base, chain: false, danger: false };

impl Window {
    fn occasion(&mut self) -> Option<Occasion> {
        self.app().services.audio.occasion()
    }

    fn layers(&mut self) -> Layers {
        let Some(Occasion::Game(_, layers)) = self.occasion() else { panic!("no game is heard") };
        layers
    }

    /// How often since it was last asked about any cue.
    fn times_heard(&self, cue: Cue) -> usize {
        self.sounds.try_iter().filter(|sound| sound.cue == cue).count()
    }

    /// Stands an I up, and drops it into the well of [`quads_waiting`].
    fn clear_a_quad(&mut self) {
        self.tap("KeyX Space");
        self.wait(700);
    }
}

fn quads_waiting(mode: Mode) -> Request {
    let rows = vec!["XXXXX.XXXX".to_owned(); 12];
    Request { start: Some(Start { rows, ..Start::default() }.with_queue(&[Piece::I; 3])), ..seeded(mode) }
}

#[test]
fn the_music_follows_a_game_through_pause_settings_danger_and_its_end() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    assert_eq!(window.occasion(), Some(Occasion::Game(Phase::Playing, NO_LAYERS)));
    window.tap("Escape");
    window.click("Settings");
    assert_eq!(window.occasion(), Some(Occasion::Game(Phase::Paused, NO_LAYERS)));
    window.tap("Escape");
    window.click("Resume");
    assert_eq!(window.occasion(), Some(Occasion::Game(Phase::CountingDown, NO_LAYERS)));
    window.wait(PAST_COUNTDOWN);
    window.top_out("Space");
    assert_eq!(
        window.occasion(),
        Some(Occasion::Game(Phase::Over(Outcome::Lost), Layers { danger: true, ..NO_LAYERS }))
    );
    window.wait(5000);
    assert_eq!(window.occasion(), Some(Occasion::Menus));
}

#[test]
fn a_higher_level_brings_more_layers() {
    use Intensity::*;
    for (level, intensity) in [(1, Base), (2, Lift), (4, Drive), (7, Peak)] {
        let (_folder, store) = home();
        let mut window = Window::playing(&store, Request { level: Level(level), ..seeded(Mode::Marathon) });
        assert_eq!(window.layers().intensity, intensity);
    }
}

#[test]
fn quads_back_to_back_have_a_cue_and_a_layer_and_a_sprint_lifts_after_ten_lines() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, quads_waiting(Mode::Sprint40));
    window.clear_a_quad();
    assert_eq!((window.times_heard(Cue::BackToBack), window.layers()), (0, NO_LAYERS));
    window.clear_a_quad();
    assert_eq!((window.times_heard(Cue::BackToBack), window.layers()), (1, Layers { chain: true, ..NO_LAYERS }));
    window.clear_a_quad();
    assert_eq!(window.layers().intensity, Intensity::Lift);
}

#[test]
fn a_timed_game_builds_to_its_peak_ticks_at_its_end_and_resolves_as_won() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Ultra));
    // Pieces that all fell in the middle would reach the top before the two minutes were up.
    for key in ["ArrowLeft", "ArrowRight"] {
        window.key(key, true);
        for _ in 0..50 {
            window.frame(Duration::from_millis(800));
        }
        window.key(key, false);
    }
    while let Some(Occasion::Game(Phase::Playing, _)) = window.occasion() {
        window.frame(Duration::from_millis(800));
    }
    let peak = Layers { intensity: Intensity::Peak, ..NO_LAYERS };
    assert_eq!(window.occasion(), Some(Occasion::Game(Phase::Over(Outcome::Won), peak)));
    assert_eq!(window.sounds.try_iter().filter(|sound| matches!(sound.cue, Cue::Tick { .. })).count(), 10);
}

#[test]
fn a_new_best_has_its_fanfare_once_and_a_worse_game_or_a_first_without_a_line_has_none() {
    let (_folder, store) = home();
    for (drops, fanfares) in [("Space Space", 0), ("Space Space Space", 1), ("Space", 0)] {
        let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Endless));
        window.tap(drops);
        window.end();
        window.wait(3000);
        assert_eq!(window.times_heard(Cue::Best), fanfares);
    }
}

#[test]
fn the_music_has_its_own_setting_and_stops_for_mute_and_for_another_window() {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.sound.music = Within::new(5));
    let mut window = Window::at_home(&store);
    window.signal(Signal::Focus(false));
    assert_eq!(window.occasion(), None);
    window.signal(Signal::Focus(true));
    window.open(Route::Settings);
    window.click("General");
    assert_eq!(window.occasion(), Some(Occasion::Menus));

    window.times_heard(Cue::Focus);
    window.adjust("Music volume", "ArrowLeft");
    assert_eq!((window.occasion(), window.settings().sound.music.get()), (None, 0));
    assert!(window.times_heard(Cue::Focus) > 0);
    window.adjust("Music volume", "ArrowRight");
    assert_eq!(window.occasion(), Some(Occasion::Menus));
    window.click("Mute");
    assert_eq!(window.occasion(), None);
}

#[test]
fn a_missing_device_is_told_of_once() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    assert!(!window.shows("No sound device"));
    for is_told in [true, false] {
        window.app().services.audio.lack_device();
        window.settle();
        assert_eq!(window.shows("No sound device"), is_told);
        window.wait(3100);
    }
}

//! The slips that people make cost them nothing.

use super::*;
use crate::gui::play::GameStart;
use crate::rules::shipped_named;
use crate::store::{KeyPreset, Opponent};
use eframe::egui::{Event, PointerButton, Pos2};

fn primary(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

impl Window {
    /// As the event loop delivers it, which the harness's own clicks bypass.
    fn click_at(&mut self, pos: Pos2) {
        self.enter(Event::PointerMoved(pos));
        self.harness.input_mut().events.push(primary(pos, true));
        self.enter(primary(pos, false));
    }

    fn double_click(&mut self, name: &str) -> Pos2 {
        let pos = self.control(name).unwrap().rect().center();
        self.click_at(pos);
        self.wait(100);
        self.click_at(pos);
        pos
    }

    fn pads(&mut self, inputs: &[PadInput]) {
        for &input in inputs {
            self.pad(input);
        }
    }

    /// Spread over the well, so that it doesn't fill.
    fn place_ten_pieces(&mut self) {
        for moves in ["ArrowLeft ArrowLeft ArrowLeft", "ArrowRight ArrowRight ArrowRight"].repeat(5) {
            self.tap(&format!("{moves} Space"));
        }
    }
}

#[test]
fn the_second_click_of_a_double_click_does_not_land_on_the_next_screen_or_under_a_dialog() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.double_click("Play");
    assert!(window.shows("Make your own"));
    assert_eq!(window.settings().play.mode, Mode::Marathon);

    window.open(Route::Settings);
    window.adjust("Move left", "Enter Space");
    let pos = window.double_click("Cancel");
    assert!(!window.shows("Press the key"));
    // A click that is meant still counts.
    window.wait(500);
    window.click_at(pos);
    assert!(window.shows("Press the key"));
}

#[test]
fn a_second_click_within_the_same_frame_is_dropped_too_but_a_stepper_takes_both() {
    let (_folder, store) = home_with_games();
    let mut window = Window::at_home(&store);
    let click_twice_at_once = |window: &mut Window, name: &str| {
        let pos = window.control(name).unwrap().rect().right_center() - vec2(20.0, 0.0);
        window.enter(Event::PointerMoved(pos));
        window.harness.input_mut().events.extend([true, false, true, false].map(|pressed| primary(pos, pressed)));
        window.settle();
        window.wait(600);
    };
    window.open(Route::HighScores { new_entry: None });
    click_twice_at_once(&mut window, "Show");
    assert!(window.shows("Attempts"));
    window.open(Route::Settings);
    window.click("Speed");
    click_twice_at_once(&mut window, "Starting level");
    assert_eq!(window.value_of("Starting level"), "3");
}

#[test]
fn typing_a_figure_takes_the_keys_back_from_the_trial_board() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.open(Route::Settings);
    window.click("Speed");
    window.click("Try it");
    let figure = window.control("Repeat interval (ARR)").unwrap().rect().right_center() - vec2(20.0, 0.0);
    window.click_at(figure);
    assert!(window.shows("Try it") && !window.inbox.lock().keys_captured);
}

#[test]
fn asking_for_less_than_the_first_level_gives_the_first() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.open(Route::Settings);
    window.click("Speed");
    window.adjust("Starting level", "ArrowLeft ArrowRight");
    assert_eq!(window.value_of("Starting level"), "2");
}

#[test]
fn a_starting_level_set_during_a_game_applies_to_its_restart() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.tap("Enter Enter Escape");
    window.click("Settings");
    window.click("Speed");
    window.adjust("Starting level", "ArrowRight ArrowRight Enter");
    assert!(window.shows("Stop with Esc"));
    window.tap("Escape Escape KeyR");
    window.wait(PAST_COUNTDOWN);
    window.tap("Space");
    let (_, replay) = window.end();
    assert_eq!(replay.setup.level.0, 3);
}

#[test]
fn the_pause_menu_asks_before_it_throws_away_a_game_that_is_under_way() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.place_ten_pieces();
    window.pads(&[PadInput::Start, PadInput::DpadDown, PadInput::South, PadInput::South]);
    assert!(window.shows("Resume") && window.records().is_empty());
    window.click("Restart");
    window.click("Restart now");
    assert!(!window.shows("Resume") && window.records().len() == 1);
}

#[test]
fn the_restart_key_acts_at_once_in_a_short_run_and_elsewhere_needs_a_second_press() {
    for (mode, presses) in [(Mode::Sprint40, 1), (Mode::Ultra, 1), (Mode::Marathon, 2), (Mode::Practice, 2)] {
        let (_folder, store) = home();
        let mut window = Window::playing(&store, seeded(mode));
        window.place_ten_pieces();
        for _ in 0..presses {
            assert!(window.records().is_empty());
            window.tap("KeyR");
        }
        assert_eq!(window.records().len(), 1);
    }
}

#[test]
fn start_resumes_a_paused_game_or_chooses_what_the_focus_was_moved_to() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.pads(&[PadInput::DpadUp, PadInput::Start, PadInput::Start]);
    assert!(!window.shows("Resume"));
    window.pads(&[PadInput::Start, PadInput::DpadDown, PadInput::DpadDown, PadInput::Start]);
    assert!(window.shows("Saved as you change them"));
    window.pads(&[PadInput::East, PadInput::Start]);
    assert!(window.control("Pause").is_some() && !window.shows("Resume"));
    window.pads(&[PadInput::Start, PadInput::DpadUp, PadInput::Start]);
    assert_eq!(window.focus(), "Continue");
}

#[test]
fn the_settings_of_a_paused_game_open_at_the_keys_that_it_uses() {
    let (_folder, store) = home();
    change_settings(&store, |settings| {
        settings.keys_for.set("nes", KeyPreset::Wasd.keys());
        settings.versus.opponent = Opponent::Friend;
    });
    let nes = Request::new(shipped_named("nes").unwrap(), Mode::Marathon);
    for (request, row, value) in
        [(nes, "Rules", "NES only (has its own)"), (seeded(Mode::Versus), "For", "Two players, left")]
    {
        let mut window = Window::at_home(&store);
        window.open(Route::game(GameStart::New(request)));
        window.tap("Escape");
        window.click("Settings");
        assert_eq!(window.value_of(row), value);
    }
}

#[test]
fn a_pad_spells_a_name_and_can_choose_with_its_right_button() {
    use PadInput::{DpadDown, DpadLeft, DpadRight, DpadUp, East, South, Start};
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.input.menu_buttons = crate::store::MenuButtons::EastChooses);
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.pads(&[DpadUp; 16]);
    window.wait(PAST_ENDING + 600);
    window.pads(&[DpadUp, East]);
    // B, then an M that is erased, and then O.
    window.pads(&[DpadRight, East, DpadLeft, DpadLeft, East, South, DpadRight, DpadRight, DpadDown, East]);
    window.pads(&[DpadDown, DpadDown]);
    assert_eq!(window.focus(), "OK");
    window.pads(&[DpadUp, Start]);
    assert_eq!(window.records()[0].name, "Bo");
    assert_eq!(window.settings().name.as_str(), "Bo");
    window.click("Watch");
    assert!(window.shows("Bo"));
}

#[test]
fn a_pad_tries_a_slider_without_leaving_it() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.open(Route::Settings);
    window.click("Speed");
    window.control("Repeat interval (ARR)").unwrap().focus();
    window.settle();
    window.pads(&[PadInput::South, PadInput::DpadRight]);
    assert!(window.shows("Stop with Start"));
    window.pads(&[PadInput::Start, PadInput::DpadRight]);
    assert_eq!(window.value_of("Repeat interval (ARR)"), "34 ms");
}

#[test]
fn the_results_of_a_game_that_was_just_deleted_are_not_returned_to() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space");
    window.end();
    window.click("High scores");
    window.click("Delete");
    window.click("Delete it");
    window.tap("Escape");
    assert!(window.shows("Quit"));
}

#[test]
fn someone_who_only_plays_in_slow_motion_still_sees_their_progress() {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.play.speed = Within::new(50));
    let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Marathon));
    window.tap("Space");
    let (record, _) = window.end();
    window.open(Route::Progress);
    assert!(window.shows(&format!("Best: {}", record.score)));
}

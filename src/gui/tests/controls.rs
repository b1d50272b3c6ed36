//! Setting keys and speed.

use super::*;
use crate::engine::Button;
use crate::gui::play::GameStart;
use crate::round::Action;
use crate::rules::{SoftDrop, shipped_named};
use crate::store::{Bindings, Chord, Control, KeyPreset, Shortcut, Tool};

const DAS: &str = "Repeat delay (DAS)";

fn in_settings(store: &Store, tab: &str) -> Window {
    let mut window = Window::at_home(store);
    window.click("Settings");
    window.click(tab);
    window
}

fn names(keys: &Bindings<Key>, button: Button) -> Vec<&'static str> {
    keys.of(Control::Play(button)).iter().map(|key| key.name()).collect()
}

fn keys_for(window: &mut Window, button: Button) -> Vec<&'static str> {
    names(&window.settings().keys, button)
}

impl Window {
    fn type_into(&mut self, row: &str, text: &str) {
        self.control(row).unwrap().focus();
        self.settle();
        self.type_text(text);
        self.tap("Enter");
    }
}

#[test]
fn a_key_is_changed_added_and_removed() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Controls");
    window.adjust("Move left", "Enter KeyJ ArrowRight Enter KeyQ");
    assert_eq!(keys_for(&mut window, Button::Left), ["KeyJ", "KeyQ"]);
    window.tap("Enter Escape Delete");
    assert_eq!(keys_for(&mut window, Button::Left), ["KeyJ"]);
    window.tap("ArrowDown Enter KeyL");
    assert_eq!(keys_for(&mut window, Button::Right), ["KeyL"]);
}

#[test]
fn a_key_that_is_in_use_is_swapped_moved_or_left_as_the_player_answers() {
    for (answer, left, drop) in [
        ("Swap", "Space", vec!["ArrowLeft"]),
        ("Move it here", "Space", vec![]),
        ("Cancel", "ArrowLeft", vec!["Space"]),
    ] {
        let (_folder, store) = home();
        let mut window = in_settings(&store, "Controls");
        window.adjust("Move left", "Enter Space");
        assert!(window.shows("Space is set for Hard drop"));
        window.click(answer);
        assert_eq!(keys_for(&mut window, Button::Left), [left]);
        assert_eq!(keys_for(&mut window, Button::Drop), drop);
        assert_eq!(window.focus(), "Move left");
    }
}

#[test]
fn the_pad_rebinds_itself_and_swaps_too() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.pad(PadInput::DpadUp);
    window.open(Route::Settings);
    assert_eq!(window.value_of("For"), "Gamepad");
    window.control("Turn right").unwrap().focus();
    window.settle();
    for input in [PadInput::South, PadInput::North, PadInput::South] {
        window.pad(input);
    }
    let pad = window.settings().pad;
    assert_eq!(pad.of(Control::Play(Button::Clockwise))[0], PadInput::North);
    assert_eq!(pad.of(Control::Play(Button::Flip))[0], PadInput::East);

    window.pad(PadInput::Select);
    assert_eq!(window.settings().pad, pad);
    window.pad(PadInput::DpadRight);
    window.pad(PadInput::South);
    assert!(window.value_of("Turn right").starts_with("Not set"));
}

#[test]
fn an_action_left_with_no_key_is_asked_about_once() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Controls");
    window.adjust("Hard drop", "Delete");
    window.click("Look");
    window.tap("Escape");
    assert!(window.shows("Nothing is set for Hard drop"));
    window.tap("Enter");
    window.settle();
    assert_eq!(window.focus(), "Hard drop");
    window.tap("Escape");
    window.click("Leave anyway");
    window.click("Settings");
    window.tap("Escape");
    assert!(window.shows("Quit"));
}

#[test]
fn two_players_cannot_share_a_key_and_are_warned_of_two_shifts() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Controls");
    window.adjust("For", "ArrowLeft");
    window.adjust("Hold", "Enter KeyW");
    assert!(window.shows("W is set for Turn right (Two players, left)"));
    window.tap("Escape Enter ShiftRight");
    assert!(window.shows("Both players have a Shift key"));
}

#[test]
fn reset_asks_first_and_touches_only_the_set_in_view() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Controls");
    window.adjust("Move left", "Enter KeyJ");
    window.app().profile.settings.left_keys = KeyPreset::Wasd.keys();
    window.adjust("Reset to the defaults", "Enter Enter");
    assert_eq!(keys_for(&mut window, Button::Left), ["KeyJ"]);
    window.tap("Enter ArrowRight Enter");
    assert_eq!(window.settings().keys, Settings::default().keys);
    assert_eq!(window.settings().left_keys, KeyPreset::Wasd.keys());
}

#[test]
fn the_players_own_keys_survive_browsing_the_presets_a_restart_and_a_second_set() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Controls");
    window.adjust("Move left", "Enter KeyJ");
    window.adjust("Preset", "ArrowRight");
    assert_eq!(window.settings().keys, KeyPreset::Default.keys());

    let mut window = in_settings(&store, "Controls");
    window.adjust("Move left", "Enter KeyQ");
    window.adjust("Preset", "ArrowRight");
    assert_eq!(keys_for(&mut window, Button::Left), ["KeyJ"]);
    window.tap("ArrowLeft");
    assert_eq!(window.value_of("Preset"), "Your own");
    assert_eq!(keys_for(&mut window, Button::Left), ["KeyQ"]);
}

#[test]
fn a_rule_set_can_have_its_original_keys_and_give_them_up_again() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Controls");
    while !window.value_of("Rules").starts_with("Pastel") {
        window.adjust("Rules", "ArrowRight");
    }
    window.adjust("Preset", "ArrowLeft");
    assert_eq!(window.settings().keys, KeyPreset::Default.keys());

    let pastel = Request::new(shipped_named("pastel").unwrap(), Mode::Marathon);
    window.open(Route::game(GameStart::New(pastel)));
    window.wait(PAST_COUNTDOWN);
    window.tap("KeyC");
    let (_, replay) = window.end();
    assert_eq!(replay.log.inputs[0].action, Action::Press(Button::Drop));

    let mut window = in_settings(&store, "Controls");
    while !window.value_of("Rules").starts_with("Pastel only (has its own)") {
        window.adjust("Rules", "ArrowRight");
    }
    window.adjust("Preset", "ArrowRight");
    assert_eq!(window.settings().keys_for.get("pastel"), None);
}

#[test]
fn full_screen_and_a_practice_tool_are_rebound() {
    let command = if cfg!(target_os = "macos") { "SuperLeft" } else { "ControlLeft" };
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Controls");
    window.adjust("For", "ArrowRight ArrowRight");
    window.adjust("Full screen", "Enter ArrowUp");
    assert!(window.shows("The menus need that key"));
    window.tap("F5");
    assert!(!window.settings().window.full_screen);
    window.adjust("Type a queue", "Enter");
    window.key(command, true);
    window.tap("KeyX");
    window.key(command, false);
    let chord = Chord { command: true, ..Chord::bare(Key::KeyX) };
    assert_eq!(window.settings().shortcuts.of(Shortcut::Tool(Tool::TypeQueue)), [chord]);

    window.open(Route::game(GameStart::New(seeded(Mode::Practice))));
    window.tap("F11 KeyT");
    assert!(!window.settings().window.full_screen && !window.shows("Such as TIOLJSZ"));
    window.tap("F5");
    window.key(command, true);
    window.tap("KeyX");
    assert!(window.app().profile.settings.window.full_screen && window.shows("Such as TIOLJSZ"));
}

#[test]
fn a_play_key_that_a_shortcut_has_is_taken_only_on_asking() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Controls");
    window.adjust("Hold", "Enter KeyH");
    assert!(window.shows("H is set for Hint"));
    window.click("Move it here");
    assert_eq!(window.settings().shortcuts.of(Shortcut::Tool(Tool::Hint)), []);
}

#[test]
fn speed_is_set_by_preset_and_slider_and_the_trial_board_takes_the_keys() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Speed");
    window.adjust("Game speed", "ArrowLeft");
    assert_eq!(window.settings().play.speed.get(), 95);
    window.adjust("Preset", "ArrowRight ArrowRight ArrowDown ArrowLeft");
    let handling = window.settings().handling;
    assert_eq!(handling.das.get(), 85);
    assert_eq!(handling.arr.get(), 0);
    window.click("Try it");
    window.tap("ArrowLeft Space Escape");
    assert!(window.sounds.try_iter().any(|sound| sound.cue == Cue::Drop));
    assert!(window.shows("Try it"));
    assert_eq!(window.settings().handling, handling);

    window.adjust("Preset", "ArrowRight ArrowRight");
    assert_eq!(window.settings().handling.sdf, SoftDrop::times(20));
    window.tap("ArrowLeft ArrowLeft");
    assert_eq!(window.settings().handling, handling);
}

#[test]
fn a_time_is_typed_in_milliseconds_or_in_frames() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Speed");
    window.type_into(DAS, "83");
    assert_eq!(window.value_of(DAS), "83 ms");
    window.type_into(DAS, "7f");
    assert_eq!(window.settings().handling.das.get(), 117);

    window.adjust("Soft drop speed (SDF)", "Enter");
    window.type_text("inf");
    window.tap("Enter");
    assert_eq!(window.settings().handling.sdf, SoftDrop::Instant);

    window.adjust("Show times in", "ArrowRight");
    window.adjust(DAS, "ArrowLeft ArrowLeft ArrowRight");
    assert_eq!(window.value_of(DAS), "6.5 f");
    window.type_into(DAS, "6");
    assert_eq!(window.settings().handling.das.get(), 100);
}

#[test]
fn a_typed_value_that_makes_no_sense_changes_nothing_and_escape_only_ends_the_typing() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Speed");
    for typed in ["9999", "1 fortnight"] {
        window.type_into(DAS, typed);
        assert!(window.shows("from 0 ms to 5,000 ms"));
        window.tap("Escape");
        assert_eq!(window.focus(), DAS);
        assert_eq!(window.value_of(DAS), "167 ms");
    }
    // Moving on is as good as Enter.
    window.type_text("90");
    window.tap("ArrowDown");
    assert_eq!(window.value_of(DAS), "90 ms");
}

#[test]
fn a_friend_has_handling_of_their_own_and_held_turns_can_be_chosen() {
    let (_folder, store) = home();
    let mut window = in_settings(&store, "Speed");
    window.adjust("Movement for", "ArrowRight");
    window.adjust("Turn ahead (IRS)", "ArrowRight");
    window.type_into(DAS, "250");
    let Settings { handling, right_handling, .. } = window.settings();
    assert!(right_handling.das.get() == 250 && right_handling.irs_held);
    assert!(handling.das.get() == 167 && !handling.irs_held);
}

//! Setting keys and speed.

use super::*;
use crate::engine::Button;
use crate::store::Control;

fn keys_for_left(window: &mut Window) -> Vec<String> {
    let settings = window.settings();
    settings.keys.of(Control::Play(Button::Left)).iter().map(|key| key.name().to_owned()).collect()
}

#[test]
fn a_key_is_rebound_by_pressing_it_and_a_conflict_is_shown() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.click("Settings");
    window.tap("ArrowDown");
    while window.focus() != "Move left" {
        window.tap("ArrowDown");
    }
    window.tap("Enter KeyJ ArrowRight Enter Space");
    assert_eq!(keys_for_left(&mut window), ["KeyJ", "Space"]);
    assert!(window.harness.get_by_label("Move left").value().unwrap().contains("Space is also set for Hard drop"));
    window.tap("Enter Escape Delete");
    assert_eq!(keys_for_left(&mut window), ["KeyJ"]);
    window.click("Reset to the defaults");
    assert_eq!(window.settings(), Settings::default());
}

#[test]
fn speed_is_set_by_preset_and_slider_and_the_trial_board_takes_the_keys() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.click("Settings");
    window.click("Speed");
    window.adjust("Preset", "ArrowRight ArrowRight ArrowDown ArrowLeft");
    let handling = window.settings().handling;
    assert_eq!(handling.das.get(), 85);
    assert_eq!(handling.arr.get(), 0);
    window.click("Try it");
    window.tap("ArrowLeft Space Escape");
    assert!(window.sounds.try_iter().any(|sound| sound.cue == Cue::Drop));
    assert!(window.shows("Try it"));
    assert_eq!(window.settings().handling, handling);
}

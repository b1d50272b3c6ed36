//! The menus, worked by keys, pointer and pad.

use super::*;
use crate::gui::words::use_pseudo_language;
use crate::rules::Level;
use eframe::egui::accesskit::Action;
use eframe::egui::{Id, Role};
use std::collections::BTreeSet;

/// The rows of the list of opponents.
const LONGEST_LIST: usize = 10;

fn focused_id(window: &Window) -> Option<Id> {
    window.harness.ctx.memory(|memory| memory.focused())
}

#[test]
fn the_choice_of_game_is_remembered() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.tap("Enter ArrowDown");
    for row in ["Rules", "Rules", "Starting level", "Length"] {
        window.adjust(row, "ArrowRight");
    }
    window.settle();

    let mut window = Window::at_home(&store);
    window.tap("Enter Enter");
    window.wait(PAST_COUNTDOWN);
    window.key("ArrowDown", true);
    window.wait(1500);
    let (_, Replay { setup, .. }) = window.end();
    assert_eq!(setup.rules.name, "nes");
    assert_eq!(setup.mode, Mode::Sprint100);
    assert_eq!(setup.level, Level(1));
}

#[test]
fn own_rules_are_made_saved_and_chosen() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.tap("Enter");
    window.click("Make your own rules");
    window.tap("ArrowDown ArrowDown ArrowLeft ArrowLeft");
    window.click("Hold");
    window.click("Save");
    let rules = store.find_rules(&window.settings().play.rules).unwrap();
    assert_eq!(rules.name, "My modern");
    assert_eq!(rules.board.columns(), 8);
    assert!(!rules.queue.hold);
}

#[test]
fn what_is_wrong_with_a_file_is_told_in_the_window() {
    let (folder, store) = home();
    std::fs::write(folder.path().join("settings.toml"), "[handling]\ndas = \"fast\"").unwrap();
    std::fs::write(store.scores_path(), "{\"version\":1,").unwrap();
    let window = Window::at_home(&store);
    assert!(window.shows("handling.das") && window.shows("Line 1 is cut short"));
}

#[test]
fn a_change_of_language_leaves_the_focus_where_it_was() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.tap("ArrowDown ArrowDown");
    let focus = focused_id(&window);
    use_pseudo_language();
    window.settle();
    assert!(!window.shows("Practice"));
    assert_eq!(focused_id(&window), focus);
}

/// Tries to lead the focus away from a control in one direction, and says whether that was safe to try.
fn try_to_leave(window: &mut Window, from: Id, direction: PadInput) -> bool {
    window.harness.ctx.memory_mut(|memory| memory.request_focus(from));
    window.settle();
    // On other controls, left and right would change a setting or a tab, and with it what there is to reach.
    let role = window.harness.query_all_by(|node| node.is_focused()).last().unwrap().accesskit_node().role();
    let is_sideways = matches!(direction, PadInput::DpadRight | PadInput::DpadLeft);
    if is_sideways && !matches!(role, Role::Button | Role::List) {
        return false;
    }
    // A list only lets go at its end.
    for _ in 0..LONGEST_LIST {
        if focused_id(window).unwrap() == from {
            window.pad(direction);
        }
    }
    true
}

/// Tries the D-pad from every control that it leads to, and returns the labels of those that it never does.
fn out_of_the_pads_reach(window: &mut Window) -> BTreeSet<String> {
    let focusable = window.harness.query_all_by(|node| node.data().supports_action(Action::Focus));
    let mut unreached: BTreeSet<String> =
        focusable.map(|node| node.accesskit_node().label().unwrap_or_default()).collect();
    assert!(unreached.len() > 1 && !unreached.contains(""), "{unreached:?}");

    unreached.remove(&window.focus());
    let mut to_try = vec![focused_id(window).unwrap()];
    while let Some(from) = to_try.pop() {
        for direction in [PadInput::DpadDown, PadInput::DpadUp, PadInput::DpadRight, PadInput::DpadLeft] {
            if try_to_leave(window, from, direction) && unreached.remove(&window.focus()) {
                to_try.push(focused_id(window).unwrap());
            }
        }
    }
    unreached
}

#[test]
fn every_control_of_every_menu_can_be_reached_from_the_pad_and_has_a_label() {
    let screens: [&[&str]; 13] = [
        &[],
        &["Play"],
        &["Play", "Make your own rules"],
        &["Versus"],
        &["Practice"],
        &["High scores"],
        &["High scores", "Watch"],
        &["Progress"],
        &["Settings"],
        &["Settings", "Speed"],
        &["Settings", "Look"],
        &["Settings", "Access"],
        &["Settings", "General"],
    ];
    for path in screens {
        let (_folder, store) = home_with_games();
        let mut window = Window::at_home(&store);
        for label in path {
            window.click(label);
        }
        assert_eq!(out_of_the_pads_reach(&mut window), BTreeSet::new(), "{path:?}");
        for _ in path {
            window.pad(PadInput::East);
        }
        assert!(window.shows("Quit"));
        // The focus is back on the button that was left by.
        if !path.is_empty() {
            window.pad(PadInput::South);
            assert!(!window.shows("Quit"), "{path:?}");
        }
    }
}

#[test]
fn enter_in_a_field_goes_on_to_the_next_control() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.open(Route::RulesEditor(default_rules()));
    window.tap("ArrowDown Enter");
    assert_eq!(window.focus(), "Width");
}

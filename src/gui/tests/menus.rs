use super::*;
use crate::engine::Button;
use crate::store::Control;
use crate::store::tests::{game, home};
use std::collections::BTreeSet;

fn home_with_games() -> (tempfile::TempDir, Store) {
    let (folder, home) = home();
    [20, 30, 10].map(game).iter().for_each(|(record, replay)| home.finish(record, replay).unwrap());
    (folder, home)
}

#[test]
fn a_key_is_rebound_by_pressing_it_and_a_conflict_is_shown() {
    let (_folder, home) = home();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.click("Settings");
    window.tap("ArrowDown");
    while window.focus() != "Move left" {
        window.tap("ArrowDown");
    }
    window.tap("Enter KeyJ ArrowRight Enter Space");
    let left = |window: &mut Window| {
        window.settings().keys.of(Control::Play(Button::Left)).iter().map(|key| key.name()).collect::<Vec<_>>()
    };
    assert_eq!(left(&mut window), ["KeyJ", "Space"]);
    assert!(window.harness.get_by_label("Move left").value().unwrap().contains("Space is also set for Hard drop"));
    window.tap("Enter Escape Delete");
    assert_eq!(left(&mut window), ["KeyJ"]);
    window.click("Reset to the defaults");
    assert_eq!(window.settings(), Settings::default());
}

#[test]
fn speed_is_set_by_preset_and_slider_and_the_trial_board_takes_the_keys() {
    let (_folder, home) = home();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.click("Settings");
    window.click("Speed");
    window.adjust("Preset", "ArrowRight ArrowRight ArrowDown ArrowLeft");
    let handling = window.settings().handling;
    assert_eq!((handling.das.get(), handling.arr.get()), (85, 0));
    window.click("Try it");
    window.tap("ArrowLeft Space Escape");
    assert!(window.sounds.try_iter().any(|(cue, _)| cue == Cue::Drop));
    assert!(window.shows("Try it") && window.settings().handling == handling);
}

#[test]
fn the_choice_of_game_is_remembered() {
    let (_folder, home) = home();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.tap("Enter ArrowDown");
    ["Rules", "Rules", "Starting level", "Length"].into_iter().for_each(|row| window.adjust(row, "ArrowRight"));
    window.settings();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.tap("Enter Enter");
    window.wait(1600);
    window.key("ArrowDown", true);
    window.wait(1500);
    let setup = window.end().1.setup;
    assert_eq!((setup.rules.name.as_str(), setup.mode, setup.level.0), ("nes", Mode::Sprint(100), 1));
}

#[test]
fn scores_are_sorted_renamed_and_deleted_only_when_confirmed() {
    let (_folder, home) = home_with_games();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.click("High scores");
    assert!(window.shows("1, Player 30") && window.shows("3, Player 10"));
    window.tap("ArrowUp ArrowRight");
    window.click("Rename");
    window.enter(egui::Event::Text("!".into()));
    window.tap("Enter");
    assert_eq!(window.records()[2].name, "Player 10!");
    window.tap("Delete Enter");
    assert_eq!(window.records().len(), 3);
    window.tap("Delete ArrowRight Enter");
    assert_eq!(window.records().iter().map(|record| record.score).collect::<Vec<_>>(), [20, 30]);
}

#[test]
fn progress_gives_the_best_the_average_and_the_totals() {
    let (_folder, home) = home_with_games();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.click("Progress");
    assert!(["Best: 30", "Average: 20", "Latest: 10", "Pieces: 9"].iter().all(|figure| window.shows(figure)));
}

#[test]
fn own_rules_are_made_saved_and_chosen() {
    let (_folder, home) = home();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.tap("Enter");
    window.click("Make your own rules");
    window.tap("ArrowDown ArrowDown ArrowLeft ArrowLeft");
    window.click("Hold");
    window.click("Save");
    let rules = home.find_rules(&window.settings().play.rules).unwrap();
    assert_eq!((rules.name.as_str(), rules.board.columns(), rules.queue.hold), ("My modern", 8, false));
}

#[test]
fn what_is_wrong_with_a_file_is_told_in_the_window() {
    let (folder, home) = home();
    std::fs::write(folder.path().join("settings.toml"), "[handling]\ndas = \"fast\"").unwrap();
    std::fs::write(home.scores_path(), "{\"version\":1,").unwrap();
    let window = Window::open(&home, FirstScreen::Menu);
    assert!(window.shows("handling.das") && window.shows("line 1 is cut short"));
}

#[test]
fn when_nothing_can_be_saved_play_goes_on_and_the_player_is_told() {
    let (folder, home) = home();
    std::fs::write(folder.path().join("suspended"), "").unwrap();
    let mut window = Window::playing(&home, seeded(Mode::Marathon));
    window.tap("Space");
    window.wait(1200);
    window.tap("Space");
    assert!(window.shows("suspended"));
    assert_eq!(window.end().0.pieces, 2);
}

/// Wanders with the D-pad alone until it has had the focus on every control of each screen.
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
        let ((_folder, home), mut random) =
            (home_with_games(), crate::rules::Random::new(1, crate::rules::Stream::Unrecorded));
        let mut window = Window::open(&home, FirstScreen::Menu);
        path.iter().for_each(|label| window.click(label));
        let focusable = window.harness.query_all_by(|node| node.data().supports_action(egui::accesskit::Action::Focus));
        let mut unvisited: BTreeSet<String> =
            focusable.map(|node| node.accesskit_node().label().unwrap_or_default()).collect();
        assert!(unvisited.len() > 1 && !unvisited.contains(""), "{path:?}: {unvisited:?}");
        for _ in 0..400 {
            unvisited.remove(&window.focus());
            // Left and right would change a setting or a tab, and with it what there is to reach.
            let moves_sideways = matches!(
                window.harness.query_all_by(|node| node.is_focused()).last().unwrap().accesskit_node().role(),
                egui::Role::Button | egui::Role::List
            );
            let ways =
                [PadInput::DpadDown, PadInput::DpadDown, PadInput::DpadUp, PadInput::DpadRight, PadInput::DpadLeft];
            if unvisited.is_empty() {
                break;
            }
            window.pad(random.pick(&ways[..if moves_sideways { 5 } else { 3 }]));
        }
        assert!(unvisited.is_empty(), "{path:?}: {unvisited:?}");
        path.iter().for_each(|_| window.pad(PadInput::East));
        assert!(window.shows("Quit"));
        if !path.is_empty() {
            window.pad(PadInput::South);
            assert!(!window.shows("Quit"), "{path:?}");
        }
    }
}

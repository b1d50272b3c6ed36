//! The results, the high scores and progress.

use super::*;
use crate::gui::words::ending_cause;

#[test]
fn two_presses_start_a_game_that_is_recorded_before_any_name_is_typed() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.tap("Enter Enter");
    window.wait(PAST_COUNTDOWN);
    window.top_out("Space");
    let record = window.records().pop().unwrap();
    assert!(record.ranked && record.score > 0 && !window.shows("Play again"));
    window.wait(PAST_ENDING);
    assert!(window.shows("A new best") && window.shows(&ending_cause(record.ending, record.seat)));
    window.tap("ArrowUp");
    window.type_text(" Зоя");
    window.tap("Enter");
    assert_eq!(window.records()[0].name, "Player Зоя");
    assert_eq!(window.settings().name.as_str(), "Player Зоя");
}

#[test]
fn keys_still_being_pressed_do_not_dismiss_the_results() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.top_out("Space");
    for _ in 0..10 {
        window.wait(200);
        window.tap("Space");
    }
    window.wait(500);
    assert!(window.shows("Not ranked: chosen seed"));
}

#[test]
fn scores_are_sorted_renamed_and_deleted_only_when_confirmed() {
    let (_folder, store) = home_with_games();
    let mut window = Window::at_home(&store);
    window.click("High scores");
    assert!(window.shows("1, Player 30") && window.shows("3, Player 10"));
    window.tap("ArrowUp ArrowRight");
    window.click("Rename");
    window.type_text("!");
    window.tap("Enter");
    assert_eq!(window.records()[2].name, "Player 10!");
    window.tap("Delete Enter");
    assert_eq!(window.records().len(), 3);
    window.tap("Delete ArrowRight Enter");
    assert_eq!(window.records().iter().map(|record| record.score).collect::<Vec<_>>(), [20, 30]);
}

#[test]
fn progress_gives_the_best_the_average_and_the_totals() {
    let (_folder, store) = home_with_games();
    let mut window = Window::at_home(&store);
    window.click("Progress");
    for figure in ["Best: 30", "Average: 20", "Latest: 10", "Pieces: 9"] {
        assert!(window.shows(figure), "{figure}");
    }
}

#[test]
fn a_dialog_lies_over_its_screen_and_gives_the_focus_back() {
    let (_folder, store) = home_with_games();
    let mut window = Window::at_home(&store);
    window.click("High scores");
    window.adjust("Delete", "Enter");
    assert!(window.shows("1, Player 30"));
    assert_eq!(window.focus(), "Keep it");
    window.tap("Escape");
    assert_eq!(window.focus(), "Delete");
}

use super::*;
use crate::engine::Button;
use crate::gui::words::{ending_cause, mode_length, mode_name};
use crate::matrix::Piece;
use crate::reading::Within;
use crate::round::{Action, Menu, Start};
use crate::rules::Level;
use crate::store::NotRanked;
use crate::store::tests::home;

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

fn choose_from_its_menu(window: &mut Window, mode: Mode) {
    let menu = mode.definition().menu;
    if menu == Menu::Versus {
        return window.open(Route::Versus);
    }
    window.open(Route::Modes(menu));
    for _ in Mode::ALL {
        if !window.harness.get_by_role(egui::Role::List).value().unwrap().starts_with(&mode_name(mode)) {
            window.tap("ArrowDown");
        }
    }
    let wanted = mode_length(mode, &default_rules());
    for _ in Mode::ALL {
        if window.harness.query_by_label("Length").is_some_and(|row| row.value().unwrap() != wanted) {
            window.adjust("Length", "ArrowRight");
        }
    }
}

#[test]
fn every_mode_is_offered_by_its_menu_and_its_replay_verifies() {
    for &mode in Mode::ALL {
        let (_folder, store) = home();
        let mut window = Window::at_home(&store);
        choose_from_its_menu(&mut window, mode);
        window.click("Start");
        window.wait(PAST_COUNTDOWN);
        window.tap("Space");
        let (record, replay) = window.end();
        assert_eq!(record.mode, mode);
        assert_eq!(replay.verify().map(|summary| summary.pieces), Ok(1), "{mode:?}");
    }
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
fn a_game_that_lost_the_focus_waits_in_the_pause_menu_and_takes_no_keys() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space");
    window.signal(Signal::Pad { pad: 0, input: PadInput::DpadLeft, down: true, diagonal: false });
    window.signal(Signal::Focus(false));
    window.signal(Signal::Focus(true));
    window.tap("KeyX");
    window.wait(5000);
    window.click("Resume");
    window.wait(PAST_COUNTDOWN);
    let (record, replay) = window.end();
    let actions: Vec<Action> = replay.log.inputs.into_iter().skip(2).map(|input| input.action).collect();
    assert_eq!(actions, [Action::Press(Button::Left), Action::Release(Button::Left), Action::Quit]);
    assert_eq!(record.time_ms.0, 200);
}

#[test]
fn a_closed_game_is_continued_marked_and_recorded_once() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space Space");
    window.app().close();
    let mut window = Window::at_home(&store);
    window.click("Continue");
    window.wait(PAST_COUNTDOWN);
    window.tap("Space");
    let (record, replay) = window.end();
    assert!(record.resumed && record.pieces == 3 && replay.verify().is_ok());
    window.tap("Escape");
    assert!(window.shows("Versus") && !window.shows("Continue") && window.records().len() == 1);
}

#[test]
fn slow_motion_slows_the_clock_and_is_not_ranked() {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.play.speed = Within::new(50));
    let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Marathon));
    window.tap("Space");
    window.wait(900);
    let (record, _) = window.end();
    assert_eq!(record.time_ms.0, 500);
    assert_eq!(record.why_unranked(), Some(NotRanked::SlowMotion));
}

/// Turns a T, lets it fall, and turns it again. Returns whether the spin was heard, and whether it was scored.
fn try_a_spin(first_turn: &str, level: Level, muted: bool) -> (bool, bool) {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.sound.muted = muted);
    let rows = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"].map(String::from).into();
    let start = Some(Start { rows, ..Start::default() }.with_queue(&[Piece::T]));
    let mut window = Window::playing(&store, Request { start, level, ..seeded(Mode::Marathon) });
    window.tap(&format!("{first_turn} ArrowDown"));
    window.wait(600);
    window.tap("KeyX Space");
    let is_heard = window.sounds.try_iter().any(|sound| sound.cue == Cue::Spin);
    let (record, _) = window.end();
    (is_heard, record.spins == 1)
}

#[test]
fn the_spin_sound_follows_the_score_and_mute_silences_it() {
    assert_eq!(try_a_spin("KeyX", Level(12), false), (true, true));
    assert_eq!(try_a_spin("KeyZ", Level(1), false), (false, false));
    assert_eq!(try_a_spin("KeyX", Level(12), true), (false, true));
}

#[test]
fn a_disk_job_that_panics_is_told_of_and_later_games_are_still_saved() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.app().services.disk.run(|_| panic!("a fault of ours"));
    window.tap("Space");
    assert!(window.shows("a fault of ours"));
    let (record, _) = window.end();
    assert_eq!(record.pieces, 1);
}

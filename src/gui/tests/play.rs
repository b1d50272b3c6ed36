use super::*;
use crate::engine::Button;
use crate::gui::words::{mode_length, mode_name};
use crate::matrix::Piece;
use crate::round::{Action, Menu, Start};
use crate::rules::Level;
use crate::store::NotRanked;

fn choose_from_its_menu(window: &mut Window, mode: Mode) {
    let menu = mode.definition().menu;
    if menu == Menu::Versus {
        return window.open(Route::Versus);
    }
    window.open(Route::Modes(menu));
    for _ in Mode::ALL {
        if !window.harness.get_by_role(egui::Role::ListBox).value().unwrap().starts_with(&mode_name(mode)) {
            window.tap("ArrowDown");
        }
    }
    let wanted = mode_length(mode, &default_rules());
    if window.control("Length").is_some() {
        window.click(&wanted);
    }
}

#[test]
fn every_mode_is_offered_by_its_menu_and_its_replay_verifies() {
    for &mode in Mode::ALL {
        let (_folder, store) = home();
        if mode == Mode::ScoreMatch {
            change_settings(&store, |settings| settings.choose_rules("nes".into()));
        }
        let mut window = Window::at_home(&store);
        choose_from_its_menu(&mut window, mode);
        window.click("Start");
        window.wait(PAST_COUNTDOWN);
        if mode == Mode::ScoreMatch {
            window.key("ArrowDown", true);
            window.wait(1000);
        } else {
            window.tap("Space");
        }
        let (record, replay) = window.end();
        assert_eq!(record.mode, mode);
        assert_eq!(replay.verify().map(|summary| summary.pieces), Ok(1), "{mode:?}");
    }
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
fn slow_motion_slows_the_clock_and_is_not_ranked() {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.play.speed = Within::new(50));
    let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Marathon));
    window.tap("Space");
    window.wait(900);
    assert!(window.shows("50% speed · not ranked"));
    let (record, _) = window.end();
    assert_eq!(record.time_ms.0, 500);
    assert_eq!(record.why_unranked(), Some(NotRanked::SlowMotion));
}

#[test]
fn the_mouse_alone_pauses_and_leaves_a_game() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Marathon));
    assert!(!window.shows("ranked"));
    window.click("Pause");
    window.click("End game");
    assert!(window.shows("Quit"));
}

#[test]
fn a_run_that_went_on_after_a_pause_is_marked_and_one_that_was_only_ended_is_not() {
    for goes_on in [false, true] {
        let (_folder, store) = home();
        let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Marathon));
        window.tap("Space");
        if goes_on {
            window.pad(PadInput::Start);
            window.pad(PadInput::East);
            window.wait(PAST_COUNTDOWN);
            assert!(!window.shows("Resume"));
        }
        let (_, replay) = window.end();
        assert_eq!(replay.label.paused, goes_on);
    }
}

#[test]
fn tapping_escape_through_the_countdown_keeps_a_ranked_board_hidden() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Marathon));
    window.wait(4000);
    window.tap("Escape Escape");
    assert!(!window.shows("stays hidden"));
    window.tap("Escape Escape");
    assert!(window.shows("stays hidden"));
}

#[test]
fn saving_and_continuing_again_and_again_shows_a_ranked_board_only_once() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Marathon));
    window.tap("Space");
    window.wait(4000);
    for is_hidden in [false, true, true] {
        window.tap("Escape");
        window.click("Save and leave");
        window.click("Continue");
        assert!(window.control("Pause").is_some());
        assert_eq!(window.shows("stays hidden"), is_hidden);
    }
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

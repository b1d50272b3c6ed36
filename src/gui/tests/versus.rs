use super::*;
use crate::gui::widgets::FOOT_STRIP_HEIGHT;
use crate::round::{Ending, Seat};
use crate::store::Opponent;

/// The drop keys of the left and the right board, when two people play.
const LEFT_DROP: &str = "Space";
const RIGHT_DROP: &str = "Enter";

fn against_a_friend(store: &Store) -> Window {
    change_settings(store, |settings| settings.versus.opponent = Opponent::Friend);
    Window::playing(store, seeded(Mode::Versus))
}

/// What each recorded round says of its match.
fn verdicts(store: &Store) -> Vec<Option<bool>> {
    let (scores, _) = store.load_scores().unwrap();
    scores.records().iter().map(|record| record.versus.as_ref().unwrap().match_won).collect()
}

#[test]
fn two_people_play_a_match_to_its_end() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.click("Versus");
    window.tap("End ArrowUp Enter");
    for _ in 0..2 {
        window.wait(PAST_COUNTDOWN);
        window.top_out(RIGHT_DROP);
        window.wait(PAST_ENDING);
    }
    window.settle();
    assert!(window.shows("Player wins") && window.shows("Player v Friend: 2 – 0"));
    assert_eq!(verdicts(&store), [None, Some(true)]);
}

#[test]
fn a_friend_who_wins_is_named_with_both_players_and_every_round() {
    let (_folder, store) = home();
    let mut window = against_a_friend(&store);
    for loser in [LEFT_DROP, RIGHT_DROP, LEFT_DROP] {
        window.top_out(loser);
        window.wait(PAST_ENDING + PAST_COUNTDOWN);
    }
    let rounds = ["Winner: 1. Friend", "Winner: 2. Player", "Winner: 3. Friend"];
    for words in ["Friend wins", "Player v Friend: 1 – 2", "Left: Player", "Right: Friend"].iter().chain(&rounds) {
        assert!(window.shows(words), "{words}");
    }
    assert!(!window.shows("lost"));
}

#[test]
fn however_a_match_is_left_after_a_lost_round_it_is_recorded_as_lost() {
    let restart_by_pad: fn(&mut Window) = |window| {
        window.signal(Signal::Pad { pad: 0, input: PadInput::Select, down: true, diagonal: false });
        window.wait(800);
        window.settle();
    };
    let close: fn(&mut Window) = |window| window.app().close();
    // While the round's ending is on the screen, in the next countdown, and before the next round's first piece.
    for wait in [0, PAST_ENDING, PAST_ENDING + PAST_COUNTDOWN] {
        for leave in [restart_by_pad, close] {
            let (_folder, store) = home();
            let mut window = against_a_friend(&store);
            window.top_out(LEFT_DROP);
            window.wait(wait);
            assert_eq!(verdicts(&store), [None]);
            leave(&mut window);
            assert_eq!(verdicts(&store), [Some(false)], "after {wait} ms");
        }
    }
}

#[test]
fn closing_the_window_in_the_middle_of_a_round_loses_the_match() {
    let (_folder, store) = home();
    let mut window = against_a_friend(&store);
    window.tap(LEFT_DROP);
    window.app().close();
    assert_eq!(verdicts(&store), [Some(false)]);
}

#[test]
fn opening_the_settings_gives_nothing_up_and_nor_does_leaving_before_the_first_piece() {
    let (_folder, store) = home();
    let mut window = against_a_friend(&store);
    window.tap("Escape");
    window.click("Settings");
    window.tap("Escape");
    assert!(window.shows("Resume"));
    window.app().close();
    assert_eq!(verdicts(&store), []);
}

#[test]
fn the_bots_presses_are_recorded_like_anyones() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Versus));
    window.tap("Space");
    window.wait_for_bots(6000);
    let (record, replay) = window.end();
    assert_eq!(record.ending, Ending::WonBy(Seat::SECOND));
    assert!(window.shows("Player gave up."));
    assert!(replay.verify().is_ok() && replay.log.placements_of(Seat::SECOND).next().is_some());
}

#[test]
fn a_demo_of_versus_has_a_bot_in_the_first_seat_and_a_way_out() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, Request { autoplay: true, ..seeded(Mode::Versus) });
    window.wait_for_bots(1500);
    // Only the first seat is heard when nobody plays.
    assert!(window.sounds.try_iter().any(|sound| sound.cue == Cue::Drop));
    window.tap("Escape");
    window.click("End game");
    assert!(window.shows("Quit") && window.records().is_empty());
}

#[test]
fn a_program_that_cannot_start_forfeits_with_a_message() {
    let (folder, store) = home();
    change_settings(&store, |settings| {
        settings.versus.opponent = Opponent::Program;
        settings.versus.program = folder.path().join("missing").display().to_string();
    });
    Window::playing(&store, seeded(Mode::Versus)).until_it_shows("The opponent forfeits");
}

#[test]
fn the_first_releases_two_shift_keys_are_warned_of_before_a_match() {
    let (folder, store) = home();
    std::fs::write(folder.path().join("settings.toml"), "versus.opponent = 'friend'\nright_keys.hold = 'ShiftRight'")
        .unwrap();
    let mut window = Window::at_home(&store);
    window.open(Route::Versus);
    assert!(window.shows("Both players have a Shift key"));
}

#[test]
fn a_notice_in_play_covers_neither_board() {
    let (_folder, store) = home();
    let mut window = against_a_friend(&store);
    window.app().services.notices.warn("The kettle is on".into());
    window.settle();
    let top_of = |window: &Window, words| window.harness.query_all_by_label(words).next().unwrap().rect().top();
    assert!(top_of(&window, "The kettle is on") > USUAL_SIZE.y - FOOT_STRIP_HEIGHT);
    window.tap("Escape");
    assert!(top_of(&window, "The kettle is on") < USUAL_SIZE.y / 2.0);
}

#[test]
fn a_restart_that_would_be_recorded_as_a_loss_says_so_first() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Versus));
    window.tap("Space KeyR");
    assert!(window.shows("Press again to give up"));
    assert_eq!(verdicts(&store), []);
    window.tap("KeyR");
    assert_eq!(verdicts(&store), [Some(false)]);
}

#[test]
fn two_people_are_told_of_the_same_controls() {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.versus.opponent = Opponent::Friend);
    for width in [800.0, 1024.0, 1280.0] {
        let builder = Harness::builder().with_size(vec2(width, 720.0));
        let window = Window::built(builder, &store, FirstScreen::Game(seeded(Mode::Versus)));
        let times = |words| window.painted_text().iter().filter(|text| text.galley.text() == words).count();
        assert_eq!(times("Move"), 2);
        for words in ["Hard drop", "Soft drop", "Hold", "Turn left"] {
            assert_ne!(times(words), 1, "{words} at {width}");
        }
    }
}

use super::*;
use crate::bot::sparring::Output;
use crate::gui::widgets::FOOT_STRIP_HEIGHT;
use crate::round::{Ending, Seat};
use crate::rules::Level;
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
    for words in ["Friend wins", "Player v Friend: 1 – 2", "Whole match: Garbage received, Player: 0, Friend: 0"]
        .iter()
        .chain(&rounds)
    {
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

#[test]
fn the_results_of_a_match_chart_watch_and_review_the_round_that_is_chosen() {
    let (_folder, store) = home();
    let mut window = against_a_friend(&store);
    for pieces in [" Enter", " Enter Enter"] {
        window.tap(pieces.trim());
        window.top_out(LEFT_DROP);
        window.wait(PAST_ENDING + PAST_COUNTDOWN);
    }
    assert!(window.shows("Stacks in round 2"));
    window.adjust("Rounds", "ArrowUp");
    assert!(window.shows("Stacks in round 1"));
    window.click("Review");
    window.until_the_coach_is_done();
    assert!(window.records()[0].review.is_some());
}

#[test]
fn the_rival_steps_down_after_a_lost_round_but_not_after_one_that_was_given_up() {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.versus.opponent = Opponent::Rival);
    let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Versus));
    let first_rung = window.settings().versus.rung.get();
    window.top_out(LEFT_DROP);
    assert_eq!(window.settings().versus.rung.get(), first_rung - 3);
    window.wait(PAST_ENDING + PAST_COUNTDOWN);
    window.tap(LEFT_DROP);
    let (record, _) = window.end();
    let versus = record.versus.unwrap();
    assert!(versus.opponent == format!("Rival {}", first_rung - 3) && versus.is_against_a_bot());
    assert_eq!(window.settings().versus.rung.get(), first_rung - 3);
    assert_eq!(store.load_scores().unwrap().0.rounds_of_match(1).len(), 2);
    assert!(window.shows(&format!("1. Rival {first_rung}")) && window.shows(&format!("2. Rival {}", first_rung - 3)));
}

#[test]
fn the_custom_bot_shows_what_its_skill_and_its_speed_come_to() {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.versus.opponent = Opponent::Custom);
    let mut window = Window::at_home(&store);
    window.open(Route::Versus);
    window.adjust("Pieces a second", &["ArrowRight"; 10].join(" "));
    window.adjust("Skill", "ArrowRight");
    let tuning = window.settings().versus.custom_tuning();
    assert_eq!((tuning.skill.get(), tuning.speed.get()), (6, 20));
    let attack = Output::of_strength(6, &default_rules()).unwrap().attack_per_piece * 120.0;
    assert!(window.shows(&format!("Attack a minute: {attack:.0}")));
}

#[test]
fn under_the_nes_rules_versus_is_a_score_match_on_which_the_bot_plays() {
    let (_folder, store) = home();
    change_settings(&store, |settings| {
        settings.choose_rules("nes".into());
        settings.play.level = Level(18);
        settings.versus.opponent = Opponent::Rival;
        settings.versus.strength = Within::new(6);
    });
    let mut window = Window::at_home(&store);
    window.open(Route::Versus);
    window.click("Start");
    window.wait_for_bots(PAST_COUNTDOWN + 5000);
    let (record, replay) = window.end();
    assert_eq!((record.mode, record.start()), (Mode::ScoreMatch, Some(Level(18))));
    assert!(replay.verify().is_ok() && replay.log.placements_of(Seat::SECOND).count() > 2);
    assert!(window.shows("Whole match: Quad rate"));
}

#[cfg(unix)]
#[test]
fn the_countdown_waits_for_a_program_which_is_then_quoted_when_it_fails() {
    let (folder, store) = home();
    let go = folder.path().join("go");
    change_settings(&store, |settings| {
        settings.versus.opponent = Opponent::Program;
        let script = "until [ -e \"$0\" ]; do sleep 0.02; done; echo no weights >&2";
        settings.versus.program = shlex::try_join(["sh", "-c", script, go.to_str().unwrap()]).unwrap();
    });
    let mut window = Window::playing(&store, seeded(Mode::Versus));
    assert!(window.shows("The opponent is starting"));
    std::fs::write(go, "").unwrap();
    window.until_it_shows("It said: \"no weights\"");
}

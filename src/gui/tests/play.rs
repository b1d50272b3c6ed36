use super::*;
use crate::engine::Button;
use crate::matrix::Piece;
use crate::reading::Within;
use crate::round::{Action, Ending, Start};
use crate::store::Opponent;
use crate::store::tests::home;

#[test]
fn two_presses_start_a_game_that_is_recorded_before_any_name_is_typed() {
    let (_folder, home) = home();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.tap("Enter Enter");
    window.wait(1600);
    window.top_out();
    let record = window.records().pop().unwrap();
    assert!(record.ranked && record.score > 0 && !window.shows("Play again"));
    window.wait(1300);
    assert!(window.shows("A new best") && window.shows(crate::gui::words::ending(record.ending).1));
    window.tap("ArrowUp");
    window.enter(egui::Event::Text(" Зоя".into()));
    window.tap("Enter");
    assert_eq!((window.records()[0].name.as_str(), window.settings().name.as_str()), ("Player Зоя", "Player Зоя"));
}

#[test]
fn keys_still_being_pressed_do_not_dismiss_the_results() {
    let (_folder, home) = home();
    let mut window = Window::playing(&home, seeded(Mode::Marathon));
    window.top_out();
    for _ in 0..10 {
        window.wait(200);
        window.tap("Space");
    }
    window.wait(500);
    assert!(window.shows("Not ranked: chosen seed"));
}

#[test]
fn losing_focus_or_the_pad_releases_everything_and_freezes_the_game() {
    for interruption in [Signal::Focus(false), Signal::Unplugged(0)] {
        let (_folder, home) = home();
        let mut window = Window::playing(&home, seeded(Mode::Marathon));
        window.tap("Space");
        window.signal(Signal::Pad { pad: 0, input: PadInput::DpadLeft, down: true, diagonal: false });
        window.signal(interruption);
        window.signal(Signal::Focus(true));
        window.tap("KeyX");
        window.wait(5000);
        window.click("Resume");
        window.wait(1600);
        let (record, replay) = window.end();
        let actions: Vec<_> = replay.log.inputs.into_iter().skip(2).map(|input| input.action).collect();
        assert_eq!(actions, [Action::Press(Button::Left), Action::Release(Button::Left), Action::Quit]);
        assert_eq!(record.time_ms.0, 200);
    }
}

#[test]
fn a_long_stall_pauses_and_does_not_fast_forward() {
    let (_folder, home) = home();
    let mut window = Window::playing(&home, seeded(Mode::Marathon));
    window.tap("Space");
    window.frame(Duration::from_secs(60));
    assert!(window.shows("Resume"));
    assert_eq!(window.end().0.time_ms.0, 100);
}

#[test]
fn the_same_stamped_keys_give_the_same_game_at_any_refresh_rate() {
    let keys = [
        (3, "ArrowLeft", true),
        (4, "KeyX", true),
        (203, "ArrowLeft", false),
        (204, "Space", true),
        (205, "ArrowRight", true),
        (206, "Space", false),
        (390, "Space", true),
    ];
    let logs = [30, 60, 144, 240].map(|hertz| {
        let (_folder, home) = home();
        let mut window = Window::playing(&home, seeded(Mode::Marathon));
        let (start, frame) = (window.now, Duration::from_secs(1) / hertz);
        let mut keys =
            keys.into_iter().map(|(at, name, down)| (start + Duration::from_millis(at), name, down)).peekable();
        while keys.peek().is_some() {
            while let Some((at, name, down)) = keys.next_if(|key| key.0 <= window.now + frame) {
                window.inbox.post(at, Signal::Key { key: Key::named(name).unwrap(), down, letter: None });
            }
            window.frame(frame);
        }
        window.end().1.log.placements
    });
    assert_eq!(logs[0].iter().map(|placed| placed.tick.0).collect::<Vec<_>>(), [304, 490]);
    assert!(logs.iter().all(|log| *log == logs[0]));
}

#[test]
fn a_closed_game_is_continued_marked_and_recorded_once() {
    let (_folder, home) = home();
    let mut window = Window::playing(&home, seeded(Mode::Marathon));
    window.tap("Space Space");
    window.harness.state_mut().close();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.click("Continue");
    window.wait(1600);
    window.tap("Space");
    let (record, replay) = window.end();
    assert!(record.resumed && record.pieces == 3 && replay.verify().is_ok());
    window.tap("Escape");
    assert!(window.shows("Versus") && !window.shows("Continue") && window.records().len() == 1);
}

#[test]
fn slow_motion_slows_the_clock_and_is_not_ranked() {
    let (_folder, home) = home();
    let mut settings = Settings::default();
    settings.play.speed = Within::new(50);
    home.save_settings(&Settings::default(), &settings).unwrap();
    let mut window = Window::playing(&home, Request::new(default_rules(), Mode::Marathon));
    window.tap("Space");
    window.wait(900);
    let record = window.end().0;
    assert_eq!((record.time_ms.0, record.why_unranked()), (500, Some("slow motion")));
}

#[test]
fn the_spin_sound_follows_the_score_and_mute_silences_it() {
    for (keys, muted, heard) in
        [("KeyX ArrowDown", false, true), ("KeyZ ArrowDown", false, false), ("KeyX ArrowDown", true, false)]
    {
        let (_folder, home) = home();
        let rows = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"].map(String::from).into();
        let start = Some(Start { rows, ..Start::default() }.with_queue(&[Piece::T]));
        let mut window = Window::playing(
            &home,
            Request {
                start,
                level: crate::rules::Level(if keys.starts_with("KeyX") { 12 } else { 1 }),
                ..seeded(Mode::Marathon)
            },
        );
        window.harness.state_mut().desk.settings.sound.muted = muted;
        window.tap(keys);
        window.wait(600);
        window.tap("KeyX Space");
        assert_eq!(window.sounds.try_iter().any(|(cue, _)| cue == Cue::Spin), heard);
        assert_eq!(window.end().0.spins == 1, heard || muted);
    }
}

#[test]
fn two_people_play_a_match_to_its_end() {
    let (_folder, home) = home();
    let mut window = Window::open(&home, FirstScreen::Menu);
    window.click("Versus");
    window.tap("End ArrowUp Enter");
    for _ in 0..2 {
        window.wait(1600);
        window.tap(&["Enter"; 16].join(" "));
        window.wait(1300);
    }
    let records = window.records();
    assert!(window.shows("Against Friend: 2 – 0"));
    assert_eq!(
        records.iter().map(|record| record.versus.as_ref().unwrap().match_won).collect::<Vec<_>>(),
        [None, Some(true)]
    );
}

#[test]
fn the_bots_presses_are_recorded_like_anyones() {
    let (_folder, home) = home();
    let mut window = Window::playing(&home, seeded(Mode::Versus));
    window.tap("Space");
    for _ in 0..80 {
        std::thread::sleep(Duration::from_millis(10));
        window.wait(100);
    }
    let (record, replay) = window.end();
    assert!(
        record.ending == Ending::WonBy(1)
            && replay.verify().is_ok()
            && replay.log.placements.iter().any(|placed| placed.seat == 1)
    );
}

#[test]
fn a_program_that_cannot_start_forfeits_with_a_message() {
    let (folder, home) = home();
    let mut settings = Settings::default();
    (settings.versus.opponent, settings.versus.program) =
        (Opponent::Program, folder.path().join("missing").display().to_string());
    home.save_settings(&Settings::default(), &settings).unwrap();
    Window::playing(&home, seeded(Mode::Versus)).until_it_shows("The opponent forfeits");
}

//! The session alone: no window, no sound and no disk, on a clock that the test moves.

use super::*;
use crate::bot::{BotPlayer, Plan};
use crate::engine::Button;
use crate::gui::input::Signal;
use crate::reading::Within;
use crate::round::tests::quick;
use crate::round::{Ending, Mode};
use crate::rules::{default_rules, shipped_named};
use crate::store::{Key, PadInput};

/// Answers at once, on the test's own thread.
struct QuickBot {
    player: BotPlayer,
    plan: Option<Plan>,
}

impl Planner for QuickBot {
    fn ask(&mut self, game: Game) {
        self.plan = self.player.plan(&game);
    }

    fn take_reply(&mut self) -> Option<Reply> {
        Some(self.plan.take().map_or(Reply::NothingToPlay, Reply::Plan))
    }
}

struct Quitter;

impl Planner for Quitter {
    fn ask(&mut self, _: Game) {}

    fn take_reply(&mut self) -> Option<Reply> {
        Some(Reply::GivesUp(None))
    }
}

fn bot() -> Controller {
    Controller::bot(QuickBot {
        player: BotPlayer::new(&Setup::new(default_rules(), Mode::Versus, 1), quick()),
        plan: None,
    })
}

/// Counting down from its start.
fn session(mode: Mode, controllers: Vec<Controller>) -> Session {
    session_of(Setup::new(default_rules(), mode, 1), controllers)
}

fn session_of(mut setup: Setup, controllers: Vec<Controller>) -> Session {
    for (player, controller) in setup.players.iter_mut().zip(&controllers) {
        if matches!(controller, Controller::Person) {
            player.handling = Settings::default().handling;
        }
    }
    let mut session = Session::new(setup, controllers, Instant::now());
    session.count_down(Wait::Full, session.now());
    session
}

/// Frames of 100 ms.
fn wait(session: &mut Session, millis: u64) -> Vec<SessionEvent> {
    let frame = |_| session.update(session.now() + Duration::from_millis(100), &[], &Settings::default());
    (0..millis / 100).flat_map(frame).collect()
}

fn send(session: &mut Session, signal: Signal) -> Vec<SessionEvent> {
    session.update(session.now(), &[StampedSignal { at: session.now(), signal }], &Settings::default())
}

fn pad(input: PadInput, down: bool) -> Signal {
    Signal::Pad { pad: 0, input, down, diagonal: false }
}

fn press(key: Key) -> Signal {
    Signal::Key { key, down: true, letter: None }
}

fn actions(session: &Session) -> Vec<Action> {
    session.live().log().inputs.iter().map(|input| input.action.clone()).collect()
}

#[test]
fn three_beats_lead_to_go_and_the_clock_starts_then() {
    let mut session = session(Mode::Marathon, vec![Controller::Person]);
    let events = wait(&mut session, 1700);
    assert!(matches!(events[..], [SessionEvent::Beat, SessionEvent::Beat, SessionEvent::Beat, SessionEvent::Go]));
    assert_eq!(session.round().now(), Ticks(200));
}

#[test]
fn through_the_countdown_a_direction_charges_a_hold_and_a_turn_apply_and_a_drop_does_not() {
    // With this seed a hold brings a T.
    let mut session = session_of(Setup::new(default_rules(), Mode::Marathon, 2), vec![Controller::Person]);
    for key in [Key::ArrowLeft, Key::Space, Key::KeyX, Key::KeyC] {
        send(&mut session, press(key));
    }
    // Less than the repeat delay has passed since Go.
    wait(&mut session, 1600);
    let presses = [Button::Hold, Button::Clockwise, Button::Left].map(Action::Press);
    assert_eq!(actions(&session)[..3], presses);
    let position = session.own_game().position();
    assert!(position.held().is_some() && position.tally().pieces == 0);
    assert_eq!(position.pose().unwrap().orientation, 1);
    assert_eq!(position.cells().unwrap().left(), 0);

    send(&mut session, press(Key::KeyP));
    let replay = Replay::from_bytes(&Replay::of(session.live(), Default::default()).to_bytes()).unwrap();
    assert_eq!(replay.log, *session.live().log());
    assert!(replay.setup.is_ranked() && replay.verify().is_ok());
}

#[test]
fn every_fresh_press_of_a_turn_key_turns_while_another_is_held() {
    for rules in ["modern", "nes", "arcade"] {
        let start = Some(crate::round::Start::default().with_queue(&[crate::matrix::Piece::T]));
        let setup = Setup { start, ..Setup::new(shipped_named(rules).unwrap(), Mode::Marathon, 1) };
        let mut session = session_of(setup, vec![Controller::Person]);
        wait(&mut session, 1600);
        for key in [Key::ArrowUp, Key::KeyX] {
            send(&mut session, press(key));
            wait(&mut session, 100);
        }
        assert_eq!(session.own_game().position().pose().unwrap().orientation, 2, "{rules}");
    }
}

#[test]
fn pausing_again_and_again_gives_no_more_time_to_see_the_board() {
    let mut session = session(Mode::Marathon, vec![Controller::Person]);
    let pause_and_resume = |session: &mut Session| {
        send(session, press(Key::Escape));
        assert!(session.is_free_time());
        send(session, press(Key::Escape));
    };
    wait(&mut session, 5000);
    pause_and_resume(&mut session);
    assert!(!session.is_free_time() && !session.was_paused());
    // Neither cutting the countdown short nor letting a moment of play pass earns another look.
    for millis in [1400, 1600] {
        wait(&mut session, millis);
        pause_and_resume(&mut session);
        assert!(session.is_free_time());
    }
    wait(&mut session, 1500);
    assert!(!session.is_free_time() && session.was_paused());
    wait(&mut session, 3000);
    pause_and_resume(&mut session);
    assert!(!session.is_free_time());
}

#[test]
fn a_pad_that_nobody_is_using_can_go_to_sleep() {
    let mut session = session(Mode::Marathon, vec![Controller::Person]);
    wait(&mut session, 1600);
    send(&mut session, Signal::Unplugged(0));
    for signal in [pad(PadInput::East, true), pad(PadInput::East, false), Signal::Unplugged(1), press(Key::KeyX)] {
        send(&mut session, signal);
    }
    send(&mut session, Signal::Unplugged(0));
    assert!(!session.is_paused());
}

#[test]
fn a_pads_restart_must_be_held_while_there_is_a_game_to_lose() {
    let restarts = |events: Vec<SessionEvent>| {
        events.iter().any(|event| matches!(event, SessionEvent::RestartPressed | SessionEvent::RestartHeld))
    };
    let mut session = session(Mode::Marathon, vec![Controller::Person]);
    wait(&mut session, 1600);
    assert!(!restarts(send(&mut session, pad(PadInput::Select, true))) && !restarts(wait(&mut session, 700)));
    send(&mut session, pad(PadInput::Select, false));
    assert!(!restarts(wait(&mut session, 2000)));
    send(&mut session, pad(PadInput::Select, true));
    assert!(restarts(wait(&mut session, 800)));

    session.quit(Seat::FIRST);
    assert!(restarts(send(&mut session, pad(PadInput::Select, true))));
    let mut between_rounds = session_of(Setup::new(default_rules(), Mode::Versus, 1), vec![Controller::Person, bot()]);
    between_rounds.quit(Seat::SECOND);
    assert!(!restarts(send(&mut between_rounds, pad(PadInput::Select, true))));
}

#[test]
fn holding_start_pauses_even_when_it_is_bound_to_something_else() {
    let mut settings = Settings::default();
    settings.pad.of_mut(crate::store::Control::Pause).clear();
    let mut session = session(Mode::Marathon, vec![Controller::Person]);
    wait(&mut session, 1600);
    let start = StampedSignal { at: session.now(), signal: pad(PadInput::Start, true) };
    session.update(session.now(), &[start], &settings);
    wait(&mut session, 700);
    assert!(!session.is_paused());
    wait(&mut session, 100);
    assert!(session.is_paused());
}

#[test]
fn two_people_each_have_their_own_handling() {
    let mut settings = Settings::default();
    settings.handling.das = Within::new(80);
    settings.right_handling.das = Within::new(250);
    let mut session = session(Mode::Versus, vec![Controller::Person, Controller::Person]);
    wait(&mut session, 1400);
    session.update(session.now() + Duration::from_millis(200), &[], &settings);
    assert_eq!(Seat::BOTH.map(|seat| session.round().game(seat).handling().das.get()), [80, 250]);
}

#[test]
fn the_same_stamped_keys_give_the_same_game_at_any_refresh_rate() {
    let keys = [
        (3, Key::ArrowLeft, true),
        (4, Key::KeyX, true),
        (203, Key::ArrowLeft, false),
        (204, Key::Space, true),
        (205, Key::ArrowRight, true),
        (206, Key::Space, false),
        (390, Key::Space, true),
    ];
    let logs = [30, 60, 144, 240].map(|hertz| {
        let mut session = session(Mode::Marathon, vec![Controller::Person]);
        wait(&mut session, 1500);
        let stamp = |(millis, key, down)| StampedSignal {
            at: session.now() + Duration::from_millis(millis),
            signal: Signal::Key { key, down, letter: None },
        };
        let mut to_come = keys.map(stamp).to_vec();
        while !to_come.is_empty() {
            let now = session.now() + Duration::from_secs(1) / hertz;
            let arrived: Vec<StampedSignal> = to_come.extract_if(.., |signal| signal.at <= now).collect();
            session.update(now, &arrived, &Settings::default());
        }
        session.live().log().clone()
    });
    assert_eq!(logs[0].placements.iter().map(|placed| placed.tick.0).collect::<Vec<_>>(), [204, 390]);
    assert!(logs.iter().all(|log| *log == logs[0]));
}

#[test]
fn losing_the_focus_or_a_pad_releases_everything_and_freezes_the_game() {
    for interruption in [Signal::Focus(false), Signal::Unplugged(0)] {
        let mut session = session(Mode::Marathon, vec![Controller::Person]);
        wait(&mut session, 1600);
        send(&mut session, pad(PadInput::DpadLeft, true));
        send(&mut session, interruption);
        wait(&mut session, 5000);
        assert!(session.is_paused());
        assert_eq!(session.has_lost_its_pad(), interruption == Signal::Unplugged(0));
        send(&mut session, press(Key::Escape));
        wait(&mut session, 1600);
        assert_eq!(actions(&session), [Action::Press(Button::Left), Action::Release(Button::Left)]);
        assert_eq!(session.round().now(), Ticks(200));
    }
}

#[test]
fn a_long_stall_pauses_and_does_not_fast_forward() {
    let mut session = session(Mode::Marathon, vec![Controller::Person]);
    wait(&mut session, 1600);
    session.update(session.now() + Duration::from_secs(60), &[], &Settings::default());
    assert!(session.is_paused());
    assert_eq!(session.round().now(), Ticks(100));
}

#[test]
fn a_stall_in_the_countdown_pauses_too() {
    let mut session = session(Mode::Ultra, vec![Controller::Person]);
    wait(&mut session, 500);
    session.update(session.now() + Duration::from_secs(60), &[], &Settings::default());
    assert!(session.is_paused());
    assert_eq!(session.round().now(), Ticks::ZERO);
}

/// Escape is pressed half a second into a stall of ten.
fn stall_with_escape(session: &mut Session) {
    let escape = StampedSignal { at: session.now() + Duration::from_millis(500), signal: press(Key::Escape) };
    session.update(session.now() + Duration::from_secs(10), &[escape], &Settings::default());
}

#[test]
fn pause_pressed_during_a_stall_leaves_the_game_paused() {
    let mut session = session(Mode::Ultra, vec![Controller::Person]);
    wait(&mut session, 1600);
    stall_with_escape(&mut session);
    assert!(session.is_paused());
    assert_eq!(session.round().now(), Ticks(100));
}

#[test]
fn resuming_during_a_stall_counts_down_from_its_end() {
    let mut session = session(Mode::Ultra, vec![Controller::Person]);
    session.pause();
    stall_with_escape(&mut session);
    wait(&mut session, 1600);
    assert_eq!(session.round().now(), Ticks(100));
}

#[test]
fn a_person_in_the_second_seat_plays_it_with_the_usual_keys() {
    let mut session = session(Mode::Versus, vec![bot(), Controller::Person]);
    wait(&mut session, 1500);
    send(&mut session, press(Key::Space));
    assert_eq!(session.own_seat(), Seat::SECOND);
    assert_eq!(Seat::BOTH.map(|seat| session.round().tally(seat).pieces), [0, 1]);
    assert_eq!(Seat::BOTH.map(|seat| session.is_followed(seat)), [false, true]);
}

#[test]
fn two_bots_play_on_without_the_focus_and_their_presses_replay_like_anyones() {
    let mut session = session(Mode::Versus, vec![bot(), bot()]);
    send(&mut session, Signal::Focus(false));
    wait(&mut session, 4000);
    assert!(Seat::BOTH.into_iter().all(|seat| session.round().tally(seat).pieces >= 3));
    assert!(Replay::of(session.live(), Default::default()).verify().is_ok());
}

#[test]
fn a_bot_that_gives_up_loses_the_round() {
    let mut session = session(Mode::Versus, vec![Controller::Person, Controller::bot(Quitter)]);
    let events = wait(&mut session, 1600);
    assert!(matches!(events.last(), Some(SessionEvent::Ended(Ending::WonBy(Seat::FIRST)))));
    assert_eq!(session.quitter(), Some(Seat::SECOND));
}

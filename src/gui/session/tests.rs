//! The session alone: no window, no sound and no disk, on a clock that the test moves.

use super::*;
use crate::bot::{BotPlayer, Plan};
use crate::round::tests::quick;
use crate::round::{Ending, Mode};
use crate::rules::default_rules;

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
    let mut session = Session::new(Setup::new(default_rules(), mode, 1), controllers, Instant::now());
    session.count_down(Wait::Full, session.now());
    session
}

/// Frames of 100 ms.
fn wait(session: &mut Session, millis: u64) -> Vec<SessionEvent> {
    let frame = |_| session.update(session.now() + Duration::from_millis(100), &[], &Settings::default());
    (0..millis / 100).flat_map(frame).collect()
}

fn send(session: &mut Session, signal: Signal) {
    session.update(session.now(), &[StampedSignal { at: session.now(), signal }], &Settings::default());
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
fn a_direction_held_through_the_countdown_counts_and_a_drop_does_not() {
    let mut session = session(Mode::Marathon, vec![Controller::Person]);
    send(&mut session, press(Key::ArrowLeft));
    send(&mut session, press(Key::Space));
    wait(&mut session, 1500);
    assert_eq!(actions(&session), [Action::Press(Button::Left)]);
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
        send(&mut session, press(Key::ArrowLeft));
        send(&mut session, interruption);
        wait(&mut session, 5000);
        assert!(session.is_paused());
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

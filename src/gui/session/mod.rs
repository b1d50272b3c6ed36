//! A round in real time, through countdown, pause and ending: the time and signals go in, and events come out.
//!
//! It knows nothing of egui, sound or the disk, and reads no clock.

mod clock;
mod controller;
mod event;
mod pauses;
mod people;
mod stage;
#[cfg(test)]
mod tests;

use super::input::{Router, StampedSignal};
use crate::coach::stats::Faults;
use crate::engine::{Button, Buttons, Game};
use crate::replay::Replay;
use crate::round::{Action, Challenge, Edit, Editing, LiveRound, Round, Seat, Setup};
use crate::rules::{Millis, Ticks};
use crate::store::Settings;
use controller::BotController;
use pauses::Pauses;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use clock::Clock;
pub use controller::{Controller, Planner, Readiness, Reply};
pub use event::SessionEvent;
pub use stage::{Countdown, Stage, Wait};

/// After a gap between frames this long the game pauses, rather than catch up unseen.
const STALL: Duration = Duration::from_secs(1);

struct SeatState {
    controller: Controller,
    faults: Faults,
    in_danger: bool,
}

pub struct Session {
    live: LiveRound,
    /// One for each of the round's seats.
    seats: Vec<SeatState>,
    router: Router,
    stage: Stage,
    pauses: Pauses,
    restart_held_since: Option<Instant>,
    /// Start pauses when it is held, whatever it is bound to.
    start_held_since: Option<Instant>,
    has_lost_its_pad: bool,
    /// While this is set, the clock stands until the next press of a play key.
    awaits_a_press: bool,
    /// The seat that quit or forfeited, if the round ended that way.
    quitter: Option<Seat>,
    /// The time of the latest update.
    now: Instant,
    events: Vec<SessionEvent>,
}

impl Session {
    /// With a controller for each seat. It begins paused.
    pub fn new(setup: Setup, controllers: Vec<Controller>, now: Instant) -> Self {
        debug_assert_eq!(controllers.len(), setup.players.len());
        let seated = setup.seats().zip(&controllers);
        let people = seated.filter(|(_, controller)| matches!(controller, Controller::Person)).map(|(seat, _)| seat);
        let mut router = Router::new(people.collect(), &setup.rules.name);
        if setup.mode_rules.editing == Editing::ByPlayer {
            router = router.with_tools();
        }
        let seat_state = |controller| SeatState { controller, faults: Faults::default(), in_danger: false };
        Self {
            live: LiveRound::new(setup),
            seats: controllers.into_iter().map(seat_state).collect(),
            router,
            stage: Stage::Paused,
            pauses: Pauses::default(),
            restart_held_since: None,
            start_held_since: None,
            has_lost_its_pad: false,
            awaits_a_press: false,
            quitter: None,
            now,
            events: Vec::new(),
        }
    }

    pub fn solo(setup: Setup, now: Instant) -> Self {
        Self::new(setup, vec![Controller::Person], now)
    }

    /// Goes on from a tick of a solo replay, under `setup`.
    pub fn continuing(setup: Setup, replay: &Replay, tick: Ticks, now: Instant) -> Self {
        let mut session = Self::solo(setup.clone(), now);
        session.pauses.last_look = replay.label.last_look;
        session.live = LiveRound::rebuilt(setup, &replay.log.inputs, tick, |round, event| {
            session.seats[event.seat.index()].faults.observe(round, &event);
        });
        session
    }

    pub fn live(&self) -> &LiveRound {
        &self.live
    }

    pub fn round(&self) -> &Round {
        self.live.round()
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Paused)
    }

    /// Whether play has gone on after a pause.
    pub fn was_paused(&self) -> bool {
        self.pauses.play_went_on_after_one()
    }

    /// The round's time at the last countdown that showed the board.
    pub fn last_look(&self) -> Option<Millis> {
        self.pauses.last_look
    }

    /// Whether the clock stands still, so that seeing the board would be free time to think.
    pub fn is_free_time(&self) -> bool {
        match self.stage {
            Stage::AwaitingFocus | Stage::AwaitingOpponent | Stage::Paused => true,
            Stage::Countdown(countdown) => !countdown.gives_a_look,
            Stage::Playing(_) | Stage::Over { .. } => false,
        }
    }

    /// In percent. Slow motion is only for a round that was marked unranked from its start.
    pub fn speed(&self, settings: &Settings) -> u32 {
        if self.round().setup().unranked.is_some() { settings.play.speed.get() } else { Clock::FULL_SPEED }
    }

    pub fn quitter(&self) -> Option<Seat> {
        self.quitter
    }

    /// The seats that people are in.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.round().seats().filter(|seat| matches!(self.seats[seat.index()].controller, Controller::Person))
    }

    /// The seat whose game this is: the first person's, or the first seat if only bots play.
    pub fn own_seat(&self) -> Seat {
        self.people().next().unwrap_or(Seat::FIRST)
    }

    pub fn own_game(&self) -> &Game {
        self.round().game(self.own_seat())
    }

    /// Whether a seat is heard and coached. An opposing bot is only seen.
    pub fn is_followed(&self, seat: Seat) -> bool {
        seat == self.own_seat() || self.people().any(|person| person == seat)
    }

    pub fn faults(&self, seat: Seat) -> &Faults {
        &self.seats[seat.index()].faults
    }

    /// Holds the countdown until the window has the focus, unless nobody has to be ready.
    pub fn await_focus(&mut self, now: Instant) {
        if self.has_people() {
            self.stage = Stage::AwaitingFocus;
        } else {
            self.count_down(Wait::Full, now);
        }
    }

    pub fn count_down(&mut self, wait: Wait, now: Instant) {
        if self.has_bot_that_is(Readiness::Starting) {
            self.stage = Stage::AwaitingOpponent;
            return;
        }
        // With no gravity, or a clock that stands, nothing can happen to a player who isn't ready.
        let is_needed = self.own_game().gravity_on() && !self.awaits_a_press;
        let wait = if is_needed && !self.has_bot_that_is(Readiness::Broken) { wait } else { Wait::None };
        let gives_a_look = wait == Wait::None || self.pauses.take_look(self.round().time());
        self.stage = Stage::Countdown(Countdown::new(wait, gives_a_look, now));
        // However long the wait before it was, it was no stall.
        self.now = self.now.max(now);
    }

    pub fn pause(&mut self) {
        if self.is_running() || matches!(self.stage, Stage::AwaitingFocus | Stage::AwaitingOpponent) {
            self.live.release_all();
            self.live.drop_bookmark();
            for seat in self.round().seats() {
                if let Some(bot) = self.bot_in(seat) {
                    bot.pause();
                }
            }
            self.stage = Stage::Paused;
        }
    }

    /// Pauses for something that will take the keys, so that their releases may go unseen.
    pub fn interrupt(&mut self) {
        self.pause();
        self.router.forget();
        self.restart_held_since = None;
        self.start_held_since = None;
    }

    /// Gives the round up, unless it is over already.
    pub fn quit(&mut self, seat: Seat) {
        if self.round().ending().is_none() {
            self.quitter = Some(seat);
            self.live.act(seat, Action::Quit);
            self.collect_events();
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        self.live.act(self.own_seat(), edit.into());
    }

    pub fn set_challenge(&mut self, challenge: Arc<Challenge>) {
        self.live.set_challenge(challenge);
    }

    pub fn forget_history(&mut self) {
        self.live.forget_history();
    }

    pub fn end_stroke(&mut self) {
        self.live.end_stroke();
    }

    /// For something won in a round that goes on.
    pub fn celebrate(&mut self) {
        self.events.push(SessionEvent::Triumph);
    }

    /// Time stands still, with the board in view, until a play key is pressed.
    pub fn stop_the_clock(&mut self) {
        self.awaits_a_press = true;
    }

    /// It acts again only after a fresh press.
    pub fn let_go_of(&mut self, button: Button) {
        self.live.act(self.own_seat(), Action::Release(button));
    }

    pub fn undo(&mut self) {
        self.jump(LiveRound::undo);
    }

    pub fn restart_piece(&mut self) {
        self.jump(LiveRound::restart_piece);
    }

    pub fn redo(&mut self) {
        self.jump(LiveRound::redo);
    }

    /// Plays up to `now`, with each signal at the tick in which it arrived.
    pub fn update(&mut self, now: Instant, signals: &[StampedSignal], settings: &Settings) -> Vec<SessionEvent> {
        let has_stalled = now > self.now + STALL;
        self.now = now;
        if has_stalled && self.is_running() && self.has_people() {
            self.pause();
            // The keys are only noted. Whoever pressed Pause at a frozen game didn't mean it to resume.
            for stamped in signals {
                self.note_signal(stamped.signal, settings);
            }
            return self.take_events();
        }
        for &StampedSignal { at, signal } in signals {
            // A countdown that began during a stall would be over before it was seen.
            let at = if has_stalled { now } else { at.min(now) };
            self.run_to(at, settings);
            self.take_signal(at, signal, settings);
        }
        if let Stage::AwaitingOpponent = self.stage {
            self.count_down(Wait::Full, now);
        }
        self.run_to(now, settings);
        self.follow_long_presses();
        self.let_bots_think();
        self.take_events()
    }

    /// What has happened since the last update, such as by [`Self::quit`] or [`Self::undo`].
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.events)
    }

    fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Countdown(_) | Stage::Playing(_))
    }

    fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    fn has_bot_that_is(&mut self, readiness: Readiness) -> bool {
        self.round().seats().any(|seat| self.bot_in(seat).is_some_and(|bot| bot.readiness() == readiness))
    }

    fn bot_in(&mut self, seat: Seat) -> Option<&mut BotController> {
        match &mut self.seats[seat.index()].controller {
            Controller::Bot(bot) => Some(bot),
            Controller::Person => None,
        }
    }

    /// Moves the round in time, and takes the clock along.
    fn jump(&mut self, travel: fn(&mut LiveRound)) {
        travel(&mut self.live);
        self.collect_events();
        for (seat, state) in self.live.round().seats().zip(&mut self.seats) {
            state.faults.go_to(self.live.round().tally(seat).pieces);
        }
        self.events.push(SessionEvent::Jumped);
        if let Stage::Playing(clock) = self.stage {
            self.stage = Stage::Playing(clock.restarted(self.round(), self.now));
        }
    }

    fn run_to(&mut self, instant: Instant, settings: &Settings) {
        if let Stage::Countdown(countdown) = &mut self.stage {
            let beats = countdown.beats_left(instant);
            if beats != countdown.reported {
                countdown.reported = beats;
                self.events.push(if beats > 0 { SessionEvent::Beat } else { SessionEvent::Go });
            }
            if beats == 0 {
                let ended = *countdown;
                self.begin_play(ended, settings);
            }
        }
        // A key that is held is still being played.
        if self.awaits_a_press
            && self.own_game().down() == Buttons::default()
            && self.own_game().position().pose().is_some()
            && let Stage::Playing(clock) = self.stage
        {
            self.stage = Stage::Playing(clock.restarted(self.round(), instant));
        }
        if let Stage::Playing(clock) = self.stage {
            let tick = clock.tick_at(instant);
            self.press_for_bots(tick);
            self.live.run_to(tick);
            self.collect_events();
        }
    }

    fn begin_play(&mut self, countdown: Countdown, settings: &Settings) {
        self.stage = Stage::Playing(Clock::start(self.round(), countdown.until, self.speed(settings)));
        self.pauses.note_start();
        self.has_lost_its_pad = false;
        self.take_up_handling(settings);
        self.press_what_is_held(countdown.wait);
    }

    /// Makes every bot's presses that are due by `tick`, earliest first.
    fn press_for_bots(&mut self, tick: Ticks) {
        loop {
            let due = self.round().seats().filter_map(|seat| Some((self.bot_in(seat)?.next_due()?, seat)));
            let Some((due, seat)) = due.filter(|&(due, _)| due <= tick).min_by_key(|&(due, _)| due) else { return };
            self.live.run_to(due);
            if let Some(action) = self.bot_in(seat).and_then(BotController::take_action) {
                self.live.act(seat, action);
            }
        }
    }

    fn let_bots_think(&mut self) {
        for seat in self.round().seats() {
            if let Stage::Playing(_) = self.stage
                && let Controller::Bot(bot) = &mut self.seats[seat.index()].controller
                && let Err(cause) = bot.think(self.live.round().game(seat))
            {
                self.events.extend(cause.map(SessionEvent::Forfeited));
                self.quit(seat);
            }
        }
    }

    /// Takes the round's events, and adds those that follow from them.
    fn collect_events(&mut self) {
        for event in self.live.take_events() {
            let mut fault = None;
            if self.is_followed(event.seat) {
                fault = self.seats[event.seat.index()].faults.observe(self.live.round(), &event);
            }
            self.events.push(SessionEvent::Round { event, fault });
        }
        for (seat, state) in self.live.round().seats().zip(&mut self.seats) {
            let in_danger = self.live.round().game(seat).position().in_danger();
            if in_danger && !state.in_danger {
                self.events.push(SessionEvent::Danger(seat));
            }
            state.in_danger = in_danger;
        }
        if let Some(ending) = self.round().ending()
            && !matches!(self.stage, Stage::Over { .. })
        {
            self.stage = Stage::Over { since: self.now, last_press: self.now };
            self.events.push(SessionEvent::Ended(ending));
        }
    }
}

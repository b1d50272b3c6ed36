//! A round in real time: stamped input in, effects and sounds out, through countdown, pause and ending.

mod clock;
mod contest;
mod driver;
mod keeper;
mod setup;

use super::audio::Cue;
use super::desk::Desk;
use super::input::{Command, Router, Signal};
use super::scene::{Effects, in_danger};
use crate::coach::stats::Faults;
use crate::engine::{Button, Event, Lock};
use crate::round::{Action, Edit, Ending, LiveRound, Round, Seat};
use crate::rules::Ticks;
use crate::search::finesse::Fault;
use std::time::{Duration, Instant};

pub use clock::Clock;
pub use contest::Contest;
pub use driver::Driver;
pub use keeper::Keeper;
pub use setup::{fresh_seed, request_like, setup_for};

/// The countdown's step.
pub const BEAT: Duration = Duration::from_millis(500);
/// After a gap between frames this long the game pauses, rather than catch up unseen.
const STALL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Stage {
    /// The window has not had the focus yet.
    Unseen,
    Countdown {
        until: Instant,
        sounded: u32,
    },
    Playing(Clock),
    Paused,
    /// `last_press` is of any play key, as the player may not have noticed yet.
    Over {
        since: Instant,
        last_press: Instant,
    },
}

pub struct Session {
    pub live: LiveRound,
    pub stage: Stage,
    pub effects: Vec<Effects>,
    pub faults: Faults,
    /// The first seat's locks in the last update.
    pub locks: Vec<(Box<Lock>, Option<Fault>)>,
    /// Whether a seat quit or forfeited.
    pub given_up: bool,
    router: Router,
    driver: Option<Driver>,
    last_frame: Instant,
    in_danger: bool,
}

/// The beats still to come, counting the one under way.
pub fn beats_left(until: Instant, now: Instant) -> u32 {
    until.saturating_duration_since(now).div_duration_f32(BEAT).ceil() as u32
}

impl Session {
    /// It begins paused.
    pub fn new(live: LiveRound, driver: Option<Driver>, now: Instant) -> Self {
        let seats = live.round().games().len();
        Self {
            router: Router::new(seats > 1 && driver.is_none(), live.round().setup().mode.has_undo()),
            effects: vec![Effects::default(); seats],
            live,
            stage: Stage::Paused,
            faults: Faults::default(),
            locks: Vec::new(),
            given_up: false,
            driver,
            last_frame: now,
            in_danger: false,
        }
    }

    pub fn round(&self) -> &Round {
        self.live.round()
    }

    pub fn paused(&self) -> bool {
        matches!(self.stage, Stage::Paused)
    }

    pub fn two_players(&self) -> bool {
        self.router.two_players
    }

    /// Keys that are down stay known from one round to the next.
    pub fn take_keys_from(&mut self, earlier: &mut Self) {
        std::mem::swap(&mut self.router, &mut earlier.router);
    }

    /// With no gravity nothing can happen to a player who isn't ready, so there is no wait.
    pub fn count_down(&mut self, beats: u32, now: Instant) {
        let beats = if self.round().game().gravity_on() { beats } else { 0 };
        self.stage = Stage::Countdown { until: now + BEAT * beats, sounded: 0 };
    }

    pub fn pause(&mut self) {
        if matches!(self.stage, Stage::Countdown { .. } | Stage::Playing(_)) {
            self.live.release_all();
            self.driver.iter_mut().for_each(Driver::forget_plan);
            self.stage = Stage::Paused;
        }
    }

    /// For when releases may go unseen.
    pub fn forget_keys(&mut self) {
        self.router.forget();
    }

    /// Plays up to now. Returns the commands that are the screen's to carry out.
    pub fn update(&mut self, desk: &mut Desk) -> Vec<Command> {
        self.locks.clear();
        let last_frame = std::mem::replace(&mut self.last_frame, desk.now);
        if matches!(self.stage, Stage::Playing(_)) && desk.now > last_frame + STALL && self.is_played(0) {
            self.pause();
        }
        let mut commands = Vec::new();
        for (at, signal) in desk.signals.clone() {
            self.run_to(at.min(desk.now), desk);
            commands.extend(self.signal(at, signal, desk));
        }
        self.run_to(desk.now, desk);
        if let (Stage::Playing(_), Some(driver)) = (self.stage, &mut self.driver)
            && let Err(cause) = driver.think(&self.live.round().games()[driver.seat])
        {
            let seat = driver.seat;
            desk.notices.warn(format!("The opponent forfeits: {cause}"));
            self.give_up(seat, desk);
        }
        desk.capture_keys = !self.paused();
        if !matches!(self.stage, Stage::Paused | Stage::Unseen) {
            desk.context.request_repaint();
        }
        commands
    }

    pub fn give_up(&mut self, seat: Seat, desk: &mut Desk) {
        self.given_up |= self.round().ending().is_none();
        self.live.act(seat, Action::Quit);
        self.observe(desk);
    }

    pub fn edit(&mut self, edit: Edit) {
        self.live.act(0, edit.into());
    }

    /// Goes back or forward a piece, and takes the clock along.
    pub fn travel(&mut self, go: fn(&mut LiveRound), desk: &Desk) {
        // A piece that has just locked only joins the history when the next one comes.
        while self.round().ending().is_none() && self.between_pieces() {
            self.live.run_to(self.round().now() + Ticks::ONE);
        }
        go(&mut self.live);
        self.effects.fill(Effects::default());
        if let Stage::Playing(_) = self.stage {
            self.stage = Stage::Playing(self.clock(desk.now, desk));
        }
    }

    fn between_pieces(&self) -> bool {
        let position = self.round().game().position();
        position.pose().is_none() && position.top_out().is_none()
    }

    /// Whether a person is in this seat.
    fn is_played(&self, seat: Seat) -> bool {
        self.driver.as_ref().is_none_or(|driver| driver.seat != seat)
    }

    fn signal(&mut self, at: Instant, signal: Signal, desk: &mut Desk) -> Option<Command> {
        let by_hand = matches!(signal, Signal::Key { down: true, .. } | Signal::Pad { down: true, .. });
        if matches!(self.stage, Stage::Unseen) && (by_hand || signal == Signal::Focus(true)) {
            self.count_down(3, at);
        }
        if matches!(signal, Signal::Focus(false) | Signal::Unplugged(_)) {
            self.router.forget();
        }
        let (command, plays) = (self.router.route(signal, &desk.settings)?, self.is_played(0));
        match (command, &mut self.stage) {
            (Command::Press(seat, button), Stage::Playing(_)) if plays => self.live.act(seat, Action::Press(button)),
            (Command::Release(seat, button), Stage::Playing(_)) if plays => {
                self.live.act(seat, Action::Release(button))
            }
            (Command::Press(..), Stage::Over { last_press, .. }) => *last_press = at,
            (Command::Pause, Stage::Paused) if by_hand => self.count_down(3, at),
            (Command::Pause, _) if by_hand || plays => self.pause(),
            (Command::Restart | Command::Shortcut { .. }, _) => return Some(command),
            _ => {}
        }
        self.observe(desk);
        None
    }

    /// Slow motion is only for a round that was marked unranked from its start.
    fn clock(&self, since: Instant, desk: &Desk) -> Clock {
        let percent = if self.round().setup().unranked.is_some() { desk.settings.play.speed.get() } else { 100 };
        Clock::start(self.round().rules().time.start_of(self.round().now()), since, percent)
    }

    fn run_to(&mut self, instant: Instant, desk: &mut Desk) {
        if let Stage::Countdown { until, sounded } = self.stage {
            let left = beats_left(until, instant);
            self.stage = Stage::Countdown { until, sounded: left };
            if left != sounded {
                desk.sound(if left > 0 { Cue::Count } else { Cue::Go });
            }
            if left == 0 {
                self.begin(until, desk);
            }
        }
        let Stage::Playing(clock) = self.stage else { return };
        let tick = self.round().rules().time.ticks_in(clock.at(instant));
        while let Some(driver) = self.driver.as_mut().filter(|driver| driver.next_due() <= tick)
            && let Some((due, action)) = driver.take_action()
        {
            self.live.run_to(due);
            self.live.act(driver.seat, action);
        }
        self.live.run_to(tick);
        self.observe(desk);
    }

    fn begin(&mut self, at: Instant, desk: &Desk) {
        self.stage = Stage::Playing(self.clock(at, desk));
        for seat in 0..self.round().games().len() {
            if self.is_played(seat) && self.round().games()[seat].handling() != desk.settings.handling {
                self.live.act(seat, Edit::Handling(desk.settings.handling).into());
            }
        }
        // What was held through the countdown counts from the first tick, unless it would spend a piece.
        let held: Vec<_> = self
            .router
            .held()
            .filter(|&(seat, button)| self.is_played(seat) && !matches!(button, Button::Drop | Button::Hold))
            .collect();
        held.into_iter().for_each(|(seat, button)| self.live.act(seat, Action::Press(button)));
    }

    fn observe(&mut self, desk: &Desk) {
        for happening in self.live.take_events() {
            let round = self.live.round();
            self.effects[happening.seat].observe(round.rules(), &happening.event, desk.now);
            if happening.seat == 0 || self.router.two_players {
                Cue::for_event(round.rules(), &happening.event).into_iter().for_each(|cue| desk.sound(cue));
            }
            let fault = self.faults.observe(round, &happening);
            if let (0, Event::Locked(lock)) = (happening.seat, happening.event) {
                self.locks.push((lock, fault));
            }
        }
        let danger = in_danger(self.round().game().position());
        if !std::mem::replace(&mut self.in_danger, danger) && danger {
            desk.sound(Cue::Danger);
        }
        if let Some(ending) = self.round().ending().filter(|_| !matches!(self.stage, Stage::Over { .. })) {
            self.stage = Stage::Over { since: desk.now, last_press: desk.now };
            match ending {
                _ if self.given_up => {}
                Ending::ToppedOut(_) => desk.sound(Cue::Lost),
                Ending::WonBy(1) if !self.router.two_players => desk.sound(Cue::Lost),
                _ => desk.sound(Cue::Won),
            }
        }
    }
}

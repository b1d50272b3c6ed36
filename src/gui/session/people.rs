//! What people's keys and pads do to a session.

use super::{Session, SessionEvent, Stage, Wait};
use crate::engine::Button;
use crate::gui::input::{Command, Signal, is_modifier};
use crate::round::{Action, Edit, LiveRound, Seat};
use crate::store::{Bindings, Key, PadInput, Settings};
use std::time::{Duration, Instant};

/// How long a pad's button is held before it is surely meant.
const LONG_PRESS: Duration = Duration::from_millis(800);

impl Session {
    pub fn keys_of<'a>(&self, seat: Seat, settings: &'a Settings) -> &'a Bindings<Key> {
        self.router.keys_of(seat, settings)
    }

    pub fn plays_by_pad(&self, seat: Seat) -> bool {
        self.router.plays_by_pad(seat)
    }

    /// Keys that are down stay known from one round to the next.
    pub fn take_keys_from(&mut self, earlier: Self) {
        self.router = earlier.router.under(&self.round().rules().name);
    }

    /// From 0 to 1, while a pad's Restart is being held.
    pub fn restart_progress(&self) -> Option<f32> {
        Some(self.now.saturating_duration_since(self.restart_held_since?).div_duration_f32(LONG_PRESS))
    }

    /// Whether it paused because a pad was unplugged, and none has been pressed since.
    pub fn has_lost_its_pad(&self) -> bool {
        self.has_lost_its_pad
    }

    pub(super) fn follow_long_presses(&mut self) {
        // However the buttons are bound, there is a way out.
        if self.start_held_since.take_if(|since| self.now >= *since + LONG_PRESS).is_some() {
            self.pause();
        }
        if self.restart_progress().is_some_and(|progress| progress >= 1.0) {
            self.restart_held_since = None;
            self.events.push(SessionEvent::RestartHeld);
        }
    }

    /// Keeps track of which keys are down, and returns what the signal asks for.
    pub(super) fn note_signal(&mut self, signal: Signal, settings: &Settings) -> Option<Command> {
        if self.router.is_interrupted_by(signal) && !matches!(self.stage, Stage::AwaitingFocus) {
            self.interrupt();
            self.has_lost_its_pad = matches!(signal, Signal::Unplugged(_));
        }
        let command = self.router.route(signal, settings);
        if let Signal::Pad { input, down, .. } = signal {
            self.has_lost_its_pad = false;
            if input == PadInput::Start {
                self.start_held_since = (down && command != Some(Command::Pause)).then_some(self.now);
            }
        }
        if command == Some(Command::PadRestart { down: false }) || matches!(signal, Signal::Unplugged(_)) {
            self.restart_held_since = None;
        }
        command
    }

    pub(super) fn take_signal(&mut self, at: Instant, signal: Signal, settings: &Settings) {
        if matches!(self.stage, Stage::AwaitingFocus) && (signal.is_press() || signal == Signal::Focus(true)) {
            self.count_down(Wait::Full, at);
        }
        let Some(command) = self.note_signal(signal, settings) else { return };
        self.follow_chords(signal, command);
        // A match may go on after its round has ended.
        let has_game_to_lose = self.round().ending().is_none() || self.round().is_versus();
        match (command, &mut self.stage) {
            (Command::Press(seat, button), Stage::Playing(_)) => {
                self.awaits_a_press = false;
                // If another of its keys has it down, the game must still see a fresh press.
                self.live.act(seat, Action::Release(button));
                self.live.act(seat, Action::Press(button));
            }
            (Command::Release(seat, button), Stage::Playing(_)) => self.live.act(seat, Action::Release(button)),
            (Command::Press(..), Stage::Over { last_press, .. }) => *last_press = at,
            (Command::Press(..) | Command::Release(..) | Command::PadRestart { down: false }, _) => {}
            (Command::Pause, Stage::Paused) => self.count_down(Wait::Full, at),
            (Command::Pause, _) => self.pause(),
            (Command::PadRestart { down: true }, _) if has_game_to_lose => self.restart_held_since = Some(at),
            (Command::Restart | Command::PadRestart { down: true }, _) => {
                self.events.push(SessionEvent::RestartPressed)
            }
            (Command::Tool(tool, _), _) => self.events.push(SessionEvent::ToolPressed(tool)),
        }
        self.collect_events();
    }

    /// Ctrl and Shift may be play keys, and act at once. If they turn out to begin a chord, that is taken back.
    fn follow_chords(&mut self, signal: Signal, command: Command) {
        let by_modifier = matches!(signal, Signal::Key { key, .. } if is_modifier(key));
        match command {
            Command::Press(..) if by_modifier => self.live.set_bookmark(),
            Command::Release(..) if !by_modifier => {}
            Command::Tool(_, chord) if !chord.is_bare() => self.jump(LiveRound::back_to_bookmark),
            _ => self.live.drop_bookmark(),
        }
    }

    /// The settings may have been changed during a pause.
    pub(super) fn take_up_handling(&mut self, settings: &Settings) {
        let people: Vec<Seat> = self.people().collect();
        for seat in people {
            let handling = self.router.handling_of(seat, settings);
            if self.round().game(seat).handling() != handling {
                self.live.act(seat, Edit::Handling(handling).into());
            }
        }
    }

    /// What was held through a countdown counts from the first tick: a hold, then turns, then a charged direction.
    pub(super) fn press_what_is_held(&mut self, wait: Wait) {
        let mut held: Vec<(Seat, Button)> = self.router.held().collect();
        held.sort_by_key(|&(_, button)| (button != Button::Hold, button.turn().is_none()));
        for (seat, button) in held {
            let is_movement = button.side().is_some() || button == Button::Soft;
            // A drop would spend the piece. With no countdown, a turn is likely the button that chose Resume.
            if button == Button::Drop || (wait == Wait::None && !is_movement) {
                continue;
            }
            self.live.act(seat, Action::Press(button));
            if button.side().is_some() && wait != Wait::None {
                self.live.act(seat, Edit::ChargeDas.into());
            }
        }
    }
}

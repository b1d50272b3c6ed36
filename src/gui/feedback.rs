//! What the player sees and hears of a round's events: each seat's effects, and the sounds.

use super::audio::{Audio, Cue};
use super::scene::{Effects, Milestone};
use super::session::{Session, SessionEvent};
use crate::round::{Ending, Round, RoundEvent, Seat};
use std::time::Instant;

#[derive(Default)]
pub struct Feedback {
    effects: [Effects; 2],
    /// When the last countdown ended.
    went: Option<Instant>,
}

impl Feedback {
    pub fn effects(&self, seat: Seat) -> &Effects {
        &self.effects[seat.index()]
    }

    pub fn went(&self) -> Option<Instant> {
        self.went
    }

    pub fn mark(&mut self, seat: Seat, milestone: Milestone, now: Instant) {
        self.effects[seat.index()].mark(milestone, now);
    }

    /// Whether anything on or beside a board is still moving.
    pub fn is_moving(&self, now: Instant) -> bool {
        self.effects.iter().any(|effects| effects.animating(now))
    }

    /// Starts an event's effects, without its sound.
    pub fn show(&mut self, round: &Round, event: &RoundEvent, now: Instant) {
        self.effects[event.seat.index()].observe(round.game(event.seat), &event.event, now);
    }

    fn mark_moment(&mut self, session: &Session, event: &SessionEvent) {
        let now = session.now();
        match *event {
            SessionEvent::Go => self.went = Some(now),
            SessionEvent::Ended(Ending::WonBy(winner)) => self.effects[winner.index()].celebrate(now),
            SessionEvent::Ended(Ending::Completed | Ending::TimeUp) | SessionEvent::Triumph => {
                self.effects[session.own_seat().index()].celebrate(now)
            }
            _ => {}
        }
    }

    pub fn follow(&mut self, session: &Session, events: &[SessionEvent], audio: &Audio) {
        for event in events {
            self.mark_moment(session, event);
            match event {
                SessionEvent::Beat => audio.play(Cue::Count),
                SessionEvent::Go => audio.play(Cue::Go),
                SessionEvent::Round { event, .. } => {
                    self.show(session.round(), event, session.now());
                    if session.is_followed(event.seat) {
                        audio.play_event(session.round().rules(), &event.event);
                    }
                }
                SessionEvent::Danger(seat) if session.is_followed(*seat) => audio.play(Cue::Danger),
                SessionEvent::Triumph => audio.play(Cue::Won),
                SessionEvent::Jumped => *self = Self::default(),
                SessionEvent::Ended(ending) if session.quitter().is_none() => audio.play(ending_cue(session, *ending)),
                _ => {}
            }
        }
    }
}

fn ending_cue(session: &Session, ending: Ending) -> Cue {
    match ending {
        Ending::ToppedOut(_) => Cue::Lost,
        Ending::WonBy(winner) if !session.is_followed(winner) => Cue::Lost,
        _ => Cue::Won,
    }
}

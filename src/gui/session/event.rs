//! What a session reports. Sounds, effects and each kind of game follow these.

use crate::bot::Forfeit;
use crate::engine::{Event, Lock};
use crate::round::{Ending, RoundEvent, Seat};
use crate::search::finesse::Fault;
use crate::store::Tool;

#[derive(Debug)]
pub enum SessionEvent {
    /// A step of the countdown.
    Beat,
    Go,
    /// `fault` is set for a lock that took more presses than it needed.
    Round {
        event: RoundEvent,
        fault: Option<Fault>,
    },
    /// A seat's stack has come near the top.
    Danger(Seat),
    /// The round jumped, by an undo or a redo.
    Jumped,
    Forfeited(Forfeit),
    Ended(Ending),
    /// A lesson is done, or the like.
    Triumph,
    RestartPressed,
    /// A pad's Restart, for long enough that it is surely meant.
    RestartHeld,
    ToolPressed(Tool),
}

impl SessionEvent {
    /// The lock that this is, with any finesse fault in it.
    pub fn as_lock(&self) -> Option<(&Lock, Option<&Fault>)> {
        match self {
            Self::Round { event: RoundEvent { event: Event::Locked(lock), .. }, fault } => Some((lock, fault.as_ref())),
            _ => None,
        }
    }
}

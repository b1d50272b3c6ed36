//! How the two sides of a round of versus compare, and what decided it.

use crate::engine::Event;
use crate::replay::Playback;
use crate::round::{Ending, RoundEvent, Seat};

/// A side must be so much ahead in something for that to have decided the round.
const CLEAR_LEAD: f32 = 1.15;

/// What one side did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Showing {
    pub pieces: u32,
    pub seconds: f32,
    /// Before any cancelling.
    pub attack: u32,
    /// Rows of garbage: those that came, and of them those that were cancelled, those that rose, and those dug out.
    pub received: u32,
    pub cancelled: u32,
    pub risen: u32,
    pub dug: u32,
}

impl Showing {
    pub fn pieces_per_second(self) -> f32 {
        ratio(self.pieces as f32, self.seconds)
    }

    pub fn attack_per_piece(self) -> f32 {
        ratio(self.attack as f32, self.pieces as f32)
    }

    /// The share of the garbage that came which was cancelled or dug out. With none, all of it was.
    pub fn defence(self) -> f32 {
        if self.received == 0 { 1.0 } else { (self.cancelled + self.dug) as f32 / self.received as f32 }
    }
}

fn ratio(part: f32, whole: f32) -> f32 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// What the winner was better at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Speed,
    AttackPerPiece,
    Defence,
    /// Nothing by much, so it came down to the last few pieces.
    None,
}

/// A round as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contest {
    pub own: Showing,
    pub other: Showing,
    /// `None` for a draw, or a round that has not ended.
    pub won: Option<bool>,
}

impl Contest {
    /// `None` unless two seats traded garbage.
    pub fn of(playback: &Playback, own_seat: Seat) -> Option<Self> {
        let replay = playback.replay();
        if replay.setup.mode_rules.is_score_match() || !replay.setup.has_seat(Seat::SECOND) {
            return None;
        }
        let mut sides = [Showing { seconds: replay.summary.time_ms.0 as f32 / 1000.0, ..Showing::default() }; 2];
        playback.scan(|round, RoundEvent { seat, event, .. }| {
            let Event::Locked(lock) = event else { return };
            let side = &mut sides[seat.index()];
            side.pieces += 1;
            side.attack += lock.attack.rows();
            side.cancelled += lock.cancelled;
            side.risen += lock.risen;
            side.dug += lock.dug;
            for seat in Seat::BOTH {
                sides[seat.index()].received = round.tally(seat).received;
            }
        });
        let won = match replay.summary.ending {
            Some(Ending::WonBy(winner)) => Some(winner == own_seat),
            _ => None,
        };
        Some(Self { own: sides[own_seat.index()], other: sides[own_seat.other().index()], won })
    }

    /// The loser's defence always looks worse, as they were buried, so it is named only if nothing else explains that.
    pub fn edge(&self) -> Edge {
        let (winner, loser) = match self.won {
            Some(true) => (self.own, self.other),
            Some(false) => (self.other, self.own),
            None => return Edge::None,
        };
        let lead = |figure: fn(Showing) -> f32| figure(winner) / figure(loser).max(0.01);
        let speed = lead(Showing::pieces_per_second);
        let attack = lead(Showing::attack_per_piece);
        if speed.max(attack) >= CLEAR_LEAD {
            if speed > attack { Edge::Speed } else { Edge::AttackPerPiece }
        } else if lead(Showing::defence) >= CLEAR_LEAD {
            Edge::Defence
        } else {
            Edge::None
        }
    }
}

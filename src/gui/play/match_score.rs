//! A match as the records of its rounds tell it.

use crate::round::{Ending, Seat};
use crate::rules::Millis;
use crate::store::{Effort, Record};

/// It has at least one round.
#[derive(Clone)]
pub struct MatchScore {
    rounds: Vec<Record>,
}

impl MatchScore {
    /// `None` if there are no rounds.
    pub fn of<'a>(rounds: impl IntoIterator<Item = &'a Record>) -> Option<Self> {
        let rounds: Vec<Record> = rounds.into_iter().cloned().collect();
        if rounds.is_empty() { None } else { Some(Self { rounds }) }
    }

    pub fn rounds(&self) -> &[Record] {
        &self.rounds
    }

    pub fn wins(&self, seat: Seat) -> usize {
        self.rounds.iter().filter(|round| round.ending == Ending::WonBy(seat)).count()
    }

    /// `None` if it was cut off.
    pub fn winner(&self) -> Option<Seat> {
        let last = self.rounds.last()?;
        let won = last.versus.as_ref()?.match_won?;
        Some(if won { last.seat } else { last.seat.other() })
    }

    pub fn time(&self) -> Millis {
        Millis(self.rounds.iter().map(|round| round.time_ms.0).fold(0, u64::saturating_add))
    }

    /// Over all the rounds. `None` for the other seat of an older match, which was not recorded.
    pub fn effort(&self, seat: Seat) -> Option<Effort> {
        let efforts: Vec<Effort> = self.rounds.iter().map(|round| round.effort(seat)).collect::<Option<_>>()?;
        let sum = |total: Option<u32>, next: Option<u32>| Some(total?.saturating_add(next?));
        efforts.into_iter().reduce(|total, next| Effort {
            pieces: total.pieces.saturating_add(next.pieces),
            attack: total.attack.saturating_add(next.attack),
            score: total.score.zip(next.score).map(|(total, next)| total.saturating_add(next)),
            lines: sum(total.lines, next.lines),
            quads: sum(total.quads, next.quads),
            received: sum(total.received, next.received),
            dug: sum(total.dug, next.dug),
        })
    }
}

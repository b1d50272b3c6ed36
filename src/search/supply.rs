//! The pieces that a search may play, with hold taken as a spare piece beside the queue.

use crate::engine::Position;
use crate::matrix::Piece;
use crate::rules::Rules;
use arrayvec::ArrayVec;

/// The spare piece can be played last, whatever would take its place.
#[derive(Clone, Copy, Debug)]
pub struct Supply<'a> {
    pub spare: Option<Piece>,
    pub queue: &'a [Piece],
    /// Hold has been used on the piece in play.
    is_first_forced: bool,
}

impl<'a> Supply<'a> {
    /// With hold empty, the first piece is as good as held.
    pub fn new(rules: &Rules, pieces: &'a [Piece]) -> Self {
        match pieces {
            [first, queue @ ..] if rules.queue.hold => Self { spare: Some(*first), queue, is_first_forced: false },
            _ => Self { spare: None, queue: pieces, is_first_forced: false },
        }
    }

    /// `pieces` are the position's [`Position::pieces_in_sight`].
    pub fn of(position: &Position, pieces: &'a [Piece]) -> Self {
        let is_first_forced = position.held().is_some() && position.pose().is_some() && !position.can_hold();
        Self { is_first_forced, ..Self::new(position.rules(), pieces) }
    }

    pub fn count(self) -> usize {
        self.queue.len() + usize::from(self.spare.is_some())
    }

    pub fn has(self, piece: Piece) -> bool {
        self.spare == Some(piece) || self.queue.contains(&piece)
    }

    /// Each piece that can be played now, with what it leaves.
    pub fn choices(self) -> ArrayVec<(Piece, Self), 2> {
        let next = self.queue.first().copied();
        let leaving = |spare| Self { spare, queue: self.queue.get(1..).unwrap_or_default(), is_first_forced: false };
        let mut choices = ArrayVec::new();
        if let Some(spare) = self.spare
            && !self.is_first_forced
            && next != Some(spare)
        {
            choices.push((spare, leaving(next)));
        }
        if let Some(next) = next {
            choices.push((next, leaving(self.spare)));
        }
        choices
    }

    /// A number that tells supplies apart as far as so many more pieces go, which must be at most 20.
    pub fn digest(self, pieces: usize) -> u64 {
        let code = |piece: Option<&Piece>| piece.map_or(0, |&piece| piece as u64 + 1);
        let first = code(self.spare.as_ref()) << 1 | u64::from(self.is_first_forced);
        (0..pieces).fold(first, |digest, index| digest << 3 | code(self.queue.get(index)))
    }
}

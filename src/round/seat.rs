//! Which board of a round is meant.

use serde::{Deserialize, Serialize};

/// A place at a round, counted from the left. It says nothing about who plays there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn other(self) -> Self {
        if self == Self::FIRST { Self::SECOND } else { Self::FIRST }
    }
}

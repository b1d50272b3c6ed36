//! How buttons become moves, and the part of that which the player sets.

use crate::reading::{Within, fold, from_loose};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Whose way of reading the buttons a rule set follows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Controls {
    /// Presses act in arrival order, with the player's own [`Handling`].
    Player,
    /// Sampled once a tick: shift, turn, drop.
    Nes(NesControls),
    /// Sampled once a tick: turn, shift, drop.
    Arcade(ArcadeControls),
}

/// The console's fixed handling, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NesControls {
    pub das: Within<1, 1000>,
    pub arr: Within<1, 1000>,
    /// Ticks per row of soft drop.
    pub soft_drop: Within<1, 1000>,
    /// Ticks for which the first piece hangs.
    pub first_wait: Within<0, 10_000>,
}

/// The arcade's fixed handling, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArcadeControls {
    pub das: Within<1, 1000>,
    /// Ticks after a lock in which DAS doesn't charge.
    pub lock_flash: Within<0, 1000>,
}

/// What the player sets, where the rules leave it to them. Times are in milliseconds.
///
/// Replays and scenarios may leave any field out, so each default must go on playing as the first release did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    /// How long a side is held before it repeats.
    pub das: Within<0, 5000>,
    /// The time between repeats. 0 goes straight to the wall.
    pub arr: Within<0, 5000>,
    /// How long repeats are held back after a new piece comes.
    pub dcd: Within<0, 5000>,
    pub sdf: SoftDrop,
    /// How long a hard drop is ignored after a piece has locked without one. 0 is off.
    pub drop_guard: Within<0, 1000>,
    /// Whether a turn pressed between pieces applies to the next.
    pub irs: bool,
    /// With `irs`, whether a turn key that is still down as a piece comes applies too.
    pub irs_held: bool,
    /// The same two for hold.
    pub ihs: bool,
    pub ihs_held: bool,
}

impl Handling {
    pub fn new(das: u32, arr: u32, sdf: SoftDrop) -> Self {
        Self {
            das: Within::new(das),
            arr: Within::new(arr),
            dcd: Within::new(0),
            sdf,
            drop_guard: Within::new(0),
            irs: true,
            irs_held: false,
            ihs: true,
            ihs_held: false,
        }
    }

    /// With the repeats and the soft drop of another, which is all that a preset sets.
    pub fn with_speeds_of(self, other: Self) -> Self {
        Self { das: other.das, arr: other.arr, dcd: other.dcd, sdf: other.sdf, ..self }
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self::new(167, 33, SoftDrop::times(20))
    }
}

/// The speed of a soft drop. Files write a number or `"instant"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoftDrop {
    /// This many times as fast as gravity.
    Times(Within<1, 1000>),
    Instant,
}

impl SoftDrop {
    pub fn times(factor: u32) -> Self {
        Self::Times(Within::new(factor))
    }
}

impl Serialize for SoftDrop {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Times(factor) => factor.serialize(serializer),
            Self::Instant => serializer.serialize_str("instant"),
        }
    }
}

impl<'de> Deserialize<'de> for SoftDrop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        if value.as_str().is_some_and(|word| fold(word) == "instant") {
            return Ok(Self::Instant);
        }
        from_loose(&value).map(Self::Times).map_err(|error| D::Error::custom(format!("{error}; \"instant\" works too")))
    }
}

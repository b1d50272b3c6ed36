//! The garbage rows that a clear sends, and how they travel.

use super::scoring::entry;
use super::{Clear, Delay, Gain, MILLION, QUAD_ROWS, Rising, Spin, Ticks};
use crate::reading::{Within, is_default};
use serde::{Deserialize, Serialize};

type Rows = Within<0, 100>;
type MillionthsOfRows = Within<0, 100_000_000>;

/// Enough to bury any well many times over. It keeps the counts of a very long game from overflowing.
const LARGEST_ATTACK: u64 = 1000;
/// A longer combo multiplies no further.
const LONGEST_COMBO: u32 = 1000;
const USUAL_CAP: u32 = 8;

/// The tables of attack. `rows`, `mini` and `spin` start at one row cleared, `combo` at the first clear in a row.
///
/// The last entry of a table serves all that lies beyond it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub rows: [Rows; 4],
    pub mini: Vec<Rows>,
    pub spin: Vec<Rows>,
    pub back_to_back: Rows,
    /// Added to `back_to_back` as the chain grows, starting at its second clear.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub back_to_back_growth: Vec<MillionthsOfRows>,
    pub combo: Vec<Rows>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub combo_multiplier: Option<ComboMultiplier>,
    pub perfect: Rows,
    /// Whether `perfect` is an attack of its own. Otherwise it is sent in place of the clear's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub perfect_adds: bool,
    /// Whether every perfect clear extends back-to-back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub perfect_chains: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub surge: Option<Surge>,
    /// Added, unmultiplied, to a quad or a spin that clears garbage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub garbage_bonus: Option<Within<1, 100>>,
    /// For so many pieces, a player who has sent no more than is waiting cancels twice as much.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opener_pieces: Option<Within<1, 1000>>,
    /// How long an attack can be cancelled before it may rise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flight: Option<Delay>,
    /// The most rows that rise after one piece.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cap: Option<Within<1, 100>>,
    /// Every attack is multiplied by one plus the gain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rising: Option<Rising>,
}

/// Each clear in a row after the first adds `percent` to the attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ComboMultiplier {
    pub percent: Within<1, 100>,
    /// So that singles, which have nothing to multiply, send something too.
    pub at_least: Vec<MillionthsOfRows>,
}

/// Breaking a back-to-back chain of more than `at` clears sends `base` rows, and one for each clear past `at`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surge {
    pub at: Within<1, 100>,
    pub base: Rows,
}

impl Surge {
    /// The rows that a chain of so many difficult clears holds.
    #[inline]
    pub fn charge(self, chain: u32) -> u32 {
        if chain > self.at.get() { chain - self.at.get() + self.base.get() } else { 0 }
    }
}

/// The attacks of one lock, in the order in which they leave: a surge's three, the clear's, and a perfect clear's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Salvo(pub [u32; 5]);

impl Salvo {
    #[inline]
    pub fn rows(self) -> u32 {
        self.0.iter().sum()
    }

    pub fn surge_rows(self) -> u32 {
        self.0[..3].iter().sum()
    }

    /// Without the empty ones.
    pub fn attacks(self) -> impl Iterator<Item = u32> {
        self.0.into_iter().filter(|&rows| rows > 0)
    }
}

impl Attack {
    /// `gain` is how far the attack has risen.
    #[inline]
    pub fn salvo(&self, clear: Clear, gain: Gain) -> Salvo {
        if clear.rows == 0 {
            return Salvo::default();
        }
        let perfect = if clear.perfect { whole_rows(in_millionths(self.perfect.get()), gain) } else { 0 };
        let own = if clear.perfect && !self.perfect_adds {
            0
        } else {
            whole_rows(self.before_rounding(clear), gain) + self.bonus_for_garbage(clear)
        };
        let surge = whole_rows(in_millionths(self.surge_released_by(clear)), gain);
        let nearest_third = (surge + 1) / 3;
        Salvo([nearest_third, nearest_third, surge - 2 * nearest_third, own, perfect])
    }

    pub fn flight(&self) -> Ticks {
        self.flight.map_or(Ticks::ZERO, Ticks::from)
    }

    /// Any more incoming rows wait for a later piece. Rules without attack have a cap too, for Dig and Survival.
    #[inline]
    pub fn cap_of(attack: Option<&Self>) -> u32 {
        attack.and_then(|attack| attack.cap).map_or(USUAL_CAP, Within::get)
    }

    /// In millionths of a row.
    #[inline]
    fn before_rounding(&self, clear: Clear) -> u64 {
        let table: &[Rows] = match clear.spin {
            Spin::None => &self.rows,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        let mut rows = in_millionths(entry(table, clear.rows - 1) + entry(&self.combo, clear.combo));
        if clear.back_to_back {
            rows += in_millionths(self.back_to_back.get());
            rows += u64::from(entry(&self.back_to_back_growth, clear.chain_before.saturating_sub(1)));
        }
        let Some(multiplier) = &self.combo_multiplier else { return rows };
        let percent = 100 + multiplier.percent.get() * clear.combo.min(LONGEST_COMBO);
        (rows * u64::from(percent) / 100).max(entry(&multiplier.at_least, clear.combo).into())
    }

    #[inline]
    fn bonus_for_garbage(&self, clear: Clear) -> u32 {
        let is_quad_or_spin = clear.rows >= QUAD_ROWS || clear.spin != Spin::None;
        if clear.has_garbage && is_quad_or_spin { self.garbage_bonus.map_or(0, Within::get) } else { 0 }
    }

    #[inline]
    fn surge_released_by(&self, clear: Clear) -> u32 {
        if clear.back_to_back { 0 } else { self.surge.map_or(0, |surge| surge.charge(clear.chain_before)) }
    }
}

#[inline]
fn in_millionths(rows: u32) -> u64 {
    u64::from(rows) * MILLION
}

#[inline]
fn whole_rows(millionths: u64, gain: Gain) -> u32 {
    let gained = if gain == Gain::NONE { 0 } else { gain.times(millionths) };
    (millionths.saturating_add(gained) / MILLION).min(LARGEST_ATTACK) as u32
}

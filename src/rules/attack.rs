//! The garbage rows that a clear sends.

use super::scoring::entry;
use super::{Clear, Spin};
use crate::reading::Within;
use serde::{Deserialize, Serialize};

type Rows = Within<0, 100>;

/// The tables of attack. `rows`, `mini` and `spin` start at one row cleared, `combo` at the first clear in a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    rows: [Rows; 4],
    mini: [Rows; 2],
    spin: [Rows; 3],
    back_to_back: Rows,
    combo: Vec<Rows>,
    /// Sent in place of everything else.
    perfect: Rows,
}

impl Attack {
    #[inline]
    pub fn sent(&self, clear: Clear) -> u32 {
        if clear.rows == 0 {
            return 0;
        }
        if clear.perfect {
            return self.perfect.get();
        }
        let table: &[Rows] = match clear.spin {
            Spin::None => &self.rows,
            Spin::Mini => &self.mini,
            Spin::Full => &self.spin,
        };
        let bonus = if clear.back_to_back { self.back_to_back.get() } else { 0 };
        entry(table, clear.rows - 1) + bonus + entry(&self.combo, clear.combo)
    }
}

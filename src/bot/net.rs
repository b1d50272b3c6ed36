//! The judge of positions for attack: one hidden layer over sparse features, trained by self-play.
//!
//! Its answer is the attack to expect from here, above the usual rate, less the risk of topping out.

use super::features::{Active, ROWS, Situation};
use crate::search::moves::{Kernel, Lanes, accelerated};
use std::sync::{Arc, LazyLock};

pub const HIDDEN: usize = 32;
/// The file holds each weight as a little-endian 16-bit number of these.
const UNIT: f32 = 1.0 / 4096.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; HIDDEN]);

#[derive(Clone)]
pub struct Net {
    /// A row for each feature, and last the weights of the output.
    pub(super) rows: Vec<Row>,
}

impl Net {
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Net>> = LazyLock::new(|| {
            Arc::new(
                Net::from_bytes(include_bytes!("../../assets/bot/attack.weights")).expect("the bot's tests load it"),
            )
        });
        SHIPPED.clone()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let size = (ROWS + 1) * HIDDEN * 2;
        if bytes.len() != size {
            return Err(format!("weights for this bot take {size} bytes, not {}", bytes.len()));
        }
        let row = |bytes: &[u8]| {
            Row(std::array::from_fn(|n| f32::from(i16::from_le_bytes([bytes[2 * n], bytes[2 * n + 1]])) * UNIT))
        };
        Ok(Self { rows: bytes.chunks(HIDDEN * 2).map(row).collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows
            .iter()
            .flat_map(|row| row.0)
            .flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    #[inline]
    pub(super) fn worth(&self, situation: &Situation) -> f32 {
        accelerated(Judging { net: self, situation })
    }

    /// The hidden layer, after its rectifier, and the answer.
    #[inline(always)]
    pub(super) fn forward(&self, active: &Active) -> ([f32; HIDDEN], f32) {
        let mut hidden = [0.0; HIDDEN];
        for &row in active.rows() {
            let row = &self.rows[usize::from(row)].0;
            for (sum, weight) in hidden.iter_mut().zip(row) {
                *sum += weight;
            }
        }
        let mut sums = [0.0; 8];
        for (unit, (value, weight)) in hidden.iter_mut().zip(&self.rows[ROWS].0).enumerate() {
            *value = if *value > 0.0 { *value } else { 0.0 };
            sums[unit % 8] += *value * weight;
        }
        (hidden, ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7])))
    }
}

struct Judging<'a> {
    net: &'a Net,
    situation: &'a Situation,
}

impl Kernel for Judging<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        self.net.forward(&Active::of(self.situation)).1
    }
}

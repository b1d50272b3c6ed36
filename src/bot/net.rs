//! The judge of positions for attack: one hidden layer over sparse features, trained by self-play.
//!
//! Its answer is the attack to expect from here, above the usual rate, less the risk of topping out.

use super::features::{FEATURE_COUNT, Features, Situation};
use crate::search::moves::{Kernel, Lanes, accelerated};
use std::sync::{Arc, LazyLock};

pub const HIDDEN_UNITS: usize = 32;
/// The output's weights come after those of the features.
pub const OUTPUT_ROW: usize = FEATURE_COUNT;
pub const ROW_COUNT: usize = FEATURE_COUNT + 1;

/// The file holds each weight as a little-endian 16-bit number of these.
const WEIGHT_STEP: f32 = 1.0 / 4096.0;
const FILE_SIZE: usize = ROW_COUNT * HIDDEN_UNITS * size_of::<i16>();

/// A number for each hidden unit.
pub type PerUnit = [f32; HIDDEN_UNITS];

/// One feature's weights, or the output's, aligned to a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct WeightRow(pub PerUnit);

/// Why bytes are not a net.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NetFileError {
    #[error("weights for this bot take {FILE_SIZE} bytes, not {0}")]
    WrongSize(usize),
}

/// The trained weights, in [`ROW_COUNT`] rows.
#[derive(Clone)]
pub struct Net {
    pub(super) rows: Vec<WeightRow>,
}

/// What the net made of some features.
pub struct Activations {
    /// After the rectifier.
    pub hidden: PerUnit,
    pub worth: f32,
}

impl Net {
    pub fn shipped() -> Arc<Self> {
        const FILE: &[u8] = include_bytes!("../../assets/bot/attack.weights");
        static SHIPPED: LazyLock<Arc<Net>> =
            LazyLock::new(|| Arc::new(Net::from_bytes(FILE).expect("the bot's tests load it")));
        SHIPPED.clone()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetFileError> {
        if bytes.len() != FILE_SIZE {
            return Err(NetFileError::WrongSize(bytes.len()));
        }
        let (weights, _) = bytes.as_chunks();
        let (rows, _) = weights.as_chunks();
        let weight = |bytes| f32::from(i16::from_le_bytes(bytes)) * WEIGHT_STEP;
        Ok(Self { rows: rows.iter().map(|row| WeightRow(row.map(weight))).collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().flat_map(|row| row.0);
        weights.flat_map(|weight| ((weight / WEIGHT_STEP).round() as i16).to_le_bytes()).collect()
    }

    #[inline]
    pub(super) fn worth(&self, situation: &Situation) -> f32 {
        accelerated(Judge { net: self, situation })
    }

    #[inline(always)]
    pub(super) fn forward(&self, features: &Features) -> Activations {
        let mut hidden = [0.0; HIDDEN_UNITS];
        for &row in features.rows() {
            for (sum, weight) in hidden.iter_mut().zip(&self.rows[usize::from(row)].0) {
                *sum += weight;
            }
        }
        // Eight sums side by side fill a vector register, and give the same answer on every processor.
        let mut sums = [0.0; 8];
        for (unit, (value, weight)) in hidden.iter_mut().zip(&self.rows[OUTPUT_ROW].0).enumerate() {
            *value = if *value > 0.0 { *value } else { 0.0 };
            sums[unit % 8] += *value * weight;
        }
        let worth = ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
        Activations { hidden, worth }
    }
}

/// Uses no lanes of its own. It is a kernel so that the compiler may use AVX2 in it.
struct Judge<'a> {
    net: &'a Net,
    situation: &'a Situation,
}

impl Kernel for Judge<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        self.net.forward(&Features::of(self.situation)).worth
    }
}

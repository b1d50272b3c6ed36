//! A judge of positions: one hidden layer over sparse features, trained by self-play.

use super::facts::Features;
use crate::search::moves::{Kernel, Lanes, accelerated};
use std::marker::PhantomData;

/// The file holds each weight as a little-endian 16-bit number of these.
const WEIGHT_STEP: f32 = 1.0 / 4096.0;
/// So many sums stay in registers. A net's units are a multiple of it.
const UNITS_AT_ONCE: usize = 32;

/// A kind of position that a net can judge.
pub trait Situation: Copy {
    /// How many rows of weights its facts pick from.
    const FEATURE_COUNT: usize;

    /// Mark it as `inline(always)`, or it won't be built for AVX2.
    fn features(&self) -> Features;

    /// Its reflection, if that is worth the same. It doubles what training sees.
    fn mirrored(self) -> Self {
        self
    }
}

/// One feature's weights, or an output's, aligned to a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct WeightRow<const UNITS: usize>(pub [f32; UNITS]);

/// Why bytes are not a net.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NetFileError {
    #[error("weights for this bot take {needed} bytes, not {found}")]
    WrongSize { needed: usize, found: usize },
}

/// The trained weights: a row for each feature, and then one for each output.
#[derive(Clone)]
pub struct Net<S, const UNITS: usize, const OUTPUTS: usize> {
    pub(super) rows: Vec<WeightRow<UNITS>>,
    judges: PhantomData<S>,
}

/// What the net made of some features.
pub struct Activations<const UNITS: usize, const OUTPUTS: usize> {
    /// After the rectifier.
    pub hidden: [f32; UNITS],
    pub outputs: [f32; OUTPUTS],
}

impl<S: Situation, const UNITS: usize, const OUTPUTS: usize> Net<S, UNITS, OUTPUTS> {
    const ROW_COUNT: usize = S::FEATURE_COUNT + OUTPUTS;

    pub(super) fn of_rows(rows: Vec<WeightRow<UNITS>>) -> Self {
        Self { rows, judges: PhantomData }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetFileError> {
        let needed = Self::ROW_COUNT * UNITS * size_of::<i16>();
        if bytes.len() != needed {
            return Err(NetFileError::WrongSize { needed, found: bytes.len() });
        }
        let (weights, _) = bytes.as_chunks();
        let (rows, _) = weights.as_chunks();
        let weight = |bytes| f32::from(i16::from_le_bytes(bytes)) * WEIGHT_STEP;
        Ok(Self::of_rows(rows.iter().map(|row| WeightRow(row.map(weight))).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().flat_map(|row| row.0);
        weights.flat_map(|weight| ((weight / WEIGHT_STEP).round() as i16).to_le_bytes()).collect()
    }

    #[inline]
    pub(super) fn judge(&self, situation: &S) -> [f32; OUTPUTS] {
        accelerated(Judge { net: self, situation })
    }

    #[inline(always)]
    pub(super) fn forward(&self, features: &Features) -> Activations<UNITS, OUTPUTS> {
        let mut hidden = [0.0; UNITS];
        for (index, units) in hidden.as_chunks_mut().0.iter_mut().enumerate() {
            let mut sums = [0.0; UNITS_AT_ONCE];
            for &row in features.rows() {
                let weights: [f32; UNITS_AT_ONCE] = self.rows[usize::from(row)].0.as_chunks().0[index];
                for unit in 0..UNITS_AT_ONCE {
                    sums[unit] += weights[unit];
                }
            }
            for sum in &mut sums {
                *sum = if *sum > 0.0 { *sum } else { 0.0 };
            }
            *units = sums;
        }
        let mut outputs = [0.0; OUTPUTS];
        for (output, WeightRow(weights)) in outputs.iter_mut().zip(&self.rows[S::FEATURE_COUNT..]) {
            *output = dot(&hidden, weights);
        }
        Activations { hidden, outputs }
    }
}

/// Eight sums side by side fill a vector register, and give the same answer on every processor.
#[inline(always)]
pub(super) fn dot<const UNITS: usize>(values: &[f32; UNITS], weights: &[f32; UNITS]) -> f32 {
    let mut sums = [0.0; 8];
    for (values, weights) in values.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += values[lane] * weights[lane];
        }
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

/// Uses no lanes of its own. It is a kernel so that the compiler may use AVX2 in it.
struct Judge<'a, S, const UNITS: usize, const OUTPUTS: usize> {
    net: &'a Net<S, UNITS, OUTPUTS>,
    situation: &'a S,
}

impl<S: Situation, const UNITS: usize, const OUTPUTS: usize> Kernel for Judge<'_, S, UNITS, OUTPUTS> {
    type Output = [f32; OUTPUTS];

    #[inline(always)]
    fn run<L: Lanes>(self) -> [f32; OUTPUTS] {
        self.net.forward(&self.situation.features()).outputs
    }
}

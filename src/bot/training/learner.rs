//! Fits a net to examples by gradient descent, with a step size for each row of weights.

use super::{Batch, Syllabus};
use crate::bot::facts::Features;
use crate::bot::net::{Net, Situation, WeightRow, dot};
use crate::rules::{Random, Stream};
use crate::search::moves::{Kernel, Lanes, accelerated};

/// Keeps the first steps small.
const FIRST_SQUARED_GRADIENT: f32 = 50.0;
const SQUARED_GRADIENT_DECAY: f32 = 0.9998;
/// Every example moves the outputs' weights, so they take smaller steps.
const OUTPUT_RATE_SHARE: f32 = 0.25;

/// A net in training, with the batches that it has seen.
pub struct Learner<S, const UNITS: usize, const OUTPUTS: usize> {
    net: Net<S, UNITS, OUTPUTS>,
    /// A running average of the net, which is steadier and is the one that plays.
    average: Net<S, UNITS, OUTPUTS>,
    syllabus: Syllabus,
    /// Each row's recent squared gradients, so that rare features learn in large steps.
    squared_gradients: Vec<f32>,
    remembered: Vec<Batch<S, OUTPUTS>>,
    random: Random,
}

/// What the net made of one example.
struct Prediction<const UNITS: usize, const OUTPUTS: usize> {
    features: Features,
    hidden: [f32; UNITS],
    errors: [f32; OUTPUTS],
}

/// The gradient for a row of weights, and the mean of its squares.
struct Gradient<const UNITS: usize> {
    parts: [f32; UNITS],
    mean_square: f32,
}

impl<const UNITS: usize> Gradient<UNITS> {
    #[inline(always)]
    fn new(parts: [f32; UNITS]) -> Self {
        Self { mean_square: dot(&parts, &parts) / UNITS as f32, parts }
    }
}

impl<S: Situation, const UNITS: usize, const OUTPUTS: usize> Learner<S, UNITS, OUTPUTS> {
    /// Without a net to start from, the weights are random.
    pub fn new(start: Option<Net<S, UNITS, OUTPUTS>>, syllabus: Syllabus, seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Unrecorded);
        let net = start.unwrap_or_else(|| Self::untrained_net(&mut random));
        let squared_gradients = vec![FIRST_SQUARED_GRADIENT; net.rows.len()];
        Self { average: net.clone(), net, syllabus, squared_gradients, remembered: Vec::new(), random }
    }

    /// The weights are small and lean a little above zero, so that most units start alive. Half count for, half against.
    fn untrained_net(random: &mut Random) -> Net<S, UNITS, OUTPUTS> {
        let mut small_weight = |_| (random.below(2001) as f32 - 950.0) * 3e-5;
        let mut rows: Vec<_> =
            (0..S::FEATURE_COUNT).map(|_| WeightRow(std::array::from_fn(&mut small_weight))).collect();
        rows.extend([WeightRow(std::array::from_fn(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 })); OUTPUTS]);
        Net::of_rows(rows)
    }

    pub fn average(&self) -> &Net<S, UNITS, OUTPUTS> {
        &self.average
    }

    /// Learns from new batches and rehearses old ones. Returns the mean squared error between look-alikes.
    pub fn learn(&mut self, batches: Vec<Batch<S, OUTPUTS>>, rate: f32) -> f32 {
        let count = batches.len();
        let mut error = 0.0;
        for batch in batches {
            error += accelerated(Study { learner: self, batch: &batch, rate });
            self.remember(batch);
            for _ in 0..self.syllabus.rehearsals {
                let old = self.remembered[self.random.below(self.remembered.len())].clone();
                accelerated(Study { learner: self, batch: &old, rate });
            }
        }
        self.update_average();
        error / count as f32
    }

    fn remember(&mut self, batch: Batch<S, OUTPUTS>) {
        if self.remembered.len() == self.syllabus.batches_remembered {
            self.remembered.swap_remove(self.random.below(self.remembered.len()));
        }
        self.remembered.push(batch);
    }

    fn update_average(&mut self) {
        for (averages, row) in self.average.rows.iter_mut().zip(&self.net.rows) {
            for (average, weight) in averages.0.iter_mut().zip(row.0) {
                *average += self.syllabus.averaging * (weight - *average);
            }
        }
    }

    /// Returns the batch's mean squared error, less its luck.
    #[inline(always)]
    fn study(&mut self, batch: &Batch<S, OUTPUTS>, rate: f32) -> f32 {
        let mut predictions = self.predict(batch);
        let count = predictions.len() as f32;
        let mut mean_squared_error = 0.0;
        for output in 0..OUTPUTS {
            let total: f32 = predictions.iter().map(|prediction| prediction.errors[output]).sum();
            for prediction in &mut predictions {
                prediction.errors[output] -= self.syllabus.shared_luck * total / count;
                mean_squared_error += prediction.errors[output].powi(2) / count / OUTPUTS as f32;
            }
        }
        for prediction in &predictions {
            self.propagate_back(prediction, rate);
        }
        mean_squared_error
    }

    #[inline(always)]
    fn predict(&mut self, Batch(examples): &Batch<S, OUTPUTS>) -> Vec<Prediction<UNITS, OUTPUTS>> {
        let mirror = self.random.percent(50);
        let mut predictions = Vec::with_capacity(examples.len());
        for example in examples {
            let situation = if mirror { example.situation.mirrored() } else { example.situation };
            let features = situation.features();
            let activations = self.net.forward(&features);
            let errors = std::array::from_fn(|output| activations.outputs[output] - example.worth[output]);
            predictions.push(Prediction { features, hidden: activations.hidden, errors });
        }
        predictions
    }

    #[inline(always)]
    fn propagate_back(&mut self, Prediction { features, hidden, errors }: &Prediction<UNITS, OUTPUTS>, rate: f32) {
        let mut for_features = [0.0; UNITS];
        for (output, error) in errors.iter().enumerate() {
            let row = S::FEATURE_COUNT + output;
            let mut for_output = [0.0; UNITS];
            let WeightRow(weights) = self.net.rows[row];
            for unit in 0..UNITS {
                for_features[unit] += error * weights[unit];
                for_output[unit] = error * hidden[unit];
            }
            self.descend(row, &Gradient::new(for_output), rate * OUTPUT_RATE_SHARE);
        }
        for (part, &unit) in for_features.iter_mut().zip(hidden) {
            *part *= f32::from(u8::from(unit > 0.0));
        }
        let for_features = Gradient::new(for_features);
        for &row in features.rows() {
            self.descend(row.into(), &for_features, rate);
        }
    }

    #[inline(always)]
    fn descend(&mut self, row: usize, gradient: &Gradient<UNITS>, rate: f32) {
        let squared = &mut self.squared_gradients[row];
        *squared = SQUARED_GRADIENT_DECAY * *squared + gradient.mean_square;
        let step = rate / squared.sqrt();
        for (weight, part) in self.net.rows[row].0.iter_mut().zip(&gradient.parts) {
            *weight -= step * part;
        }
    }
}

/// Uses no lanes of its own. It is a kernel so that the compiler may use AVX2 in it.
struct Study<'a, S, const UNITS: usize, const OUTPUTS: usize> {
    learner: &'a mut Learner<S, UNITS, OUTPUTS>,
    batch: &'a Batch<S, OUTPUTS>,
    rate: f32,
}

impl<S: Situation, const UNITS: usize, const OUTPUTS: usize> Kernel for Study<'_, S, UNITS, OUTPUTS> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        self.learner.study(self.batch, self.rate)
    }
}

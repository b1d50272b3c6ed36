//! Fits the net to examples by gradient descent, with a step size for each row of weights.

use super::Batch;
use crate::bot::features::{FEATURE_COUNT, Features};
use crate::bot::net::{HIDDEN_UNITS, Net, OUTPUT_ROW, PerUnit, ROW_COUNT, WeightRow};
use crate::rules::{Random, Stream};

const BATCHES_REMEMBERED: usize = 150_000;
/// Old batches studied again for each new one.
const REHEARSALS: usize = 4;
/// The share of a batch's mean error that is put down to its pieces and garbage.
const SHARED_LUCK: f32 = 0.8;
/// How far the average moves towards the net after each call of `learn`.
const AVERAGING: f32 = 0.05;
/// Keeps the first steps small.
const FIRST_SQUARED_GRADIENT: f32 = 50.0;
const SQUARED_GRADIENT_DECAY: f32 = 0.9998;
/// Every example moves the output's weights, so they take smaller steps.
const OUTPUT_RATE_SHARE: f32 = 0.25;

/// A net in training, with the batches that it has seen.
pub struct Learner {
    net: Net,
    /// A running average of the net, which is steadier and is the one that plays.
    average: Net,
    /// Each row's recent squared gradients, so that rare features learn in large steps.
    squared_gradients: Vec<f32>,
    remembered: Vec<Batch>,
    random: Random,
}

/// What the net made of one example.
struct Prediction {
    features: Features,
    hidden: PerUnit,
    error: f32,
}

/// The gradient for a row of weights, and the mean of its squares.
struct Gradient {
    parts: PerUnit,
    mean_square: f32,
}

impl Gradient {
    fn new(parts: PerUnit) -> Self {
        Self { parts, mean_square: parts.iter().map(|part| part * part).sum::<f32>() / HIDDEN_UNITS as f32 }
    }
}

impl Learner {
    /// Without a net to start from, the weights are random.
    pub fn new(start: Option<Net>, seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Unrecorded);
        let net = start.unwrap_or_else(|| untrained_net(&mut random));
        let squared_gradients = vec![FIRST_SQUARED_GRADIENT; ROW_COUNT];
        Self { average: net.clone(), net, squared_gradients, remembered: Vec::new(), random }
    }

    pub fn average(&self) -> &Net {
        &self.average
    }

    /// Learns from new batches and rehearses old ones. Returns the mean squared error between look-alikes.
    pub fn learn(&mut self, batches: Vec<Batch>, rate: f32) -> f32 {
        let count = batches.len();
        let mut error = 0.0;
        for batch in batches {
            error += self.study(&batch, rate);
            self.remember(batch);
            for _ in 0..REHEARSALS {
                let old = self.remembered[self.random.below(self.remembered.len())].clone();
                self.study(&old, rate);
            }
        }
        self.update_average();
        error / count as f32
    }

    fn remember(&mut self, batch: Batch) {
        if self.remembered.len() == BATCHES_REMEMBERED {
            self.remembered.swap_remove(self.random.below(BATCHES_REMEMBERED));
        }
        self.remembered.push(batch);
    }

    fn update_average(&mut self) {
        for (averages, row) in self.average.rows.iter_mut().zip(&self.net.rows) {
            for (average, weight) in averages.0.iter_mut().zip(row.0) {
                *average += AVERAGING * (weight - *average);
            }
        }
    }

    /// Returns the batch's mean squared error, less its luck.
    fn study(&mut self, batch: &Batch, rate: f32) -> f32 {
        let predictions = self.predict(batch);
        let count = predictions.len() as f32;
        let luck = SHARED_LUCK * predictions.iter().map(|prediction| prediction.error).sum::<f32>() / count;
        let mut mean_squared_error = 0.0;
        for prediction in &predictions {
            let error = prediction.error - luck;
            mean_squared_error += error * error / count;
            self.propagate_back(prediction, error, rate);
        }
        mean_squared_error
    }

    fn predict(&mut self, Batch(examples): &Batch) -> Vec<Prediction> {
        let mirror = self.random.percent(50);
        let mut predictions = Vec::new();
        for example in examples {
            let situation = if mirror { example.situation.mirrored() } else { example.situation };
            let features = Features::of(&situation);
            let activations = self.net.forward(&features);
            let error = activations.worth - example.worth;
            predictions.push(Prediction { features, hidden: activations.hidden, error });
        }
        predictions
    }

    fn propagate_back(&mut self, Prediction { features, hidden, .. }: &Prediction, error: f32, rate: f32) {
        let WeightRow(output) = self.net.rows[OUTPUT_ROW];
        let through_unit = |unit: usize| if hidden[unit] > 0.0 { error * output[unit] } else { 0.0 };
        let for_features = Gradient::new(std::array::from_fn(through_unit));
        let for_output = Gradient::new(hidden.map(|value| error * value));
        for &row in features.rows() {
            self.descend(row.into(), &for_features, rate);
        }
        self.descend(OUTPUT_ROW, &for_output, rate * OUTPUT_RATE_SHARE);
    }

    fn descend(&mut self, row: usize, gradient: &Gradient, rate: f32) {
        let squared = &mut self.squared_gradients[row];
        *squared = SQUARED_GRADIENT_DECAY * *squared + gradient.mean_square;
        let step = rate / squared.sqrt();
        for (weight, part) in self.net.rows[row].0.iter_mut().zip(gradient.parts) {
            *weight -= step * part;
        }
    }
}

/// The weights are small and lean a little above zero, so that most units start alive. Half count for, half against.
fn untrained_net(random: &mut Random) -> Net {
    let mut small_weight = |_| (random.below(2001) as f32 - 950.0) * 3e-5;
    let mut rows: Vec<WeightRow> =
        (0..FEATURE_COUNT).map(|_| WeightRow(std::array::from_fn(&mut small_weight))).collect();
    rows.push(WeightRow(std::array::from_fn(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 })));
    Net { rows }
}

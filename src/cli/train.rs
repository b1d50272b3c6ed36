//! `tuckspin train`: tunes the bot's attack weights by self-play.

use super::duel::{Allowance, OurBot};
use super::output::{Failure, Outcome, note};
use crate::bot::duel::{fresh_position, solo};
use crate::bot::{Aim, Batch, Bot, Explorer, Forfeit, Learner, Net};
use crate::rules::{Rules, shipped_named};
use crate::store::files;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

/// Far from the seeds that duels and benchmarks use.
const TRAINING_SEEDS: u64 = 1 << 40;
/// One for the learner, and one for each thread that there can be.
const SEEDS_PER_RUN: u64 = 256;
/// For each thread.
const BATCHES_PER_ROUND: usize = 150;
/// The share of the first step size that is gone by the end.
const RATE_DECAY: f32 = 0.9;
const LARGEST_WEIGHTS_FILE: u64 = 16 << 20;
const TRIAL_PIECES: u32 = 1000;
const TRIAL_WIDTH: usize = 50;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights; they are saved as training goes
    out: PathBuf,
    /// Weights to start from, instead of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    minutes: u32,
    /// Positions that each search expands per piece
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..))]
    width: u16,
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// The first step size, in thousandths; it shrinks to a tenth by the end
    #[arg(long, default_value_t = 60)]
    rate: u16,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Outcome {
    let rules = shipped_named("standard").expect("it is shipped");
    let start = options.from.as_deref().map(read_net).transpose()?;
    let mut trainer = Trainer::new(&rules, start, options);

    let began = Instant::now();
    let length = Duration::from_mins(options.minutes.into());
    let mut minutes_reported = 0;
    while began.elapsed() < length {
        let share_gone = began.elapsed().div_duration_f32(length);
        trainer.run_round(f32::from(options.rate) / 1000.0 * (1.0 - RATE_DECAY * share_gone));
        if began.elapsed() >= Duration::from_mins(minutes_reported + 1) {
            minutes_reported += 1;
            trainer.save(&options.out)?;
            note(format!("minute {minutes_reported}: {}", trainer.take_report(&rules)?));
        }
    }
    trainer.save(&options.out)
}

fn read_net(path: &Path) -> Result<Net, Failure> {
    Ok(Net::from_bytes(&files::read(path, LARGEST_WEIGHTS_FILE)?)?)
}

/// One learner, fed by an explorer on each thread.
struct Trainer {
    learner: Learner,
    explorers: Vec<Explorer>,
    width: usize,
    /// What the last round found.
    unlearnt: Vec<Batch>,
    /// Each round's, since the last report.
    errors: Vec<f32>,
}

impl Trainer {
    fn new(rules: &Arc<Rules>, start: Option<Net>, options: &Options) -> Self {
        let seed = TRAINING_SEEDS + u64::from(options.seed) * SEEDS_PER_RUN;
        let explorer = |thread: u8| Explorer::new(rules, seed + u64::from(thread));
        Self {
            learner: Learner::new(start, seed),
            explorers: (1..=options.threads).filter_map(explorer).collect(),
            width: options.width.into(),
            unlearnt: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// Learns what the last round found, while the explorers find more.
    fn run_round(&mut self, rate: f32) {
        let net = &self.learner.average().clone();
        let width = self.width;
        let explore = move |explorer: &mut Explorer| -> Vec<Batch> {
            (0..BATCHES_PER_ROUND).map(|_| explorer.explore(net, width)).collect()
        };
        thread::scope(|scope| {
            let workers: Vec<_> =
                self.explorers.iter_mut().map(|explorer| scope.spawn(move || explore(explorer))).collect();
            if !self.unlearnt.is_empty() {
                self.errors.push(self.learner.learn(std::mem::take(&mut self.unlearnt), rate));
            }
            for worker in workers {
                self.unlearnt.extend(worker.join().unwrap_or_default());
            }
        });
    }

    fn save(&self, path: &Path) -> Outcome {
        Ok(files::replace(path, &self.learner.average().to_bytes())?)
    }

    fn take_report(&mut self, rules: &Arc<Rules>) -> Result<String, Forfeit> {
        let errors = std::mem::take(&mut self.errors);
        let mean_error = errors.iter().sum::<f32>() / errors.len() as f32;
        Ok(format!("{} rounds, error {mean_error:.2}, {}", errors.len(), trial(rules, self.learner.average())?))
    }
}

/// Plays one game alone with these weights, and says how it went.
fn trial(rules: &Arc<Rules>, net: &Net) -> Result<String, Forfeit> {
    let mut position = fresh_position(rules, TRAINING_SEEDS);
    let bot = Bot::with_net(rules, Aim::Attack, Arc::new(net.clone()));
    solo(&mut position, TRIAL_PIECES, &mut OurBot { bot, allowance: Allowance::Width(TRIAL_WIDTH), blind: false })?;
    let tally = position.tally();
    let attack_per_piece = f64::from(tally.attack) / f64::from(tally.pieces);
    Ok(format!("alone {attack_per_piece:.3} attack a piece over {} pieces", tally.pieces))
}

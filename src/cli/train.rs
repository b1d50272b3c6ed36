//! `tuckspin train`: tunes one of the bot's nets by self-play.

mod trial;

use super::output::{Failure, Outcome, note};
use crate::bot::{
    AttackExplorer, AttackJudge, AttackSituation, AttackStyle, Batch, BoldSituation, Discipline, Explore,
    LeagueSituation, Learner, Net, Situation, StackExplorer,
};
use crate::rules::shipped_named;
use crate::store::files;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

/// Far from the seeds that duels and benchmarks use.
const TRAINING_SEEDS: u64 = 1 << 40;
/// One for the learner, and one for each thread that there can be.
const SEEDS_PER_RUN: u64 = 256;
/// The share of the first step size that is gone by the end.
const RATE_DECAY: f32 = 0.9;
const LARGEST_WEIGHTS_FILE: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights; they are saved as training goes
    out: PathBuf,
    /// Which net to train
    #[arg(long, value_enum, default_value_t = WhichNet::Attack)]
    net: WhichNet,
    /// Weights to start from, instead of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    minutes: u32,
    /// Positions that each search for attack expands per piece
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..))]
    width: u16,
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// The first step size, in thousandths; it shrinks to a tenth by the end
    #[arg(long, default_value_t = 60)]
    rate: u16,
    /// Average the weights over so many rounds; a long average steadies a net that is nearly trained
    #[arg(long, value_name = "ROUNDS", value_parser = clap::value_parser!(u16).range(1..))]
    average_over: Option<u16>,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum WhichNet {
    Attack,
    Bold,
    League,
    Nes,
    Arcade,
    Sprint,
    Dig,
}

pub fn run(options: &Options) -> Outcome {
    let discipline = match options.net {
        WhichNet::Attack => return train_for_attack::<AttackSituation, _>(options, "standard", AttackStyle::Textbook),
        WhichNet::Bold => return train_for_attack::<BoldSituation, _>(options, "standard", AttackStyle::Bold),
        WhichNet::League => return train_for_attack::<LeagueSituation, _>(options, "league", AttackStyle::League),
        WhichNet::Nes => Discipline::Nes,
        WhichNet::Arcade => Discipline::Arcade,
        WhichNet::Sprint => Discipline::Sprint,
        WhichNet::Dig => Discipline::Dig,
    };
    train(options, |seed| StackExplorer::new(discipline, seed), |net| Ok(trial::of_stacking(discipline, net)))
}

fn train_for_attack<S, const UNITS: usize>(options: &Options, rules: &str, style: AttackStyle) -> Outcome
where
    S: Situation + From<AttackSituation> + Send + Sync + 'static,
    Net<S, UNITS, 1>: AttackJudge,
{
    let rules = shipped_named(rules).expect("it is shipped");
    let explorer = |seed| AttackExplorer::new(&rules, style, options.width.into(), seed).expect("the net suits them");
    train(options, explorer, |net: &Net<S, UNITS, 1>| Ok(trial::of_attack(&rules, Arc::new(net.clone()))?))
}

/// Once a minute it saves the net, and says how it does in a `trial`.
fn train<S, E, const UNITS: usize, const OUTPUTS: usize>(
    options: &Options,
    explorer: impl Fn(u64) -> E,
    trial: impl Fn(&Net<S, UNITS, OUTPUTS>) -> Result<String, Failure>,
) -> Outcome
where
    S: Situation + Send + Sync,
    E: Explore<S, UNITS, OUTPUTS> + Send,
{
    let start = match &options.from {
        Some(path) => Some(Net::from_bytes(&files::read(path, LARGEST_WEIGHTS_FILE)?)?),
        None => None,
    };
    let seed = TRAINING_SEEDS + u64::from(options.seed) * SEEDS_PER_RUN;
    let syllabus = options.average_over.map_or(E::SYLLABUS, |rounds| E::SYLLABUS.averaging_over(rounds));
    let mut trainer = Trainer {
        learner: Learner::new(start, syllabus, seed),
        explorers: (1..=options.threads).map(|thread| explorer(seed + u64::from(thread))).collect(),
        unlearnt: Vec::new(),
        errors: Vec::new(),
    };
    let save = |net: &Net<S, UNITS, OUTPUTS>| files::replace(&options.out, &net.to_bytes());

    let began = Instant::now();
    let length = Duration::from_mins(options.minutes.into());
    let mut minutes_reported = 0;
    while began.elapsed() < length {
        let share_gone = began.elapsed().div_duration_f32(length);
        trainer.run_round(f32::from(options.rate) / 1000.0 * (1.0 - RATE_DECAY * share_gone));
        if began.elapsed() >= Duration::from_mins(minutes_reported + 1) {
            minutes_reported += 1;
            save(trainer.learner.average())?;
            let errors = std::mem::take(&mut trainer.errors);
            let mean_error = errors.iter().sum::<f32>() / errors.len() as f32;
            let result = trial(trainer.learner.average())?;
            note(format!("minute {minutes_reported}: {} rounds, error {mean_error:.3}, {result}", errors.len()));
        }
    }
    Ok(save(trainer.learner.average())?)
}

/// One learner, fed by an explorer on each thread.
struct Trainer<S, E, const UNITS: usize, const OUTPUTS: usize> {
    learner: Learner<S, UNITS, OUTPUTS>,
    explorers: Vec<E>,
    /// What the last round found.
    unlearnt: Vec<Batch<S, OUTPUTS>>,
    /// Each round's, since the last report.
    errors: Vec<f32>,
}

impl<S, E, const UNITS: usize, const OUTPUTS: usize> Trainer<S, E, UNITS, OUTPUTS>
where
    S: Situation + Send + Sync,
    E: Explore<S, UNITS, OUTPUTS> + Send,
{
    /// Learns what the last round found, while the explorers find more.
    fn run_round(&mut self, rate: f32) {
        let net = &self.learner.average().clone();
        let explore = move |explorer: &mut E| -> Vec<_> {
            (0..E::SYLLABUS.batches_per_round).map(|_| explorer.explore(net)).collect()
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
}

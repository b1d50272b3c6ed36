//! `tuckspin train`: tunes the bot's attack weights by self-play.

use super::{Outcome, note};
use crate::bot::duel::{fresh_position, solo};
use crate::bot::{Aim, Bot, Explorer, Learner, Net};
use crate::cli::duel::{Allowance, OurBot};
use crate::rules::{Rules, shipped_named};
use crate::store::files;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Far from the seeds that duels and benchmarks use.
const TRAINING_SEEDS: u64 = 1 << 40;
const LESSONS_PER_ROUND: usize = 150;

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
    let rules = shipped_named("standard").ok_or("the standard rules are missing")?;
    let start = options
        .from
        .as_ref()
        .map(|path| Net::from_bytes(&files::read(path, 16 << 20).map_err(|e| e.to_string())?))
        .transpose()?;
    let seed = TRAINING_SEEDS + (u64::from(options.seed) << 8);
    let mut learner = Learner::new(start, seed);
    let mut explorers: Vec<Explorer> =
        (1..=options.threads).filter_map(|n| Explorer::new(&rules, seed + u64::from(n))).collect();
    let (began, length) = (Instant::now(), Duration::from_secs(u64::from(options.minutes) * 60));
    let (mut lessons, mut minutes, mut errors) = (Vec::new(), 0, Vec::new());
    while began.elapsed() < length {
        let rate = f32::from(options.rate) / 1000.0 * (1.0 - 0.9 * began.elapsed().div_duration_f32(length));
        let net = &learner.average().clone();
        lessons = std::thread::scope(|scope| {
            let explore = |explorer: &mut Explorer| {
                (0..LESSONS_PER_ROUND).map(|_| explorer.explore(net, options.width.into())).collect::<Vec<_>>()
            };
            let workers: Vec<_> = explorers.iter_mut().map(|explorer| scope.spawn(move || explore(explorer))).collect();
            errors.extend((!lessons.is_empty()).then(|| learner.learn(std::mem::take(&mut lessons), rate)));
            workers.into_iter().flat_map(|worker| worker.join().unwrap_or_default()).collect()
        });
        if began.elapsed().as_secs() / 60 > minutes {
            minutes += 1;
            files::replace(&options.out, &learner.average().to_bytes())?;
            let error = errors.iter().sum::<f32>() / errors.len() as f32;
            note(format!(
                "minute {minutes}: {} rounds, error {error:.2}, {}",
                errors.len(),
                trial(&rules, learner.average())?
            ));
            errors.clear();
        }
    }
    Ok(files::replace(&options.out, &learner.average().to_bytes())?)
}

fn trial(rules: &Arc<Rules>, net: &Net) -> Result<String, String> {
    let mut position = fresh_position(rules, TRAINING_SEEDS);
    let bot = Bot::with_net(rules, Aim::Attack, Arc::new(net.clone()));
    solo(&mut position, 1000, &mut OurBot { bot, allowance: Allowance::Width(50), blind: false })?;
    let tally = position.tally();
    Ok(format!(
        "alone {:.3} attack a piece over {} pieces",
        f64::from(tally.attack) / f64::from(tally.pieces),
        tally.pieces
    ))
}

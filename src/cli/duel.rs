//! `tuckspin duel`: our bot against itself or another program, at equal time per piece.

use super::output::{Outcome, note, print, print_json};
use crate::bot::duel::{Contender, confidence_interval, duel, fresh_position, solo};
use crate::bot::{Aim, Bot, Choice, Effort, View};
use crate::engine::Position;
use crate::rules::Rules;
use crate::search::moves::Placement;
use crate::store::Store;
use crate::tbp::GuestBot;
use clap::value_parser;
use serde_json::json;
use std::sync::Arc;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Options {
    /// The command that starts a bot speaking the bot protocol; without it, our bot meets itself
    #[arg(long, value_name = "COMMAND")]
    opponent: Option<String>,
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Each side's time for a piece
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = value_parser!(u64).range(1..=60_000))]
    ms: u64,
    /// The first game's seed
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u32,
    /// Instead of fighting, each side plays this many pieces alone in every game
    #[arg(long, value_name = "PIECES", value_parser = value_parser!(u32).range(1..=1_000_000))]
    solo: Option<u32>,
    /// Hide the garbage meter from our bot, as the protocol does from the other
    #[arg(long)]
    blind: bool,
    #[arg(long)]
    json: bool,
}

pub enum Allowance {
    Width(usize),
    Time(Duration),
}

pub struct OurBot {
    pub bot: Bot,
    pub allowance: Allowance,
    pub blind: bool,
}

impl Contender for OurBot {
    fn choose(&mut self, position: &Position, legal: &[Placement]) -> Choice {
        let (began, mut view) = (Instant::now(), View::of(position));
        view.incoming *= u32::from(!self.blind);
        let lines = match self.allowance {
            Allowance::Width(width) => self.bot.think(&view, legal, Effort::Width(width)),
            // The margin is for picking the best line once the search has stopped.
            Allowance::Time(time) => {
                self.bot.think(&view, legal, Effort::Time(&|| began.elapsed().div_duration_f32(time) / 0.97))
            }
        };
        lines.first().map(|line| line.placements[0]).ok_or_else(|| "Tuckspin found no move".into())
    }
}

impl Options {
    fn ours(&self, rules: &Arc<Rules>) -> Box<dyn Contender> {
        Box::new(OurBot {
            bot: Bot::new(rules, Aim::Attack),
            allowance: Allowance::Time(Duration::from_millis(self.ms)),
            blind: self.blind,
        })
    }

    fn theirs(&self, rules: &Arc<Rules>) -> Result<(String, Box<dyn Contender>), String> {
        let Some(command) = &self.opponent else { return Ok(("itself".into(), self.ours(rules))) };
        let guest = GuestBot::invite(command, rules, Duration::from_millis(self.ms))?;
        Ok((guest.name.clone(), Box::new(guest)))
    }

    fn seeds(&self) -> impl Iterator<Item = u64> {
        (u64::from(self.seed)..).take(self.games as usize)
    }
}

pub fn run(store: &Store, options: &Options) -> Outcome {
    let rules = store.find_rules("standard")?;
    options.solo.map_or_else(|| fight(&rules, options), |pieces| alone(&rules, options, pieces))
}

fn fight(rules: &Arc<Rules>, options: &Options) -> Outcome {
    let ([mut wins, mut losses, mut draws, mut forfeits], mut pieces, mut attack) = ([0u32; 4], 0.0, [0.0; 2]);
    let mut name = String::new();
    for (game, seed) in options.seeds().enumerate() {
        // A fresh process for each game, so that one crash costs one game.
        let mut opponent;
        (name, opponent) = options.theirs(rules)?;
        let verdict = duel(rules, seed, [&mut *options.ours(rules), &mut *opponent]);
        let (count, word) = match verdict.winner {
            Some(0) => (&mut wins, "won"),
            Some(_) => (&mut losses, "lost"),
            None => (&mut draws, "drawn"),
        };
        *count += 1;
        forfeits += u32::from(verdict.forfeit.is_some());
        pieces += f64::from(verdict.pieces);
        attack = [0, 1].map(|side| attack[side] + f64::from(verdict.attack[side]));
        let forfeit = verdict.forfeit.map(|cause| format!(" by forfeit: {cause}")).unwrap_or_default();
        note(format!("game {}: {word} after {} pieces{forfeit}", game + 1, verdict.pieces));
    }
    let (games, attack) = (f64::from(options.games), attack.map(|attack| attack / f64::max(pieces, 1.0)));
    let (low, high) = confidence_interval(wins.into(), games);
    if options.json {
        let interval = [low, high];
        return print_json(
            &json!({ "opponent": name, "wins": wins, "losses": losses, "draws": draws, "forfeits": forfeits, "interval": interval, "attack_per_piece": attack }),
        );
    }
    print(format!(
        "Tuckspin against {name}, {} ms a piece: {wins} won, {losses} lost, {draws} drawn ({forfeits} by forfeit)",
        options.ms
    ))?;
    print(format!(
        "Win rate {:.1}% (95% interval {:.1}% to {:.1}%)",
        100.0 * f64::from(wins) / games,
        100.0 * low,
        100.0 * high
    ))?;
    print(format!("Attack per piece {:.3} against {:.3}", attack[0], attack[1]))
}

fn alone(rules: &Arc<Rules>, options: &Options, pieces: u32) -> Outcome {
    let mut results = Vec::new();
    for side in 0..1 + usize::from(options.opponent.is_some()) {
        let (name, mut contender) =
            if side == 0 { ("Tuckspin".into(), options.ours(rules)) } else { options.theirs(rules)? };
        let (mut rates, mut top_outs) = (Vec::new(), 0);
        for seed in options.seeds() {
            let mut position = fresh_position(rules, seed);
            let gave_up = solo(&mut position, pieces, &mut *contender).map_err(note).is_err();
            top_outs += u32::from(gave_up || position.top_out().is_some());
            rates.push(f64::from(position.tally().attack) / f64::from(position.tally().pieces.max(1)));
        }
        let (games, mean) = (rates.len() as f64, rates.iter().sum::<f64>() / rates.len() as f64);
        let margin = 1.96
            * (rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>() / (games * (games - 1.0).max(1.0))).sqrt();
        if !options.json {
            print(format!(
                "{name}: {mean:.3} attack per piece (95% interval ±{margin:.3}), {top_outs} top-outs in {games} games"
            ))?;
        }
        results.push(json!({ "name": name, "attack_per_piece": mean, "margin": margin, "top_outs": top_outs }));
    }
    if options.json { print_json(&results) } else { Ok(()) }
}

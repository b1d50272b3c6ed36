//! `tuckspin duel`: our bot against itself or another program.

mod our_bot;
mod statistics;

use super::output::{Outcome, note, print, print_json};
use crate::bot::duel::{DuelResult, UntimedPlayer, duel, fresh_position, solo};
use crate::bot::{Aim, AttackStyle, Bot, Forfeit};
use crate::round::Seat;
use crate::rules::Rules;
use crate::store::Store;
use crate::tbp::GuestBot;
use clap::value_parser;
use our_bot::OUR_NAME;
use serde::Serialize;
use serde_json::json;
use statistics::{Interval, margin_of_mean, mean, win_rate_interval};
use std::sync::Arc;
use std::time::Duration;

pub use our_bot::{Allowance, OurBot};

/// Our bot is the first of the two players that `fight` gives to the duel.
const OUR_SEAT: Seat = Seat::FIRST;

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
    /// Another time for the opponent
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=60_000))]
    opponent_ms: Option<u64>,
    /// A rule set with an attack table, such as standard or league, or the path of a rule file
    #[arg(long, default_value = "standard", value_name = "R")]
    rules: String,
    /// Keep to this one of our nets, instead of choosing by the rules and the garbage
    #[arg(long, value_enum)]
    net: Option<AttackStyle>,
    /// The same for our bot as the opponent
    #[arg(long, value_enum, value_name = "NET", conflicts_with = "opponent")]
    opponent_net: Option<AttackStyle>,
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

#[derive(Debug, thiserror::Error)]
#[error("the {rules} rules have no attack, so there is nothing to duel with")]
struct NoAttack {
    rules: String,
}

/// A player, and what the results call it.
struct NamedPlayer {
    name: String,
    player: Box<dyn UntimedPlayer>,
}

impl Options {
    fn our_bot(&self, rules: &Arc<Rules>) -> NamedPlayer {
        NamedPlayer { name: OUR_NAME.into(), player: self.bot_with(rules, self.net, self.ms) }
    }

    fn bot_with(&self, rules: &Arc<Rules>, net: Option<AttackStyle>, ms: u64) -> Box<OurBot> {
        let bot = match net {
            Some(net) => Bot::new(rules, Aim::Attack).with_attack_net(net.shipped_net()),
            None => Bot::strongest(rules),
        };
        Box::new(OurBot { bot, allowance: Allowance::Time(Duration::from_millis(ms)), blind: self.blind })
    }

    fn start_opponent(&self, rules: &Arc<Rules>) -> Result<NamedPlayer, Forfeit> {
        let ms = self.opponent_ms.unwrap_or(self.ms);
        let Some(command) = &self.opponent else {
            return Ok(NamedPlayer { name: "itself".into(), player: self.bot_with(rules, self.opponent_net, ms) });
        };
        let guest = GuestBot::invite(command, rules, Duration::from_millis(ms))?;
        Ok(NamedPlayer { name: guest.name.clone(), player: Box::new(guest) })
    }

    /// As the results state it.
    fn times(&self) -> String {
        match self.opponent_ms {
            Some(theirs) if theirs != self.ms => format!("{} ms a piece against {theirs}", self.ms),
            _ => format!("{} ms a piece", self.ms),
        }
    }

    fn seeds(&self) -> impl Iterator<Item = u64> {
        (u64::from(self.seed)..).take(self.games as usize)
    }
}

pub fn run(store: &Store, options: &Options) -> Outcome {
    let rules = store.find_rules(&options.rules)?;
    if rules.attack.is_none() {
        return Err(NoAttack { rules: rules.name.clone() }.into());
    }
    match options.solo {
        Some(pieces) => play_apart(&rules, options, pieces),
        None => fight(&rules, options),
    }
}

fn fight(rules: &Arc<Rules>, options: &Options) -> Outcome {
    let mut totals = Totals::default();
    for (number, seed) in (1..).zip(options.seeds()) {
        // A fresh process for each game, so that one crash costs one game.
        let mut opponent = options.start_opponent(rules)?;
        let mut ours = options.our_bot(rules);
        let result = duel(rules, seed, [&mut *ours.player, &mut *opponent.player]);
        note(format!("game {number}: {}", describe(&result)));
        totals.add(&result);
        totals.opponent = opponent.name;
    }
    if options.json { totals.print_json() } else { totals.print(&options.times()) }
}

fn describe(result: &DuelResult) -> String {
    let ending = match result.winner {
        Some(OUR_SEAT) => "won",
        Some(_) => "lost",
        None => "drawn",
    };
    match &result.forfeit {
        Some(forfeit) => format!("{ending} after {} pieces by forfeit: {forfeit}", result.pieces),
        None => format!("{ending} after {} pieces", result.pieces),
    }
}

/// The games fought so far, from our bot's side.
#[derive(Default)]
struct Totals {
    opponent: String,
    wins: u32,
    losses: u32,
    draws: u32,
    forfeits: u32,
    pieces: u64,
    our_attack: u64,
    their_attack: u64,
}

impl Totals {
    fn add(&mut self, result: &DuelResult) {
        match result.winner {
            Some(OUR_SEAT) => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
        self.forfeits += u32::from(result.forfeit.is_some());
        self.pieces += u64::from(result.pieces);
        self.our_attack += u64::from(result.attack(OUR_SEAT));
        self.their_attack += u64::from(result.attack(OUR_SEAT.other()));
    }

    fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    fn per_piece(&self, attack: u64) -> f64 {
        attack as f64 / self.pieces.max(1) as f64
    }

    fn print_json(&self) -> Outcome {
        let Interval { low, high } = win_rate_interval(self.wins, self.games());
        print_json(&json!({
            "opponent": self.opponent,
            "wins": self.wins,
            "losses": self.losses,
            "draws": self.draws,
            "forfeits": self.forfeits,
            "interval": [low, high],
            "attack_per_piece": [self.per_piece(self.our_attack), self.per_piece(self.their_attack)],
        }))
    }

    fn print(&self, times: &str) -> Outcome {
        let Self { opponent, wins, losses, draws, forfeits, .. } = self;
        let games = format!("{wins} won, {losses} lost, {draws} drawn ({forfeits} by forfeit)");
        print(format!("{OUR_NAME} against {opponent}, {times}: {games}"))?;

        let percent_won = 100.0 * f64::from(*wins) / f64::from(self.games());
        let Interval { low, high } = win_rate_interval(*wins, self.games());
        print(format!("Win rate {percent_won:.1}% (95% interval {:.1}% to {:.1}%)", 100.0 * low, 100.0 * high))?;

        let ours = self.per_piece(self.our_attack);
        let theirs = self.per_piece(self.their_attack);
        print(format!("Attack per piece {ours:.3} against {theirs:.3}"))
    }
}

/// How one player did alone. The fields are the JSON's.
#[derive(Serialize)]
struct SoloResult {
    name: String,
    attack_per_piece: f64,
    margin: f64,
    top_outs: u32,
}

fn play_apart(rules: &Arc<Rules>, options: &Options, pieces: u32) -> Outcome {
    let mut results = vec![play_alone(rules, options, pieces, options.our_bot(rules))];
    if !options.json {
        results[0].print(options.games)?;
    }
    if options.opponent.is_some() {
        let theirs = play_alone(rules, options, pieces, options.start_opponent(rules)?);
        if !options.json {
            theirs.print(options.games)?;
        }
        results.push(theirs);
    }
    if options.json { print_json(&results) } else { Ok(()) }
}

/// A forfeit counts as a top-out.
fn play_alone(
    rules: &Arc<Rules>,
    options: &Options,
    pieces: u32,
    NamedPlayer { name, mut player }: NamedPlayer,
) -> SoloResult {
    let mut rates = Vec::new();
    let mut top_outs = 0;
    for seed in options.seeds() {
        let mut position = fresh_position(rules, seed);
        if let Err(forfeit) = solo(&mut position, pieces, &mut *player) {
            note(forfeit);
            top_outs += 1;
        } else if position.top_out().is_some() {
            top_outs += 1;
        }
        let tally = position.tally();
        rates.push(f64::from(tally.attack) / f64::from(tally.pieces.max(1)));
    }
    SoloResult { name, attack_per_piece: mean(&rates), margin: margin_of_mean(&rates), top_outs }
}

impl SoloResult {
    fn print(&self, games: u32) -> Outcome {
        let Self { name, attack_per_piece, margin, top_outs } = self;
        let attack = format!("{attack_per_piece:.3} attack per piece (95% interval ±{margin:.3})");
        print(format!("{name}: {attack}, {top_outs} top-outs in {games} games"))
    }
}

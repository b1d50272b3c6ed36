//! Short games with a net in training, which show how it is getting on.

use crate::bot::duel::{fresh_position, solo};
use crate::bot::selfplay::{self, SOLO_SEAT};
use crate::bot::{Aim, AttackJudge, Bot, BotPlayer, Discipline, Forfeit, StackExplorer, StackNet, Strength};
use crate::cli::duel::{Allowance, OurBot};
use crate::engine::Tally;
use crate::round::{Mode, Setup};
use crate::rules::{Level, Rules};
use crate::search::moves::Technique;
use std::sync::Arc;

const ATTACK_PIECES: u32 = 1000;
const ATTACK_WIDTH: usize = 50;
const STACKING_GAMES: u64 = 10;
const NES_START: Level = Level(18);
const NES_LINES: u32 = 230;

pub fn of_attack(rules: &Arc<Rules>, net: Arc<dyn AttackJudge>) -> Result<String, Forfeit> {
    let mut position = fresh_position(rules, super::TRAINING_SEEDS);
    let bot = Bot::new(rules, Aim::Attack).with_attack_net(net);
    solo(&mut position, ATTACK_PIECES, &mut OurBot { bot, allowance: Allowance::Width(ATTACK_WIDTH), blind: false })?;
    let tally = position.tally();
    let attack_per_piece = f64::from(tally.attack) / f64::from(tally.pieces);
    Ok(format!("alone {attack_per_piece:.3} attack a piece over {} pieces", tally.pieces))
}

/// With the shallowest search, so that it is the net that is tried.
pub fn of_stacking(discipline: Discipline, net: &StackNet) -> String {
    let rules = StackExplorer::rules_for(discipline);
    let (mode, level, games) = match discipline {
        Discipline::Nes => (Mode::Marathon, NES_START, STACKING_GAMES),
        Discipline::Arcade => (Mode::Marathon, rules.levels.first, STACKING_GAMES),
        Discipline::Sprint => (Mode::Sprint100, rules.levels.first, 1),
        Discipline::Dig => (Mode::Dig100, rules.levels.first, 1),
    };
    let strength = Strength { width: 1, ..Strength::best_with(Technique::USUAL) };
    let play = |game: u64| {
        let setup = Setup { level, ..Setup::new(rules.clone(), mode, super::TRAINING_SEEDS + 1000 * game) };
        let player = BotPlayer::new(&setup, strength).with_stack_net(net.clone());
        let is_long_enough = |tally: &Tally| discipline == Discipline::Nes && tally.lines >= NES_LINES;
        *selfplay::play_with(player, setup, |round| is_long_enough(round.tally(SOLO_SEAT))).round().tally(SOLO_SEAT)
    };
    let tallies: Vec<Tally> = (0..games).map(play).collect();
    let mean = |count: fn(&Tally) -> u64| tallies.iter().map(count).sum::<u64>() / games;
    format!(
        "{} points, {} lines and {} pieces a game",
        mean(|tally| tally.score),
        mean(|tally| tally.lines.into()),
        mean(|tally| tally.pieces.into())
    )
}

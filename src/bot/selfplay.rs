//! The bot playing a live round by pressing buttons, with no clock. Benchmarks and tests make their games with it.

use super::{BotPlayer, Strength};
use crate::round::{LiveRound, Round, Seat, Setup};
use crate::rules::Ticks;

/// Plays the first seat until the round ends or `done` says so.
pub fn play(setup: Setup, strength: Strength, done: impl Fn(&Round) -> bool) -> LiveRound {
    let mut bot_player = BotPlayer::new(&setup.rules, setup.mode, strength, setup.seed);
    let mut live = LiveRound::new(setup);
    while live.round().ending().is_none() && !done(live.round()) {
        let game = live.round().game(Seat::FIRST);
        let (piece, actions) =
            (game.position().tally().pieces, bot_player.plan(game).and_then(|plan| plan.actions_for(game)));
        // With no plan the piece is left to fall, as it is when no move can save the game.
        let Some(actions) = actions.or(game.gravity_on().then(Vec::new)) else { break };
        for (tick, action) in actions {
            live.run_to(tick);
            live.act(Seat::FIRST, action);
        }
        while live.round().tally(Seat::FIRST).pieces == piece && live.round().ending().is_none() {
            live.run_to(live.round().now() + Ticks::ONE);
        }
        live.take_events();
    }
    live
}

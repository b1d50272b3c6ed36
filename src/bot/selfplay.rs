//! The bot playing a live round by pressing buttons, with no clock. Benchmarks and tests make their games with it.

use super::{BotPlayer, Strength};
use crate::round::{LiveRound, Round, Seat, Setup};
use crate::rules::Ticks;

/// The only seat that a solo round has.
pub const SOLO_SEAT: Seat = Seat::FIRST;

/// Plays a solo round until it ends or `done` says so.
pub fn play(setup: Setup, strength: Strength, done: impl Fn(&Round) -> bool) -> LiveRound {
    play_with(BotPlayer::new(&setup, strength), setup, done)
}

pub fn play_with(mut player: BotPlayer, setup: Setup, done: impl Fn(&Round) -> bool) -> LiveRound {
    let mut live = LiveRound::new(setup);
    while live.round().ending().is_none() && !done(live.round()) {
        let game = live.round().game(SOLO_SEAT);
        let pieces_before = game.position().tally().pieces;
        let actions = match player.plan(game).and_then(|plan| plan.actions_for(game)) {
            Some(actions) => actions,
            // With no plan the piece is left to fall, as it is when no move can save the game.
            None if game.gravity_on() => Vec::new(),
            None => break,
        };
        for (tick, action) in actions {
            live.run_to(tick);
            live.act(SOLO_SEAT, action);
        }
        while live.round().tally(SOLO_SEAT).pieces == pieces_before && live.round().ending().is_none() {
            live.run_to(live.round().now() + Ticks::ONE);
        }
        live.take_events();
    }
    live
}

//! Bots against each other without time: both place a piece, then the garbage changes hands.

use super::{Choice, Forfeit};
use crate::engine::{Garbage, Position, StartingPosition};
use crate::round::Seat;
use crate::rules::{Dealing, Random, Rules, Salvo, Stream};
use crate::search::moves::{Placement, legal_placements};
use std::sync::Arc;

/// Two bots that neither err nor attack could go on for ever.
const MOST_PIECES: u32 = 2000;

/// A player that names its placements, and presses no keys.
pub trait UntimedPlayer {
    /// Starts the clock of a player that thinks in another process, so that both think at once.
    fn start_thinking(&mut self, _position: &Position) {}
    fn choose(&mut self, position: &Position, legal: &[Placement]) -> Choice;
}

/// How a duel ended.
#[derive(Debug, Default)]
pub struct DuelResult {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// Why the loser gave up, if it did.
    pub forfeit: Option<Forfeit>,
    /// The pieces that each seat placed.
    pub pieces: u32,
    attack: [u32; 2],
}

impl DuelResult {
    pub fn attack(&self, seat: Seat) -> u32 {
        self.attack[seat.index()]
    }
}

pub fn fresh_position(rules: &Arc<Rules>, seed: u64) -> Position {
    Position::new(rules.clone(), rules.levels.first, seed, Dealing::Steady, StartingPosition::empty(rules))
}

/// `players` is by seat. Each has its own pieces, or a bot that met itself would only ever draw.
pub fn duel(rules: &Arc<Rules>, seed: u64, mut players: [&mut dyn UntimedPlayer; 2]) -> DuelResult {
    let seed_of = |seat: Seat| seed.wrapping_mul(2).wrapping_add(seat.index() as u64);
    let mut positions = Seat::BOTH.map(|seat| fresh_position(rules, seed_of(seat)));
    let mut holes = Random::new(seed, Stream::Garbage);
    let mut result = DuelResult::default();
    while result.pieces < MOST_PIECES && positions.iter().all(|position| position.top_out().is_none()) {
        for (player, position) in players.iter_mut().zip(&positions) {
            player.start_thinking(position);
        }
        let mut sent = [Salvo::default(); 2];
        for (seat, position) in Seat::BOTH.into_iter().zip(&mut positions) {
            match players[seat.index()].choose(position, &legal_placements(position)) {
                Ok(placement) => {
                    sent[seat.index()] = placement.play(position).map(|lock| lock.sent).unwrap_or_default()
                }
                Err(forfeit) => return DuelResult { winner: Some(seat.other()), forfeit: Some(forfeit), ..result },
            }
        }
        for (seat, position) in Seat::BOTH.into_iter().zip(&mut positions) {
            for rows in sent[seat.other().index()].attacks() {
                position.receive(Garbage { rows, hole: holes.below(rules.board.columns()) });
            }
            result.attack[seat.index()] = position.tally().attack;
        }
        result.pieces += 1;
    }
    let is_out = |seat: Seat| positions[seat.index()].top_out().is_some();
    result.winner = Seat::BOTH.into_iter().find(|&seat| !is_out(seat) && is_out(seat.other()));
    result
}

/// Plays alone until so many pieces are down or the game is over.
pub fn solo(position: &mut Position, pieces: u32, player: &mut dyn UntimedPlayer) -> Result<(), Forfeit> {
    while position.tally().pieces < pieces && position.top_out().is_none() {
        player.start_thinking(position);
        player.choose(position, &legal_placements(position))?.play(position);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::tests::FixedWidthBot;
    use crate::rules::default_rules;

    /// Plays whatever comes first.
    struct Careless;

    impl UntimedPlayer for Careless {
        fn choose(&mut self, _: &Position, legal: &[Placement]) -> Choice {
            Ok(legal[0])
        }
    }

    struct Crashing;

    impl UntimedPlayer for Crashing {
        fn choose(&mut self, _: &Position, _: &[Placement]) -> Choice {
            Err(Forfeit::Crashed { name: "Mock".into(), said: String::new() })
        }
    }

    #[test]
    fn the_seat_that_tops_out_loses() {
        let result = duel(&default_rules(), 1, [&mut Careless, &mut FixedWidthBot::attacking(4)]);
        assert_eq!(result.winner, Some(Seat::SECOND));
    }

    #[test]
    fn the_seat_that_gives_up_loses() {
        let result = duel(&default_rules(), 1, [&mut Careless, &mut Crashing]);
        assert_eq!(result.winner, Some(Seat::FIRST));
        assert!(matches!(result.forfeit, Some(Forfeit::Crashed { .. })));
    }
}

//! Bots against each other without time: both place a piece, then the garbage changes hands.

use super::Choice;
use crate::engine::{Garbage, Position, StartingPosition};
use crate::rules::{Dealing, Random, Rules, Stream};
use crate::search::moves::{Placement, legal_placements};
use std::sync::Arc;

/// Two bots that neither err nor attack could go on for ever.
const MOST_PIECES: u32 = 2000;

pub trait Contender {
    /// Starts the clock of a contender that thinks in another process, so that both think at once.
    fn begin(&mut self, _position: &Position) {}
    fn choose(&mut self, position: &Position, legal: &[Placement]) -> Choice;
}

#[derive(Debug, Default)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<usize>,
    /// Why the loser gave up, if it did.
    pub forfeit: Option<String>,
    pub pieces: u32,
    pub attack: [u32; 2],
}

pub fn fresh_position(rules: &Arc<Rules>, seed: u64) -> Position {
    Position::new(rules.clone(), rules.levels.first, seed, Dealing::Steady, StartingPosition::empty(rules))
}

/// Each side has its own pieces, or a bot that met itself would only ever draw.
pub fn duel(rules: &Arc<Rules>, seed: u64, mut contenders: [&mut dyn Contender; 2]) -> Verdict {
    let mut positions = [0, 1].map(|side| fresh_position(rules, seed.wrapping_mul(2).wrapping_add(side)));
    let (mut holes, mut verdict) = (Random::new(seed, Stream::Garbage), Verdict::default());
    while verdict.pieces < MOST_PIECES && positions.iter().all(|position| position.top_out().is_none()) {
        contenders.iter_mut().zip(&positions).for_each(|(contender, position)| contender.begin(position));
        let mut sent = [0; 2];
        for (side, position) in positions.iter_mut().enumerate() {
            match contenders[side].choose(position, &legal_placements(position)) {
                Ok(placement) => sent[side] = placement.play(position),
                Err(cause) => return Verdict { winner: Some(1 - side), forfeit: Some(cause), ..verdict },
            }
        }
        for (side, position) in positions.iter_mut().enumerate() {
            position.receive(Garbage { rows: sent[1 - side], hole: holes.below(rules.board.columns()) });
            verdict.attack[side] = position.tally().attack;
        }
        verdict.pieces += 1;
    }
    let out = positions.map(|position| position.top_out().is_some());
    Verdict { winner: (out[0] != out[1]).then_some(usize::from(out[0])), ..verdict }
}

/// Plays alone until so many pieces are down or the game is over.
pub fn solo(position: &mut Position, pieces: u32, contender: &mut dyn Contender) -> Result<(), String> {
    while position.tally().pieces < pieces && position.top_out().is_none() {
        contender.begin(position);
        contender.choose(position, &legal_placements(position))?.play(position);
    }
    Ok(())
}

/// The 95% Wilson interval for a share of wins.
pub fn confidence_interval(wins: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (centre, spread) = (wins + Z * Z / 2.0, Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt());
    ((centre - spread) / (games + Z * Z), (centre + spread) / (games + Z * Z))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::tests::Thinker;
    use crate::rules::default_rules;

    struct Careless(Option<&'static str>);

    impl Contender for Careless {
        fn choose(&mut self, _: &Position, legal: &[Placement]) -> Choice {
            self.0.map_or(Ok(legal[0]), |cause| Err(cause.into()))
        }
    }

    #[test]
    fn the_side_that_tops_out_or_gives_up_loses() {
        let rules = default_rules();
        assert_eq!(duel(&rules, 1, [&mut Careless(None), &mut Thinker::attacking(4)]).winner, Some(1));
        let verdict = duel(&rules, 1, [&mut Careless(None), &mut Careless(Some("crashed"))]);
        assert_eq!((verdict.winner, verdict.forfeit.as_deref()), (Some(0), Some("crashed")));
    }

    #[test]
    fn the_interval_matches_the_textbook_one_for_half_of_100() {
        let (low, high) = confidence_interval(50.0, 100.0);
        assert!((low - 0.4038).abs() < 1e-3 && (high - 0.5962).abs() < 1e-3);
    }
}

//! A versus match: who is in the second seat, and the rounds that each side has won.

use super::Driver;
use crate::bot::STRENGTHS;
use crate::round::{Ending, Player, Setup};
use crate::rules::Millis;
use crate::store::{Opponent, Settings, VersusResult, VersusSettings};

#[derive(Clone)]
pub struct Contest {
    pub terms: VersusSettings,
    pub wins: [u32; 2],
    pub winner: Option<usize>,
}

impl Contest {
    pub fn new(settings: &Settings) -> Self {
        Self { terms: settings.versus.clone(), wins: [0; 2], winner: None }
    }

    pub fn opponent(&self) -> String {
        match self.terms.opponent {
            Opponent::Bot => STRENGTHS[self.terms.strength.get() as usize - 1].name.into(),
            Opponent::Friend => self.terms.friend.as_str().into(),
            Opponent::Program => "Guest bot".into(),
        }
    }

    /// Puts the opponent in the second seat. A person needs no driver.
    pub fn seat(&self, setup: &mut Setup, settings: &Settings) -> Option<Driver> {
        setup.players[1] = Player { name: self.opponent(), ..Player::default() };
        match self.terms.opponent {
            Opponent::Bot => Some(Driver::bot(1, setup, STRENGTHS[self.terms.strength.get() as usize - 1])),
            Opponent::Program => {
                Some(Driver::guest(1, setup, self.terms.program.clone(), Millis(self.terms.program_ms.get().into())))
            }
            Opponent::Friend => {
                setup.players[1].handling = settings.handling;
                None
            }
        }
    }

    /// Counts a round. Giving one up gives up the match.
    pub fn count(&mut self, ending: Ending, given_up: bool) -> VersusResult {
        if let Ending::WonBy(seat) = ending {
            self.wins[seat] += 1;
            self.winner = (given_up || self.wins[seat] >= self.terms.first_to.get()).then_some(seat);
        }
        let strength = (self.terms.opponent == Opponent::Bot).then_some(self.terms.strength.get());
        VersusResult { opponent: self.opponent(), strength, match_won: self.winner.map(|seat| seat == 0) }
    }
}

//! A match: rounds between two seats, until one has won enough of them or the other gives up.

use super::{Ending, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    first_to: u32,
    wins: [u32; 2],
    /// Once set, nothing changes the match.
    winner: Option<Seat>,
}

impl Match {
    pub fn new(first_to: u32) -> Self {
        Self { first_to, wins: [0; 2], winner: None }
    }

    pub fn first_to(&self) -> u32 {
        self.first_to
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// A drawn round counts for nobody.
    pub fn count_round(&mut self, ending: Ending) {
        if let Ending::WonBy(seat) = ending
            && self.winner.is_none()
        {
            self.wins[seat.index()] += 1;
            if self.wins(seat) >= self.first_to {
                self.winner = Some(seat);
            }
        }
    }

    /// The other seat wins, whatever the rounds say.
    pub fn give_up(&mut self, seat: Seat) {
        self.winner.get_or_insert(seat.other());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT_WINS: Ending = Ending::WonBy(Seat::FIRST);
    const RIGHT_WINS: Ending = Ending::WonBy(Seat::SECOND);

    fn first_to_two(rounds: &[Ending]) -> Match {
        let mut contest = Match::new(2);
        for &ending in rounds {
            contest.count_round(ending);
        }
        contest
    }

    #[test]
    fn the_first_seat_to_win_enough_rounds_wins_and_draws_count_for_nobody() {
        assert_eq!(first_to_two(&[LEFT_WINS, Ending::Drawn, RIGHT_WINS]).winner(), None);
        assert_eq!(first_to_two(&[LEFT_WINS, RIGHT_WINS, RIGHT_WINS]).winner(), Some(Seat::SECOND));
    }

    #[test]
    fn giving_up_loses_even_from_ahead() {
        let mut ahead = first_to_two(&[LEFT_WINS]);
        ahead.give_up(Seat::FIRST);
        assert_eq!(ahead.winner(), Some(Seat::SECOND));
        assert_eq!(Seat::BOTH.map(|seat| ahead.wins(seat)), [1, 0]);
    }

    #[test]
    fn nothing_changes_a_match_that_is_decided() {
        let decided = first_to_two(&[LEFT_WINS, LEFT_WINS]);
        let mut afterwards = decided;
        afterwards.count_round(RIGHT_WINS);
        afterwards.give_up(Seat::FIRST);
        assert_eq!(afterwards, decided);
    }
}

//! What keeps pausing fair in a game that is at stake.

use crate::rules::Millis;

/// A countdown shows the board only after so much play since the last that did. Otherwise pausing again and again
/// would give unlimited time to study it.
const PLAY_BETWEEN_LOOKS: Millis = Millis(3000);

#[derive(Default)]
pub struct Pauses {
    /// The round's time at the last countdown that showed the board.
    pub last_look: Option<Millis>,
    /// How often play has begun or gone on.
    starts: u32,
}

impl Pauses {
    /// Says whether a countdown at this time of the round may show the board.
    pub fn take_look(&mut self, time: Millis) -> bool {
        let is_due = self.last_look.is_none_or(|last| time.0 >= last.0 + PLAY_BETWEEN_LOOKS.0);
        if is_due {
            self.last_look = Some(time);
        }
        is_due
    }

    pub fn note_start(&mut self) {
        self.starts += 1;
    }

    /// A game that was only ended from the pause menu gained nothing by it.
    pub fn play_went_on_after_one(&self) -> bool {
        self.starts > 1
    }
}

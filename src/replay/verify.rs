//! Whether a replay is a game that could have been played, and gives the result that it claims.

use super::cursor::{Cursor, Source};
use super::{Replay, Summary, version_1};
use crate::round::{Action, Edit, Editing, GarbageSource, GravityChoice, LoggedPlacement, Round, RoundEvent};
use crate::rules::{Millis, Ticks};

/// Playing stops within this much game time of the first difference.
const CHECK_EVERY: Millis = Millis(10_000);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Mismatch {
    #[error("the board, the queue or gravity was edited, which this mode doesn't allow")]
    Edited,
    #[error("it claims to be a ranked game, but doesn't begin or end as its mode does")]
    NotItsMode,
    #[error("the inputs don't give the recorded game: it first differs at piece {piece}")]
    Placement { piece: usize },
    #[error("the replay claims a score of {claimed}, but its inputs give {played}")]
    Score { claimed: u64, played: u64 },
    #[error("the replay claims a line count of {claimed}, but its inputs give {played}")]
    Lines { claimed: u32, played: u32 },
    #[error("the replay claims a piece count of {claimed}, but its inputs give {played}")]
    Pieces { claimed: u32, played: u32 },
    #[error("the replay claims a time of {claimed}, but its inputs give {played}")]
    Time { claimed: Millis, played: Millis },
    #[error("the replay claims another ending than its inputs give")]
    Ending,
}

impl Replay {
    pub fn verify(&self) -> Result<Summary, Mismatch> {
        self.check_edits()?;
        self.check_ranked_setup()?;
        let played = self.play_against_placements()?;
        compare(self.summary, played)?;
        Ok(played)
    }

    /// Handling may change in any game, as the settings are open while it is paused.
    fn check_edits(&self) -> Result<(), Mismatch> {
        let takes_in_garbage = self.setup.mode_rules.garbage == GarbageSource::Logged;
        let changes_the_game = |action: &Action| match action {
            Action::Edit(edit) if matches!(**edit, Edit::Receive { .. }) => !takes_in_garbage,
            Action::Edit(edit) => edit.changes_the_game(),
            _ => false,
        };
        let is_edited = self.log.inputs.iter().any(|input| changes_the_game(&input.action));
        if is_edited && self.setup.mode_rules.editing == Editing::Never {
            return Err(Mismatch::Edited);
        }
        Ok(())
    }

    /// A file could give itself a prepared board or an easier goal, so a ranked game must be its mode as released.
    fn check_ranked_setup(&self) -> Result<(), Mismatch> {
        let setup = &self.setup;
        if !setup.is_ranked() {
            return Ok(());
        }
        // When a released mode changes again, what it was before must join this list.
        let as_released = [version_1::mode_rules(setup.mode, &setup.rules), setup.mode.resolve(&setup.rules)];
        let gravity_is_allowed = setup.gravity || setup.mode.definition().gravity != GravityChoice::On;
        if !as_released.contains(&setup.mode_rules) || setup.start.is_some() || !gravity_is_allowed {
            return Err(Mismatch::NotItsMode);
        }
        Ok(())
    }

    /// Plays the inputs, and fails at the first piece that locks otherwise than recorded.
    fn play_against_placements(&self) -> Result<Summary, Mismatch> {
        let recorded = &self.log.placements;
        let mut cursor = Cursor::start(self, Source::Inputs);
        let mut matched = 0;
        let mut differs = false;
        let mut tick = Ticks::ZERO;
        loop {
            tick = (tick + self.setup.rules.time.ticks(CHECK_EVERY)).min(self.summary.tick);
            cursor.run_to(self, tick, &mut |_: &Round, event: RoundEvent| {
                if let Some(played) = LoggedPlacement::of(&event) {
                    differs |= recorded.get(matched) != Some(&played);
                    matched += usize::from(!differs);
                }
            });
            if differs || tick == self.summary.tick {
                break;
            }
        }
        if differs || matched < recorded.len() {
            return Err(Mismatch::Placement { piece: matched + 1 });
        }
        Ok(Summary::of(&cursor.round, self.label.seat))
    }
}

fn compare(claimed: Summary, played: Summary) -> Result<(), Mismatch> {
    if claimed.score != played.score {
        Err(Mismatch::Score { claimed: claimed.score, played: played.score })
    } else if claimed.lines != played.lines {
        Err(Mismatch::Lines { claimed: claimed.lines, played: played.lines })
    } else if claimed.pieces != played.pieces {
        Err(Mismatch::Pieces { claimed: claimed.pieces, played: played.pieces })
    } else if claimed.time_ms != played.time_ms {
        Err(Mismatch::Time { claimed: claimed.time_ms, played: played.time_ms })
    } else if claimed != played {
        Err(Mismatch::Ending)
    } else {
        Ok(())
    }
}

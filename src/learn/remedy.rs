//! What to practise for each of the coach's habits.

use super::generate::Theme;
use super::lesson::{self, Lesson};
use super::record::Learned;
use crate::coach::reason::Reason;
use crate::rules::Controls;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Remedy {
    Lesson(Arc<Lesson>),
    Puzzles(Theme),
}

impl Remedy {
    /// The lesson that says that it trains the habit, and once that is done, puzzles if any suit.
    ///
    /// A habit that showed under the NES's controls is trained under them.
    pub fn for_habit(reason: Reason, is_nes: bool, learned: &Learned) -> Self {
        let trains_it = |lesson: &&Arc<Lesson>| lesson.trains.contains(&reason);
        let suits = |lesson: &&Arc<Lesson>| matches!(lesson.rules().controls, Controls::Nes(_)) == is_nes;
        let lesson = lesson::shipped().iter().filter(trains_it).find(suits);
        let theme = if is_nes { Some(Theme::Nes) } else { theme_for(reason) };
        match lesson {
            Some(lesson) if theme.is_none() || !learned.has_done(&lesson.id) => Self::Lesson(lesson.clone()),
            _ => Self::Puzzles(theme.unwrap_or(Theme::BestMove)),
        }
    }
}

fn theme_for(reason: Reason) -> Option<Theme> {
    use Reason::*;
    match reason {
        MissedSpin | SpoiledSlot | MissedSetup | WastedPiece => Some(Theme::TSpin),
        MissedPerfectClear => Some(Theme::PerfectClear),
        BuriedHole | MissedDig | MissedWayDown | MissedClear | TooHigh | ToppedOut => Some(Theme::Dig),
        BrokeCombo | MissedCombo => Some(Theme::Combo),
        MadeHole | NoPlaceFor | MadePit | Rough | CutOffWall | WeakerLine => Some(Theme::BestMove),
        Misdrop | DidNotCancel | MissedQuad | BlockedWell | BrokeBackToBack | MissedTuck | MissedTwist
        | MissedAllSpin | NeedlessBurn => None,
    }
}

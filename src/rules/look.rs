//! How a rule set asks to be shown. None of it affects play.

use super::Rules;
use crate::reading::is_default;
use serde::{Deserialize, Serialize};

/// A rule set's face: its colours, what stands where, and how a game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    pub skin: Skin,
    pub panel: Panel,
    #[serde(skip_serializing_if = "is_default")]
    pub layout: Arrangement,
    #[serde(skip_serializing_if = "is_default")]
    pub ending: EndingStyle,
}

/// The colours of the board and its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skin {
    /// The player's theme.
    #[default]
    Theme,
    /// The player's theme, with piece colours that change at each level.
    ByLevel,
    /// The player's theme, with the arcade's order of piece colours.
    Arcade,
    Pastel,
    Squares,
    Blueprint,
    Wide,
    Tall,
}

/// The figures beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    /// The mode's, with any that the player has switched on.
    #[default]
    Pace,
    /// Only the mode's.
    Plain,
    /// The same, with the level called speed.
    Speed,
    /// Piece counts, quad rate, drought and burn.
    Counts,
    /// Grade, next threshold and section times.
    Grade,
}

/// Where the well and the things around it go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrangement {
    /// Hold, well and queue in one frame.
    #[default]
    Framed,
    /// The next piece above the columns where it will come.
    NextAbove,
    /// The figures and then the next piece, from the top of a panel behind a divider.
    SidePanel,
    /// The well as large as it can be, with the figures in the top left corner.
    Bare,
    /// Each thing in a box of its own, as on a console.
    Boxes,
}

/// How a lost game looks until its results come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndingStyle {
    /// The stack turns grey under a banner.
    #[default]
    Banner,
    /// The stack pales behind an invitation to play again.
    Invitation,
    /// Coloured words over the stack as it stood.
    OverStack,
    /// Only the score and the time, on black.
    Blackout,
    /// Bricks fill the well from the floor up.
    Bricks,
}

impl Rules {
    /// The one that the look asks for, unless that has no place for the hold, the queue, the panel or an opponent.
    pub fn arrangement(&self) -> Arrangement {
        let places_for_previews = match self.look.layout {
            Arrangement::Framed => return Arrangement::Framed,
            Arrangement::Bare => 0,
            Arrangement::NextAbove | Arrangement::SidePanel | Arrangement::Boxes => 1,
        };
        let shows_panel = matches!(
            (self.look.layout, self.look.panel),
            (_, Panel::Plain | Panel::Speed)
                | (Arrangement::Boxes, Panel::Pace | Panel::Counts)
                | (Arrangement::NextAbove, Panel::Pace | Panel::Grade)
        );
        let has_more = self.queue.hold || self.queue.previews.get() > places_for_previews || self.attack.is_some();
        if has_more || !shows_panel { Arrangement::Framed } else { self.look.layout }
    }

    /// Rules for versus have the banner, as the others are for one board alone.
    pub fn ending_style(&self) -> EndingStyle {
        if self.attack.is_some() { EndingStyle::Banner } else { self.look.ending }
    }
}

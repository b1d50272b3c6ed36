//! What each tab of the review lists.

use crate::coach::review::{PlayedPiece, Remark, Review};
use crate::gui::widgets::TitledRow;
use crate::gui::words::{reason_headline, text};
use crate::round::Editing;
use crate::search::finesse::{Fault, presses};
use crate::search::moves::Placement;

/// Each is a mark on the chart, which has no room for more.
const MOST_FAULTS_LISTED: usize = 600;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Mistakes,
    Slowest,
    Finesse,
}

/// One row of a tab's list.
pub struct Finding<'a> {
    /// Into the review's pieces.
    pub index: usize,
    pub piece: &'a PlayedPiece,
    pub kind: FindingKind<'a>,
}

pub enum FindingKind<'a> {
    Mistake(&'a Remark),
    Slow,
    Finesse(&'a Fault),
}

impl Tab {
    pub fn titles() -> [(Self, String); 3] {
        [
            (Self::Mistakes, text!("review-mistakes")),
            (Self::Slowest, text!("review-slowest")),
            (Self::Finesse, text!("review-finesse")),
        ]
    }

    pub fn findings(self, review: &Review) -> Vec<Finding<'_>> {
        let finding = |index: usize, kind| Finding { index, piece: &review.pieces[index], kind };
        match self {
            Self::Mistakes => {
                review.remarks.iter().map(|remark| finding(remark.piece, FindingKind::Mistake(remark))).collect()
            }
            Self::Slowest => review.slowest.iter().map(|&index| finding(index, FindingKind::Slow)).collect(),
            Self::Finesse => {
                let fault_at =
                    |index: usize| Some(finding(index, FindingKind::Finesse(review.pieces[index].fault.as_ref()?)));
                (0..review.pieces.len()).filter_map(fault_at).take(MOST_FAULTS_LISTED).collect()
            }
        }
    }

    pub fn when_empty(self, editing: Editing) -> String {
        match self {
            Self::Mistakes if editing == Editing::ByDrill => text!("review-drill-not-judged"),
            Self::Mistakes => text!("review-no-mistakes"),
            Self::Slowest => text!("review-no-pieces"),
            Self::Finesse => text!("review-no-faults"),
        }
    }
}

impl Finding<'_> {
    /// Empty unless it is a mistake.
    pub fn better_line(&self) -> &[Placement] {
        match self.kind {
            FindingKind::Mistake(remark) => &remark.better,
            FindingKind::Slow | FindingKind::Finesse(_) => &[],
        }
    }

    pub fn row(&self) -> TitledRow {
        let game = &self.piece.game;
        let title = match self.kind {
            FindingKind::Mistake(remark) => reason_headline(remark.reason),
            FindingKind::Slow => {
                let seconds = game.rules().time.millis(self.piece.took).0 as f64 / 1000.0;
                text!("review-took", seconds = format!("{seconds:.2}"))
            }
            FindingKind::Finesse(fault) => text!("review-presses", used = fault.used, needed = presses(&fault.best)),
        };
        let time = format!("{:.0}", game.rules().time.millis(game.now()));
        TitledRow { title, detail: text!("review-when", number = self.piece.number(), time = time) }
    }
}

//! What a record keeps of its game's review.

use crate::coach::reason::Reason;
use crate::coach::review::Review;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// From 0 to 100, to a tenth.
    pub accuracy: f64,
    /// How many remarks had each reason, by its name. A later version may have more of them.
    #[serde(default)]
    reasons: BTreeMap<String, u32>,
}

impl Findings {
    /// `None` if no piece has a grade.
    pub fn of(review: &Review) -> Option<Self> {
        let reasons = review.reasons().into_iter().map(|habit| (habit.reason, habit.times as u32));
        Some(Self::new(review.accuracy()?.into(), reasons))
    }

    pub fn new(accuracy: f64, reasons: impl IntoIterator<Item = (Reason, u32)>) -> Self {
        let reasons = reasons.into_iter().map(|(reason, times)| (reason.word().into(), times)).collect();
        Self { accuracy: (accuracy * 10.0).round() / 10.0, reasons }
    }

    pub fn times(&self, reason: Reason) -> u32 {
        self.reasons.get(reason.word()).copied().unwrap_or(0)
    }
}

//! What Restart goes back to. It follows the edits, and their undoing.

use super::editing::TypedQueue;
use crate::gui::session::Session;
use crate::round::{Action, Edit, Start};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct SetUp {
    pub typed: Option<TypedQueue>,
    /// The board, hold and garbage as the last edit left them.
    pub start: Option<Start>,
}

/// By the count of edits in the round's log, which undo cuts back and redo restores.
#[derive(Default)]
pub struct PastSetUps(BTreeMap<usize, SetUp>);

impl SetUp {
    pub fn follow_an_edit(&mut self, session: &Session) {
        let position = session.own_game().position();
        self.start =
            Some(Start { queue: Vec::new(), incoming: position.incoming_rows(), ..Start::as_it_stands(position) });
        if let Some(typed) = &mut self.typed {
            typed.follow_edits(position);
        }
    }
}

impl PastSetUps {
    /// Those that were undone are forgotten.
    pub fn note(&mut self, set_up: &SetUp, session: &Session) {
        let edits = edits_in(session);
        self.0.retain(|&count, _| count < edits);
        self.0.insert(edits, set_up.clone());
    }

    /// As it was where the round now stands.
    pub fn recall(&self, session: &Session) -> SetUp {
        self.0.range(..=edits_in(session)).next_back().map(|(_, set_up)| set_up.clone()).unwrap_or_default()
    }
}

fn edits_in(session: &Session) -> usize {
    let sets_up = |edit: &Edit| matches!(edit, Edit::Paint { .. } | Edit::Load(_) | Edit::Incoming { .. });
    let inputs = session.live().log().inputs.iter();
    inputs.filter(|input| matches!(&input.action, Action::Edit(edit) if sets_up(edit))).count()
}

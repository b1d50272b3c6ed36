//! What practice asks the player to type: a queue, or a fumen.

use crate::gui::parts::fumen::FumenPrompt;
use crate::gui::widgets::{Answer, Prompt};
use crate::gui::words::{InWords, label, text};
use crate::matrix::fumen::Page;
use crate::matrix::{NotAPiece, Piece};
use eframe::egui::Ui;

/// In characters, and so in pieces.
pub const LONGEST_TYPED: usize = 300;

pub enum Question {
    Queue(Prompt),
    Fumen(FumenPrompt),
}

pub enum Reply {
    Queue(Vec<Piece>),
    Fumen(Vec<Page>),
}

impl Question {
    pub fn queue() -> Self {
        Self::Queue(Prompt::new("", LONGEST_TYPED))
    }

    pub fn fumen() -> Self {
        Self::Fumen(FumenPrompt::new())
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer<Reply>> {
        match self {
            Self::Queue(prompt) => {
                let question = label!("queue-prompt");
                prompt.show(ui, question, |text| read_queue(text).map(Reply::Queue))
            }
            Self::Fumen(prompt) => prompt.show(ui).map(|answer| answer.map(Reply::Fumen)),
        }
    }
}

enum QueueError {
    NotAPiece(NotAPiece),
    Length,
}

impl InWords for QueueError {
    fn in_words(&self) -> String {
        match self {
            Self::NotAPiece(error) => error.in_words(),
            Self::Length => text!("queue-length", most = LONGEST_TYPED),
        }
    }
}

fn read_queue(text: &str) -> Result<Vec<Piece>, QueueError> {
    let pieces = Piece::parse_all(text).map_err(QueueError::NotAPiece)?;
    if (1..=LONGEST_TYPED).contains(&pieces.len()) { Ok(pieces) } else { Err(QueueError::Length) }
}

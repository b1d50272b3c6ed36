//! Fumen in and out of the window: asking for one, and copying one to the clipboard.

use crate::engine::{Event, Position};
use crate::gui::services::Services;
use crate::gui::widgets::{Answer, Prompt};
use crate::gui::words::{InWords, Label, label, text};
use crate::matrix::Piece;
use crate::matrix::fumen::{self, FumenError, MOST_PAGES, Page};
use crate::replay::Playback;
use eframe::egui::Ui;

/// In characters. A longer fumen can still be pasted.
const LONGEST_TYPED: usize = 300;

pub struct FumenPrompt(Prompt);

impl FumenPrompt {
    pub fn new() -> Self {
        Self(Prompt::new("", LONGEST_TYPED))
    }

    /// For the button that opens it.
    pub fn button_label() -> Label {
        label!("open-fumen")
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer<Vec<Page>>> {
        self.0.show(ui, label!("fumen-prompt"), fumen::decode)
    }
}

/// The board, with the hold and the queue as a quiz.
pub fn position_fumen(position: &Position) -> Result<String, FumenError> {
    let active = position.pose().map(|pose| pose.piece);
    let queue: Vec<Piece> = active.into_iter().chain(position.previews().map(|deal| deal.piece)).collect();
    let hold = position.held().map(|deal| deal.piece);
    fumen::encode(&[Page::of(position.board(), hold, &queue)?])
}

/// A page for each piece of the seat whose replay it is.
pub fn game_fumen(playback: &Playback) -> Result<String, FumenError> {
    let mut pages = Vec::new();
    playback.scan(|_, round_event| {
        // One page past the limit is enough for encoding to refuse it by name.
        if let Event::Locked(lock) = round_event.event
            && round_event.seat == playback.seat()
            && pages.len() <= MOST_PAGES
        {
            pages.push(Page::of(&lock.before, None, &[]).map(|page| page.with_piece(lock.pose.piece, lock.cells)));
        }
    });
    let pages: Vec<Page> = pages.into_iter().collect::<Result<_, _>>()?;
    fumen::encode(&pages)
}

/// Puts it on the clipboard, or says why there is none to put.
pub fn copy_fumen(fumen: Result<String, FumenError>, services: &mut Services) {
    match fumen {
        Ok(text) => {
            services.copy_to_clipboard(text);
            services.notices.tell(text!("fumen-copied"));
        }
        Err(error) => services.notices.warn(error.in_words()),
    }
}

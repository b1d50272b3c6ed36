//! The names of the shortcuts.

use super::{Label, label};
use crate::store::{Shortcut, Tool};

pub fn shortcut_label(shortcut: Shortcut) -> Label {
    match shortcut {
        Shortcut::FullScreen => label!("shortcut-full-screen"),
        Shortcut::FrameOverlay => label!("shortcut-frame-overlay"),
        Shortcut::Tool(Tool::Undo) => label!("tool-undo"),
        Shortcut::Tool(Tool::Redo) => label!("tool-redo"),
        Shortcut::Tool(Tool::Hint) => label!("tool-hint"),
        Shortcut::Tool(Tool::PerfectClear) => label!("tool-perfect-clear"),
        Shortcut::Tool(Tool::Gravity) => label!("shortcut-gravity"),
        Shortcut::Tool(Tool::Finesse) => label!("shortcut-finesse"),
        Shortcut::Tool(Tool::Coach) => label!("shortcut-coach"),
        Shortcut::Tool(Tool::TypeQueue) => label!("tool-type-queue"),
        Shortcut::Tool(Tool::SetHold) => label!("shortcut-set-hold"),
        Shortcut::Tool(Tool::Garbage) => label!("shortcut-garbage"),
        Shortcut::Tool(Tool::Mirror) => label!("tool-mirror"),
        Shortcut::Tool(Tool::ClearOdds) => label!("tool-clear-odds"),
        Shortcut::Tool(Tool::Outline) => label!("shortcut-outline"),
        Shortcut::Tool(Tool::SavePuzzle) => label!("tool-save-puzzle"),
        Shortcut::Tool(Tool::EmptyBoard) => label!("tool-empty-board"),
        Shortcut::Tool(Tool::OpenFumen) => label!("open-fumen"),
        Shortcut::Tool(Tool::CopyFumen) => label!("tool-copy-fumen"),
        Shortcut::Tool(Tool::PreviousPage) => label!("tool-previous-page"),
        Shortcut::Tool(Tool::NextPage) => label!("tool-next-page"),
    }
}

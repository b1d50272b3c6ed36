//! The tools of practice, as letters and as a panel of buttons.

use super::pages::Pages;
use crate::gui::input::Shortcut;
use crate::gui::parts::fumen::FumenPrompt;
use crate::gui::profile::Profile;
use crate::gui::session::Session;
use crate::gui::theme::{HALF_GAP, SMALL_BUTTON_HEIGHT};
use crate::gui::widgets::{Button, centred, note, scrolling, take_row};
use crate::gui::words::{Label, label, text};
use crate::store::{Coaching, Control};
use eframe::egui::{Rect, Ui, vec2};
use strum::VariantArray;

/// Lower than this, the buttons scroll instead.
const LOWEST_BUTTON: f32 = 26.0;
/// Kept for the note about painting.
const NOTE_HEIGHT: f32 = 64.0;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum Tool {
    Undo,
    Redo,
    Hint,
    PerfectClear,
    Gravity,
    Finesse,
    TypeQueue,
    EmptyBoard,
    OpenFumen,
    CopyFumen,
    PreviousPage,
    NextPage,
}

impl Tool {
    /// No default play key is among these.
    fn letter(self) -> char {
        match self {
            Self::Undo => 'u',
            Self::Redo => 'y',
            Self::Hint => 'h',
            Self::PerfectClear => 'f',
            Self::Gravity => 'g',
            Self::Finesse => 'm',
            Self::TypeQueue => 't',
            Self::EmptyBoard => 'e',
            Self::OpenFumen => 'v',
            Self::CopyFumen => 'o',
            Self::PreviousPage => 'b',
            Self::NextPage => 'n',
        }
    }

    pub fn for_shortcut(shortcut: Shortcut) -> Option<Self> {
        match shortcut {
            Shortcut::Undo => Some(Self::Undo),
            Shortcut::Redo => Some(Self::Redo),
            Shortcut::Letter(letter) => Self::VARIANTS.iter().copied().find(|tool| tool.letter() == letter),
        }
    }

    fn label(self, session: &Session, coaching: Coaching) -> Label {
        match self {
            Self::Undo => label!("tool-undo"),
            Self::Redo => label!("tool-redo"),
            Self::Hint => label!("tool-hint"),
            Self::PerfectClear => label!("tool-perfect-clear"),
            Self::Gravity => {
                let state = if session.own_game().gravity_on() { "on" } else { "off" };
                label!("tool-gravity", state = state)
            }
            Self::Finesse => {
                let state = match coaching {
                    Coaching::Show => "show",
                    Coaching::Redo => "redo",
                    Coaching::Off => "off",
                };
                label!("tool-finesse", state = state)
            }
            Self::TypeQueue => label!("tool-type-queue"),
            Self::EmptyBoard => label!("tool-empty-board"),
            Self::OpenFumen => FumenPrompt::button_label(),
            Self::CopyFumen => label!("tool-copy-fumen"),
            Self::PreviousPage => label!("tool-previous-page"),
            Self::NextPage => label!("tool-next-page"),
        }
    }

    fn is_offered(self, pages: &Pages) -> bool {
        !matches!(self, Self::PreviousPage | Self::NextPage) || pages.has_earlier() || pages.has_later()
    }

    fn is_enabled(self, session: &Session, pages: &Pages) -> bool {
        match self {
            Self::Undo => session.live().can_undo(),
            Self::Redo => session.live().can_redo(),
            Self::PreviousPage => pages.has_earlier(),
            Self::NextPage => pages.has_later(),
            _ => true,
        }
    }

    /// A letter that the player has bound to a play key is that key's.
    fn free_letter(self, profile: &Profile) -> Option<char> {
        let mut bound = Control::all().flat_map(|control| profile.settings.keys.of(control));
        let is_taken = bound.any(|&key| profile.key_names.letter(key) == Some(self.letter()));
        (!is_taken).then_some(self.letter())
    }
}

pub fn next_coaching(coaching: Coaching) -> Coaching {
    match coaching {
        Coaching::Off => Coaching::Show,
        Coaching::Show => Coaching::Redo,
        Coaching::Redo => Coaching::Off,
    }
}

/// Returns the tool that was clicked.
pub fn panel(ui: &mut Ui, space: Rect, session: &Session, pages: &Pages, profile: &Profile) -> Option<Tool> {
    let tools: Vec<Tool> = Tool::VARIANTS.iter().copied().filter(|tool| tool.is_offered(pages)).collect();
    let room_each = (space.height() - NOTE_HEIGHT) / tools.len() as f32;
    let height = (room_each - HALF_GAP).floor().clamp(LOWEST_BUTTON, SMALL_BUTTON_HEIGHT);
    let column = centred(space, vec2(space.width(), tools.len() as f32 * (height + HALF_GAP) + NOTE_HEIGHT));
    scrolling(ui, column, "tools", |ui| {
        ui.spacing_mut().item_spacing.y = HALF_GAP;
        let mut clicked = None;
        for tool in tools {
            let rect = take_row(ui, height);
            let button = Button::new(tool.label(session, profile.settings.practice.finesse))
                .shortcut(tool.free_letter(profile))
                .enabled(tool.is_enabled(session, pages));
            if button.show_at(ui, rect).clicked() {
                clicked = Some(tool);
            }
        }
        note(ui, &text!("tool-paint"));
        clicked
    })
}

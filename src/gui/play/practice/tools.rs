//! The tools of practice, as a panel of buttons.

use super::pages::Pages;
use crate::gui::play::tool_key::tool_key_name;
use crate::gui::profile::Profile;
use crate::gui::session::Session;
use crate::gui::theme::{HALF_GAP, SMALL_BUTTON_HEIGHT};
use crate::gui::widgets::{Button, centred, note, scrolling, take_row};
use crate::gui::words::{Label, label, shortcut_label, text};
use crate::store::{Coaching, PracticeSettings, Shortcut, Tool};
use eframe::egui::{Rect, Ui, vec2};
use strum::VariantArray;

/// Lower than this, the buttons scroll instead.
const LOWEST_BUTTON: f32 = 26.0;
/// Kept for the note about painting.
const NOTE_HEIGHT: f32 = 64.0;

/// Those that are switches say how they stand.
fn label_of(tool: Tool, session: &Session, settings: PracticeSettings) -> Label {
    match tool {
        Tool::Gravity => {
            let state = if session.own_game().gravity_on() { "on" } else { "off" };
            label!("tool-gravity", state = state)
        }
        Tool::Finesse => {
            let state = match settings.finesse {
                Coaching::Show => "show",
                Coaching::Redo => "redo",
                Coaching::Off => "off",
            };
            label!("tool-finesse", state = state)
        }
        Tool::Coach => label!("tool-coach", state = if settings.coach { "on" } else { "off" }),
        _ => shortcut_label(Shortcut::Tool(tool)),
    }
}

fn is_offered(tool: Tool, pages: &Pages) -> bool {
    !matches!(tool, Tool::PreviousPage | Tool::NextPage) || pages.has_earlier() || pages.has_later()
}

fn is_enabled(tool: Tool, session: &Session, pages: &Pages) -> bool {
    match tool {
        Tool::Undo => session.live().can_undo(),
        Tool::Redo => session.live().can_redo(),
        Tool::PreviousPage => pages.has_earlier(),
        Tool::NextPage => pages.has_later(),
        _ => true,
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
    let tools: Vec<Tool> = Tool::VARIANTS.iter().copied().filter(|&tool| is_offered(tool, pages)).collect();
    let room_each = (space.height() - NOTE_HEIGHT) / tools.len() as f32;
    let height = (room_each - HALF_GAP).floor().clamp(LOWEST_BUTTON, SMALL_BUTTON_HEIGHT);
    let column = centred(space, vec2(space.width(), tools.len() as f32 * (height + HALF_GAP) + NOTE_HEIGHT));
    scrolling(ui, column, "tools", |ui| {
        ui.spacing_mut().item_spacing.y = HALF_GAP;
        let mut clicked = None;
        for tool in tools {
            let rect = take_row(ui, height);
            let button = Button::new(label_of(tool, session, profile.settings.practice))
                .shortcut(tool_key_name(tool, session, profile))
                .enabled(is_enabled(tool, session, pages));
            if button.show_at(ui, rect).clicked() {
                clicked = Some(tool);
            }
        }
        note(ui, &text!("tool-paint"));
        clicked
    })
}

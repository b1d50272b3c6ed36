//! The tools of practice, as letters and as a panel of buttons.

use crate::gui::desk::Desk;
use crate::gui::play::Session;
use crate::gui::theme::{GAP, SMALL};
use crate::gui::widgets::{Button, note, strip, within};
use crate::store::Coaching;
use eframe::egui::{Rect, Ui, vec2};

pub const PANEL_WIDTH: f32 = 184.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Undo,
    Redo,
    Hint,
    PerfectClear,
    Gravity,
    Finesse,
    Queue,
    Empty,
    Open,
    Copy,
    PreviousPage,
    NextPage,
}

/// No default play key is among the letters.
const TOOLS: [(Tool, char, &str); 12] = [
    (Tool::Undo, 'u', "Undo"),
    (Tool::Redo, 'y', "Redo"),
    (Tool::Hint, 'h', "Hint"),
    (Tool::PerfectClear, 'f', "Find perfect clear"),
    (Tool::Gravity, 'g', "Gravity"),
    (Tool::Finesse, 'm', "Finesse"),
    (Tool::Queue, 't', "Type a queue"),
    (Tool::Empty, 'e', "Empty the board"),
    (Tool::Open, 'v', "Open a fumen"),
    (Tool::Copy, 'o', "Copy as fumen"),
    (Tool::PreviousPage, 'b', "Previous page"),
    (Tool::NextPage, 'n', "Next page"),
];

impl Tool {
    pub fn for_letter(letter: char, chord: bool) -> Option<Self> {
        let letter = if chord && letter == 'z' { 'u' } else { letter };
        TOOLS.into_iter().find(|tool| tool.1 == letter).map(|tool| tool.0)
    }
}

/// Returns the tool that was clicked. `pages` is the open fumen's page, from 0, and how many it has.
pub fn panel(ui: &mut Ui, desk: &Desk, session: &Session, space: Rect, [page, pages]: [usize; 2]) -> Option<Tool> {
    let tools = &TOOLS[..TOOLS.len() - if pages > 1 { 0 } else { 2 }];
    let height = ((space.height() - 3.0 * SMALL) / tools.len() as f32 - GAP / 2.0).min(32.0);
    let column = &mut within(
        ui,
        Rect::from_center_size(
            space.center(),
            vec2(space.width(), tools.len() as f32 * (height + GAP / 2.0) + 3.0 * SMALL),
        ),
    );
    column.spacing_mut().item_spacing.y = GAP / 2.0;
    let mut clicked = None;
    for &(tool, letter, name) in tools {
        let (label, enabled) = match tool {
            Tool::Undo => (name, session.live.can_undo()),
            Tool::Redo => (name, session.live.can_redo()),
            Tool::PreviousPage => (name, page > 0),
            Tool::NextPage => (name, page + 1 < pages),
            Tool::Gravity => (if session.round().game().gravity_on() { "Gravity: on" } else { "Gravity: off" }, true),
            Tool::Finesse => match desk.settings.practice.finesse {
                Coaching::Off => ("Finesse: off", true),
                Coaching::Show => ("Finesse: show keys", true),
                Coaching::Redo => ("Finesse: redo piece", true),
            },
            _ => (name, true),
        };
        let (key, rect) = (letter.to_ascii_uppercase().to_string(), strip(column, height));
        // A letter that the player has bound to a play key is that key's.
        let bound = crate::store::Control::all()
            .flat_map(|control| desk.settings.keys.of(control))
            .any(|&bound| desk.labels.of(bound) == key);
        let button = Button::new(label).name(name).enabled(enabled);
        if if bound { button.detail("") } else { button.key(&key) }.show_at(column, rect).clicked() {
            clicked = Some(tool);
        }
    }
    note(column, "Click or drag in the well to paint and erase.");
    clicked
}

//! The menu over a paused game.

use crate::gui::play::Needs;
use crate::gui::theme::{Font, GAP, ROW_HEIGHT};
use crate::gui::widgets::{Button, Text, first_focus, floating_frame, pressed, take_row};
use crate::gui::words::{Label, label, text};
use eframe::egui::{Align2, Area, Id, Key, Pos2, Ui};

const WIDTH: f32 = 200.0;

#[derive(Clone, Copy, PartialEq)]
pub enum PauseChoice {
    Resume,
    Restart,
    Settings,
    EndGame,
    SaveAndLeave,
}

impl PauseChoice {
    fn label(self) -> Label {
        match self {
            Self::Resume => label!("pause-resume"),
            Self::Restart => label!("pause-restart"),
            Self::Settings => label!("pause-settings"),
            Self::EndGame => label!("pause-end-game"),
            Self::SaveAndLeave => label!("pause-save-and-leave"),
        }
    }
}

/// It is no dialog: in practice the arrows go on from it to the tools.
pub fn show(ui: &Ui, centre: Pos2, needs: Needs) -> Option<PauseChoice> {
    let mut choices = vec![PauseChoice::Resume, PauseChoice::Restart, PauseChoice::Settings, PauseChoice::EndGame];
    if needs.save_and_leave {
        choices.push(PauseChoice::SaveAndLeave);
    }
    let area = Area::new(Id::unique("pause").with(choices.len()))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(centre)
        .constrain_to(ui.content_rect().shrink(GAP))
        .fade_in(false);
    area.show(ui, |ui| floating_frame(ui).show(ui, |ui| buttons(ui, &choices)).inner).inner
}

fn buttons(ui: &mut Ui, choices: &[PauseChoice]) -> Option<PauseChoice> {
    ui.set_width(WIDTH);
    let title = take_row(ui, ROW_HEIGHT);
    Text::line(&text!("paused"), Font::HEADING).align(Align2::CENTER_TOP).show(ui, title);
    let mut chosen = None;
    for &choice in choices {
        let button = Button::new(choice.label());
        let response = if choice == PauseChoice::Resume { button.primary() } else { button }.show(ui);
        first_focus(&response);
        if response.clicked() {
            chosen = Some(choice);
        }
    }
    // This is a pad's Back. The keyboard's Escape has resumed the game before it gets here.
    chosen.or(pressed(ui, Key::Escape).then_some(PauseChoice::Resume))
}

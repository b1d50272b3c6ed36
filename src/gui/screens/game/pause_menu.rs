//! The menu over a paused game.

use crate::gui::input::{Signal, StampedSignal};
use crate::gui::play::Needs;
use crate::gui::theme::{Font, GAP, ROW_HEIGHT};
use crate::gui::widgets::{Button, Text, first_focus, floating_frame, go_round, has_focus, pressed, take_row};
use crate::gui::words::{Label, label};
use crate::store::PadInput;
use eframe::egui::{Align2, Area, Id, Key, Pos2, Response, Ui};

const WIDTH: f32 = 220.0;
const TITLE: Font = Font::shout(26.0);

#[derive(Clone, Copy, PartialEq)]
pub enum PauseChoice {
    Resume,
    Restart,
    Settings,
    EndGame,
    /// The same, where there is no game.
    Leave,
    SaveAndLeave,
}

impl PauseChoice {
    fn label(self) -> Label {
        match self {
            Self::Resume => label!("pause-resume"),
            Self::Restart => label!("pause-restart"),
            Self::Settings => label!("pause-settings"),
            Self::EndGame => label!("pause-end-game"),
            Self::Leave => label!("pause-leave"),
            Self::SaveAndLeave => label!("pause-save-and-leave"),
        }
    }
}

/// It is no dialog: in practice the arrows go on from it sideways to the tools.
#[derive(Default)]
pub struct PauseMenu {
    /// Whether the focus was on Resume when it was last shown.
    is_on_resume: bool,
    goes_back_to_resume: bool,
}

impl PauseMenu {
    /// After the settings, the player is most likely to want to go on.
    pub fn go_back_to_resume(&mut self) {
        self.goes_back_to_resume = true;
    }

    /// A pad's Start pauses and resumes. Once the focus has been moved it chooses instead, as in any other menu.
    pub fn keep_start_for_itself(&self, signals: &mut Vec<StampedSignal>) {
        if !self.is_on_resume {
            signals.retain(|stamped| !matches!(stamped.signal, Signal::Pad { input: PadInput::Start, down: true, .. }));
        }
    }

    pub fn show(&mut self, ui: &Ui, centre: Pos2, title: &str, needs: Needs) -> Option<PauseChoice> {
        // It would stay within reach under a dialog, as it is a layer of its own.
        if !ui.is_enabled() {
            return None;
        }
        let way_out = if needs.is_no_game { PauseChoice::Leave } else { PauseChoice::EndGame };
        let mut choices = vec![PauseChoice::Resume, PauseChoice::Restart, PauseChoice::Settings, way_out];
        if needs.save_and_leave {
            choices.push(PauseChoice::SaveAndLeave);
        }
        let area = Area::new(Id::unique("pause").with(choices.len()))
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(centre)
            .constrain_to(ui.content_rect().shrink(GAP))
            .fade_in(false);
        let buttons = area.show(ui, |ui| floating_frame(ui).show(ui, |ui| buttons(ui, title, &choices)).inner).inner;
        if std::mem::take(&mut self.goes_back_to_resume) {
            buttons[0].request_focus();
        }
        self.is_on_resume = has_focus(&buttons[0]) || ui.memory(|memory| memory.focused().is_none());
        go_round(ui, &buttons, Key::ArrowUp, Key::ArrowDown);
        // This is a pad's Back. The keyboard's Escape has resumed the game before it gets here.
        if pressed(ui, Key::Escape) {
            return Some(PauseChoice::Resume);
        }
        buttons.iter().position(Response::clicked).map(|index| choices[index])
    }
}

fn buttons(ui: &mut Ui, title: &str, choices: &[PauseChoice]) -> Vec<Response> {
    ui.set_width(WIDTH);
    let head = take_row(ui, ROW_HEIGHT);
    Text::line(title, TITLE).align(Align2::CENTER_TOP).show(ui, head);
    let mut buttons = Vec::new();
    for &choice in choices {
        let button = Button::new(choice.label());
        let response = if choice == PauseChoice::Resume { button.primary() } else { button }.show(ui);
        first_focus(&response);
        buttons.push(response);
    }
    buttons
}

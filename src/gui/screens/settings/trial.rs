//! A small board to try speed and handling on.

use crate::gui::audio::Audio;
use crate::gui::feedback::Feedback;
use crate::gui::frame::Frame;
use crate::gui::hud::ControlNames;
use crate::gui::input::{pad_in_hand, pad_input_name, uses_pad};
use crate::gui::parts::sample::draw_bare_well;
use crate::gui::play::fresh_seed;
use crate::gui::profile::Profile;
use crate::gui::session::{Session, Wait};
use crate::gui::theme::ROW_HEIGHT;
use crate::gui::widgets::{Button, is_typing_a_figure, split_bottom, split_top};
use crate::gui::words::{label, text};
use crate::reading::Within;
use crate::round::{Mode, Setup, Unranked};
use crate::rules::{Handling, Rules, default_rules};
use crate::store::{Control, Settings};
use eframe::egui::{Rect, Ui};
use std::sync::Arc;
use std::time::Instant;

const ROWS: u32 = 12;
/// With its button, as tall as eight rows of the form.
const HEIGHT: f32 = 362.0;

/// While its session is paused, the keys are the menu's.
pub struct TrialBoard {
    session: Session,
    feedback: Feedback,
    /// The handling and the game speed that it last went on with.
    running_with: Option<(Handling, u32)>,
}

impl TrialBoard {
    pub fn new(now: Instant) -> Self {
        let mut rules = Rules::clone(&default_rules());
        rules.board.height = Within::new(ROWS);
        // Only an unranked round follows the game speed.
        let setup =
            Setup { unranked: Some(Unranked::SlowMotion), ..Setup::new(Arc::new(rules), Mode::Zen, fresh_seed()) };
        Self { session: Session::solo(setup, now), feedback: Feedback::default(), running_with: None }
    }

    pub fn start(&mut self, now: Instant) {
        self.stop();
        self.session.count_down(Wait::None, now);
    }

    pub fn stop(&mut self) {
        self.session.interrupt();
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        frame: &mut Frame,
        space: Rect,
        handling: Handling,
        profile: &Profile,
        audio: &Audio,
    ) {
        // The digits would go to the board.
        if is_typing_a_figure(ui) {
            self.stop();
        }
        if !self.session.is_paused() {
            self.play(frame, &Settings { handling, ..profile.settings.clone() }, audio);
        }
        let (trial, _) = split_top(space, HEIGHT.min(space.height()));
        let (board, button) = split_bottom(trial, ROW_HEIGHT);
        let seat = self.session.own_seat();
        draw_bare_well(ui, frame, board, self.session.own_game(), self.feedback.effects(seat), profile.settings.look);

        let names = ControlNames::new(self.session.keys_of(seat, &profile.settings), uses_pad(ui), profile);
        let (state, key) = match pad_in_hand(ui) {
            _ if !self.session.is_paused() => ("playing", names.first_of(Control::Pause)),
            Some(buttons) => ("pad", Some(pad_input_name(buttons.choose()))),
            None => ("stopped", None),
        };
        let key = key.unwrap_or_else(|| text!("key-Escape"));
        if Button::new(label!("speed-trial", state = state, key = key)).primary().show_at(ui, button).clicked() {
            if self.session.is_paused() {
                self.start(frame.now);
            } else {
                self.stop();
            }
        }
        if !self.session.is_paused() {
            frame.captures_keys = true;
            ui.request_repaint();
        }
    }

    fn play(&mut self, frame: &Frame, settings: &Settings, audio: &Audio) {
        // The pointer can move a slider while the keys play, and a session takes up its settings as it goes on.
        let wanted = (settings.handling, settings.play.speed.get());
        if self.running_with.replace(wanted) != Some(wanted) {
            self.session.count_down(Wait::None, self.session.now());
        }
        let events = self.session.update(frame.now, &frame.signals, settings);
        self.feedback.follow(&self.session, &events, audio);
    }
}

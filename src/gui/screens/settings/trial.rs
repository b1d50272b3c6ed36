//! Starting level and handling, with a small board to try them on.

use crate::gui::audio::Audio;
use crate::gui::feedback::Feedback;
use crate::gui::frame::Frame;
use crate::gui::parts::game_options::level_row;
use crate::gui::parts::sample::draw_bare_well;
use crate::gui::play::fresh_seed;
use crate::gui::profile::Profile;
use crate::gui::session::{Session, Wait};
use crate::gui::theme::ROW_HEIGHT;
use crate::gui::widgets::{Button, Row, Track, Unit, note, split_bottom, split_top};
use crate::gui::words::{label, text};
use crate::reading::Within;
use crate::round::{Edit, Mode, Setup};
use crate::rules::{Handling, Rules, SoftDrop, default_rules};
use crate::store::{Control, Settings};
use eframe::egui::{Rect, Ui};
use std::sync::Arc;
use std::time::Instant;

/// The soft drop's slider goes one step past this, to instant.
const FASTEST_FACTOR: u32 = 40;
const TRIAL_ROWS: u32 = 12;
/// With its button, as tall as the form's eight rows.
const TRIAL_HEIGHT: f32 = 362.0;

/// The trial board. While it is paused, the keys are the menu's.
pub struct SpeedTab {
    session: Session,
    feedback: Feedback,
}

impl SpeedTab {
    pub fn new(now: Instant) -> Self {
        let mut rules = Rules::clone(&default_rules());
        rules.board.height = Within::new(TRIAL_ROWS);
        let session = Session::solo(Setup::new(Arc::new(rules), Mode::Zen, fresh_seed()), now);
        Self { session, feedback: Feedback::default() }
    }

    pub fn stop_trying(&mut self) {
        self.session.interrupt();
    }

    pub fn show_trial(&mut self, ui: &Ui, frame: &mut Frame, space: Rect, profile: &Profile, audio: &Audio) {
        if !self.session.is_paused() {
            self.play(frame, &profile.settings, audio);
        }
        let (trial, _) = split_top(space, TRIAL_HEIGHT.min(space.height()));
        let (board, button) = split_bottom(trial, ROW_HEIGHT);
        let effects = self.feedback.effects(self.session.own_seat());
        draw_bare_well(ui, frame, board, self.session.own_game(), effects, profile.settings.look);

        let state = if self.session.is_paused() { "stopped" } else { "playing" };
        let key = profile.key_names.of_control(&profile.settings.keys, Control::Pause);
        let label = label!("speed-trial", state = state, key = key);
        if Button::new(label).primary().show_at(ui, button).clicked() {
            let was_stopped = self.session.is_paused();
            self.stop_trying();
            if was_stopped {
                self.session.count_down(Wait::None, frame.now);
            }
        }
        if !self.session.is_paused() {
            frame.captures_keys = true;
            ui.request_repaint();
        }
    }

    fn play(&mut self, frame: &Frame, settings: &Settings, audio: &Audio) {
        // The pointer can move a slider while the keys play.
        if self.session.own_game().handling() != settings.handling {
            self.session.edit(Edit::Handling(settings.handling));
        }
        let events = self.session.update(frame.now, &frame.signals, settings);
        self.feedback.follow(&self.session, &events, audio);
    }
}

pub fn form(ui: &mut Ui, profile: &mut Profile) {
    let rules = profile.chosen_rules();
    level_row(ui, &mut profile.settings.play, &rules);
    let handling = &mut profile.settings.handling;
    preset_row(ui, handling);
    Row::new(label!("speed-das")).number(ui, &mut handling.das, Track::new(0..=400, 5), Unit::Milliseconds);
    Row::new(label!("speed-arr")).number(ui, &mut handling.arr, Track::new(0..=100, 1), Unit::Milliseconds);
    Row::new(label!("speed-dcd")).number(ui, &mut handling.dcd, Track::new(0..=200, 5), Unit::Milliseconds);
    soft_drop_row(ui, &mut handling.sdf);
    Row::new(label!("speed-irs")).toggle(ui, &mut handling.irs);
    Row::new(label!("speed-ihs")).toggle(ui, &mut handling.ihs);
    note(ui, &text!("speed-classics"));
}

fn preset_row(ui: &mut Ui, handling: &mut Handling) {
    let preset = |das, arr, sdf| Handling { irs: handling.irs, ihs: handling.ihs, ..Handling::new(das, arr, sdf) };
    let presets = [
        (preset(250, 60, SoftDrop::times(10)), text!("handling-relaxed")),
        (preset(167, 33, SoftDrop::times(20)), text!("handling-standard")),
        (preset(125, 15, SoftDrop::times(40)), text!("handling-quick")),
        (preset(90, 0, SoftDrop::Instant), text!("handling-expert")),
    ];
    Row::new(label!("speed-preset")).choice(ui, handling, &presets);
}

fn soft_drop_row(ui: &mut Ui, soft_drop: &mut SoftDrop) {
    let before = *soft_drop;
    let mut factor = match before {
        SoftDrop::Times(factor) => factor.get(),
        SoftDrop::Instant => FASTEST_FACTOR + 1,
    };
    let in_words = |factor: u32| match before {
        SoftDrop::Instant => text!("speed-instant"),
        SoftDrop::Times(_) => text!("speed-factor", factor = factor),
    };
    let row = Row::new(label!("speed-sdf"));
    if row.slider(ui, &mut factor, Track::new(1..=FASTEST_FACTOR + 1, 1), in_words).changed() {
        *soft_drop = if factor > FASTEST_FACTOR { SoftDrop::Instant } else { SoftDrop::times(factor) };
        ui.request_repaint();
    }
}

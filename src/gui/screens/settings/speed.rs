//! How fast the game runs, and how fast the piece answers.

use super::presets::Presets;
use super::trial::TrialBoard;
use crate::gui::audio::Audio;
use crate::gui::frame::Frame;
use crate::gui::input::uses_pad;
use crate::gui::parts::game_options::level_row;
use crate::gui::profile::Profile;
use crate::gui::widgets::{MILLIS_A_FRAME, Row, Track, Unit, a_slider_has_focus, note, pressed, scrolling};
use crate::gui::words::{Label, label, rules_title, text};
use crate::reading::Within;
use crate::rules::{Controls, Handling, SoftDrop};
use crate::store::{PlaySettings, Settings, TimeUnit};
use eframe::egui::{Key, Rect, Ui};
use std::time::Instant;

/// The soft drop's slider goes one step past this, to instant.
const FASTEST_FACTOR: u32 = 40;

pub struct SpeedTab {
    whose: Whose,
    trial: TrialBoard,
}

/// Whose handling the rows are.
#[derive(Clone, Copy, PartialEq)]
enum Whose {
    Own,
    RightSeat,
}

/// When a turn or a hold applies to a piece that is yet to come.
#[derive(Clone, Copy, PartialEq)]
enum Ahead {
    Never,
    Pressed,
    Held,
}

impl Whose {
    fn handling(self, settings: &mut Settings) -> &mut Handling {
        match self {
            Self::Own => &mut settings.handling,
            Self::RightSeat => &mut settings.right_handling,
        }
    }
}

impl SpeedTab {
    pub fn new(now: Instant) -> Self {
        Self { whose: Whose::Own, trial: TrialBoard::new(now) }
    }

    pub fn stop_trying(&mut self) {
        self.trial.stop();
    }

    pub fn show_form(&mut self, ui: &mut Ui, space: Rect, profile: &mut Profile, now: Instant) {
        // Enter tries the board from any row, unless it is for typing a figure. The focus stays where it is.
        let is_for_typing = a_slider_has_focus(ui) && !uses_pad(ui);
        if !is_for_typing && pressed(ui, Key::Enter) {
            self.trial.start(now);
        }
        scrolling(ui, space, "speed", |ui| {
            let rules = profile.chosen_rules();
            game_speed_row(ui, &mut profile.settings.play);
            level_row(ui, &mut profile.settings.play, &rules);
            let are_fixed = rules.controls != Controls::Player;
            if are_fixed {
                note(ui, &text!("speed-fixed-by-rules", rules = rules_title(&rules.name)));
            }
            self.handling_rows(ui, &mut profile.settings);
            if !are_fixed {
                note(ui, &text!("speed-classics"));
            }
        });
    }

    pub fn show_trial(&mut self, ui: &Ui, frame: &mut Frame, space: Rect, profile: &mut Profile, audio: &Audio) {
        let handling = *self.whose.handling(&mut profile.settings);
        self.trial.show(ui, frame, space, handling, profile, audio);
    }

    fn handling_rows(&mut self, ui: &mut Ui, settings: &mut Settings) {
        let units = [(TimeUnit::Ms, text!("unit-ms")), (TimeUnit::Frames, text!("unit-frames"))];
        Row::new(label!("speed-unit")).choice(ui, &mut settings.input.time_unit, &units);
        let people = [(Whose::Own, text!("speed-own")), (Whose::RightSeat, text!("speed-right-seat"))];
        Row::new(label!("speed-whose")).choice(ui, &mut self.whose, &people);
        let mut handling = *self.whose.handling(settings);
        preset_row(ui, &mut handling, &mut settings.own.handling);
        let unit = settings.input.time_unit;
        time_row(ui, label!("speed-das"), &mut handling.das, 400, unit);
        time_row(ui, label!("speed-arr"), &mut handling.arr, 100, unit);
        time_row(ui, label!("speed-dcd"), &mut handling.dcd, 200, unit);
        soft_drop_row(ui, &mut handling.sdf);
        time_row(ui, label!("speed-drop-guard"), &mut handling.drop_guard, 400, unit);
        ahead_row(ui, label!("speed-irs"), &mut handling.irs, &mut handling.irs_held);
        ahead_row(ui, label!("speed-ihs"), &mut handling.ihs, &mut handling.ihs_held);
        *self.whose.handling(settings) = handling;
    }
}

pub fn game_speed_row(ui: &mut Ui, play: &mut PlaySettings) {
    Row::new(label!("game-speed")).number(ui, &mut play.speed, Track::new(25..=100, 5), Unit::Percent);
}

fn preset_row(ui: &mut Ui, handling: &mut Handling, kept: &mut Vec<Handling>) {
    let offered = vec![
        (Handling::new(250, 60, SoftDrop::times(10)), text!("handling-relaxed")),
        (Handling::default(), text!("handling-standard")),
        (Handling::new(125, 15, SoftDrop::times(40)), text!("handling-quick")),
        (Handling::new(90, 0, SoftDrop::Instant), text!("handling-expert")),
    ];
    let mut speeds = Handling::default().with_speeds_of(*handling);
    Presets { label: label!("speed-preset"), offered, kept }.show(ui, &mut speeds);
    *handling = handling.with_speeds_of(speeds);
}

/// `longest` is where the track ends, in milliseconds. The shortest track has the finest steps.
fn time_row<const MAX: u32>(ui: &mut Ui, label: Label, time: &mut Within<0, MAX>, longest: u32, unit: TimeUnit) {
    let is_fine = longest <= 100;
    let (step, unit) = match unit {
        TimeUnit::Ms => (if is_fine { 1.0 } else { 5.0 }, Unit::Milliseconds),
        TimeUnit::Frames => (MILLIS_A_FRAME * if is_fine { 0.1 } else { 0.5 }, Unit::Frames),
    };
    Row::new(label).number(ui, time, Track::in_steps_of(0..=longest, step), unit);
}

fn soft_drop_row(ui: &mut Ui, soft_drop: &mut SoftDrop) {
    let track = Track::new(1..=FASTEST_FACTOR + 1, 1).ending_in(text!("speed-instant"));
    let mut factor = match *soft_drop {
        SoftDrop::Times(factor) => factor.get(),
        SoftDrop::Instant => FASTEST_FACTOR + 1,
    };
    if Row::new(label!("speed-sdf")).slider(ui, &mut factor, track, Unit::Times).changed() {
        *soft_drop = if factor > FASTEST_FACTOR { SoftDrop::Instant } else { SoftDrop::times(factor) };
        ui.request_repaint();
    }
}

fn ahead_row(ui: &mut Ui, label: Label, is_on: &mut bool, counts_held: &mut bool) {
    let mut ahead = match (*is_on, *counts_held) {
        (false, _) => Ahead::Never,
        (true, false) => Ahead::Pressed,
        (true, true) => Ahead::Held,
    };
    let choices = [
        (Ahead::Never, text!("ahead-never")),
        (Ahead::Pressed, text!("ahead-pressed")),
        (Ahead::Held, text!("ahead-held")),
    ];
    if Row::new(label).choice(ui, &mut ahead, &choices).changed() {
        *is_on = ahead != Ahead::Never;
        *counts_held = ahead == Ahead::Held;
    }
}

//! How a game's end is shown until the results come. A classic that is lost has an ending of its own.
//!
//! Sizes are in the layout's units.

use crate::gui::frame::Frame;
use crate::gui::hud::{ControlNames, Entrance, Shout};
use crate::gui::input::{Signal, pad_input_name};
use crate::gui::scene::{Canvas, Finish, Layout};
use crate::gui::theme::{Character, Font, Paint};
use crate::gui::widgets::{Text, announce};
use crate::gui::words::{ending_headline, grouped, text};
use crate::round::{Ending, Round, Seat};
use crate::rules::EndingStyle;
use crate::store::{Control, Key, PadInput};
use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use std::time::Duration;

const BANNER_SIZE: f32 = 1.75;
const WINNER_SIZE: f32 = 3.2;
const BANNER_PADDING: f32 = 1.65;
const LINES_HEIGHT: f32 = 4.6;
const HEADLINE_SIZE: f32 = 1.6;
const PROMPT_SIZE: f32 = 0.7;
const HINT_SIZE: f32 = 0.5;
const FIGURE_SIZE: f32 = 1.4;
const LINE_STEP: f32 = 1.9;
const SHARE_OF_WELL: f32 = 0.92;
const VEIL_OPACITY: f32 = 0.86;
const ARRIVING: Duration = Duration::from_millis(180);
const ORANGE: Color32 = Color32::from_rgb(255, 125, 0);
const YELLOW: Color32 = Color32::from_rgb(255, 215, 0);

/// The rule set's own if one player has lost, and otherwise the banner.
pub fn style_of(round: &Round) -> EndingStyle {
    match round.ending() {
        Some(Ending::ToppedOut(_)) => round.rules().ending_style(),
        _ => EndingStyle::Banner,
    }
}

/// The ways on from an ending that waits.
pub struct Prompts {
    /// If a key does that.
    again: Option<String>,
    results: String,
}

impl Prompts {
    pub fn new(names: &ControlNames) -> Self {
        let restart = names.first_of(Control::Restart);
        match names {
            ControlNames::Keys(..) => Self {
                again: restart.map(|key| text!("classic-ending-prompt", key = key)),
                results: text!("classic-ending-results", key = text!("key-Enter")),
            },
            ControlNames::Pad(_) => Self {
                again: restart.map(|key| text!("classic-ending-prompt-pad", key = key)),
                results: text!("classic-ending-results", key = pad_input_name(PadInput::Start)),
            },
        }
    }
}

/// By Enter, Escape, a pad's Start or a click.
pub fn asks_for_results(ui: &Ui, frame: &Frame) -> bool {
    let is_request = |signal| match signal {
        Signal::Key { key, down: true, .. } => key == Key::Enter || key == Key::Escape,
        Signal::Pad { input, down: true, .. } => input == PadInput::Start,
        _ => false,
    };
    frame.signals.iter().any(|stamped| is_request(stamped.signal)) || ui.input(|input| input.pointer.primary_clicked())
}

pub struct EndingView<'a> {
    pub round: &'a Round,
    pub seat: Seat,
    pub layout: &'a Layout,
    pub paint: &'a Paint,
    pub age: Duration,
    /// For an ending that waits for a person's answer.
    pub prompts: Option<Prompts>,
}

impl EndingView<'_> {
    pub fn draw(&self, ui: &Ui, canvas: &mut Canvas) {
        let Some(ending) = self.round.ending() else { return };
        let colours = self.paint.colours;
        match style_of(self.round) {
            EndingStyle::Banner | EndingStyle::Bricks => self.draw_banner(ui, canvas, ending),
            EndingStyle::Invitation => {
                self.draw_veil(canvas, colours.background, LINES_HEIGHT);
                self.draw_lines(ui, &text!("classic-ending-invitation"), colours.accent, colours.text);
            }
            EndingStyle::OverStack if colours.is_light() => {
                self.draw_veil(canvas, colours.well, LINES_HEIGHT);
                self.draw_lines(ui, &text!("classic-ending-game-over"), colours.danger, colours.text);
            }
            EndingStyle::OverStack => {
                self.draw_veil(canvas, colours.well, LINES_HEIGHT);
                self.draw_lines(ui, &text!("classic-ending-game-over"), ORANGE, YELLOW);
            }
            EndingStyle::Blackout => self.draw_score_and_time(ui),
        }
    }

    /// From 0 to 1.
    fn arrived(&self) -> f32 {
        if self.paint.moves() { self.age.div_duration_f32(ARRIVING).min(1.0) } else { 1.0 }
    }

    /// A line's place, so many steps under the middle.
    fn line(&self, steps: f32) -> Rect {
        let grid = self.layout.grid;
        let step = LINE_STEP * self.layout.unit;
        Rect::from_center_size(
            grid.banner_place() + vec2(0.0, steps * step),
            vec2(grid.rect.width() * SHARE_OF_WELL, step),
        )
    }

    /// A band across the well, so that words can be read over the stack. Returns it.
    fn draw_veil(&self, canvas: &mut Canvas, colour: Color32, height: f32) -> Rect {
        let grid = self.layout.grid;
        let size = vec2(grid.rect.width(), height * self.layout.unit * self.arrived());
        let band = Rect::from_center_size(grid.banner_place(), size);
        canvas.fill(band, colour.gamma_multiply(VEIL_OPACITY));
        band
    }

    fn draw_banner(&self, ui: &Ui, canvas: &mut Canvas, ending: Ending) {
        let paint = self.paint;
        let colour = match ending {
            Ending::WonBy(winner) if winner == self.seat => paint.colours.gold(),
            Ending::Completed | Ending::TimeUp => paint.colours.gold(),
            Ending::ToppedOut(_) if paint.character() == Character::Classic => paint.colours.text,
            Ending::WonBy(_) | Ending::ToppedOut(_) => paint.colours.danger,
            Ending::Quit | Ending::Drawn => paint.colours.text,
        };
        let size = match ending {
            Ending::WonBy(winner) if winner == self.seat => WINNER_SIZE,
            _ => BANNER_SIZE,
        };
        let band = self.draw_veil(canvas, paint.colours.well, size + BANNER_PADDING);
        let edge = canvas.whole(0.08 * self.layout.unit);
        for y in [band.top(), band.bottom() - edge] {
            canvas.add(band.with_min_y(y).with_max_y(y + edge), colour, Finish::default());
        }
        if paint.glows() {
            canvas.glow(band.scale_from_center2(vec2(1.5, 1.3)), paint.light(colour, 0.25));
        }
        let words = ending_headline(ending, self.seat);
        let capitals = words.to_uppercase();
        let entrance = Entrance { opacity: self.arrived(), ..Entrance::at(self.arrived() * Entrance::LANDING, paint) };
        let shout = Shout { words: &capitals, size: size * self.layout.unit, colour, entrance, paint };
        announce(ui, shout.draw(ui, canvas, band.center(), Align2::CENTER_CENTER, self.line(0.0).width()), &words);
    }

    fn draw_lines(&self, ui: &Ui, headline: &str, ink: Color32, prompt_ink: Color32) {
        let unit = self.layout.unit;
        let place = self.line(if self.prompts.is_some() { -0.55 } else { 0.0 });
        Text::line(headline, Font::display(HEADLINE_SIZE * unit)).centred().colour(ink).show(ui, place);
        let Some(prompts) = &self.prompts else { return };
        let show = |prompt: Text, steps| {
            if prompt.fits(ui, place.width()) {
                prompt.centred().show(ui, self.line(steps));
            }
        };
        if let Some(again) = &prompts.again {
            show(Text::line(again, Font::bold(PROMPT_SIZE * unit)).colour(prompt_ink), 0.25);
        }
        show(Text::line(&prompts.results, Font::regular(HINT_SIZE * unit)).colour(self.paint.colours.quiet), 0.8);
    }

    fn draw_score_and_time(&self, ui: &Ui) {
        let font = Font::bold(FIGURE_SIZE * self.layout.unit);
        let score =
            text!("figure-in-corner", caption = text!("score"), value = grouped(self.round.tally(self.seat).score));
        let time = text!("figure-in-corner", caption = text!("time"), value = format!("{:.0}", self.round.time()));
        Text::line(&score, font).centred().show(ui, self.line(0.0));
        Text::line(&time, font).centred().show(ui, self.line(1.0));
    }
}

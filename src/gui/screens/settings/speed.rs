//! Starting level and handling, with a small board to try them on.

use crate::gui::desk::Desk;
use crate::gui::hud::key_of;
use crate::gui::play::{Session, fresh_seed};
use crate::gui::scene::{BoardView, Grid};
use crate::gui::screens::chooser::level_row;
use crate::gui::theme::ROW_HEIGHT;
use crate::gui::widgets::{Button, Row, above, note, scrolling};
use crate::reading::Within;
use crate::round::{Edit, LiveRound, Mode, Setup};
use crate::rules::{Handling, Rules, SoftDrop, default_rules};
use crate::store::Control;
use eframe::egui::{Rect, Ui};
use std::sync::Arc;

/// The soft drop's slider goes one step past this, to instant.
const FASTEST_FACTOR: u32 = 40;

pub struct Speed {
    session: Session,
}

impl Speed {
    pub fn new(desk: &Desk) -> Self {
        let mut rules = Rules::clone(&default_rules());
        rules.board.height = Within::new(12);
        let live = LiveRound::new(Setup::new(Arc::new(rules), Mode::Zen, fresh_seed()));
        Self { session: Session::new(live, None, desk.now) }
    }

    pub fn stop_trying(&mut self) {
        self.session.pause();
        self.session.forget_keys();
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, form: Rect, preview: Rect) {
        scrolling(ui, form, "speed", |ui| {
            level_row(ui, desk, &desk.chosen_rules());
            handling(ui, &mut desk.settings.handling);
            note(ui, "The NES and arcade rules keep their own handling, as the originals did.");
        });
        // While it is paused, the keys are the menu's.
        if !self.session.paused() {
            if self.session.round().game().handling() != desk.settings.handling {
                self.session.edit(Edit::Handling(desk.settings.handling));
            }
            self.session.update(desk);
        }
        let [board, button] =
            above(preview.with_max_y(preview.bottom().min(preview.top() + 8.0 * 46.0 - 6.0)), ROW_HEIGHT);
        let (game, effects) = (self.session.round().game(), &self.session.effects[0]);
        let paint = &desk.paint(game.rules(), game.position().tally().level);
        let grid = Grid::fit(board, game.rules().board, desk.canvas.pixels_per_point);
        BoardView { game, effects, paint, now: desk.now, concealed: false }.draw_well(&mut desk.canvas, grid);
        if effects.animating(desk.now) {
            desk.context.request_repaint();
        }
        let stop = format!("Stop with {}", key_of(desk, &desk.settings.keys, Control::Pause));
        let label = if self.session.paused() { "Try it" } else { &stop };
        if Button::new(label)
            .name("try")
            .primary()
            .about("Play on this board with your keys.")
            .show_at(ui, button)
            .clicked()
        {
            let trying = !self.session.paused();
            self.stop_trying();
            if !trying {
                self.session.count_down(0, desk.now);
                self.session.update(desk);
            }
        }
    }
}

fn handling(ui: &mut Ui, handling: &mut Handling) {
    let preset = |das, arr, sdf| Handling { irs: handling.irs, ihs: handling.ihs, ..Handling::new(das, arr, sdf) };
    let presets = [
        (preset(250, 60, SoftDrop::times(10)), "Relaxed"),
        (preset(167, 33, SoftDrop::times(20)), "Standard"),
        (preset(125, 15, SoftDrop::times(40)), "Quick"),
        (preset(90, 0, SoftDrop::Instant), "Expert"),
    ];
    Row::new("Preset", "Sets the four sliders below.").choice(ui, handling, &presets);
    Row::new("DAS", "How long a direction is held before it repeats. Shift moves a slider by one.").number(
        ui,
        &mut handling.das,
        [400, 5],
        " ms",
    );
    Row::new("ARR", "The time between repeats. At 0 the piece goes straight to the wall.").number(
        ui,
        &mut handling.arr,
        [100, 1],
        " ms",
    );
    Row::new("DCD", "How long repeats are held back after a new piece comes.").number(
        ui,
        &mut handling.dcd,
        [200, 5],
        " ms",
    );
    let mut factor = if let SoftDrop::Times(factor) = handling.sdf { factor.get() } else { FASTEST_FACTOR + 1 };
    let was_instant = handling.sdf == SoftDrop::Instant;
    let words = |factor| if was_instant { "Instant".into() } else { format!("{factor}×") };
    if Row::new("SDF", "How many times faster than gravity the soft drop is.")
        .slider(ui, &mut factor, 1..=FASTEST_FACTOR + 1, 1, words)
        .changed()
    {
        handling.sdf = if factor > FASTEST_FACTOR { SoftDrop::Instant } else { SoftDrop::times(factor) };
    }
    Row::new("Turn ahead (IRS)", "A turn pressed between pieces applies to the next one.")
        .toggle(ui, &mut handling.irs);
    Row::new("Hold ahead (IHS)", "A hold pressed between pieces applies to the next one.")
        .toggle(ui, &mut handling.ihs);
}

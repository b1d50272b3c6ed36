//! The tabs that are plain lists of settings.

use super::NameField;
use crate::gui::desk::Desk;
use crate::gui::widgets::{Row, note};
use crate::store::{Pacing, Palette, Settings, Theme};
use eframe::egui::Ui;

pub fn look(ui: &mut Ui, Settings { look, .. }: &mut Settings) {
    let themes = [(Theme::Dark, "Dark"), (Theme::Light, "Light"), (Theme::HighContrast, "High contrast")];
    Row::new("Theme", "The colours of the menus and the board.").choice(ui, &mut look.theme, &themes);
    Row::new("Each rule set’s own colours", "The classics as they were, and colours that change with the level.")
        .toggle(ui, &mut look.rule_colours);
    Row::new("Ghost", "An outline where the piece will land, under rules that allow one.").toggle(ui, &mut look.ghost);
    Row::new("Grid", "Faint lines between the cells.").toggle(ui, &mut look.grid);
    Row::new("Previews", "The most pieces to show in the queue. The rules may allow fewer.").number(
        ui,
        &mut look.previews,
        [6, 1],
        "",
    );
    Row::new("Sprint pace line", "A dashed line, as many rows up as you are ahead of your best (green) or behind it.")
        .toggle(ui, &mut look.pace_line);
    Row::new("DAS charge meter", "A bar under the well, under the NES controls.").toggle(ui, &mut look.das_meter);
}

pub fn access(ui: &mut Ui, Settings { look, play, .. }: &mut Settings) {
    let palettes = [
        (Palette::Standard, "Standard"),
        (Palette::Protanopia, "Protanopia"),
        (Palette::Deuteranopia, "Deuteranopia"),
        (Palette::Tritanopia, "Tritanopia"),
    ];
    Row::new("Piece colours", "Colours that stay apart under each kind of colour blindness.").choice(
        ui,
        &mut look.palette,
        &palettes,
    );
    Row::new("Patterns", "A mark of its own on each kind of piece.").toggle(ui, &mut look.patterns);
    Row::new("Reduced motion, no flashes", "Turns off trails, flashes, sweeps and sparks.")
        .toggle(ui, &mut look.reduced_motion);
    Row::new("Menu size", "Menus grow as far as the window has room for.").number(ui, &mut look.scale, [200, 10], "%");
    Row::new("Game speed", "Slow motion, from the next game. Below 100%, games are kept but not ranked.").number(
        ui,
        &mut play.speed,
        [100, 5],
        "%",
    );
}

pub fn general(ui: &mut Ui, desk: &mut Desk, name: &mut NameField) {
    let Settings { name: own_name, sound, window, play, .. } = &mut desk.settings;
    name.show(ui, "Name", "The name on your scores.", own_name);
    Row::new("Volume", "How loud the sounds are.").number(ui, &mut sound.volume, [100, 5], "%");
    Row::new("Mute", "No sound at all.").toggle(ui, &mut sound.muted);
    Row::new("Full screen", "F11 does the same from anywhere.").toggle(ui, &mut window.full_screen);
    let pacings = [(Pacing::Monitor, "Monitor’s rate"), (Pacing::Vsync, "Vsync"), (Pacing::Cap, "Frame cap")];
    let about = "Vsync never tears, but adds delay. F3 shows the frame rate.";
    Row::new("Frame pacing", about).choice(ui, &mut window.pacing, &pacings);
    if window.pacing == Pacing::Cap {
        Row::new("Frame cap", "The most frames to draw in a second.").number(
            ui,
            &mut window.frame_cap,
            [500, 10],
            " fps",
        );
    }
    let counts = [0, 50, 200, 500, 2000, 10_000, 100_000]
        .map(|count| (crate::reading::Within::new(count), crate::gui::words::grouped(count)));
    let about = "Older ones are deleted as new games end. The replays of your bests are kept for ever.";
    Row::new("Replays to keep", about).choice(ui, &mut play.replays_kept, &counts);
    note(ui, &format!("Settings, scores and your own rules are in {}", desk.home.config_folder().display()));
}

//! The tab for how the board looks, and what stands around it.

use crate::gui::widgets::{Row, Track, Unit, caption};
use crate::gui::words::{label, text};
use crate::store::{Backdrop, Footer, LookSettings, PieceSkin, Theme};
use eframe::egui::Ui;

/// The settings that a preset chooses together.
#[derive(Clone, Copy, PartialEq)]
struct Style {
    backdrop: Backdrop,
    skin: PieceSkin,
    glow: bool,
    weight: bool,
}

impl Style {
    const PLAIN: Self = Self { backdrop: Backdrop::None, skin: PieceSkin::Flat, glow: false, weight: false };

    fn of(LookSettings { backdrop, skin, glow, weight, .. }: LookSettings) -> Self {
        Self { backdrop, skin, glow, weight }
    }
}

pub fn show(ui: &mut Ui, look: &mut LookSettings) {
    let themes = [
        (Theme::Dark, text!("theme-dark")),
        (Theme::Light, text!("theme-light")),
        (Theme::HighContrast, text!("theme-high-contrast")),
    ];
    Row::new(label!("look-theme")).choice(ui, &mut look.theme, &themes);
    style_rows(ui, look);
    Row::new(label!("look-rule-colours")).toggle(ui, &mut look.rule_colours);
    Row::new(label!("look-ghost")).toggle(ui, &mut look.ghost);
    Row::new(label!("look-grid")).toggle(ui, &mut look.grid);
    Row::new(label!("look-previews")).number(ui, &mut look.previews, Track::new(0..=6, 1), Unit::None);
    caption(ui, &text!("look-around-board"));
    surround_rows(ui, look);
}

fn style_rows(ui: &mut Ui, look: &mut LookSettings) {
    let presets =
        [(Style::of(LookSettings::default()), text!("look-preset-full")), (Style::PLAIN, text!("look-preset-plain"))];
    let mut style = Style::of(*look);
    Row::new(label!("look-preset")).choice(ui, &mut style, &presets);
    let backdrops = [
        (Backdrop::ByLevel, text!("backdrop-by-level")),
        (Backdrop::Aurora, text!("backdrop-aurora")),
        (Backdrop::Dusk, text!("backdrop-dusk")),
        (Backdrop::DeepWater, text!("backdrop-deep-water")),
        (Backdrop::Forest, text!("backdrop-forest")),
        (Backdrop::City, text!("backdrop-city")),
        (Backdrop::Orbit, text!("backdrop-orbit")),
        (Backdrop::Embers, text!("backdrop-embers")),
        (Backdrop::None, text!("backdrop-none")),
    ];
    Row::new(label!("look-backdrop")).choice(ui, &mut style.backdrop, &backdrops);
    let skins = [
        (PieceSkin::Joined, text!("skin-joined")),
        (PieceSkin::Tiles, text!("skin-tiles")),
        (PieceSkin::Gems, text!("skin-gems")),
        (PieceSkin::Glass, text!("skin-glass")),
        (PieceSkin::Neon, text!("skin-neon")),
        (PieceSkin::Pixels, text!("skin-pixels")),
        (PieceSkin::Flat, text!("skin-flat")),
    ];
    Row::new(label!("look-skin")).choice(ui, &mut style.skin, &skins);
    Row::new(label!("look-glow")).toggle(ui, &mut style.glow);
    Row::new(label!("look-weight")).toggle(ui, &mut style.weight);
    let Style { backdrop, skin, glow, weight } = style;
    *look = LookSettings { backdrop, skin, glow, weight, ..*look };
}

fn surround_rows(ui: &mut Ui, look: &mut LookSettings) {
    let footers = [
        (Footer::Hints, text!("footer-hints")),
        (Footer::Presses, text!("footer-presses")),
        (Footer::None, text!("footer-none")),
    ];
    Row::new(label!("look-footer")).choice(ui, &mut look.footer, &footers);
    let figures = &mut look.figures;
    Row::new(label!("look-time")).toggle(ui, &mut figures.time);
    Row::new(label!("look-pieces-per-second")).toggle(ui, &mut figures.pieces_per_second);
    Row::new(label!("look-attack-per-minute")).toggle(ui, &mut figures.attack_per_minute);
    Row::new(label!("look-keys-per-piece")).toggle(ui, &mut figures.keys_per_piece);
    Row::new(label!("look-finesse-faults")).toggle(ui, &mut figures.finesse_faults);
    Row::new(label!("look-tap-rate")).toggle(ui, &mut figures.tap_rate);
    Row::new(label!("look-pace-line")).toggle(ui, &mut look.pace_line);
    Row::new(label!("look-das-meter")).toggle(ui, &mut look.das_meter);
}

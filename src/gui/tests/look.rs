//! The look in play, as it is really drawn: each scene, skin and moment, and the classics' own faces.

use super::snapshots::{assert_pictures_match, rendered};
use super::*;
use crate::gui::hud::{GameLayout, Surround};
use crate::gui::play::GameStart;
use crate::gui::theme::{Colours, Paint, Scene, contrast};
use crate::matrix::Piece;
use crate::round::{Round, Seat, Setup, Start};
use crate::rules::{Level, Skin, shipped_named};
use crate::store::{Backdrop, Figures, Footer, LookSettings, Opponent, Palette, PieceSkin, Theme};
use eframe::egui::{Color32, Pos2, Rect};
use image::{Rgba, RgbaImage};
use std::sync::Arc;
use strum::VariantArray;

/// Small, as a backdrop makes large files.
const SIZE: Vec2 = vec2(640.0, 360.0);
/// Nine rows that are full but for the right-hand column, under an uneven top.
const STACK: [&str; 11] = [
    "OO.....S..",
    "OOZZ..TSS.",
    "JJJZZTTTS.",
    "LLJOOIIII.",
    "ILSOOJJZZ.",
    "ILSSTJZZL.",
    "IZZSTTOOL.",
    "IJZZTSOOL.",
    "TJJJLSSJJ.",
    "TTLLLZSJI.",
    "TIIIIZZJI.",
];
/// In milliseconds of soft drop.
const UNTIL_IT_LANDS: u64 = 1100;
const TO_THE_RIGHT_WALL: &str = "ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight";

struct Stage {
    size: Vec2,
    look: LookSettings,
}

impl Stage {
    fn usual() -> Self {
        let size = if std::env::var_os("TUCKSPIN_SNAPSHOTS").is_some() { 2.0 * SIZE } else { SIZE };
        Self { size, look: LookSettings::default() }
    }

    fn with(change: impl FnOnce(&mut LookSettings)) -> Self {
        let mut stage = Self::usual();
        change(&mut stage.look);
        stage
    }

    /// At the start of the countdown.
    fn open(&self, request: Request) -> (TempDir, Window) {
        let (folder, store) = home();
        change_settings(&store, |settings| {
            settings.look = self.look;
            settings.versus.opponent = Opponent::Friend;
        });
        let mut window = Window::built(Harness::builder().with_size(self.size).wgpu(), &store, FirstScreen::Menu);
        window.open(Route::game(GameStart::New(request)));
        (folder, window)
    }

    /// So many milliseconds after the last of some keys.
    fn after(&self, request: Request, keys: &str, millis: u64) -> RgbaImage {
        let (_folder, mut window) = self.open(request);
        window.wait(PAST_COUNTDOWN + 500);
        for key in keys.split(' ') {
            window.hold_for(key, if key == "ArrowDown" { UNTIL_IT_LANDS } else { 0 });
        }
        window.wait(millis);
        window.frame(Duration::from_millis(millis % 100));
        rendered(&mut window)
    }

    fn in_mid_game(&self) -> RgbaImage {
        self.after(from(&STACK, "TLIOSZJ", Mode::Marathon), "KeyC ArrowLeft", 500)
    }
}

fn from(rows: &[&str], queue: &str, mode: Mode) -> Request {
    let start = Start { rows: rows.iter().map(|&row| row.into()).collect(), ..Start::default() };
    Request { start: Some(start.with_queue(&Piece::parse_all(queue).unwrap())), ..seeded(mode) }
}

fn under(rules: &str) -> Request {
    let rules = shipped_named(rules).unwrap();
    Request { seed: Some(2), level: rules.levels.first, ..Request::new(rules, Mode::Marathon) }
}

fn quads(count: usize) -> String {
    vec![format!("{TO_THE_RIGHT_WALL} Space"); count].join(" ")
}

#[test]
fn every_scene_looks_as_it_did() {
    assert_pictures_match(Scene::VARIANTS.iter().zip(PieceSkin::VARIANTS).map(|(scene, &skin)| {
        let stage = Stage::with(|look| *look = LookSettings { backdrop: scene.style().setting, skin, ..*look });
        (format!("scene-{scene:?}-{skin:?}").to_lowercase(), stage.in_mid_game())
    }));
}

#[test]
fn every_moment_looks_as_it_did() {
    let stage = Stage::usual();
    let (_folder, mut counting) = stage.open(seeded(Mode::Marathon));
    counting.wait(700);
    let deep = ["XXXXXXXXX."; 13];
    let slot = ["OOZZ....JJ", "OOL...SSJI", "LLLT.SSZJI", "IIIITT.ZZI"];
    let pictures = [
        ("countdown", rendered(&mut counting)),
        ("quad", stage.after(from(&STACK, "IITOSZJ", Mode::Marathon), &quads(1), 70)),
        ("back-to-back", stage.after(from(&STACK, "IITOSZJ", Mode::Marathon), &quads(2), 200)),
        ("spin", stage.after(from(&slot, "TIOSZJ", Mode::Marathon), "ArrowUp ArrowDown ArrowUp Space", 150)),
        ("level", stage.after(from(&deep, "IIITOSZJ", Mode::Marathon), &quads(3), 600)),
        ("last-lines", stage.after(from(&deep, "IIITOSZJ", Mode::Sprint20), &quads(3), 1500)),
        ("perfect-clear", stage.after(from(&STACK[7..], "ITOSZJ", Mode::Marathon), &quads(1), 400)),
        (
            "danger",
            stage.after(from(&[&STACK[..], &["XXXX.XXXXX"; 6]].concat(), "TOSZJ", Mode::Marathon), "ArrowLeft", 1000),
        ),
        ("game-over", stage.after(from(&STACK, "TLIOSZJ", Mode::Marathon), &["Space"; 9].join(" "), 500)),
        ("win", stage.after(from(&STACK, "TLIOSZJ", Mode::Versus), &["Enter"; 9].join(" "), 500)),
        ("attack", stage.after(from(&STACK, "IITOSZJ", Mode::Versus), "KeyW KeyD KeyD KeyD KeyD Space", 300)),
    ];
    assert_pictures_match(pictures.into_iter().map(|(name, picture)| (format!("moment-{name}"), picture)));
}

#[test]
fn each_theme_and_aid_looks_as_it_did() {
    let every_figure = Figures {
        time: true,
        pieces_per_second: true,
        attack_per_minute: true,
        keys_per_piece: true,
        finesse_faults: true,
        tap_rate: true,
    };
    let usual = LookSettings::default();
    let looks = [
        ("light", LookSettings { theme: Theme::Light, ..usual }),
        ("high-contrast", LookSettings { theme: Theme::HighContrast, ..usual }),
        ("patterns", LookSettings { palette: Palette::Deuteranopia, patterns: true, reduced_motion: true, ..usual }),
        (
            "plain",
            LookSettings { backdrop: Backdrop::None, skin: PieceSkin::Flat, glow: false, weight: false, ..usual },
        ),
        ("expert", LookSettings { figures: every_figure, footer: Footer::Presses, ..usual }),
    ];
    assert_pictures_match(looks.into_iter().map(|(name, look)| {
        let stage = Stage { look, ..Stage::usual() };
        (format!("look-{name}"), stage.after(from(&STACK, "ITLOSZJ", Mode::Marathon), &quads(1), 250))
    }));
}

#[test]
fn each_classic_looks_as_it_did_in_play_and_at_its_end() {
    let mut pictures = Vec::new();
    for rules in ["pastel", "squares", "blueprint", "wide", "tall", "arcade", "nes"] {
        let (_folder, mut window) = Stage::usual().open(under(rules));
        window.wait(PAST_COUNTDOWN);
        for key in ["ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowUp"] {
            window.hold_for(key, 600);
            window.tap("Space");
            window.hold_for("ArrowDown", if shipped_named(rules).unwrap().queue.hard_drop { 0 } else { 1200 });
        }
        pictures.push((format!("classic-{rules}"), rendered(&mut window)));
        window.lose();
        window.wait(700);
        pictures.push((format!("classic-{rules}-end"), rendered(&mut window)));
    }
    assert_pictures_match(pictures.into_iter());
}

impl Window {
    fn hold_for(&mut self, key: &str, millis: u64) {
        self.key(key, true);
        self.wait(millis);
        self.key(key, false);
    }

    /// For words that screen readers are not told.
    fn paints(&self, words: &str) -> bool {
        let mut shapes = self.harness.output().shapes.iter();
        shapes.any(|clipped| matches!(&clipped.shape, egui::Shape::Text(text) if text.galley.text() == words))
    }

    /// Under any rules, with or without a hard drop.
    fn lose(&mut self) {
        while self.records().is_empty() {
            self.tap("Space");
            self.hold_for("ArrowDown", 200);
        }
    }
}

#[test]
fn a_classic_s_ending_comes_before_the_results_and_the_key_that_it_names_plays_again() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, under("pastel"));
    window.lose();
    window.wait(9000);
    assert!(window.shows("Press R to play again"));
    window.tap("KeyR");
    assert!(!window.shows("Press R to play again") && window.shows("Pause"));
    window.wait(PAST_COUNTDOWN);
    window.top_out("Space");
    window.wait(500);
    window.tap("Enter");
    assert!(window.shows("Play again"));

    let (_folder, store) = home();
    let mut window = Window::playing(&store, under("wide"));
    window.lose();
    assert!(window.shows("Score: 0") && window.shows("Time: 0:"));
    window.wait(3000);
    assert!(window.shows("Play again"));
}

#[test]
fn a_newcomer_has_score_level_and_lines_and_each_further_figure_is_a_setting() {
    let captions_with = |figures| {
        let (_folder, store) = home();
        change_settings(&store, |settings| settings.look.figures = figures);
        let window = Window::playing(&store, seeded(Mode::Marathon));
        let all = ["Score", "Level", "Lines", "Time", "Pieces/s", "Attack/min", "Keys/piece", "Finesse faults"];
        all.into_iter().filter(|caption| window.paints(caption)).collect::<Vec<_>>().join(", ")
    };
    let none = Figures::default();
    assert_eq!(captions_with(none), "Score, Level, Lines");
    assert_eq!(
        captions_with(Figures { time: true, keys_per_piece: true, ..none }),
        "Score, Level, Lines, Time, Keys/piece"
    );
    let others = Figures { pieces_per_second: true, attack_per_minute: true, finesse_faults: true, ..none };
    assert_eq!(captions_with(others), "Score, Level, Lines, Pieces/s, Attack/min, Finesse faults");
}

#[test]
fn passing_the_best_score_is_called_out_once() {
    let (_folder, store) = home();
    let ranked = || Request::new(default_rules(), Mode::Marathon);
    let mut window = Window::playing(&store, ranked());
    window.tap("Space Space");
    assert!(!window.shows("NEW BEST"));
    window.end();
    window.open(Route::game(GameStart::New(ranked())));
    window.wait(PAST_COUNTDOWN);
    window.tap("Space");
    assert!(!window.shows("NEW BEST"));
    window.tap("Space Space");
    assert!(window.shows("NEW BEST"));
    window.wait(1600);
    window.tap("Space");
    assert!(!window.shows("NEW BEST"));
}

#[test]
fn in_a_narrow_window_a_call_out_leaves_the_well_to_a_high_stack() {
    let size = vec2(800.0, 600.0);
    let place_over = |height: usize| {
        let request = from(&vec!["XXXXXXXXX."; height], "ITOSZJ", Mode::Versus);
        let (_folder, mut window) = Stage { size, ..Stage::usual() }.open(request);
        window.wait(PAST_COUNTDOWN);
        window.tap("KeyW KeyD KeyD KeyD KeyD Space");
        window.harness.query_all_by_label("QUAD").next().unwrap().rect()
    };
    let well_middle = size.x / 4.0;
    let well_left = well_middle / 2.0;
    assert!(place_over(8).x_range().contains(well_middle));
    assert!(place_over(16).right() < well_left);
}

fn colour_at(image: &RgbaImage, point: Pos2) -> Color32 {
    let &Rgba([red, green, blue, _]) = image.get_pixel(point.x as u32, point.y as u32);
    Color32::from_rgb(red, green, blue)
}

/// The least contrast that a colour has with any of a grid of points in `space`.
fn least_contrast(image: &RgbaImage, space: Rect, colour: Color32) -> f32 {
    const POINTS: u32 = 24;
    let share = |index: u32| (index as f32 + 0.5) / POINTS as f32;
    let points = (0..POINTS * POINTS).map(|index| space.lerp_inside([share(index % POINTS), share(index / POINTS)]));
    let mut contrasts: Vec<f32> = points.map(|point| contrast(colour, colour_at(image, point))).collect();
    contrasts.sort_by(f32::total_cmp);
    // A star or a spark may lie on a few.
    contrasts[contrasts.len() / 50]
}

#[test]
fn the_frame_stands_out_three_to_one_from_every_scene_in_every_theme() {
    let size = vec2(960.0, 540.0);
    for theme in [Theme::Dark, Theme::Light, Theme::HighContrast] {
        for backdrop in Scene::VARIANTS.iter().map(|scene| scene.style().setting).chain([Backdrop::None]) {
            let look = LookSettings { theme, backdrop, footer: Footer::None, ..LookSettings::default() };
            let (_folder, mut window) = Stage { size, look }.open(seeded(Mode::Zen));
            window.wait(PAST_COUNTDOWN + 600);
            let image = rendered(&mut window);
            let zoom = window.harness.ctx.zoom_factor();
            let round = Round::new(Arc::new(Setup::new(default_rules(), Mode::Zen, 1)));
            let layout =
                *GameLayout::new(window.harness.ctx.content_rect(), &round, Surround::Nothing, zoom).board(Seat::FIRST);

            let well = layout.grid.rect * zoom;
            let outside = layout.left * zoom;
            for share in [0.25, 0.45, 0.65] {
                let y = well.lerp_inside([0.0, share]).y;
                let wall = colour_at(&image, Pos2::new(well.left() - 1.0, y));
                let beside = Rect::from_x_y_ranges(outside.center().x..=outside.right() - 4.0, y - 20.0..=y + 20.0);
                let inside = Rect::from_x_y_ranges(well.left() + 2.0..=well.left() + 40.0, beside.y_range());
                for behind in [beside, inside] {
                    let contrast = least_contrast(&image, behind, wall);
                    assert!(contrast >= 3.0, "{theme:?}, {backdrop:?}, at {share}: {contrast}");
                }
            }
        }
    }
}

#[test]
fn quiet_text_can_be_read_anywhere_on_the_backdrop_of_a_menu() {
    for theme in [Theme::Dark, Theme::Light] {
        for scene in Scene::VARIANTS {
            let (_folder, store) = home();
            change_settings(&store, |settings| {
                settings.look = LookSettings { theme, backdrop: scene.style().setting, ..settings.look }
            });
            // So wide a window has the scene bare on each side of the page.
            let mut window =
                Window::built(Harness::builder().with_size(vec2(1800.0, 400.0)).wgpu(), &store, FirstScreen::Menu);
            window.open(Route::Progress);
            window.wait(600);
            let image = rendered(&mut window);
            for side in [20.0..=380.0, 1420.0..=1780.0] {
                let contrast =
                    least_contrast(&image, Rect::from_x_y_ranges(side, 60.0..=360.0), Colours::of(theme).quiet);
                assert!(contrast >= 4.5, "{theme:?}, {scene:?}: {contrast}");
            }
        }
    }
}

#[test]
fn the_ghost_stands_out_three_to_one_from_the_well_in_every_theme_and_palette() {
    for theme in [Theme::Dark, Theme::Light, Theme::HighContrast] {
        for palette in [Palette::Standard, Palette::Protanopia, Palette::Deuteranopia, Palette::Tritanopia] {
            let paint = Paint::new(LookSettings { theme, palette, ..LookSettings::default() }, Skin::Theme, Level(1));
            for piece in Piece::ALL {
                let ghost = paint.ghost(crate::matrix::Block::of(piece));
                assert!(contrast(ghost, Colours::of(theme).well) >= 3.0, "{theme:?}, {palette:?}, {piece:?}");
            }
        }
    }
}

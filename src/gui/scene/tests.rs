use super::*;
use crate::engine::tests::position;
use crate::engine::{Button, Game};
use crate::gui::theme::{Colours, Paint, Role};
use crate::matrix::{Block, Cell, Piece};
use crate::reading::Within;
use crate::rules::{Handling, Level, Rules, Skin, shipped};
use crate::store::{LookSettings, Settings};
use eframe::egui::{Pos2, Rect, vec2};
use std::time::{Duration, Instant};

const CELLS_PER_PIECE: usize = 4;
const PREVIEWS: usize = 5;

fn window(width: f32, height: f32) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(width, height))
}

fn game(rows: &[&str]) -> Game {
    Game::new(position("modern", rows, "I T O S Z J L"), Handling::default())
}

fn look() -> LookSettings {
    Settings::default().look
}

fn paint(look: LookSettings) -> Paint {
    Paint::new(look, Skin::Theme, Level(1))
}

fn layout(game: &Game) -> Layout {
    Layout::fit(window(1280.0, 720.0), game.rules().board, 1.0)
}

fn instances_of(view: BoardView) -> Vec<Instance> {
    let mut canvas = Canvas::new(1.0);
    view.draw(&mut canvas, &layout(view.game));
    canvas.instances
}

fn scene(game: &Game, effects: &Effects, look: LookSettings, now: Instant) -> Vec<Instance> {
    instances_of(BoardView { game, effects, paint: &paint(look), now, concealed: false })
}

fn still(game: &Game, look: LookSettings) -> Vec<Instance> {
    scene(game, &Effects::default(), look, Instant::now())
}

fn blocks(instances: &[Instance]) -> usize {
    instances.iter().filter(|instance| instance.depth == 1.0).count()
}

#[test]
fn the_hold_tray_is_outlined_while_a_hold_would_end_the_game() {
    let outlines = |queue| {
        let game = Game::new(position("modern", &["...X......"; 21], queue), Handling::default());
        let danger = paint(look()).colours.danger.to_array();
        still(&game, look()).iter().filter(|instance| instance.outline > 0.0 && instance.colour == danger).count()
    };
    assert_eq!(outlines("O O"), 0);
    assert_eq!(outlines("O I"), 1);
}

#[test]
fn stack_piece_ghost_hold_and_queue_are_all_instances() {
    let mut game = game(&["XXX......."]);
    game.press(Button::Hold);
    let instances = still(&game, look());
    let piece_hold_and_queue = (2 + PREVIEWS) * CELLS_PER_PIECE;
    assert_eq!(blocks(&instances), 3 + piece_hold_and_queue);
    assert_eq!(instances.iter().filter(|instance| instance.outline > 0.0).count(), CELLS_PER_PIECE);

    let corner = layout(&game).grid.square(Cell::new(4, 19)).min;
    let colour = paint(look()).block(Block::of(Piece::T), Role::Active).to_array();
    assert!(instances.iter().any(|instance| instance.rect[..2] == [corner.x, corner.y] && instance.colour == colour));
}

#[test]
fn ghost_grid_previews_and_patterns_follow_their_settings() {
    let game = game(&[]);
    let saved_by = |changed| still(&game, look()).len() - still(&game, changed).len();
    assert_eq!(saved_by(LookSettings { ghost: false, ..look() }), CELLS_PER_PIECE);
    assert_eq!(saved_by(LookSettings { grid: false, ..look() }), 9 + 19);
    assert_eq!(blocks(&still(&game, LookSettings { previews: Within::new(1), ..look() })), 2 * CELLS_PER_PIECE);

    let instances = still(&game, LookSettings { patterns: true, ..look() });
    let mut patterns: Vec<f32> = instances.iter().map(|instance| instance.pattern).collect();
    patterns.retain(|&pattern| pattern > 0.0);
    assert_eq!(patterns.len(), (1 + PREVIEWS) * CELLS_PER_PIECE);
    patterns.dedup();
    assert_eq!(patterns.len(), 1 + PREVIEWS);
}

#[test]
fn a_concealed_board_gives_nothing_away() {
    let view = BoardView {
        game: &game(&["XXX......."]),
        effects: &Effects::default(),
        paint: &paint(look()),
        now: Instant::now(),
        concealed: true,
    };
    assert_eq!(blocks(&instances_of(view)), 0);
}

#[test]
fn near_the_top_the_border_warms_and_the_next_spawn_is_marked() {
    const SIDES_OF_BORDER: usize = 3;
    let warnings_at = |height| {
        let instances = still(&game(&vec!["X........."; height]), look());
        instances.iter().filter(|instance| instance.colour == Colours::DARK.danger.to_array()).count()
    };
    assert_eq!(warnings_at(15), 0);
    assert_eq!(warnings_at(16), SIDES_OF_BORDER + CELLS_PER_PIECE);
}

#[test]
fn effects_run_on_the_clock_settle_within_a_second_and_obey_reduced_motion() {
    const TRAILS: usize = 4;
    const SWEEPS: usize = 1;
    const SPARKS: usize = 10;
    let mut game = game(&["X.........", "XXX....XXX"]);
    let mut effects = Effects::default();
    let start = Instant::now();
    let rules = game.position().rules().clone();
    game.press(Button::Drop);
    for event in game.take_events() {
        effects.observe(&rules, &event, start);
    }

    let at_rest = still(&game, look());
    let after = |millis, look| scene(&game, &effects, look, start + Duration::from_millis(millis));
    assert!(after(50, look()).len() >= at_rest.len() + TRAILS + SWEEPS + SPARKS);
    assert_eq!(after(1000, look()), at_rest);
    assert_eq!(after(50, LookSettings { reduced_motion: true, ..look() }), at_rest);
}

fn assert_fills_on_whole_pixels(rules: &Rules, space: Rect, scale: f32) {
    let Layout { grid, left, right, .. } = Layout::fit(space, rules.board, scale);
    let whole = left.union(right).union(grid.rect);
    assert!(space.contains_rect(whole), "{} in {space:?}", rules.name);
    assert!((whole.size() / space.size()).max_elem() > 0.8, "{} in {space:?}", rules.name);
    for length in [grid.cell, grid.rect.left(), grid.rect.top()] {
        let pixels = length * scale;
        assert!((pixels - pixels.round()).abs() < 1e-2);
    }
    assert!((grid.rect.center().x - space.center().x).abs() < 1.0);
}

#[test]
fn every_board_fills_the_limiting_side_on_whole_pixels_at_any_size_and_scale() {
    for rules in shipped() {
        for space in [window(800.0, 600.0), window(1920.0, 1080.0), window(600.0, 1000.0)] {
            for scale in [1.0, 1.25, 2.0] {
                assert_fills_on_whole_pixels(rules, space, scale);
            }
        }
    }
}

use super::*;
use crate::engine::tests::position;
use crate::engine::{Button, Game};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Cell, Piece};
use crate::rules::{Handling, Level, Skin, shipped};
use crate::store::{LookSettings, Settings};
use eframe::egui::{Pos2, vec2};
use std::time::{Duration, Instant};

fn window(width: f32, height: f32) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(width, height))
}

fn game(rows: &[&str]) -> Game {
    Game::new(position("modern", rows, "I T O S Z J L"), Handling::default())
}

fn look() -> LookSettings {
    Settings::default().look
}

fn scene(game: &Game, effects: &Effects, look: LookSettings, now: Instant, concealed: bool) -> Vec<Instance> {
    let (mut canvas, paint) = (Canvas::new(1.0), &Paint::new(look, Skin::Theme, Level(1)));
    BoardView { game, effects, paint, now, concealed }
        .draw(&mut canvas, &Layout::fit(window(1280.0, 720.0), game.rules().board, 1.0));
    canvas.instances
}

fn still(game: &Game, look: LookSettings) -> Vec<Instance> {
    scene(game, &Effects::default(), look, Instant::now(), false)
}

fn blocks(instances: &[Instance]) -> usize {
    instances.iter().filter(|instance| instance.depth == 1.0).count()
}

#[test]
fn stack_piece_ghost_hold_and_queue_are_all_instances() {
    let mut game = game(&["XXX......."]);
    game.press(Button::Hold);
    let (instances, grid) = (still(&game, look()), Layout::fit(window(1280.0, 720.0), game.rules().board, 1.0).grid);
    assert_eq!(blocks(&instances), 3 + 4 + 4 + 5 * 4);
    assert_eq!(instances.iter().filter(|instance| instance.outline > 0.0).count(), 4);
    let (corner, colour) = (
        grid.square(Cell::new(4, 19)).min,
        Paint::new(look(), Skin::Theme, Level(1)).block(Block::of(Piece::T), Role::Active),
    );
    assert!(
        instances
            .iter()
            .any(|instance| instance.rect[..2] == [corner.x, corner.y] && instance.colour == colour.to_array())
    );
}

#[test]
fn ghost_grid_previews_and_patterns_follow_their_settings() {
    let (game, count) = (game(&[]), |game, look| still(game, look).len());
    assert_eq!(count(&game, look()) - count(&game, LookSettings { ghost: false, ..look() }), 4);
    assert_eq!(count(&game, look()) - count(&game, LookSettings { grid: false, ..look() }), 9 + 19);
    assert_eq!(blocks(&still(&game, LookSettings { previews: crate::reading::Within::new(1), ..look() })), 8);
    let mut patterns: Vec<f32> = still(&game, LookSettings { patterns: true, ..look() })
        .iter()
        .map(|instance| instance.pattern)
        .filter(|&pattern| pattern > 0.0)
        .collect();
    assert_eq!(patterns.len(), 24);
    patterns.dedup();
    assert_eq!(patterns.len(), 6);
}

#[test]
fn a_concealed_board_gives_nothing_away() {
    assert_eq!(blocks(&scene(&game(&["XXX......."]), &Effects::default(), look(), Instant::now(), true)), 0);
}

#[test]
fn near_the_top_the_border_warms_and_the_next_spawn_is_marked() {
    let danger = crate::gui::theme::Colours::DARK.danger.to_array();
    let warm = |rows| {
        still(&game(&vec!["X........."; rows]), look()).iter().filter(|instance| instance.colour == danger).count()
    };
    assert_eq!([warm(15), warm(16)], [0, 3 + 4]);
}

#[test]
fn effects_run_on_the_clock_settle_within_a_second_and_obey_reduced_motion() {
    let (mut game, mut effects, start) = (game(&["X.........", "XXX....XXX"]), Effects::default(), Instant::now());
    game.press(Button::Drop);
    let rules = game.position().rules().clone();
    game.take_events().for_each(|event| effects.observe(&rules, &event, start));
    let after = |millis, look| scene(&game, &effects, look, start + Duration::from_millis(millis), false);
    assert!(after(50, look()).len() >= still(&game, look()).len() + 4 + 1 + 10);
    assert_eq!(after(1000, look()), still(&game, look()));
    assert_eq!(after(50, LookSettings { reduced_motion: true, ..look() }), still(&game, look()));
}

#[test]
fn every_board_fills_the_limiting_side_on_whole_pixels_at_any_size_and_scale() {
    for rules in shipped() {
        for (space, scale) in [(800.0, 600.0), (1920.0, 1080.0), (600.0, 1000.0)]
            .into_iter()
            .flat_map(|(x, y)| [1.0, 1.25, 2.0].map(|scale| (window(x, y), scale)))
        {
            let Layout { grid, left, right, .. } = Layout::fit(space, rules.board, scale);
            let whole = left.union(right).union(grid.rect);
            assert!(
                space.contains_rect(whole) && (whole.size() / space.size()).max_elem() > 0.8,
                "{} in {space:?}",
                rules.name
            );
            assert!(
                [grid.cell, grid.rect.left(), grid.rect.top()]
                    .iter()
                    .all(|length| (length * scale - (length * scale).round()).abs() < 1e-2)
            );
            assert!((grid.rect.center().x - space.center().x).abs() < 1.0);
        }
    }
}

use super::*;
use crate::engine::tests::position;
use crate::engine::{Button, Game, Garbage};
use crate::gui::theme::{BlockStyle, Paint, Role};
use crate::matrix::{Block, Cell, Piece};
use crate::reading::Within;
use crate::rules::{Arrangement, Handling, Rules, Ticks, shipped, shipped_named};
use crate::store::{LookSettings, PieceSkin};
use eframe::egui::{Color32, Pos2, Rect, pos2, vec2};
use std::time::{Duration, Instant};

const CELLS_PER_PIECE: usize = 4;
const PREVIEWS: usize = 5;
const JOINS_LEFT: u8 = 0b0001;
const JOINS_RIGHT: u8 = 0b0100;
/// Four rows that an upright I in the fifth column clears, and one that stays.
const READY_FOR_A_QUAD: [&str; 5] = ["ZZ........", "XXXX.XXXXX", "XXXX.XXXXX", "XXXX.XXXXX", "XXXX.XXXXX"];

fn window(width: f32, height: f32) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(width, height))
}

/// A game with its effects, on a clock that the test moves.
struct Table {
    game: Game,
    effects: Effects,
    look: LookSettings,
    now: Instant,
}

impl Table {
    fn new(rows: &[&str], queue: &str) -> Self {
        Self::under("modern", rows, queue)
    }

    fn under(rules: &str, rows: &[&str], queue: &str) -> Self {
        let game = Game::new(position(rules, rows, queue), Handling::default());
        Self { game, effects: Effects::default(), look: LookSettings::default(), now: Instant::now() }
    }

    fn tap(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.game.press(button);
            self.game.release(button);
            self.follow_events();
        }
    }

    fn follow_events(&mut self) {
        for event in self.game.take_events().collect::<Vec<_>>() {
            self.effects.observe(&self.game, &event, self.now);
        }
    }

    fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
    }

    fn paint(&self) -> Paint {
        Paint::for_game(self.look, &self.game)
    }

    fn layout(&self) -> Layout {
        Layout::fit(window(1280.0, 720.0), self.game.rules(), 1.0)
    }

    fn canvas(&self) -> Canvas {
        let mut canvas = Canvas::new(1.0);
        BoardView::alone(&self.game, &self.effects, &self.paint(), self.now).draw(&mut canvas, &self.layout());
        canvas
    }

    fn back(&self) -> Vec<Instance> {
        self.canvas().instances(Layer::Back).to_vec()
    }

    fn front(&self) -> Vec<Instance> {
        self.canvas().instances(Layer::Front).to_vec()
    }

    fn block_at(&self, x: i8, y: i8) -> Instance {
        let square = self.layout().grid.square(Cell::new(x, y));
        *blocks(&self.back()).iter().find(|block| rect_of(block) == square).expect("a block is there")
    }

    fn count_of(&self, colour: Color32) -> usize {
        self.back().iter().filter(|instance| instance.colour == colour.to_array()).count()
    }

    fn sway(&self) -> Sway {
        BoardView::alone(&self.game, &self.effects, &self.paint(), self.now).sway(self.layout().grid)
    }
}

fn rect_of(instance: &Instance) -> Rect {
    let [left, top, width, height] = instance.rect;
    Rect::from_min_size(pos2(left, top), vec2(width, height))
}

fn blocks(instances: &[Instance]) -> Vec<Instance> {
    instances.iter().copied().filter(|instance| instance.material() == Material::Block).collect()
}

fn after_a_quad(look: LookSettings) -> Table {
    let mut table = Table { look, ..Table::new(&READY_FOR_A_QUAD, "I T O S Z J L") };
    table.tap(&[Button::Anticlockwise, Button::Drop]);
    assert_eq!(table.game.position().tally().lines, 4);
    table
}

#[test]
fn the_front_layer_holds_the_piece_its_ghost_the_hold_and_the_queue_and_no_effect() {
    let mut table = after_a_quad(LookSettings::default());
    table.tap(&[Button::Hold]);
    for _ in 0..20 {
        let front = table.front();
        assert_eq!(front.len(), (3 + PREVIEWS) * CELLS_PER_PIECE);
        assert_eq!(blocks(&front), front);
        table.wait(50);
    }
    let square = table.layout().grid.square(table.game.position().cells().unwrap().iter().next().unwrap());
    let colour = table.paint().block(Block::of(Piece::O), Role::Active).to_array();
    assert!(table.front().iter().any(|instance| rect_of(instance) == square && instance.colour == colour));
}

#[test]
fn ghost_grid_previews_patterns_glow_and_skin_follow_their_settings() {
    let usual = LookSettings::default();
    let with = |look| Table { look, ..Table::new(&["XXX......."], "I T O S Z J L") };
    assert_eq!(with(usual).front().len() - with(LookSettings { ghost: false, ..usual }).front().len(), CELLS_PER_PIECE);
    assert_eq!(with(usual).back().len() - with(LookSettings { grid: false, ..usual }).back().len(), 9 + 19);
    assert_eq!(with(LookSettings { previews: Within::new(1), ..usual }).front().len(), 3 * CELLS_PER_PIECE);
    let marks = with(LookSettings { patterns: true, ..usual }).front().len() - with(usual).front().len();
    assert_eq!(marks, (1 + PREVIEWS) * CELLS_PER_PIECE);

    let is_light = |instance: &Instance| {
        instance.material() == Material::Glow || instance.softness > 0.0 || instance.lit_sides > 0
    };
    assert!(with(usual).back().iter().any(is_light));
    assert!(!with(LookSettings { glow: false, ..usual }).back().iter().any(is_light));
    let neon = with(LookSettings { skin: PieceSkin::Neon, ..usual }).block_at(0, 0);
    assert_eq!(usize::from(neon.style), BlockStyle::Skin(PieceSkin::Neon).index());
    assert_eq!(with(LookSettings { skin: PieceSkin::Tiles, ..usual }).block_at(0, 0).joins, 0);
}

#[test]
fn two_pieces_of_a_kind_stay_two_shapes_through_a_clear_and_rising_garbage() {
    let mut table = Table::new(&["....XXXXXX"], "O O T T");
    table.tap(&[Button::Left, Button::Left, Button::Left, Button::Left, Button::Drop]);
    table.tap(&[Button::Left, Button::Left, Button::Drop]);
    table.game.position_mut().receive(Garbage { rows: 2, hole: 9 });
    table.tap(&[Button::Right, Button::Right, Button::Drop]);
    table.wait(2000);
    let sideways: Vec<u8> = (0..4).map(|x| table.block_at(x, 2).joins & (JOINS_LEFT | JOINS_RIGHT)).collect();
    assert_eq!(sideways, [JOINS_RIGHT, JOINS_LEFT, JOINS_RIGHT, JOINS_LEFT]);
}

#[test]
fn pieces_whose_locks_went_unseen_are_told_apart_by_their_shapes() {
    let table = Table::new(&["OOOO......", "OOOO......", "IIIIIIII.."], "T");
    let sideways = |y, width| (0..width).map(|x| table.block_at(x, y).joins & (JOINS_LEFT | JOINS_RIGHT)).collect();
    let two_os: Vec<u8> = sideways(2, 4);
    assert_eq!(two_os, [JOINS_RIGHT, JOINS_LEFT].repeat(2));
    let both = JOINS_LEFT | JOINS_RIGHT;
    let two_is: Vec<u8> = sideways(0, 8);
    assert_eq!(two_is, [JOINS_RIGHT, both, both, JOINS_LEFT].repeat(2));
}

#[test]
fn the_stack_is_lit_along_its_top_and_around_a_hole_but_not_at_the_walls() {
    const UP: u8 = 0b0010;
    const DOWN: u8 = 0b1000;
    let table = Table::new(&["XXXXXXXXX.", "X.XXXXXXXX"], "I");
    assert_eq!(table.block_at(0, 0).lit_sides, JOINS_RIGHT);
    assert_eq!(table.block_at(1, 1).lit_sides, UP | DOWN);
    assert_eq!(table.block_at(4, 0).lit_sides, 0);
}

#[test]
fn the_light_of_a_clear_never_lies_on_a_row_that_has_come_down() {
    let mut table = after_a_quad(LookSettings { weight: false, ..LookSettings::default() });
    let grid = table.layout().grid;
    let survivor = table.paint().block(Block::of(Piece::Z), Role::Locked).to_array();
    let mut heights = Vec::new();
    let mut lights = 0;
    for _ in 0..16 {
        let back = table.back();
        let row = rect_of(blocks(&back).iter().find(|block| block.colour == survivor).unwrap());
        let is_light = |instance: &&Instance| instance.colour[2] > 30 && instance.material() == Material::Fill;
        for light in back.iter().filter(is_light).map(rect_of).filter(|rect| rect.width() == grid.rect.width()) {
            lights += 1;
            assert!(light.top() >= row.bottom() - 1.0, "{light:?} is on {row:?}");
        }
        heights.push((grid.rect.bottom() - row.bottom()) / grid.cell);
        table.wait(10);
    }
    assert!(lights > 4);
    assert_eq!([heights[0], heights[15]], [4.0, 0.0]);
    assert!(heights.is_sorted_by(|earlier, later| earlier >= later));
}

#[test]
fn under_a_clear_delay_the_stack_hangs_until_the_rules_go_on() {
    let mut table = Table::under("nes", &["ZZ........", "XXXX..XXXX", "XXXX..XXXX"], "O T");
    table.game.press(Button::Soft);
    while table.game.position().tally().lines == 0 {
        table.game.step();
    }
    table.follow_events();
    table.wait(5000);
    table.block_at(0, 2);
    table.game.run_to(table.game.now() + Ticks(40));
    table.block_at(0, 0);
}

#[test]
fn effects_settle_and_reduced_motion_has_none() {
    let mut table = after_a_quad(LookSettings::default());
    let mut still = after_a_quad(LookSettings { reduced_motion: true, ..LookSettings::default() });
    table.wait(50);
    let in_flight = table.back();
    let at_once = still.back();
    table.wait(1300);
    still.wait(1350);
    assert!(!table.effects.animating(table.now));
    assert!(in_flight.len() > table.back().len() + 4 * 10);
    assert_eq!(table.back(), at_once);
    assert_eq!(still.back(), at_once);
}

#[test]
fn the_board_dips_under_a_drop_gives_at_a_wall_twists_on_a_spin_and_springs_back() {
    let sway_after = |rows: &[&str], buttons: &[Button], weight| {
        let mut table = Table { look: LookSettings { weight, ..LookSettings::default() }, ..Table::new(rows, "T I") };
        if !rows.is_empty() {
            table.tap(&[Button::Clockwise]);
            table.game.position_mut().sink(u64::MAX, None);
        }
        table.tap(buttons);
        table.wait(40);
        let sway = table.sway();
        table.wait(400);
        assert_eq!(table.sway(), Sway::default());
        sway
    };
    assert!((2.0..8.0).contains(&sway_after(&[], &[Button::Drop], true).offset.y));
    assert_eq!(sway_after(&[], &[Button::Left; 2], true), Sway::default());
    assert!((-8.0..-2.0).contains(&sway_after(&[], &[Button::Left; 3], true).offset.x));
    assert_ne!(sway_after(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], &[Button::Clockwise], true).angle, 0.0);
    assert_eq!(sway_after(&["X........."], &[Button::Clockwise], true).angle, 0.0);
    assert_eq!(sway_after(&[], &[Button::Drop], false), Sway::default());
}

#[test]
fn however_fast_the_clears_come_the_light_swells_at_most_three_times_a_second() {
    let mut table = Table::new(&["XXXX.XXXXX"; 16], "I I I I I");
    let mut swells = Vec::new();
    for step in 0..100 {
        if step % 15 == 0 && step < 60 {
            table.tap(&[Button::Anticlockwise, Button::Drop]);
        }
        swells.push(table.effects.swell(table.now));
        table.wait(10);
    }
    assert_eq!(table.game.position().tally().lines, 16);
    let peaks = swells.windows(3).filter(|three| three[0] < three[1] && three[1] >= three[2]).count();
    assert_eq!(peaks, 2);
}

#[test]
fn a_call_out_has_the_points_of_the_score_and_the_count_of_the_chain() {
    let mut table = Table::new(&["XXXX.XXXXX"; 13], "I I I I");
    let mut call_outs = Vec::new();
    for _ in 0..3 {
        table.tap(&[Button::Anticlockwise, Button::Drop]);
        let (call_out, _) = table.effects.call_out(table.now).unwrap();
        call_outs.push((call_out.points, call_out.back_to_back, call_out.combo));
    }
    assert_eq!(call_outs, [(800, 0, 0), (1250, 1, 1), (1300, 2, 2)]);
    assert_eq!(table.count_of(table.paint().colours.gold()), 3);
}

#[test]
fn the_gauges_show_incoming_garbage_in_rows() {
    let mut table = Table::new(&[], "I");
    table.game.position_mut().receive(Garbage { rows: 5, hole: 0 });
    let alarm = table.paint().alarm().to_array();
    let cell = table.layout().grid.cell;
    let bars = table.back().into_iter().filter(|instance| instance.colour == alarm);
    assert_eq!(bars.map(|bar| (rect_of(&bar).height() / cell).round()).collect::<Vec<_>>(), [5.0, 5.0]);
}

#[test]
fn the_hold_tray_is_outlined_while_a_hold_would_end_the_game() {
    let outlines = |queue| {
        let table = Table::new(&["...X......"; 21], queue);
        let tray = table.layout().hold_tray();
        let danger = table.paint().colours.danger.to_array();
        let is_warning =
            |instance: &Instance| instance.colour == danger && instance.radius == 0.0 && instance.outline > 0.0;
        table.back().iter().any(|instance| is_warning(instance) && tray.contains(rect_of(instance).center()))
    };
    assert!(!outlines("O O"));
    assert!(outlines("O I"));
}

#[test]
fn a_concealed_board_looks_the_same_whatever_is_on_it() {
    for rules in ["modern", "nes", "pastel"] {
        let concealed = |rows: &[&str], queue| {
            let table = Table::under(rules, rows, queue);
            let paint = table.paint();
            let mut canvas = Canvas::new(1.0);
            let view =
                BoardView { concealed: true, ..BoardView::alone(&table.game, &table.effects, &paint, table.now) };
            view.draw(&mut canvas, &table.layout());
            [Layer::Back, Layer::Front].map(|layer| canvas.instances(layer).to_vec())
        };
        assert_eq!(concealed(&["XXX......."; 16], "I T"), concealed(&[], "S Z"), "{rules}");
    }
}

#[test]
fn every_rule_set_shows_incoming_garbage_and_danger() {
    for rules in shipped() {
        let mut table = Table::under(&rules.name, &[], "O O");
        let shows = |table: &Table| {
            [table.paint().alarm(), table.paint().colours.danger].map(|colour| table.count_of(colour) > 0)
        };
        assert_eq!(shows(&table), [false, false], "{}", rules.name);
        table.game.position_mut().receive(Garbage { rows: rules.board.rows() as u32, hole: 0 });
        table.look.previews = Within::new(0);
        assert_eq!(shows(&table), [true, true], "{}", rules.name);
    }
}

#[test]
fn a_clear_hard_on_the_heels_of_another_adds_no_light() {
    let lights = |table: &Table| table.back().iter().filter(|instance| instance.material() == Material::Glow).count();
    let mut table = Table::new(&["XXXX.XXXXX"; 9], "I I I");
    table.tap(&[Button::Anticlockwise, Button::Drop]);
    table.wait(300);
    let before = lights(&table);
    table.tap(&[Button::Anticlockwise]);
    table.game.position_mut().sink(u64::MAX, None);
    let lock = table.game.position_mut().lock().unwrap();
    table.effects.observe(&table.game, &crate::engine::Event::Locked(Box::new(lock)), table.now);
    assert_eq!(table.game.position().tally().lines, 8);
    assert!(lights(&table) <= before);
}

#[test]
fn near_the_top_the_frame_warms_and_the_next_spawn_is_marked() {
    let warnings_at = |height| {
        let table = Table::new(&vec!["X........."; height], "I T");
        table.count_of(table.paint().colours.danger)
    };
    assert_eq!(warnings_at(15), 0);
    assert!(warnings_at(16) > CELLS_PER_PIECE);
}

#[test]
fn pastel_and_the_arcade_show_the_next_piece_over_the_columns_where_it_will_come() {
    for rules in ["pastel", "arcade"] {
        let table = Table::under(rules, &[], "T I");
        let well = table.layout().grid;
        let ceiling = well.point(0.0, f32::from(well.rows + well.headroom)).y;
        let above: Vec<Rect> = table.front().iter().map(rect_of).filter(|rect| rect.bottom() <= ceiling).collect();
        let columns: Vec<f32> = above.iter().map(|rect| (rect.left() - well.rect.left()) / well.cell).collect();
        assert_eq!(columns, [3.0, 4.0, 5.0, 6.0], "{rules}");
    }
}

#[test]
fn blueprint_has_one_blue_divider_four_pixels_wide() {
    let table = Table::under("blueprint", &[], "T I");
    let blue: Vec<Rect> =
        table.back().iter().filter(|line| line.colour == [0x28, 0x28, 0xc8, 0xff]).map(rect_of).collect();
    let well = table.layout().grid.rect;
    assert_eq!(blue, [well.with_min_x(well.right()).with_max_x(well.right() + 4.0)]);
}

#[test]
fn an_arrangement_with_no_place_for_the_hold_or_the_queue_gives_way_to_the_frame() {
    let mut rules = Rules::clone(&shipped_named("squares").unwrap());
    assert_eq!(rules.arrangement(), Arrangement::Bare);
    rules.queue.previews = Within::new(1);
    assert_eq!(rules.arrangement(), Arrangement::Framed);
    rules.look.layout = Arrangement::Boxes;
    assert_eq!(rules.arrangement(), Arrangement::Boxes);
    rules.queue.hold = true;
    assert_eq!(rules.arrangement(), Arrangement::Framed);
}

#[test]
fn both_letterings_have_every_digit_at_their_full_height() {
    for (lettering, height) in [(&BLOCK_LETTERS, 5.0), (&CONSOLE_LETTERS, 7.0)] {
        let mut shapes = Vec::new();
        for digit in '0'..='9' {
            let mut canvas = Canvas::new(1.0);
            lettering.draw_flat(&mut canvas, &digit.to_string(), Pos2::ZERO, 1.0, Color32::WHITE);
            let shape = canvas.instances(Layer::Back).to_vec();
            assert_eq!(shape.iter().map(rect_of).fold(Rect::NOTHING, Rect::union).height(), height);
            assert!(!shapes.contains(&shape), "{digit}");
            shapes.push(shape);
        }
    }
}

fn assert_fills_on_whole_pixels(rules: &Rules, space: Rect, scale: f32) {
    let Layout { grid, left, right, .. } = Layout::fit(space, rules, scale);
    let whole = left.union(right).union(grid.rect);
    assert!(space.contains_rect(whole), "{} in {space:?}", rules.name);
    assert!((whole.size() / space.size()).max_elem() > 0.79, "{} in {space:?}", rules.name);
    for length in [grid.cell, grid.rect.left(), grid.rect.top()] {
        let pixels = length * scale;
        assert!((pixels - pixels.round()).abs() < 1e-2);
    }
    assert!((whole.center().x - space.center().x).abs() < 1.0);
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

#[test]
fn a_new_piece_shows_whole_under_the_rules_that_spawn_it_above_the_well() {
    for rules in ["modern", "standard", "league"] {
        let grid = Table::under(rules, &[], "T I").layout().grid;
        let position = position(rules, &[], "T I");
        let cells = position.rules().rotation.cells(position.pose().unwrap());
        assert!(cells.iter().all(|cell| grid.shows(cell)), "{rules}");
    }
}

//! The gallery of rule sets, and the grids of levels and lengths.

use super::*;
use crate::round::Menu;
use crate::rules::{Level, shipped};
use eframe::egui::{Rect, Role};

impl Window {
    /// The names and places of a grid's options that are in view.
    fn options_of(&self, grid: &str) -> Vec<(String, Rect)> {
        let grid = self.control(grid).expect(grid);
        let options = grid.query_all_by_role(Role::RadioButton);
        options.map(|option| (option.accesskit_node().label().unwrap(), option.rect())).collect()
    }

    /// Plays a piece of the game that has just begun, and says what it was played under.
    fn setup_of_the_game(&mut self) -> crate::round::Setup {
        self.wait(PAST_COUNTDOWN);
        self.key("ArrowDown", true);
        self.wait(2500);
        let (_, replay) = self.end();
        replay.setup
    }
}

fn at_play(store: &Store) -> Window {
    let mut window = Window::at_home(store);
    window.tap("Enter");
    window
}

#[test]
fn every_shipped_rule_set_and_the_way_to_ones_own_are_in_view_at_once_from_the_smallest_screen_up() {
    let (_folder, store) = home();
    let mut wanted: Vec<String> = shipped().iter().map(|rules| crate::gui::words::rules_title(&rules.name)).collect();
    wanted.push("Make your own".into());
    let mut window = at_play(&store);
    for (size, menu_size) in [(vec2(1280.0, 720.0), 200), (vec2(640.0, 480.0), 100), (vec2(1920.0, 1080.0), 100)] {
        window.resize(size, menu_size);
        let gallery = window.control("Rules").unwrap().rect().expand(1.0);
        let cards = window.options_of("Rules");
        assert!(cards.iter().all(|(_, card)| gallery.contains_rect(*card)), "{size}");
        assert_eq!(Vec::from_iter(cards.into_iter().map(|(name, _)| name)), wanted);
    }
}

#[test]
fn the_arrows_pass_through_the_gallery_and_the_grids_without_changing_anything() {
    let (_folder, store) = home();
    let mut window = at_play(&store);
    let before = window.settings();
    window.tap("ArrowRight ArrowRight ArrowLeft ArrowLeft");
    assert_eq!(window.focus(), "Modes");
    window.tap("ArrowRight ArrowRight ArrowDown ArrowDown");
    assert_eq!(window.focus(), "Starting level");
    window.tap("ArrowRight ArrowDown ArrowDown");
    assert_eq!(window.focus(), "Length");
    window.tap("ArrowRight ArrowDown");
    assert_eq!(window.focus(), "Start");
    assert_eq!(window.settings(), before);
}

#[test]
fn enter_chooses_a_card_or_a_level_and_enter_again_starts_the_game() {
    let (_folder, store) = home();
    let mut window = at_play(&store);
    window.tap("ArrowRight ArrowRight ArrowRight ArrowRight");
    assert!(window.shows("Enter chooses this. The 1989 console game"));
    window.tap("Enter");
    assert_eq!(window.value_of("Rules"), "NES");
    assert_eq!(window.options_of("Starting level").len(), 30);
    window.tap("ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight Enter");
    assert_eq!(window.value_of("Starting level"), "12");
    window.tap("Enter");
    let setup = window.setup_of_the_game();
    assert_eq!(setup.rules.name, "nes");
    assert_eq!(setup.level, Level(12));
}

#[test]
fn a_pad_chooses_a_card_and_a_second_click_on_one_starts_nothing() {
    let (_folder, store) = home();
    let mut window = at_play(&store);
    for input in [PadInput::DpadRight, PadInput::DpadDown, PadInput::South] {
        window.pad(input);
    }
    assert_eq!(window.value_of("Rules"), "Squares");
    window.click("Arcade");
    window.wait(600);
    window.click("Arcade");
    assert_eq!(window.value_of("Rules"), "Arcade");
}

#[test]
fn a_screen_reader_follows_the_cursor_and_hears_which_card_is_chosen() {
    let (_folder, store) = home();
    let mut window = at_play(&store);
    window.tap("ArrowRight ArrowRight");
    let gallery = window.control("Rules").unwrap().accesskit_node();
    let card = gallery.active_descendant().unwrap();
    assert_eq!(card.label().unwrap(), "Standard");
    assert!(card.description().unwrap().contains("most official games"));
    assert_eq!(card.toggled(), Some(false.into()));
    assert_eq!(window.control("Modern").unwrap().accesskit_node().toggled(), Some(true.into()));
}

#[test]
fn many_rule_sets_of_ones_own_scroll_and_each_can_be_chosen_and_edited() {
    let (_folder, store) = home();
    for number in 11..40 {
        store.add_rules(&gallery::own_rules(&format!("Mine {number}"))).unwrap();
    }
    let mut window = at_play(&store);
    assert!(window.control("Mine 39").is_none() && window.control("Edit or delete these rules").is_none());
    window.tap("ArrowRight End ArrowLeft Enter");
    window.wait(500);
    assert_eq!(window.value_of("Rules"), "Mine 39");
    assert!(window.control("Mine 39").is_some());

    window.click("Edit or delete these rules");
    assert_eq!(window.value_of("Start from"), "Mine 39");
    window.tap("Escape");
    window.wait(600);
    window.click("Make your own");
    assert_eq!(window.value_of("Start from"), "Modern");
}

#[test]
fn versus_offers_a_card_for_each_rule_set_that_two_can_play() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.open(Route::Versus);
    let names: Vec<String> = window.options_of("Rules").into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Modern", "Standard", "League", "NES"]);
    window.tap("ArrowRight ArrowRight Enter");
    assert_eq!(window.settings().play.rules, "standard");
}

#[test]
fn a_mode_without_a_choice_of_level_says_so() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.open(Route::Modes(Menu::Play));
    window.tap("End");
    assert!(window.shows("Daily has no choice of level.") && window.control("Starting level").is_none());
}

//! What all menus share: where their title is, how they come in, and how dialogs stand over them.

use super::gallery::GALLERY;
use super::*;
use crate::round::Menu;
use eframe::egui::{Pos2, Rect, Role, Shape};
use std::collections::BTreeSet;

const A_FRAME: Duration = Duration::from_millis(16);

impl Window {
    /// The left middle of the title, and the Back button beside it. `None` on a screen that is no page.
    fn head(&self) -> Option<(Pos2, Rect)> {
        let title = self.harness.query_by_role(Role::Heading)?;
        let back = self.harness.query_all_by_label("Back").next()?;
        Some((title.rect().left_center().round(), back.rect()))
    }

    /// Whether these words are painted, and then the whole window is dimmed over them.
    pub(super) fn has_dimmed(&self, words: &str) -> bool {
        let dimming = crate::gui::theme::colours(&self.harness.ctx).dimming();
        let window = self.harness.ctx.content_rect();
        let mut shapes = self.harness.output().shapes.iter().map(|clipped| &clipped.shape);
        shapes.any(|shape| matches!(shape, Shape::Text(text) if text.galley.text() == words))
            && shapes.any(|shape| matches!(shape, Shape::Rect(fill) if fill.fill == dimming && fill.rect == window))
    }

    /// egui's own clock, which moves the menus, takes frames of a true length too.
    fn at_sixty_frames_a_second(store: &Store) -> Self {
        let builder = Harness::builder().with_size(USUAL_SIZE).with_step_dt(A_FRAME.as_secs_f32());
        let mut window = Self::built(builder, store, FirstScreen::Menu);
        window.wait(1500);
        window
    }

    /// Where the list of modes is in each of so many frames, as Play opens.
    fn course_of_opening_play(&mut self, frames: usize) -> Vec<f32> {
        self.app().navigate(Navigate::Open(Route::Modes(Menu::Play)));
        let mut heads = Vec::new();
        let mut course = Vec::new();
        for _ in 0..frames {
            self.frame(A_FRAME);
            heads.push(self.head().unwrap());
            course.push(self.control("Modes").unwrap().rect().left());
        }
        assert!(heads.iter().all(|head| *head == heads[0]));
        course
    }
}

#[test]
fn the_title_and_back_are_in_the_same_place_on_every_page() {
    let sizes = [vec2(640.0, 480.0), USUAL_SIZE, vec2(720.0, 1280.0), vec2(1920.0, 1080.0)];
    let mut first = None;
    let mut screens = BTreeSet::new();
    let mut pages = 0;
    // The views of one screen have names that begin alike.
    for view in GALLERY.iter().filter(|view| screens.insert(view.name.split('-').next())) {
        let (_folder, mut window) = view.open(Harness::builder().with_size(USUAL_SIZE));
        if window.head().is_none() {
            continue;
        }
        let heads = sizes.map(|size| {
            window.resize(size, 100);
            window.head()
        });
        assert_eq!(heads, *first.get_or_insert(heads), "{}", view.name);
        pages += 1;
    }
    assert!(pages >= 11);
}

#[test]
fn a_page_slides_in_under_its_title_within_a_sixth_of_a_second() {
    let (_folder, store) = home();
    let course = Window::at_sixty_frames_a_second(&store).course_of_opening_play(14);
    let at_rest = course[13];
    assert!(course[0] > at_rest + 10.0 && course.is_sorted_by(|earlier, later| earlier >= later), "{course:?}");
    assert_eq!(course[10], at_rest);
}

#[test]
fn under_reduced_motion_a_page_is_in_its_place_at_once() {
    let (_folder, store) = home();
    change_settings(&store, |settings| settings.look.reduced_motion = true);
    let course = Window::at_sixty_frames_a_second(&store).course_of_opening_play(14);
    assert_eq!(course[0], course[13]);
}

#[test]
fn a_page_takes_keys_while_it_comes_in() {
    let (_folder, store) = home();
    let builder = Harness::builder().with_size(USUAL_SIZE).with_step_dt(0.001);
    let mut window = Window::built(builder, &store, FirstScreen::Menu);
    window.tap("Enter Enter");
    assert!(window.inbox.lock().keys_captured);
}

#[test]
fn every_page_comes_to_rest() {
    let (_folder, store) = home_with_games();
    let mut window = Window::at_sixty_frames_a_second(&store);
    let routes =
        [Route::Modes(Menu::Play), Route::Versus, Route::HighScores { new_entry: None }, Route::Settings, Route::Help];
    for route in routes {
        window.open(route);
        window.tap("ArrowRight");
        window.wait(6000);
        assert!(window.is_at_rest(), "{}: {:?}", window.focus(), window.harness.ctx.repaint_causes());
    }
}

#[test]
fn every_dialog_stands_over_the_screen_that_opened_it() {
    let beneath = [
        ("dialog-prompt", "Undo"),
        ("dialog-letters", "High scores"),
        ("dialog-restart", "Hard drop"),
        ("dialog-confirm", "High scores"),
        ("dialog-swap", "Settings"),
        ("high-scores-filter", "High scores"),
    ];
    let mut dialogs = 0;
    for view in GALLERY {
        let words = beneath.iter().find(|(name, _)| *name == view.name).map(|&(_, words)| words);
        assert!(words.is_some() || !view.name.starts_with("dialog"), "{} needs a line above", view.name);
        let Some(words) = words else { continue };
        let (_folder, window) = view.open(Harness::builder().with_size(USUAL_SIZE));
        assert!(window.has_dimmed(words), "{}", view.name);
        dialogs += 1;
    }
    assert_eq!(dialogs, beneath.len());
}

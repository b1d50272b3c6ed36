//! How the results of a game come in.

use super::*;
use crate::gui::play::{GameResult, JustPlayed};
use crate::gui::theme::Colours;

/// Nothing else on the results is in type so large.
const MAIN_FIGURE_FROM: f32 = 60.0;

impl Window {
    /// Each character of the main figure as it is painted, with the middle of its place.
    fn main_figure(&self) -> Vec<(String, f32)> {
        let mut painted = self.painted_text();
        painted.retain(|text| text.galley.size().y > MAIN_FIGURE_FROM);
        painted.iter().map(|text| (text.galley.text().into(), text.pos.x + text.galley.size().x / 2.0)).collect()
    }

    fn counted(&self) -> String {
        self.main_figure().into_iter().map(|(character, _)| character).collect()
    }

    fn has_painted(&self, words: &str) -> bool {
        self.painted_text().iter().any(|text| text.galley.text() == words)
    }

    fn is_golden(&self) -> bool {
        self.painted_text().iter().any(|text| text.fallback_color == Colours::DARK.gold())
    }
}

/// The last of these has just been played.
fn just_after(records: &[Record], change: fn(&mut Settings)) -> (TempDir, Window) {
    let (folder, store) = home_with(records);
    change_settings(&store, change);
    let mut window = Window::at_home(&store);
    let record = records.last().unwrap().clone();
    let just_played = Some(JustPlayed { request: seeded(record.mode), match_score: None });
    window.open(Route::Results(Box::new(GameResult { record, replay: None, just_played })));
    (folder, window)
}

#[test]
fn the_main_figure_counts_up_on_the_spot_and_screen_readers_get_its_end_at_once() {
    let (_folder, mut window) = just_after(&samples::sprints(), |_| {});
    assert_shows(&window, &["Time: 0:51.516", "New best!", "Quads: 2"]);
    assert_eq!(window.counted(), "0:00.000");
    let start = window.main_figure();
    let mut figures = Vec::new();
    for _ in 0..8 {
        window.wait(100);
        figures.push(window.counted());
        for ((_, place), (_, first_place)) in window.main_figure().iter().zip(&start) {
            assert!((place - first_place).abs() < 0.01);
        }
    }
    assert!(figures.is_sorted_by(|earlier, later| earlier < later), "{figures:?}");
    assert_eq!(figures[7], "0:51.516");
}

#[test]
fn the_tiles_come_in_turn_and_a_new_best_is_celebrated_last_and_then_all_is_at_rest() {
    let (_folder, mut window) = just_after(&samples::sprints(), |_| {});
    assert!(!window.has_painted("Pieces a second"));
    window.wait(200);
    assert!(window.has_painted("Pieces a second") && !window.has_painted("Quads"));
    window.wait(500);
    assert!(window.has_painted("Quads") && !window.has_painted("New best!") && !window.is_golden());
    window.wait(500);
    assert!(window.has_painted("New best!") && window.is_golden() && !window.is_at_rest());
    window.wait(3000);
    assert!(window.is_at_rest(), "{:?}", window.harness.ctx.repaint_causes());
}

#[test]
fn a_game_that_is_no_best_counts_up_but_is_not_celebrated() {
    let mut sprints = samples::sprints();
    sprints.swap(1, 3);
    let (_folder, mut window) = just_after(&sprints, |_| {});
    assert_eq!(window.counted(), "0:00.000");
    window.wait(1200);
    assert!(window.has_painted("Rank 3 of 3 games") && !window.is_golden());
}

#[test]
fn nothing_counts_up_under_reduced_motion_or_for_a_game_that_is_looked_up() {
    let (_folder, mut window) = just_after(&samples::sprints(), |settings| settings.look.reduced_motion = true);
    assert_eq!(window.counted(), "0:51.516");
    assert!(window.has_painted("New best!") && window.has_painted("Quads"));

    window.app().profile.settings.look.reduced_motion = false;
    window.click("High scores");
    window.tap("Enter");
    assert_eq!(window.counted(), "0:51.516");
    assert!(window.has_painted("The best") && window.has_painted("Quads"));
}

//! Learn, as a player meets it: lessons, openers, perfect clears, puzzles, and the coach's links to them.

use super::*;
use crate::coach::opener;
use crate::gui::play::{GameStart, Training};
use crate::learn::generate::{Rating, Theme};
use crate::learn::lesson;
use crate::learn::record::Learned;
use crate::store::Control;

/// Longer than any verdict stays, or is deaf.
const PAST_VERDICT: u64 = 1600;

impl Window {
    pub fn train(&mut self, training: Training) {
        self.open(Route::game(GameStart::Learn(training)));
        self.until_dealt();
    }

    pub fn open_learn(&mut self) {
        self.open(Route::Learn);
        while self.app().profile.learning.is_reading() {
            std::thread::sleep(Duration::from_millis(5));
            self.frame(Duration::ZERO);
        }
        self.settle();
    }

    fn until_dealt(&mut self) {
        while self.shows("Dealing") {
            std::thread::sleep(Duration::from_millis(5));
            self.frame(Duration::ZERO);
        }
        self.settle();
    }

    /// Presses the keys that stand under the board, as someone who follows the dots does.
    fn follow_the_dots(&mut self) {
        let lead =
            ["Drop the", "Tuck the", "Spin the"].into_iter().find(|lead| self.shows(lead)).expect("no keys are shown");
        let painted = self.painted_text();
        let words: Vec<&str> = painted.iter().map(|text| text.galley.text()).collect();
        let after_lead = words.iter().skip_while(|word| !word.starts_with(lead)).skip(1);
        let strokes: Vec<String> = after_lead.map(|&word| word.into()).collect();
        for [key, action] in strokes.as_chunks().0 {
            let key = match key.as_str() {
                "←" => "ArrowLeft".into(),
                "→" => "ArrowRight".into(),
                "↑" => "ArrowUp".into(),
                "↓" => "ArrowDown".into(),
                "Space" => return self.tap("Space"),
                letter => format!("Key{letter}"),
            };
            self.key(&key, true);
            self.wait(if action == "Move to wall" {
                500
            } else if action == "Soft drop" {
                1500
            } else {
                0
            });
            self.key(&key, false);
        }
    }

    fn follow_the_dots_until(&mut self, words: &str) {
        for _ in 0..30 {
            self.until_dealt();
            if self.shows(words) {
                return;
            }
            self.follow_the_dots();
        }
        panic!("{words:?} never came");
    }

    /// Drops pieces where they come until there is a verdict.
    fn miss(&mut self, verdict: &str) {
        while !self.shows(verdict) {
            self.tap("Space");
        }
    }

    /// As it is on the disk.
    fn learned(&mut self) -> Learned {
        self.settle();
        let (learned, warnings) = self.store.load_learning().unwrap();
        assert!(warnings.is_empty());
        learned
    }
}

pub fn lesson_called(id: &str) -> Training {
    let first = lesson::shipped().iter().position(|lesson| lesson.id == id).unwrap();
    Training::Lessons { lessons: lesson::shipped().into(), first }
}

pub fn opener_called(id: &str) -> Training {
    Training::Opener(opener::shipped().iter().find(|opener| opener.id == id).cloned())
}

#[test]
fn the_first_lesson_is_offered_beside_play_until_it_is_done() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    assert_eq!(window.focus(), "Play");
    window.click("New here?");
    assert!(window.shows("with ← and → until it is over the dots. Then press Space for a hard drop"));

    // The drop that a quick hand makes next must not answer the verdict.
    window.tap("Space Space");
    assert!(window.shows("Not yet"));
    window.wait(PAST_VERDICT);
    // Nor may the press that chooses Try again drop the piece.
    window.tap("Space");
    assert!(!window.shows("Not yet"));

    while !window.shows("Lesson done") {
        window.tap("KeyH");
        window.follow_the_dots();
        window.wait(PAST_VERDICT);
    }
    assert!(window.learned().has_done("move"));
    window.tap("Enter");
    assert!(window.shows("Turning"));
    window.click("Leave");
    assert!(window.control("New here?").is_none());
    assert!(window.records().is_empty());
}

#[test]
fn a_lesson_names_the_players_own_keys_and_the_next_may_have_other_rules() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    let settings = &mut window.app().profile.settings;
    *settings.keys.of_mut(Control::Play(crate::engine::Button::Hold)) = vec![Key::KeyQ];
    window.train(lesson_called("hold"));
    assert!(window.shows("Press Q to put it aside"));
    window.click("Leave");

    window.train(lesson_called("perfect-clear"));
    while !window.shows("Lesson done") {
        window.tap("KeyH");
        window.follow_the_dots();
        window.wait(PAST_VERDICT);
    }
    window.tap("Enter");
    assert!(window.shows("NES stacking"));
    window.tap("Space");
    window.wait(500);
    assert!(!window.shows("Not yet"), "the console has no hard drop");
}

#[test]
fn an_opener_is_built_through_its_bags_and_a_wrong_piece_is_taken_back() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    fastrand::seed(3);
    window.train(opener_called("dt-cannon"));
    assert!(window.shows("This bag also allows"));
    window.follow_the_dots_until("Bag 2");
    window.follow_the_dots_until("The finish");
    window.follow_the_dots_until("Built clean in");
    let record = window.learned().opener("dt-cannon");
    assert_eq!((record.builds.solved, record.builds.tried), (1, 1));
    assert!(record.best_pace.is_some());

    window.tap("KeyN");
    window.until_dealt();
    window.miss("Not there");
    window.wait(PAST_VERDICT);
    assert_eq!(window.focus(), "Undo");
    window.tap("Enter");
    window.follow_the_dots_until("The finish");
    let builds = window.learned().opener("dt-cannon").builds;
    assert_eq!((builds.solved, builds.tried), (1, 2));
}

#[test]
fn a_perfect_clear_that_has_become_impossible_is_told_before_the_pieces_run_out() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    fastrand::seed(1);
    window.train(Training::PerfectClears { pieces: 4 });
    window.tap("ArrowUp Space");
    window.until_it_shows("No perfect clear is left");
    window.tap("KeyF");
    window.follow_the_dots_until("Solved: 0/1");
    let tries = window.learned().perfect_clears(4);
    assert_eq!((tries.solved, tries.tried), (0, 1));
}

#[test]
fn only_a_puzzles_first_try_is_rated_and_a_hint_takes_the_gain_away() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    fastrand::seed(1);
    window.train(Training::Puzzles(Some(Theme::Combo)));
    let first = window.learned().rating();
    while !window.shows("isn’t rated") {
        window.tap("KeyH");
        window.follow_the_dots();
    }
    assert_eq!(window.learned().rating(), first);

    window.tap("KeyN");
    window.until_dealt();
    window.miss("Missed");
    let lowered = window.learned().rating();
    assert!(lowered < first && lowered > Rating(0));
    assert!(window.shows("Further tries"));
    window.tap("KeyF");
    while !window.all_words().lines().any(|line| line == "solved") {
        window.follow_the_dots();
    }
    assert_eq!(window.learned().rating(), lowered);
    assert_eq!(window.learned().puzzles.tried, 1);
}

#[test]
fn a_best_move_says_what_it_is_for_and_then_what_follows_from_it() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.train(Training::Puzzles(Some(Theme::BestMove)));
    assert!(window.shows("Best move for attack") || window.shows("Best move for digging"));
    assert!(!window.shows("The best move ") && !window.shows("gains no rating"));
    window.tap("KeyH");
    assert!(window.shows("gains no rating"));
    window.follow_the_dots();
    assert!(window.shows("The best move ") && window.shows("isn’t rated"));
    window.tap("KeyF");
    assert!(window.shows("The best move ") && !window.shows("isn’t rated"));
}

#[test]
fn an_nes_piece_can_be_lowered_to_the_stack_and_still_moved() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.train(lesson_called("nes-stacking"));
    window.key("ArrowDown", true);
    window.wait(850);
    window.key("ArrowDown", false);
    window.wait(PAST_VERDICT);
    assert!(!window.shows("Not yet"));

    window.key("ArrowDown", true);
    window.wait(500);
    assert!(window.shows("Not yet"));
}

#[test]
fn too_easy_leaves_a_puzzle_unrated_and_deals_longer_ones_until_none_is_harder() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    fastrand::seed(1);
    window.train(Training::Puzzles(Some(Theme::Combo)));
    assert!(!window.shows("7 clears in a row") && window.shows("Too easy"));
    for _ in 0..5 {
        window.tap("KeyN");
        window.until_dealt();
    }
    assert!(window.shows("7 clears in a row") && window.shows("top level"));
    assert_eq!(window.learned().puzzles.tried, 0);
}

#[test]
fn after_a_miss_up_does_not_lead_to_leave_and_the_verdict_names_what_enter_does() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.train(Training::first_lesson());
    window.miss("Not yet");
    window.wait(PAST_VERDICT);
    let times_shown =
        |window: &Window, word: &str| window.painted_text().iter().filter(|text| text.galley.text() == word).count();
    window.tap("ArrowUp");
    window.settle();
    assert_eq!(times_shown(&window, "Undo") + times_shown(&window, "Try again"), 3);
    for _ in 0..5 {
        if times_shown(&window, "Hint") < 2 {
            window.tap("ArrowDown");
            window.settle();
        }
    }
    assert_eq!(times_shown(&window, "Hint"), 2);
}

#[test]
fn a_soft_drop_that_is_kept_pressed_does_not_reach_the_next_step() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.train(Training::Lessons { lessons: lesson::shipped().into(), first: 2 });
    window.follow_the_dots();
    window.key("ArrowDown", true);
    window.wait(PAST_VERDICT);
    window.wait(5000);
    assert!(window.shows("Turn it twice") && window.shows("Drop the L") && !window.shows("Not yet"));
}

#[test]
fn a_rush_ends_by_its_misses_or_by_its_clock() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.train(Training::Rush);
    for _ in 0..3 {
        assert!(!window.shows("Rush over"));
        window.tap("KeyN");
        window.until_dealt();
    }
    assert!(window.shows("Rush over") && window.shows("You solved 0."));
    window.tap("KeyN");
    window.until_dealt();
    for _ in 0..199 {
        window.frame(Duration::from_millis(900));
    }
    assert!(window.shows("Time left: 0:01"));
    window.wait(1000);
    assert!(window.shows("Time’s up"));
}

#[test]
fn the_players_own_files_are_listed_and_a_bad_one_is_told_with_its_line() {
    let (folder, store) = home();
    let lessons = folder.path().join("lessons");
    std::fs::create_dir(&lessons).unwrap();
    let lesson = "name = 'Mine'\n[[steps]]\nboard = 'XXX....XXX'\nqueue = 'I'\ngoal = { rows = 1 }\n";
    std::fs::write(lessons.join("good.toml"), lesson).unwrap();
    std::fs::write(lessons.join("bad.toml"), lesson.replace("'I'", "'Q'")).unwrap();
    let mut window = Window::at_home(&store);
    window.open_learn();
    assert!(window.shows("bad.toml") && window.shows("See line 4"));
    window.tap("End Enter Space");
    assert!(window.shows("Lesson done") && window.learned().has_done("lessons/good"));
}

#[test]
fn a_habit_in_a_review_leads_to_its_lesson() {
    let view = gallery::GALLERY.iter().find(|view| view.name == "review").unwrap();
    let (_folder, mut window) = view.open(Harness::builder().with_size(USUAL_SIZE));
    let about = window.control("Lesson").unwrap().accesskit_node().description().unwrap();
    window.click("Lesson");
    let lesson = lesson::shipped().iter().find(|lesson| about.contains(&format!("“{}”", lesson.name))).unwrap();
    assert!(window.shows(&lesson.name) && window.control("Try again").is_some());
}

#[test]
fn a_lesson_is_paused_over_a_miss_and_goes_on_where_it_was_left() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.app().profile.settings.handling = Settings::default().handling;
    window.open_learn();
    window.tap("Enter ArrowRight ArrowRight Space");
    window.wait(PAST_VERDICT);
    // The clock has stood still since the last drop, and the guard against a second one must not count that.
    window.tap("Space");
    assert!(window.shows("missed the dots"));
    window.wait(PAST_VERDICT);
    window.tap("Escape");
    assert_eq!(window.focus(), "Resume");
    window.tap("Escape");
    assert_eq!(window.focus(), "Try again");
    window.tap("Escape ArrowUp Enter Enter");
    assert!(window.shows("A full row vanishes"));

    for _ in 0..2 {
        assert!(window.control("Skip this step").is_none());
        window.tap("Space KeyR");
    }
    window.click("Skip this step");
    while !window.shows("isn’t ticked") {
        window.tap("KeyH");
        window.wait(100);
        window.follow_the_dots();
        window.wait(PAST_VERDICT);
    }
    assert!(!window.learned().has_done("move"));
}

//! What the outcomes add up to.

use crate::learn::generate::{Rating, Theme};
use crate::learn::record::{Learned, Outcome};
use crate::rules::Millis;
use jiff::Timestamp;

fn after(outcomes: impl IntoIterator<Item = Outcome>) -> Learned {
    let mut learned = Learned::default();
    for outcome in outcomes {
        learned.add(&outcome, Timestamp::UNIX_EPOCH);
    }
    learned
}

#[test]
fn the_first_lesson_lowers_only_a_rating_that_has_not_been_earned() {
    let first_lesson = Outcome::Lesson { id: crate::learn::lesson::shipped()[0].id.clone() };
    assert_eq!(after([first_lesson.clone()]).rating(), Rating(650));

    let solved = Outcome::Puzzle { theme: Theme::Dig, rating: Rating(1100), solved: true };
    let player = after([solved.clone(), first_lesson]);
    assert!(player.rating() == after([solved]).rating() && player.rating() < player.rating_to_try());
}

#[test]
fn the_rating_finds_the_level_up_to_which_puzzles_are_solved() {
    for level in [700, 1900] {
        let mut learned = Learned::default();
        assert!(!learned.is_rating_settled());
        for _ in 0..30 {
            let rating = learned.rating();
            learned.add(
                &Outcome::Puzzle { theme: Theme::Dig, rating, solved: rating < Rating(level) },
                Timestamp::UNIX_EPOCH,
            );
        }
        assert!(learned.rating().0.abs_diff(level) < 100, "{:?}", learned.rating());
        assert!(learned.is_rating_settled());
    }
}

#[test]
fn an_outline_fades_with_clean_builds_and_returns_with_slips() {
    let build = |clean, time| Outcome::Opener { id: "mko".into(), clean, pieces: 6, time_ms: Millis(time) };
    let strength_after =
        |builds: &[bool]| after(builds.iter().map(|&clean| build(clean, 3000))).opener("mko").outline_strength();
    assert_eq!(strength_after(&[false, true]), 1.0);
    assert_eq!(strength_after(&[true; 3]), 0.5);
    assert_eq!(strength_after(&[true; 9]), 0.0);
    assert_eq!(strength_after(&[true, true, true, true, true, true, false]), 0.25);
    let record = after([build(true, 3000), build(false, 1000), build(true, 4000)]).opener("mko");
    assert_eq!((record.builds.solved, record.builds.tried, record.best_pace), (2, 3, Some(2.0)));
}

#[test]
fn days_make_a_streak_and_rushes_a_table() {
    let learned = after([7, 9, 10].map(|day| Outcome::Daily { day }));
    assert_eq!([10, 11, 12].map(|today| learned.day_streak(today)), [2, 2, 0]);
    let learned = after((0..14).map(|number| Outcome::Rush { name: number.to_string(), solved: number % 7 }));
    let names: Vec<&str> = learned.rushes.iter().map(|rush| rush.name.as_str()).collect();
    assert_eq!(names, ["6", "13", "5", "12", "4", "11", "3", "10", "2", "9"]);
}

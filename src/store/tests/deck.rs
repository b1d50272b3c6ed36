//! Cards: their files, and when they come back.

use super::*;
use crate::coach::tests::misdropped_o;
use crate::rules::Rules;
use jiff::{SignedDuration, Timestamp};
use std::sync::Arc;

fn day(number: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000).unwrap() + SignedDuration::from_hours(24 * number)
}

fn next_due(card: &Card, today: i64) -> i64 {
    (today..).find(|&later| card.is_due(day(later))).unwrap()
}

#[test]
fn a_card_comes_back_ever_later_while_it_is_solved_and_the_next_day_once_it_is_not() {
    let mut card = Card::new("game", 1, misdropped_o());
    let mut today = 0;
    let mut waits = Vec::new();
    for is_solved in [true, true, true, false] {
        assert!(card.is_due(day(today)));
        card.note_try(is_solved, day(today));
        waits.push(next_due(&card, today) - today);
        today = next_due(&card, today);
    }
    assert!(1 < waits[0] && waits[0] < waits[1] && waits[1] < waits[2] && waits[3] == 1, "{waits:?}");
}

#[test]
fn a_card_survives_its_file_with_its_own_rules_and_a_new_one_never_replaces_it() {
    let (_folder, store) = home();
    let mut exercise = misdropped_o();
    let mut rules = Rules::clone(&exercise.rules);
    rules.queue.ghost = false;
    exercise.rules = Arc::new(rules);
    let fresh = Card::new("game", 7, exercise);
    let mut tried = fresh.clone();
    tried.note_try(true, day(0));
    store.save_card(&tried).unwrap();
    store.save_card(&fresh).unwrap();
    let (cards, errors) = store.load_deck();
    assert_eq!((cards.len(), errors.len()), (1, 0));
    assert_eq!((&cards[0].exercise, cards[0].tries()), (&tried.exercise, 1));
    assert_eq!(next_due(&cards[0], 0), next_due(&tried, 0));
}

#[test]
fn a_damaged_or_newer_card_is_named_and_kept_and_costs_no_other() {
    let (_folder, store) = home();
    store.save_card(&Card::new("good", 1, misdropped_o())).unwrap();
    let text = std::fs::read_to_string(store.deck_folder().join("good-00001.json")).unwrap();
    let others = [
        ("cut", text[..40].to_owned()),
        ("newer", text.replace("\"version\":1", "\"version\":2")),
        ("walled", text.replace("XXXX..XXX.", "XXXXXXXXX.")),
    ];
    for (name, text) in &others {
        std::fs::write(store.deck_folder().join(format!("{name}.json")), text).unwrap();
    }
    let (cards, errors) = store.load_deck();
    let errors: Vec<String> = errors.iter().map(ToString::to_string).collect();
    assert_eq!(cards.len(), 1);
    assert!(
        errors[0].contains("cut.json: is damaged") && errors[1].contains("newer.json: is from a newer"),
        "{errors:?}"
    );
    assert!(errors[2].contains("its answer can't be played"), "{errors:?}");
    assert_eq!(std::fs::read_dir(store.deck_folder()).unwrap().count(), 4);
}

#[test]
fn a_card_of_version_1_opens_whole() {
    let sample = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1-coach/deck");
    let (folder, store) = home();
    let name = "20270101-050327-0545957c-00011.json";
    std::fs::create_dir(folder.path().join("deck")).unwrap();
    std::fs::copy(sample.join(name), folder.path().join("deck").join(name)).unwrap();

    let (cards, problems) = store.load_deck();
    assert!(problems.is_empty());
    let at = |time: &str| time.parse::<Timestamp>().unwrap();
    assert!(!cards[0].is_due(at("2027-01-01T12:00:00Z")) && cards[0].is_due(at("2027-01-02T12:00:00Z")));
    assert_eq!((cards[0].tries(), cards[0].exercise.game().position().stack().height()), (1, 19));
}

//! What has been learned is added a line at a time, and no line is ever lost.

use super::home;
use crate::learn::record::Outcome;
use crate::store::{Change, LearningEntry, Saver};
use jiff::Timestamp;
use std::fs;

fn lesson(id: &str) -> Change {
    Change::Learning(LearningEntry::new(Outcome::Lesson { id: id.into() }, Timestamp::UNIX_EPOCH))
}

#[test]
fn a_line_that_cannot_be_read_is_named_and_kept_and_costs_only_itself() {
    let (_folder, store) = home();
    Saver::new(store.clone()).save(lesson("move"));
    let first = fs::read_to_string(store.learning_path()).unwrap();
    let damaged = format!("{first}{{\"version\":2,\"trophy\":1}}\r\n{{\"version\":1,\"da");
    fs::write(store.learning_path(), &damaged).unwrap();
    Saver::new(store.clone()).save(lesson("turn"));

    let (learned, warnings) = store.load_learning().unwrap();
    assert!(learned.has_done("move") && learned.has_done("turn"));
    let problems: Vec<String> = warnings.iter().map(|warning| warning.problem.to_string()).collect();
    assert!(
        problems[0].starts_with("line 2 is from a newer") && problems[1].starts_with("line 3 is cut short"),
        "{problems:?}"
    );
    assert!(fs::read_to_string(store.learning_path()).unwrap().starts_with(&damaged));
}

#[test]
fn a_file_that_an_editor_saved_as_utf_16_goes_on_growing() {
    let (_folder, store) = home();
    Saver::new(store.clone()).save(lesson("move"));
    let text = format!("\u{feff}{}", fs::read_to_string(store.learning_path()).unwrap());
    fs::write(store.learning_path(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    Saver::new(store.clone()).save(lesson("turn"));
    let (learned, warnings) = store.load_learning().unwrap();
    assert!(learned.has_done("move") && learned.has_done("turn") && warnings.is_empty());
}

#[test]
fn an_outcome_that_cannot_be_saved_waits_and_counts_meanwhile() {
    let (_folder, store) = home();
    fs::create_dir(store.learning_path()).unwrap();
    let mut saver = Saver::new(store.clone());
    saver.save(lesson("move"));
    assert!(saver.unsaved().is_some());
    fs::remove_dir(store.learning_path()).unwrap();
    assert!(saver.load_learning().unwrap().0.has_done("move"));
    saver.retry();
    assert!(saver.unsaved().is_none() && store.load_learning().unwrap().0.has_done("move"));
}

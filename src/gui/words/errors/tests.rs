use crate::gui::words::InWords;
use crate::matrix::{Board, fumen};
use crate::replay::Mismatch;
use crate::rules::{Rules, shipped_text};
use crate::store::tests::home;
use crate::store::{LinesProblem, StoreError};
use std::path::Path;
use std::{fs, io};

#[test]
fn a_bad_setting_is_told_with_its_file_its_range_and_what_follows() {
    let (folder, store) = home();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "[handling]\ndas = -5\n").unwrap();
    let (_, warnings) = store.load_settings();
    let expected = format!(
        "There is a problem in {}. The field handling.das must be between 0 and 5,000, not -5. The default is used.",
        path.display()
    );
    assert_eq!(warnings[0].in_words(), expected);
}

#[test]
fn a_fault_in_a_rule_file_is_told_with_its_field_and_line() {
    let text = shipped_text("modern").unwrap().replace("rate = [1000, 1]", "rate = [1, 1]");
    let line = 1 + text.lines().position(|line| line.starts_with("rate = ")).unwrap();
    assert_eq!(
        Rules::from_toml(&text).unwrap_err().in_words(),
        format!("The field time.rate must come to between 10 and 1,000 ticks a second. See line {line}.")
    );
}

#[test]
fn a_full_disk_is_named() {
    let error = StoreError::not_saved(Path::new("scores.jsonl"), io::Error::from(io::ErrorKind::StorageFull));
    assert_eq!(error.in_words(), "The file scores.jsonl could not be saved. The disk is full.");
}

#[test]
fn a_fumen_that_is_cut_short_names_the_page() {
    assert_eq!(fumen::decode("v115@vhAAg").unwrap_err().in_words(), "The fumen ends inside page 1. Was it cut short?");
}

#[test]
fn counts_have_real_plurals() {
    assert_eq!(LinesProblem::MoreBadLines { count: 1 }.in_words(), "One more line could not be read either.");
    assert_eq!(LinesProblem::MoreBadLines { count: 3 }.in_words(), "3 more lines could not be read either.");
    assert_eq!(Board::parse(4, 4, &["X"]).unwrap_err().in_words(), "Row 1 has 1 cell, but the board is 4 wide.");
    assert_eq!(
        Mismatch::Pieces { claimed: 1, played: 2 }.in_words(),
        "The replay claims 1 piece, but its inputs give 2."
    );
}

use super::home;
use crate::reading::tests::utf16;
use crate::round::Seat;
use crate::store::{FolderContents, Store, read_tetrio};
use crate::tetrio::{self, tests::MATCH};
use std::fs;

#[test]
fn a_match_imported_twice_is_listed_once_and_loses_nothing_even_to_a_damaged_copy() {
    let (_folder, store) = home();
    let import = tetrio::import(MATCH).unwrap();
    let mut listing = store.save_import(&import).unwrap();
    listing.rounds[1].accuracies[1] = Some(81.5);
    store.save_listing(&listing).unwrap();
    store.save_import(&import).unwrap();
    let damaged = tetrio::import(&MATCH.replace(r#""piecesplaced":38"#, r#""piecesplaced":39"#)).unwrap();
    assert_eq!(damaged.refused.len(), 1);
    store.save_import(&damaged).unwrap();
    assert_eq!(store.load_imports().0, [listing.clone()]);
    assert_eq!(store.load_imported_replay(&listing.id, 2, Seat::SECOND).unwrap(), *import.rounds[1].replays[1]);

    store.delete_import(&listing.id).unwrap();
    assert_eq!(store.load_imports().0, []);
    assert!(!store.imported_replay_path(&listing.id, 2, Seat::SECOND).exists());
}

#[test]
fn a_damaged_list_is_warned_of_and_a_newer_one_is_never_written_over() {
    let (folder, store) = home();
    let import = tetrio::import(MATCH).unwrap();
    store.save_import(&import).unwrap();
    let path = folder.path().join("imported").join(&import.id).join("rounds.json");
    for (text, warning, is_replaced) in [("{", "damaged", true), (r#"{"version": 2}"#, "newer", false)] {
        fs::write(&path, text).unwrap();
        let (matches, warnings) = store.load_imports();
        assert!(matches.is_empty() && warnings[0].to_string().contains(warning));
        assert_eq!(store.save_import(&import).is_ok(), is_replaced);
        assert_eq!(fs::read_to_string(&path).unwrap() != text, is_replaced);
    }
}

#[test]
fn a_file_that_an_editor_has_saved_again_gives_the_same_game() {
    let (folder, _) = home();
    let path = folder.path().join("match (1).TTRM");
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(MATCH).unwrap()).unwrap();
    let marked = format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n"));
    let clean = tetrio::import(MATCH).unwrap();
    for bytes in [marked.clone().into_bytes(), utf16(&marked)] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(read_tetrio(&path).unwrap().rounds[1].replays, clean.rounds[1].replays);
    }
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    let listed = FolderContents::read(folder.path().into()).unwrap().replays;
    assert_eq!(listed.into_iter().map(|file| file.path).collect::<Vec<_>>(), [path]);
}

#[test]
fn the_released_sample_of_an_imported_match_is_listed() {
    let sample = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1-league");
    let (matches, warnings) = Store::locate(Some(&sample)).unwrap().load_imports();
    assert!(warnings.is_empty());
    assert_eq!([matches[0].wins("left_hand"), matches[0].wins("right_hand")], [1, 1]);
}

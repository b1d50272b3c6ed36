//! Holds the window's parts to what each may know of the others.

use crate::layers::{imports, source_files};

/// The imports of the files under a folder that begin with any of these paths.
fn imports_of(folder: &str, paths: &[&str]) -> Vec<String> {
    let files = source_files(folder);
    assert!(!files.is_empty(), "{folder} has moved");
    let mut found = Vec::new();
    for file in files {
        let forbidden = imports(&file).into_iter().filter(|import| paths.iter().any(|path| import.starts_with(path)));
        found.extend(forbidden.map(|import| format!("{} imports {import}", file.display())));
    }
    found
}

#[test]
fn no_screen_imports_another() {
    let files = source_files("gui/screens");
    assert!(files.len() > 10);
    for file in files {
        let mut inside = file.iter().skip_while(|&folder| folder != "screens").skip(1);
        let screen = inside.next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if screen == "mod" {
            continue;
        }
        for import in imports(&file) {
            if let Some(rest) = import.strip_prefix("gui::screens::") {
                assert_eq!(rest.split("::").next(), Some(screen), "{} imports {import}", file.display());
            }
        }
    }
}

#[test]
fn what_screens_are_made_of_knows_no_screen() {
    for folder in ["gui/play", "gui/parts", "gui/hud", "gui/widgets", "gui/profile"] {
        assert_eq!(imports_of(folder, &["gui::screens", "gui::route", "gui::stack", "gui::app"]), [""; 0]);
    }
}

#[test]
fn the_session_knows_only_input_of_the_window_and_nothing_of_the_disk() {
    let mut outside = imports_of("gui/session", &["gui::", "store::Store", "store::files"]);
    outside.retain(|import| !import.contains("imports gui::session") && !import.contains("imports gui::input"));
    assert_eq!(outside, [""; 0]);
}

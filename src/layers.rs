//! Holds the modules to their order: each may import only those before it.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 13] = [
    "reading", "matrix", "rules", "engine", "round", "replay", "search", "bot", "coach", "store", "tbp", "launch",
    "words",
];
const FRONT_ENDS: [&str; 2] = ["cli", "gui"];
/// The layers before `store` are pure.
const IMPURE: [&str; 6] = ["std::fs", "std::thread", "std::process", "Instant", "SystemTime", "Timestamp"];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// Each file of a module with its text, leaving out the tests.
fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = sources(root.join(module))
        .into_iter()
        .filter(|path| !path.strip_prefix(&root).unwrap().to_string_lossy().contains("tests"));
    files
        .map(|path| {
            (path.clone(), std::fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap().to_owned())
        })
        .collect()
}

#[test]
fn imports_only_go_down_and_the_front_ends_never_meet() {
    for (index, module) in LAYERS.into_iter().chain(FRONT_ENDS).enumerate() {
        for (path, code) in code_of(module) {
            for rest in code.split("crate::").skip(1) {
                let imported = rest.split(|c: char| !c.is_alphabetic()).next().unwrap();
                assert!(
                    imported == module || LAYERS[..index.min(LAYERS.len())].contains(&imported),
                    "{} imports {imported}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn the_core_touches_no_file_clock_or_thread_and_the_engine_no_float() {
    for (index, module) in LAYERS.into_iter().take_while(|&module| module != "store").enumerate() {
        let inexact: &[&str] = if (1..6).contains(&index) { &["f32", "f64", "HashMap", "HashSet"] } else { &[] };
        for (path, code) in code_of(module) {
            // `Instant` is also a speed of gravity.
            let code = code.replace("::Instant", "").replace("    Instant,", "").replace("Instant gravity", "");
            let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != ':').collect();
            let found = IMPURE.iter().chain(inexact).find(|banned| words.iter().any(|word| word.starts_with(**banned)));
            assert_eq!(found, None, "in {}", path.display());
        }
    }
}

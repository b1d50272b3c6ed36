//! `settings.toml`. One bad entry costs only that entry, and a save touches only what changed.

use super::{Settings, Store, files};
use crate::reading::{decode_text, excerpt, fold, from_loose, parse_toml, plain_spaces};
use serde_json::Value;
use std::path::PathBuf;
use toml_edit::{DocumentMut, Item, TableLike};

const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 1 << 20;
const MOST_BAD_LINES: usize = 20;
const MOST_WARNINGS: usize = 50;

/// A settings file with whatever lines couldn't be parsed turned into comments.
struct Salvage {
    original: Vec<u8>,
    text: String,
    tree: Value,
    damage: Vec<String>,
}

impl Salvage {
    fn of(original: Vec<u8>) -> Self {
        let (mut damage, mut bad_lines) = (Vec::new(), 0);
        let text = decode_text(&original).unwrap_or_else(|cause| {
            damage.push(cause);
            let text = String::from_utf8_lossy(&original);
            text.lines().map(|line| if line.contains('\u{fffd}') { "" } else { line }).collect::<Vec<_>>().join("\n")
        });
        let mut lines: Vec<String> = text.lines().map(plain_spaces).collect();
        loop {
            let text = lines.join("\n") + "\n";
            let (line, cause) = match parse_toml(&text) {
                Ok(tree) => return Self { original, text, tree, damage },
                Err(fault) => fault,
            };
            bad_lines += 1;
            match culprit(&lines, line).filter(|_| bad_lines <= MOST_BAD_LINES) {
                Some(index) => {
                    damage.push(format!("line {} ({}) was skipped: {cause}", index + 1, excerpt(lines[index].trim())));
                    // The entries under a broken heading would otherwise land in the table before it.
                    let is_heading = |line: &String| line.trim_start().starts_with('[');
                    let under = if is_heading(&lines[index]) {
                        lines[index + 1..].iter().take_while(|line| !is_heading(line)).count()
                    } else {
                        0
                    };
                    lines[index..=index + under]
                        .iter_mut()
                        .for_each(|line| *line = format!("# {}", line.replace(char::is_control, " ")));
                }
                None => {
                    damage = vec![format!("is not TOML (line {line}: {cause}), so the defaults are in force")];
                    lines.clear();
                }
            }
        }
    }

    fn newer_version(&self) -> Option<u64> {
        let (_, version) = self.tree.as_object()?.iter().find(|(key, _)| fold(key) == "version")?;
        from_loose(version).ok().filter(|&version| version > VERSION)
    }
}

/// An unclosed list or string is only noticed on a later line, so blame goes to the first entry that can't end.
fn culprit(lines: &[String], noticed: usize) -> Option<usize> {
    let noticed = noticed.min(lines.len());
    (noticed.saturating_sub(MOST_BAD_LINES)..noticed)
        .rev()
        .find(|&index| parse_toml(&lines[..index].join("\n")).is_ok())
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The settings in force, and a warning for each entry that could not be used.
    pub fn load_settings(&self) -> (Settings, Vec<String>) {
        let path = self.settings_path();
        let salvage = match files::read_if_there(&path, LARGEST_FILE) {
            Ok(bytes) => Salvage::of(bytes.unwrap_or_default()),
            Err(cause) => return (Settings::default(), vec![format!("{cause}; the defaults are in force")]),
        };
        let mut warnings = salvage.damage.clone();
        warnings.extend(
            salvage
                .newer_version()
                .map(|version| format!("is from a newer Tuckspin (format {version}), so changes won't be saved")),
        );
        let mut merged = serde_json::to_value(Settings::default()).unwrap_or_default();
        merge(&mut merged, &salvage.tree, "", &mut warnings);
        warnings.truncate(MOST_WARNINGS);
        (
            from_loose(&merged).unwrap_or_default(),
            warnings.into_iter().map(|warning| files::about(&path, warning)).collect(),
        )
    }

    /// Writes what differs between `old` and `new` into the file as it now is. May return a notice for the player.
    pub fn save_settings(&self, old: &Settings, new: &Settings) -> Result<Option<String>, String> {
        let path = self.settings_path();
        let existing = files::read_if_there(&path, LARGEST_FILE)?.map(Salvage::of);
        let mut notice = None;
        let (mut document, old) = match &existing {
            Some(salvage) if salvage.newer_version().is_some() => {
                return Err(files::about(&path, "is from a newer Tuckspin, so the change was not saved"));
            }
            Some(salvage) => {
                if !salvage.damage.is_empty() {
                    let copy = path.with_extension(format!("damaged-{:08x}.toml", crc32fast::hash(&salvage.original)));
                    files::replace(&copy, &salvage.original)?;
                    notice = Some(format!("The damaged settings file is kept as {}", copy.display()));
                }
                (
                    salvage.text.parse::<DocumentMut>().map_err(|error| files::about(&path, error))?,
                    serde_json::to_value(old).unwrap_or_default(),
                )
            }
            None => (DocumentMut::new(), Value::Null),
        };
        if !document.iter().any(|(key, _)| fold(key) == "version") {
            document["version"] = toml_edit::value(VERSION as i64);
        }
        write_changes(document.as_table_mut(), &old, &serde_json::to_value(new).unwrap_or_default());
        files::replace(&path, document.to_string().as_bytes())?;
        Ok(notice)
    }
}

/// Takes each entry of `given` into `merged` if the settings can still be read with it there.
fn merge(merged: &mut Value, given: &Value, pointer: &str, warnings: &mut Vec<String>) {
    let mut taken = Vec::new();
    for (key, value) in
        given.as_object().into_iter().flatten().filter(|(key, _)| !pointer.is_empty() || fold(key) != "version")
    {
        let known = merged
            .pointer(pointer)
            .and_then(Value::as_object)
            .and_then(|table| table.iter().find(|(known, _)| fold(known) == fold(key)));
        let inner = format!("{pointer}/{}", known.map_or_else(|| excerpt(key), |(known, _)| known.clone()));
        let name = inner[1..].replace('/', ".");
        let Some(default) = known.map(|(_, default)| default.clone()) else {
            warnings.push(format!("{name} is not a setting, and was ignored"));
            continue;
        };
        if taken.contains(&inner) {
            warnings.push(format!("{name} is given twice, in different spellings; the first is used"));
        } else if default.is_object() && value.is_object() {
            merge(merged, value, &inner, warnings);
        } else {
            let mut trial = merged.clone();
            trial.pointer_mut(&inner).into_iter().for_each(|slot| *slot = value.clone());
            match from_loose::<Settings>(&trial) {
                Ok(_) => *merged = trial,
                Err(error) => warnings.push(format!("{name}: {}; the default is used", error.cause)),
            }
        }
        taken.push(inner);
    }
}

fn write_changes(table: &mut dyn TableLike, old: &Value, new: &Value) {
    for (name, value) in new.as_object().into_iter().flatten().filter(|(name, value)| old[name] != **value) {
        let key = table.iter().map(|(key, _)| key).find(|key| fold(key) == fold(name)).unwrap_or(name).to_owned();
        let item = table.entry(&key).or_insert(Item::None);
        if value.is_object() {
            if !item.is_table_like() {
                *item = toml_edit::table();
            }
            item.as_table_like_mut().into_iter().for_each(|inner| write_changes(inner, &old[name], value));
        } else {
            // The decor holds the line's spacing and its trailing comment.
            let mut written = toml_value(value);
            *written.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = Item::Value(written);
        }
    }
}

fn toml_value(value: &Value) -> toml_edit::Value {
    match value {
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_i64().unwrap_or_default().into(),
        Value::Array(items) => items.iter().map(toml_value).collect(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

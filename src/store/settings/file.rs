//! `settings.toml`. One bad entry costs only that entry, and a save touches only what changed.

use super::repair::{Repaired, repair};
use super::{Settings, SettingsProblem, SettingsWarning, merge};
use crate::reading::{fold, version_of};
use crate::store::{ReadError, Store, StoreError, files};
use serde_json::Value;
use std::path::PathBuf;
use toml_edit::{DocumentMut, Item, TableLike};

const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 1 << 20;
const MOST_WARNINGS: usize = 50;

/// Where a damaged settings file was put before a save replaced it.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptCopy {
    pub path: PathBuf,
}

impl Settings {
    pub(super) fn to_tree(&self) -> Value {
        serde_json::to_value(self).expect("settings have only text for keys")
    }
}

impl Store {
    pub(in crate::store) fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The settings in force, and a warning for each entry that could not be used.
    pub fn load_settings(&self) -> (Settings, Vec<SettingsWarning>) {
        let path = self.settings_path();
        let (settings, problems) = match files::read_bytes(&path, LARGEST_FILE) {
            Ok(bytes) => read_settings(&bytes),
            Err(ReadError::Missing) => (Settings::default(), Vec::new()),
            Err(cause) => (Settings::default(), vec![SettingsProblem::Unreadable(cause)]),
        };
        (settings, SettingsWarning::all_in(&path, problems))
    }

    /// Writes what differs between `old` and `new` into the file as it now is. A first save writes everything.
    pub fn save_settings(&self, old: &Settings, new: &Settings) -> Result<Option<KeptCopy>, StoreError> {
        let path = self.settings_path();
        let Some(stored) = files::read_if_there(&path, LARGEST_FILE)? else {
            files::replace(&path, with_changes(DocumentMut::new(), Value::Null, new).as_bytes())?;
            return Ok(None);
        };
        let Repaired { text, tree, damage } = repair(&stored);
        if newer_version(&tree).is_some() {
            return Err(StoreError::NewerSettings { path });
        }
        let copy = if damage.is_empty() { None } else { Some(KeptCopy { path: files::keep_copy(&path, &stored)? }) };
        let document = text.parse().expect("repaired text has been through this parser");
        files::replace(&path, with_changes(document, old.to_tree(), new).as_bytes())?;
        Ok(copy)
    }
}

fn read_settings(bytes: &[u8]) -> (Settings, Vec<SettingsProblem>) {
    let Repaired { tree, damage: mut problems, .. } = repair(bytes);
    if let Some(found) = newer_version(&tree) {
        problems.push(SettingsProblem::Newer { found });
    }
    let settings = merge::over_defaults(&tree, &mut problems);
    problems.truncate(MOST_WARNINGS);
    (settings, problems)
}

fn newer_version(file: &Value) -> Option<u64> {
    version_of(file).filter(|&version| version > VERSION)
}

/// The file's new text.
fn with_changes(mut document: DocumentMut, mut old: Value, new: &Settings) -> String {
    // Until it is written out, it would follow every change to `handling`.
    if key_in(document.as_table(), "right_handling").is_none() {
        old["right_handling"] = Value::Null;
    }
    // So would the music follow a volume of 0.
    if old["sound"]["volume"] != new.sound.volume.get() {
        old["sound"]["music"] = Value::Null;
    }
    if key_in(document.as_table(), "version").is_none() {
        document["version"] = toml_edit::value(VERSION as i64);
    }
    write_changes(document.as_table_mut(), &old, &new.to_tree());
    document.to_string()
}

fn write_changes(table: &mut dyn TableLike, old: &Value, new: &Value) {
    let Some(entries) = new.as_object() else { return };
    // Only the tables by rule set ever lose an entry.
    for name in old.as_object().into_iter().flat_map(|old| old.keys()) {
        if !entries.contains_key(name) {
            table.remove(name);
        }
    }
    for (name, value) in entries {
        if old[name] == *value {
            continue;
        }
        // A key that is another entry's own name is no misspelling of this one: two rule sets may differ by a space.
        let spelled = key_in(table, name).filter(|&key| key == name || !entries.contains_key(key));
        let key = spelled.unwrap_or(name).to_owned();
        let item = table.entry(&key).or_insert(Item::None);
        if value.is_object() {
            write_changes(as_table(item), &old[name], value);
        } else {
            write_value(item, value);
        }
    }
}

/// How a table spells a name, if it has it.
fn key_in<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a str> {
    table.iter().map(|(key, _)| key).find(|key| fold(key) == fold(name))
}

/// Anything else that stands there gives way to an empty table.
fn as_table(item: &mut Item) -> &mut dyn TableLike {
    if !item.is_table_like() {
        *item = toml_edit::table();
    }
    item.as_table_like_mut().expect("it is a table by now")
}

fn write_value(item: &mut Item, value: &Value) {
    let mut written = toml_value(value);
    if let Some(old) = item.as_value() {
        // The decor holds the line's spacing and its trailing comment.
        *written.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(written);
}

fn toml_value(value: &Value) -> toml_edit::Value {
    match value {
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_i64().unwrap_or_default().into(),
        Value::Array(items) => items.iter().map(toml_value).collect(),
        Value::Object(entries) => entries.iter().map(|(key, value)| (key, toml_value(value))).collect(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

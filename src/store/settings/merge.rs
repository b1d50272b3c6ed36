//! Lays a file's entries over the default settings one at a time, so that a bad one costs only itself.

use super::{Settings, SettingsProblem};
use crate::reading::{excerpt, fold, from_loose};
use serde_json::{Map, Value};

/// The settings that a file gives. Each entry that can't be used adds a problem.
pub fn over_defaults(file: &Value, problems: &mut Vec<SettingsProblem>) -> Settings {
    let mut entries = file.as_object().cloned().unwrap_or_default();
    entries.retain(|key, _| fold(key) != "version");
    let mut merger = Merger { tree: Settings::default().to_tree(), problems };
    merger.take_table("", &entries);
    from_loose(&merger.tree).unwrap_or_default()
}

/// Its tree can be read as settings at every step. Places in it are JSON pointers, such as `/handling/das`.
struct Merger<'a> {
    tree: Value,
    problems: &'a mut Vec<SettingsProblem>,
}

impl Merger<'_> {
    fn take_table(&mut self, table: &str, entries: &Map<String, Value>) {
        let mut taken = Vec::new();
        for (key, value) in entries {
            let Some(pointer) = self.find(table, key) else {
                let setting = dotted(&format!("{table}/{}", excerpt(key)));
                self.problems.push(SettingsProblem::Unknown { setting });
                continue;
            };
            if taken.contains(&pointer) {
                self.problems.push(SettingsProblem::GivenTwice { setting: dotted(&pointer) });
                continue;
            }
            match (self.tree.pointer(&pointer), value) {
                (Some(Value::Object(_)), Value::Object(inner)) => self.take_table(&pointer, inner),
                _ => self.take_value(&pointer, value),
            }
            taken.push(pointer);
        }
    }

    /// The setting in this table that a key means, however it is spelled.
    fn find(&self, table: &str, key: &str) -> Option<String> {
        let known = self.tree.pointer(table)?.as_object()?.keys().find(|known| fold(known) == fold(key))?;
        Some(format!("{table}/{known}"))
    }

    fn take_value(&mut self, pointer: &str, value: &Value) {
        let mut trial = self.tree.clone();
        if let Some(slot) = trial.pointer_mut(pointer) {
            *slot = value.clone();
        }
        match from_loose::<Settings>(&trial) {
            Ok(_) => self.tree = trial,
            Err(error) => {
                self.problems.push(SettingsProblem::BadValue { setting: dotted(pointer), fault: error.fault })
            }
        }
    }
}

fn dotted(pointer: &str) -> String {
    pointer[1..].replace('/', ".")
}

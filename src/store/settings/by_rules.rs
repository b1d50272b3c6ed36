//! Settings that each rule set may have for itself.

use crate::rules::same_name;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A value for some of the rule sets. The file has it as a table, by their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByRules<T>(BTreeMap<String, T>);

impl<T> Default for ByRules<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> ByRules<T> {
    pub fn get(&self, rules: &str) -> Option<&T> {
        self.0.iter().find(|(name, _)| same_name(name, rules)).map(|(_, value)| value)
    }

    pub fn set(&mut self, rules: &str, value: T) {
        self.take(rules);
        self.0.insert(rules.into(), value);
    }

    pub fn take(&mut self, rules: &str) -> Option<T> {
        let name = self.0.keys().find(|name| same_name(name, rules))?.clone();
        self.0.remove(&name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

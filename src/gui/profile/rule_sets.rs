//! The rule sets that menus offer: ours, then the player's own.

use crate::gui::notices::Notices;
use crate::rules::{Rules, same_name, shipped};
use crate::store::{Store, StoreError};
use std::path::Path;
use std::sync::Arc;

/// Its files are small, and the editor needs the outcome at once, so it reads and writes them itself.
pub struct RuleSets {
    store: Store,
    custom: Vec<Arc<Rules>>,
}

impl RuleSets {
    pub fn load(store: Store, notices: &mut Notices) -> Self {
        let mut rule_sets = Self { store, custom: Vec::new() };
        rule_sets.reload(notices);
        rule_sets
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Rules>> {
        shipped().iter().chain(&self.custom)
    }

    pub fn named(&self, name: &str) -> Option<Arc<Rules>> {
        self.all().find(|rules| same_name(&rules.name, name)).cloned()
    }

    pub fn config_folder(&self) -> &Path {
        self.store.config_folder()
    }

    /// `editing` is the rule set that the player began from, whose own file may be replaced.
    pub fn save(&mut self, rules: &Rules, editing: &Rules, notices: &mut Notices) -> Result<(), StoreError> {
        if same_name(&rules.name, &editing.name) {
            self.store.replace_rules(rules)?;
        } else {
            self.store.add_rules(rules)?;
        }
        self.reload(notices);
        Ok(())
    }

    pub fn delete(&mut self, name: &str, notices: &mut Notices) -> Result<(), StoreError> {
        self.store.delete_rules(name)?;
        self.reload(notices);
        Ok(())
    }

    fn reload(&mut self, notices: &mut Notices) {
        let (custom, warnings) = self.store.custom_rules();
        self.custom = custom;
        notices.warn_of_each(&warnings);
    }
}

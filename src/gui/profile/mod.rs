//! The player's things, as the window holds them in memory. Each part sees to its own saving.

mod rule_sets;
mod score_book;

use super::input::KeyNames;
use super::services::Services;
use crate::rules::{Rules, default_rules};
use crate::store::{Settings, Store};
use std::sync::Arc;

pub use rule_sets::RuleSets;
pub use score_book::{Revision, ScoreBook};

pub struct Profile {
    /// Change them freely; they are saved at the end of the frame.
    pub settings: Settings,
    pub scores: ScoreBook,
    pub rule_sets: RuleSets,
    pub key_names: KeyNames,
    saved_settings: Settings,
}

impl Profile {
    pub fn new(store: Store, settings: Settings, key_names: KeyNames, services: &mut Services) -> Self {
        Self {
            saved_settings: settings.clone(),
            settings,
            scores: ScoreBook::open(services.disk.clone()),
            rule_sets: RuleSets::load(store, &mut services.notices),
            key_names,
        }
    }

    /// The rules last chosen in a menu.
    pub fn chosen_rules(&self) -> Arc<Rules> {
        self.rule_sets.named(&self.settings.play.rules).unwrap_or_else(default_rules)
    }

    pub fn has_unsaved_settings(&self) -> bool {
        self.settings != self.saved_settings
    }

    pub fn save_settings(&mut self, services: &Services) {
        let new = self.settings.clone();
        let old = std::mem::replace(&mut self.saved_settings, new.clone());
        let jobs = services.jobs.clone();
        services.disk.run(move |store| match store.save_settings(&old, &new) {
            Ok(None) => {}
            Ok(Some(kept_copy)) => jobs.report(kept_copy),
            Err(error) => jobs.report(error),
        });
    }
}

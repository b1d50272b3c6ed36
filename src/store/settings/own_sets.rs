//! Keys and handling that the player made, kept while a preset stands in their place.

use crate::rules::Handling;
use crate::store::{Bindings, Key};
use serde::{Deserialize, Serialize};

/// Each is a stop in a row of presets, so there can't be many.
const MOST_KEPT: usize = 9;

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnSets {
    pub keys: Vec<Bindings<Key>>,
    pub handling: Vec<Handling>,
}

/// The player's own sets, with `current` among them unless it is a preset.
pub fn own_sets_with<T: Clone + PartialEq>(kept: &[T], current: &T, presets: &[T]) -> Vec<T> {
    let mut sets = kept.to_vec();
    if !presets.contains(current) && !sets.contains(current) {
        sets.insert(0, current.clone());
        sets.truncate(MOST_KEPT);
    }
    sets
}

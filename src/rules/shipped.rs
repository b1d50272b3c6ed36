//! The rule sets that come with the game.

use super::{Rules, same_name};
use std::sync::{Arc, LazyLock};

/// The first is the default.
const FILES: [&str; 10] = [
    include_str!("../../assets/rules/modern.toml"),
    include_str!("../../assets/rules/standard.toml"),
    include_str!("../../assets/rules/league.toml"),
    include_str!("../../assets/rules/nes.toml"),
    include_str!("../../assets/rules/arcade.toml"),
    include_str!("../../assets/rules/pastel.toml"),
    include_str!("../../assets/rules/squares.toml"),
    include_str!("../../assets/rules/blueprint.toml"),
    include_str!("../../assets/rules/wide.toml"),
    include_str!("../../assets/rules/tall.toml"),
];

static SHIPPED: LazyLock<[Arc<Rules>; 10]> =
    LazyLock::new(|| FILES.map(|text| Arc::new(Rules::from_toml(text).expect("a test reads every shipped file"))));

pub fn shipped() -> &'static [Arc<Rules>] {
    &*SHIPPED
}

pub fn default_rules() -> Arc<Rules> {
    shipped()[0].clone()
}

fn index_of(name: &str) -> Option<usize> {
    shipped().iter().position(|rules| same_name(&rules.name, name.trim()))
}

pub fn shipped_named(name: &str) -> Option<Arc<Rules>> {
    index_of(name).map(|index| shipped()[index].clone())
}

/// The file itself, with its comments.
pub fn shipped_text(name: &str) -> Option<&'static str> {
    index_of(name).map(|index| FILES[index])
}

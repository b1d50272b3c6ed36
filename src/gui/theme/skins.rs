//! How blocks are shaded, as `assets/skins.toml` has it.

use crate::store::PieceSkin;
use serde::Deserialize;
use std::collections::HashMap;
use std::sync::LazyLock;
use strum::VariantArray;

/// In the order of [`BlockStyle::index`].
static TABLE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let file: HashMap<String, Entry> =
        toml::from_str(include_str!("../../../assets/skins.toml")).expect("a test reads it");
    BlockStyle::all().map(|style| file[style.name()]).collect()
});

/// One of the player's skins, or a way of marking cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlockStyle {
    Skin(PieceSkin),
    JoinedGhost,
    Ghost,
    Outline,
}

#[derive(Clone, Copy, Deserialize)]
struct Entry {
    #[serde(default)]
    joined: bool,
    #[serde(flatten)]
    shading: Shading,
}

/// The shader's `Skin`. The file says what each field means.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, bytemuck::Pod, bytemuck::Zeroable)]
#[serde(default)]
pub struct Shading {
    radius: f32,
    gap: f32,
    gradient: f32,
    fill: f32,
    bevel: f32,
    bevel_softness: f32,
    bevel_light: f32,
    halo: f32,
    facet: f32,
    facet_light: f32,
    facet_gradient: f32,
    facet_radius: f32,
    line: f32,
    line_light: f32,
    glint: f32,
    glint_light: f32,
}

impl Default for Shading {
    fn default() -> Self {
        Self { fill: 1.0, ..bytemuck::Zeroable::zeroed() }
    }
}

pub fn all_shading() -> Vec<Shading> {
    TABLE.iter().map(|entry| entry.shading).collect()
}

impl BlockStyle {
    fn all() -> impl Iterator<Item = Self> {
        PieceSkin::VARIANTS.iter().copied().map(Self::Skin).chain([Self::JoinedGhost, Self::Ghost, Self::Outline])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Skin(skin) => skin.into(),
            Self::JoinedGhost => "joined_ghost",
            Self::Ghost => "ghost",
            Self::Outline => "outline",
        }
    }

    /// Its place in [`all_shading`].
    pub fn index(self) -> usize {
        Self::all().take_while(|&style| style != self).count()
    }

    pub fn is_joined(self) -> bool {
        TABLE[self.index()].joined
    }

    /// Whether the well shows through its middle.
    pub fn is_hollow(self) -> bool {
        TABLE[self.index()].shading.fill < 1.0
    }

    /// The ghost that goes with it.
    pub fn ghost(self) -> Self {
        if self.is_joined() { Self::JoinedGhost } else { Self::Ghost }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_is_in_the_file_and_unlike_the_others() {
        let all = all_shading();
        assert_eq!(all.len(), BlockStyle::all().count());
        for (index, shading) in all.iter().enumerate() {
            assert!(!all[..index].contains(shading), "{shading:?}");
        }
    }
}

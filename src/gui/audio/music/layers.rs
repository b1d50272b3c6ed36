//! Which of a piece's parts are heard.

use serde::Deserialize;

/// How far a game has come. Each step keeps the parts of those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intensity {
    #[default]
    Base,
    Lift,
    Drive,
    Peak,
}

/// What brings a part in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    #[default]
    Base,
    Lift,
    Drive,
    Peak,
    Chain,
    Danger,
}

/// What play calls for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layers {
    pub intensity: Intensity,
    pub chain: bool,
    pub danger: bool,
}

impl Layers {
    pub fn has(self, layer: Layer) -> bool {
        match layer {
            Layer::Base => true,
            Layer::Lift => self.intensity >= Intensity::Lift,
            Layer::Drive => self.intensity >= Intensity::Drive,
            Layer::Peak => self.intensity >= Intensity::Peak,
            Layer::Chain => self.chain,
            Layer::Danger => self.danger,
        }
    }
}

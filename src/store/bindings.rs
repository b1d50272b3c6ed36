//! Which keys and pad inputs work each control.

use crate::engine::Button;
use enum_map::{Enum, EnumMap};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::HashMap;

/// Something that a key or a pad input can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Control {
    Play(Button),
    Pause,
    Restart,
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        EnumMap::from_fn(|control: Self| control).into_values()
    }

    /// As the settings spell it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Play(button) => button.word(),
            Self::Pause => "pause",
            Self::Restart => "restart",
        }
    }
}

/// A list of inputs for each control. The settings write it as a table, by each control's word.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings<T>(EnumMap<Control, Vec<T>>);

impl<T: Copy + PartialEq + 'static> Bindings<T> {
    pub(super) fn new(inputs: impl Fn(Control) -> &'static [T]) -> Self {
        Self(EnumMap::from_fn(|control| inputs(control).to_vec()))
    }

    pub fn of(&self, control: Control) -> &[T] {
        &self.0[control]
    }

    pub fn of_mut(&mut self, control: Control) -> &mut Vec<T> {
        &mut self.0[control]
    }

    /// More than one is a conflict.
    pub fn controls(&self, input: T) -> impl Iterator<Item = Control> + '_ {
        Control::all().filter(move |&control| self.of(control).contains(&input))
    }
}

impl<T: Serialize> Serialize for Bindings<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(control, inputs)| (control.word(), inputs)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Bindings<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut by_word = HashMap::<String, Vec<T>>::deserialize(deserializer)?;
        let mut lists = EnumMap::<Control, Vec<T>>::default();
        for (control, inputs) in &mut lists {
            *inputs = by_word.remove(control.word()).ok_or_else(|| D::Error::missing_field(control.word()))?;
        }
        Ok(Self(lists))
    }
}

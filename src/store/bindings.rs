//! Which keys and pad inputs work each control.

use crate::engine::Button;
use enum_map::{Enum, EnumMap};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::HashMap;
use std::fmt::Debug;

/// Something that inputs can be bound to.
pub trait Bindable: Enum + Copy + Debug {
    /// As the settings spell it.
    fn word(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self> {
        EnumMap::from_fn(|bindable: Self| bindable).into_values()
    }
}

/// What a play key or a pad input can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Control {
    Play(Button),
    Pause,
    Restart,
}

impl Bindable for Control {
    fn word(self) -> &'static str {
        match self {
            Self::Play(button) => button.word(),
            Self::Pause => "pause",
            Self::Restart => "restart",
        }
    }
}

/// A list of inputs for each control. The settings write it as a table, by each control's word.
#[derive(Debug, PartialEq)]
pub struct Bindings<T, C: Bindable = Control>(EnumMap<C, Vec<T>>);

impl<T: Clone, C: Bindable> Clone for Bindings<T, C> {
    fn clone(&self) -> Self {
        Self(EnumMap::from_fn(|control| self.0[control].clone()))
    }
}

impl<T: Copy + PartialEq + 'static, C: Bindable> Bindings<T, C> {
    pub(super) fn new(inputs: impl Fn(C) -> &'static [T]) -> Self {
        Self::from_fn(|control| inputs(control).to_vec())
    }

    pub(super) fn from_fn(inputs: impl FnMut(C) -> Vec<T>) -> Self {
        Self(EnumMap::from_fn(inputs))
    }

    pub fn of(&self, control: C) -> &[T] {
        &self.0[control]
    }

    pub fn of_mut(&mut self, control: C) -> &mut Vec<T> {
        &mut self.0[control]
    }

    /// More than one is a conflict.
    pub fn controls(&self, input: T) -> impl Iterator<Item = C> + '_ {
        C::all().filter(move |&control| self.of(control).contains(&input))
    }
}

impl<T: Serialize, C: Bindable> Serialize for Bindings<T, C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(control, inputs)| (control.word(), inputs)))
    }
}

impl<'de, T: Deserialize<'de>, C: Bindable> Deserialize<'de> for Bindings<T, C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut by_word = HashMap::<String, Vec<T>>::deserialize(deserializer)?;
        let mut lists = EnumMap::<C, Vec<T>>::default();
        for (control, inputs) in &mut lists {
            *inputs = by_word.remove(control.word()).ok_or_else(|| D::Error::missing_field(control.word()))?;
        }
        Ok(Self(lists))
    }
}

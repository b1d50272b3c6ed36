//! A serde reader that forgives spelling but never guesses, and that names the field at fault.

use super::{FieldError, FieldFault, ValueKind, excerpt};
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use serde_json::{Map, Value};
use std::iter::Enumerate;
use std::slice;

/// A name without its letter case, spaces, hyphens and underscores.
pub fn fold(name: &str) -> String {
    name.chars().filter(|&c| !c.is_whitespace() && !"_-".contains(c)).flat_map(char::to_lowercase).collect()
}

/// Reads a typed value from a tree of JSON or TOML.
///
/// Serde buffers the fields of an internally tagged enum before it knows their types, so those must be spelled exactly.
pub fn from_loose<T: DeserializeOwned>(value: &Value) -> Result<T, FieldError> {
    T::deserialize(Loose(value))
}

/// One value of the tree.
struct Loose<'a>(&'a Value);

impl Loose<'_> {
    fn expected(&self, expected: ValueKind) -> FieldError {
        FieldFault::WrongKind { expected, found: excerpt(&self.0.to_string()) }.into()
    }

    fn whole_number<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        let text = match self.0 {
            Value::Number(number) => number.to_string(),
            Value::String(text) => text.trim().to_owned(),
            _ => return Err(self.expected(ValueKind::WholeNumber)),
        };
        // "1.000" in quotes may mean one or a thousand, so three decimals are not taken for a whole number.
        let digits = match text.split_once('.') {
            Some((whole, zeros)) if zeros.len() != 3 && zeros.bytes().all(|digit| digit == b'0') => whole,
            _ => &text,
        };
        if let Ok(unsigned) = digits.parse() {
            visitor.visit_u64(unsigned)
        } else if let Ok(signed) = digits.parse() {
            visitor.visit_i64(signed)
        } else {
            Err(self.expected(ValueKind::WholeNumber))
        }
    }
}

/// The known name that a word stands for, or else the word itself.
fn spelled_as<'a>(word: &'a str, known: &'static [&'static str]) -> StrDeserializer<'a, FieldError> {
    StrDeserializer::new(known.iter().copied().find(|name| fold(name) == fold(word)).unwrap_or(word))
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
            self.whole_number(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Loose<'_> {
    type Error = FieldError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) if number.is_f64() => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            Value::Number(_) => self.whole_number(visitor),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => visitor.visit_seq(Items::new(items)),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    whole_numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.0.to_string().trim_matches(['"', ' ']).to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => visitor.visit_bool(true),
            "false" | "no" | "off" | "0" => visitor.visit_bool(false),
            _ => Err(self.expected(ValueKind::Boolean)),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.0 {
            Value::String(text) => visitor.visit_str(text.trim()),
            Value::Number(number) => visitor.visit_str(&number.to_string()),
            _ => Err(self.expected(ValueKind::Text)),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, FieldError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.0 {
            Value::Array(items) => visitor.visit_seq(Items::new(items)),
            Value::String(_) => visitor.visit_seq(Items::new(slice::from_ref(self.0))),
            _ => Err(self.expected(ValueKind::List)),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, FieldError> {
        match self.0 {
            Value::Array(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(self.expected(ValueKind::ListOf(length))),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, FieldError> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, FieldError> {
        match self.0 {
            Value::Object(table) => visitor.visit_map(Fields::new(table, known)),
            _ => Err(self.expected(ValueKind::Table)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, FieldError> {
        match self.0 {
            Value::String(word) => visitor.visit_enum(spelled_as(word, known)),
            Value::Object(table) if table.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(Fields::new(table, known)))
            }
            _ => Err(self.expected(ValueKind::OneOf(known))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        self.deserialize_struct("", &[], visitor)
    }

    serde::forward_to_deserialize_any!(f32 f64 char bytes byte_buf unit unit_struct identifier ignored_any);
}

/// The items of a list that are still to be read, each with its index.
struct Items<'a>(Enumerate<slice::Iter<'a, Value>>);

impl<'a> Items<'a> {
    fn new(items: &'a [Value]) -> Self {
        Self(items.iter().enumerate())
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = FieldError;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, FieldError> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Loose(item)).map(Some).map_err(|error| error.inside(&index.to_string()))
    }
}

/// The entries of a table that are still to be read.
struct Fields<'a> {
    entries: serde_json::map::Iter<'a>,
    known: &'static [&'static str],
    /// The entry whose key was read last.
    current: Option<(&'a String, &'a Value)>,
}

impl<'a> Fields<'a> {
    fn new(table: &'a Map<String, Value>, known: &'static [&'static str]) -> Self {
        Self { entries: table.iter(), known, current: None }
    }
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = FieldError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, FieldError> {
        self.current = self.entries.next();
        let Some((key, _)) = self.current else { return Ok(None) };
        seed.deserialize(spelled_as(key, self.known)).map(Some).map_err(|error| error.inside(key))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, FieldError> {
        let (key, value) = self.current.expect("serde asks for a key before its value");
        seed.deserialize(Loose(value)).map_err(|error| error.inside(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::{Bounds, Within};
    use serde_json::json;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        lock_delay: u32,
        hold: bool,
    }

    #[test]
    fn case_quotes_and_a_zero_fraction_change_nothing() {
        for value in [json!({"Lock-Delay": " 90 ", "HOLD": "True"}), json!({" lock_delay ": 90.0, "hold": true})] {
            assert_eq!(from_loose(&value), Ok(Sample { lock_delay: 90, hold: true }));
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_by_name() {
        for value in
            [json!({"lock_delay": "1.000"}), json!({"lock_delay": 1.5}), json!({"lock_delay": 1, "LOCK_DELAY": 2})]
        {
            assert_eq!(from_loose::<Sample>(&value).unwrap_err().path, ["lock_delay"]);
        }
    }

    #[test]
    fn whole_numbers_stay_whole_inside_a_tagged_enum() {
        #[derive(Debug, PartialEq, serde::Deserialize)]
        #[serde(tag = "kind")]
        enum Task {
            Clear { seed: u64, shift: i8, share: f32 },
        }
        let value = json!({"kind": "Clear", "seed": u64::MAX, "shift": -2, "share": 0.5});
        assert_eq!(from_loose(&value), Ok(Task::Clear { seed: u64::MAX, shift: -2, share: 0.5 }));
    }

    #[test]
    fn a_number_out_of_range_comes_with_its_bounds() {
        let error = from_loose::<Within<4, 32>>(&json!("33")).unwrap_err();
        assert_eq!(error.fault, FieldFault::OutOfRange { number: 33, bounds: Bounds { least: 4, most: 32 } });
        assert_eq!(error.to_string(), "33 is not between 4 and 32");
    }
}

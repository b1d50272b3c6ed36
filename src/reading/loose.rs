//! A serde reader that forgives spelling but never guesses, and that names the field at fault.

use super::excerpt;
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, Visitor};
use serde_json::Value;
use std::fmt;

/// Why a value could not be read, and where it stands.
#[derive(Debug, PartialEq)]
pub struct FieldError {
    pub path: Vec<String>,
    pub cause: String,
}

impl FieldError {
    /// A fault in the field with this dotted path.
    pub fn at(path: &str, cause: impl Into<String>) -> Self {
        Self { path: path.split('.').map(String::from).collect(), cause: cause.into() }
    }

    fn inside(mut self, step: &str) -> Self {
        self.path.insert(0, excerpt(step));
        self
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.path.is_empty() {
            f.write_str(&self.cause)
        } else {
            write!(f, "{}: {}", self.path.join("."), self.cause)
        }
    }
}

impl std::error::Error for FieldError {}

impl de::Error for FieldError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { path: Vec::new(), cause: cause.to_string() }
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        Self::custom(format!("no such field; the fields here are {}", known.join(", ")))
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Self::custom(format!("\"{}\" is not one of {}", excerpt(word), known.join(", ")))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::at(field, "is missing")
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::at(field, "is given twice, in different spellings")
    }
}

/// A name without its letter case, spaces, hyphens and underscores.
pub fn fold(name: &str) -> String {
    name.chars().filter(|&c| !c.is_whitespace() && !"_-".contains(c)).flat_map(char::to_lowercase).collect()
}

pub fn from_loose<T: DeserializeOwned>(value: &Value) -> Result<T, FieldError> {
    T::deserialize(Loose(value))
}

struct Loose<'a>(&'a Value);

impl Loose<'_> {
    fn expected(&self, what: &str) -> FieldError {
        FieldError::custom(format!("expected {what}, found {}", excerpt(&self.0.to_string())))
    }

    fn whole_number<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        let text = match self.0 {
            Value::Number(number) => number.to_string(),
            Value::String(text) => text.trim().to_owned(),
            _ => String::new(),
        };
        // "1.000" in quotes may mean one or a thousand, so three decimals are not taken for a whole number.
        let digits = match text.split_once('.') {
            Some((whole, zeros)) if zeros.len() != 3 && zeros.bytes().all(|digit| digit == b'0') => whole,
            _ => &text,
        };
        match (digits.parse(), digits.parse()) {
            (Ok(number), _) => visitor.visit_u64(number),
            (_, Ok(number)) => visitor.visit_i64(number),
            _ => Err(self.expected("a whole number")),
        }
    }
}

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
            Value::Number(number) => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Value::Object(_) => self.deserialize_struct("", &[], visitor),
        }
    }

    whole_numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.0.to_string().trim_matches(['"', ' ']).to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => visitor.visit_bool(true),
            "false" | "no" | "off" | "0" => visitor.visit_bool(false),
            _ => Err(self.expected("true or false")),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.0 {
            Value::String(text) => visitor.visit_str(text.trim()),
            Value::Number(number) => visitor.visit_str(&number.to_string()),
            _ => Err(self.expected("text")),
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
            Value::Array(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Value::String(_) => visitor.visit_seq(Items(std::slice::from_ref(self.0).iter().enumerate())),
            _ => Err(self.expected("a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, FieldError> {
        match self.0 {
            Value::Array(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(self.expected(&format!("a list of {length}"))),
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
            Value::Object(table) => visitor.visit_map(Fields { entries: table.iter(), known, current: None }),
            _ => Err(self.expected("a table of fields")),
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
                visitor.visit_enum(MapAccessDeserializer::new(Fields { entries: table.iter(), known, current: None }))
            }
            _ => Err(self.expected(&format!("exactly one of {}", known.join(", ")))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        self.deserialize_struct("", &[], visitor)
    }

    serde::forward_to_deserialize_any!(f32 f64 char bytes byte_buf unit unit_struct identifier ignored_any);
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = FieldError;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, FieldError> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Loose(item)).map(Some).map_err(|error| error.inside(&index.to_string()))
    }
}

struct Fields<'a> {
    entries: serde_json::map::Iter<'a>,
    known: &'static [&'static str],
    current: Option<(&'a String, &'a Value)>,
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = FieldError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, FieldError> {
        self.current = self.entries.next();
        let Some((key, _)) = self.current else { return Ok(None) };
        seed.deserialize(spelled_as(key, self.known)).map(Some).map_err(|error| error.inside(key))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, FieldError> {
        let (key, value) = self.current.ok_or_else(|| FieldError::custom("a value has no name"))?;
        seed.deserialize(Loose(value)).map_err(|error| error.inside(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
}

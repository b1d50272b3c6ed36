//! Rule files: reading, checking, writing, and the fingerprint that scores are ranked by.

use super::Rules;
use crate::reading::{FieldError, fold, from_loose, line_of, parse_toml, plain_spaces};
use serde_json::Value;

const VERSION: u32 = 1;
pub const LARGEST_FILE: u64 = 256 << 10;
const LONGEST_NAME: usize = 32;
const LONGEST_ABOUT: usize = 200;

/// A name doubles as a file's name, so it must be safe as one on every system.
pub fn check_name(name: &str) -> Result<(), String> {
    // macOS stores an accent apart from its letter.
    let is_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    let plain = name.chars().all(|c| c.is_alphanumeric() || is_accent(c) || " -_+".contains(c));
    if plain && name.starts_with(char::is_alphanumeric) && name.chars().count() <= LONGEST_NAME {
        Ok(())
    } else {
        Err(format!(
            "a name has 1 to {LONGEST_NAME} letters, digits, spaces, - _ or +, and starts with a letter or digit"
        ))
    }
}

impl Rules {
    /// Reads a rule file. An error names the line and the field.
    pub fn from_toml(text: &str) -> Result<Self, String> {
        let text = &plain_spaces(text);
        let value = parse_toml(text).map_err(|(line, cause)| format!("line {line}: {cause}"))?;
        Self::from_value(&value).map_err(|error| format!("line {}: {error}", line_of(text, &error.path)))
    }

    fn from_value(value: &Value) -> Result<Self, FieldError> {
        // The version goes first, because a newer file is likely to fail on some field that we don't know.
        let version = value.as_object().and_then(|table| table.iter().find(|(key, _)| fold(key) == "version"));
        if let Some(Ok(version @ 2..)) = version.map(|(_, version)| from_loose::<u64>(version)) {
            return Err(FieldError::at(
                "version",
                format!("{version} is from a newer Tuckspin; this one reads {VERSION}"),
            ));
        }
        let rules: Self = from_loose(value)?;
        rules.check()?;
        Ok(rules)
    }

    /// Checks what the types can't. Rules that pass are playable.
    pub fn check(&self) -> Result<(), FieldError> {
        if self.version != VERSION {
            return Err(FieldError::at("version", format!("must be {VERSION}")));
        }
        check_name(&self.name).map_err(|cause| FieldError::at("name", cause))?;
        if self.about.chars().count() > LONGEST_ABOUT || self.about.chars().any(char::is_control) {
            return Err(FieldError::at("about", format!("must be one line of at most {LONGEST_ABOUT} characters")));
        }
        self.time.check()?;
        self.rotation.check()?;
        self.gravity.check()?;
        self.levels.check()?;
        self.grades.as_ref().map_or(Ok(()), |grades| grades.check())
    }

    pub fn to_toml(&self) -> Result<String, String> {
        toml::to_string(self).map_err(|error| error.to_string())
    }

    /// A digest of everything that affects play.
    ///
    /// Stored scores depend on it, so a field added later must be left out while it has its default.
    pub fn fingerprint(&self) -> String {
        let mut value = serde_json::to_value(self).unwrap_or_default();
        if let Some(table) = value.as_object_mut() {
            table.retain(|key, _| !["version", "name", "about", "look"].contains(&key.as_str()));
        }
        value.sort_all_objects();
        // FNV-1a, which unlike the standard library's hasher will never change.
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", value.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }
}

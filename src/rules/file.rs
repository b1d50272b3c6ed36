//! Rule files: reading, checking, writing, and the fingerprint that scores are ranked by.

use super::{RuleFileError, Rules, Unplayable, check_name};
use crate::reading::{from_loose, line_of, parse_toml, plain_spaces, version_of};

pub(super) const VERSION: u32 = 1;
pub const LARGEST_FILE: u64 = 256 << 10;
/// In characters.
pub const LONGEST_ABOUT: usize = 200;
const FIELDS_OUTSIDE_PLAY: [&str; 4] = ["version", "name", "about", "look"];

impl Rules {
    /// Reads and checks a rule file.
    pub fn from_toml(text: &str) -> Result<Self, RuleFileError> {
        let text = &plain_spaces(text);
        let tree = parse_toml(text)?;
        // The version goes first, because a newer file is likely to fail on some field that we don't know.
        if let Some(found) = version_of(&tree)
            && found > VERSION.into()
        {
            return Err(RuleFileError::Newer { line: line_of(text, ["version"]), found });
        }
        let rules: Self =
            from_loose(&tree).map_err(|error| RuleFileError::Field { line: line_of(text, &error.path), error })?;
        match rules.check() {
            Ok(()) => Ok(rules),
            Err(error) => Err(RuleFileError::Unplayable { line: line_of(text, error.field().split('.')), error }),
        }
    }

    /// Checks what the types can't. Rules that pass are playable.
    pub fn check(&self) -> Result<(), Unplayable> {
        if self.version != VERSION {
            return Err(Unplayable::Version);
        }
        check_name(&self.name)?;
        if self.about.chars().count() > LONGEST_ABOUT || self.about.chars().any(char::is_control) {
            return Err(Unplayable::About);
        }
        self.time.check()?;
        self.rotation.check()?;
        self.gravity.check()?;
        self.levels.check()?;
        if let Some(grades) = &self.grades {
            grades.check()?;
        }
        Ok(())
    }

    pub fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(self)
    }

    /// A digest of everything that affects play.
    ///
    /// Stored scores depend on it, so a field added later must be left out while it has its default.
    pub fn fingerprint(&self) -> String {
        let mut tree = serde_json::to_value(self).unwrap_or_default();
        if let Some(table) = tree.as_object_mut() {
            table.retain(|key, _| !FIELDS_OUTSIDE_PLAY.contains(&key.as_str()));
        }
        tree.sort_all_objects();
        format!("{:016x}", fnv_1a(&tree.to_string()))
    }
}

/// A hash that, unlike the standard library's, will never change.
fn fnv_1a(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

//! What a rule set may be called. The name doubles as its file's name, so it must be safe as one on every system.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In characters, once composed.
pub const LONGEST_NAME: usize = 32;
/// The zero-width non-joiner and joiner, which Persian and the Indic scripts spell words with.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Text that a rule set can't be called.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("a name has 1 to {LONGEST_NAME} letters, digits, spaces, - _ or +, and starts with a letter or digit")]
pub struct BadRulesName;

pub fn check_name(name: &str) -> Result<(), BadRulesName> {
    // Many scripts write vowels and tones as marks, and macOS stores any accent apart from its letter.
    let is_allowed =
        |c: char| c.is_alphanumeric() || is_combining_mark(c) || JOINERS.contains(&c) || " -_+".contains(c);
    // Composing lengthens a few letters, which must not count against a name.
    let length = name.nfc().count().min(name.chars().count());
    if name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed) && length <= LONGEST_NAME {
        Ok(())
    } else {
        Err(BadRulesName)
    }
}

/// Whether two names mean one rule set. Letter case doesn't count, nor whether accents are composed.
pub fn same_name(one: &str, other: &str) -> bool {
    one.to_lowercase().nfc().eq(other.to_lowercase().nfc())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_makes_a_name() {
        for name in ["हिन्दी", "ไม้", "か\u{3099}んは\u{3099}る", "Zoe\u{308}", "می\u{200c}روم", "4-wide +"]
        {
            assert_eq!(check_name(name), Ok(()), "{name}");
        }
    }

    #[test]
    fn what_is_unsafe_in_a_path_makes_none() {
        for name in ["", " a", "../up", "a/b", "a.b", "a\n", "\u{308}a", "a\u{202e}"] {
            assert_eq!(check_name(name), Err(BadRulesName), "{name:?}");
        }
    }

    #[test]
    fn a_letter_and_its_accent_count_as_one() {
        assert_eq!(check_name(&"か\u{3099}".repeat(LONGEST_NAME)), Ok(()));
        assert_eq!(check_name(&"が".repeat(LONGEST_NAME + 1)), Err(BadRulesName));
    }

    #[test]
    fn composition_and_case_do_not_tell_names_apart_but_accents_do() {
        assert!(same_name("ZOË が", "zoe\u{308} か\u{3099}"));
        assert!(!same_name("Zoë", "Zoe"));
    }
}

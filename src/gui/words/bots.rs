//! What bots, opponents and the coach have to say.

use super::{InWords, text};
use crate::bot::Forfeit;
use crate::search::perfect_clear::NoPerfectClear;

/// Levels count from 1. One that there isn't gives the nearest.
pub fn strength_name(level: u32) -> String {
    match level {
        ..=1 => text!("strength-sleepy"),
        2 => text!("strength-casual"),
        3 => text!("strength-steady"),
        4 => text!("strength-keen"),
        5 => text!("strength-sharp"),
        6 => text!("strength-expert"),
        7 => text!("strength-master"),
        8.. => text!("strength-machine"),
    }
}

pub fn strength_about(level: u32) -> String {
    match level {
        ..=1 => text!("strength-sleepy-about"),
        2 => text!("strength-casual-about"),
        3 => text!("strength-steady-about"),
        4 => text!("strength-keen-about"),
        5 => text!("strength-sharp-about"),
        6 => text!("strength-expert-about"),
        7 => text!("strength-master-about"),
        8.. => text!("strength-machine-about"),
    }
}

impl InWords for Forfeit {
    fn in_words(&self) -> String {
        match self {
            Self::UnsuitableRules { columns } => text!("forfeit-unsuitable-rules", columns = *columns),
            Self::UnclosedQuote => text!("forfeit-unclosed-quote"),
            Self::EmptyCommand => text!("forfeit-empty-command"),
            Self::NotStarted { program, error } => {
                text!("forfeit-not-started", program = program, cause = error.to_string())
            }
            Self::Refused { name, reason } => text!("forfeit-refused", name = name, reason = reason),
            Self::Crashed { name, said } => with_last_words(text!("forfeit-crashed", name = name), said),
            Self::NoAnswer { name, seconds, said } => {
                with_last_words(text!("forfeit-no-answer", name = name, seconds = *seconds), said)
            }
            Self::LineTooLong { name, limit_mib } => text!("forfeit-line-too-long", name = name, limit = *limit_mib),
            Self::NotText { name } => text!("forfeit-not-text", name = name),
            Self::BadMessage { name, line } => text!("forfeit-bad-message", name = name, line = line),
            Self::IllegalMove { name } => text!("forfeit-illegal-move", name = name),
            Self::NoMove { name } => text!("forfeit-no-move", name = name),
        }
    }
}

fn with_last_words(forfeit: String, said: &str) -> String {
    if said.is_empty() { forfeit } else { text!("forfeit-said", forfeit = forfeit, said = said) }
}

impl InWords for NoPerfectClear {
    fn in_words(&self) -> String {
        match self {
            Self::TooHigh => text!("no-perfect-clear-too-high"),
            Self::Impossible => text!("no-perfect-clear-impossible"),
            Self::GaveUp => text!("no-perfect-clear-gave-up"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::STRENGTHS;
    use std::collections::HashSet;

    #[test]
    fn every_strength_has_words_of_its_own() {
        for words in [strength_name, strength_about] {
            let distinct: HashSet<String> = (1..=STRENGTHS.len() as u32).map(words).collect();
            assert_eq!(distinct.len(), STRENGTHS.len());
        }
    }

    #[test]
    fn a_forfeit_names_the_program() {
        let name = || String::from("Mock");
        for forfeit in [
            Forfeit::Refused { name: name(), reason: String::new() },
            Forfeit::Crashed { name: name(), said: "No weights".into() },
            Forfeit::NoAnswer { name: name(), seconds: 5, said: String::new() },
            Forfeit::LineTooLong { name: name(), limit_mib: 1 },
            Forfeit::NotText { name: name() },
            Forfeit::BadMessage { name: name(), line: String::new() },
            Forfeit::IllegalMove { name: name() },
            Forfeit::NoMove { name: name() },
        ] {
            assert!(forfeit.in_words().contains("Mock"), "{forfeit:?}");
        }
    }
}

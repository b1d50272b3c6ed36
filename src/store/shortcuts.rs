//! The keys that work practice's tools and the window, rather than the piece.

use super::bindings::Bindable;
use super::key::UnknownKey;
use super::{Bindings, Key};
use crate::reading::fold;
use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// One of practice's tools, in the order of its panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Undo,
    Redo,
    Hint,
    PerfectClear,
    ClearOdds,
    Gravity,
    Finesse,
    Coach,
    TypeQueue,
    SetHold,
    Garbage,
    Mirror,
    EmptyBoard,
    OpenFumen,
    CopyFumen,
    PreviousPage,
    NextPage,
    Outline,
    SavePuzzle,
}

/// Something that a [`Chord`] can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Shortcut {
    FullScreen,
    FrameOverlay,
    Tool(Tool),
}

impl Shortcut {
    /// A tool's keys mean nothing outside practice.
    pub fn works_everywhere(self) -> bool {
        !matches!(self, Self::Tool(_))
    }
}

impl Bindable for Shortcut {
    fn word(self) -> &'static str {
        match self {
            Self::FullScreen => "full_screen",
            Self::FrameOverlay => "frame_overlay",
            Self::Tool(tool) => tool.into(),
        }
    }
}

/// A key with what is held down before it. The settings write it as `Ctrl+Shift+KeyZ`.
///
/// Unlike a play key, it goes by letter: `KeyZ` is whichever key types Z.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Chord {
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub shift: bool,
    pub key: Key,
}

impl Chord {
    pub const fn bare(key: Key) -> Self {
        Self { command: false, shift: false, key }
    }

    const fn with_command(key: Key) -> Self {
        Self { command: true, shift: false, key }
    }

    pub fn is_bare(self) -> bool {
        !self.command && !self.shift
    }
}

impl From<Chord> for String {
    fn from(chord: Chord) -> Self {
        let command = if chord.command { "Ctrl+" } else { "" };
        let shift = if chord.shift { "Shift+" } else { "" };
        format!("{command}{shift}{}", chord.key.name())
    }
}

impl TryFrom<String> for Chord {
    type Error = UnknownKey;

    fn try_from(text: String) -> Result<Self, UnknownKey> {
        let mut parts: Vec<&str> = text.split('+').collect();
        let mut chord = Self::bare(Key::try_from(parts.pop().unwrap_or_default().to_owned())?);
        for part in parts {
            match fold(part).as_str() {
                "ctrl" | "control" | "cmd" | "command" => chord.command = true,
                "shift" => chord.shift = true,
                _ => return Err(UnknownKey::no_such_name(&text)),
            }
        }
        Ok(chord)
    }
}

impl Default for Bindings<Chord, Shortcut> {
    /// No play key of a preset for one player is among these.
    fn default() -> Self {
        let bare = |key| vec![Chord::bare(key)];
        let undo = Chord::with_command(Key::KeyZ);
        Self::from_fn(|shortcut| match shortcut {
            Shortcut::FullScreen => bare(Key::F11),
            Shortcut::FrameOverlay => bare(Key::F3),
            Shortcut::Tool(Tool::Undo) => vec![Chord::bare(Key::KeyU), undo],
            Shortcut::Tool(Tool::Redo) => {
                vec![Chord::bare(Key::KeyY), Chord::with_command(Key::KeyY), Chord { shift: true, ..undo }]
            }
            Shortcut::Tool(Tool::Hint) => bare(Key::KeyH),
            Shortcut::Tool(Tool::PerfectClear) => bare(Key::KeyF),
            Shortcut::Tool(Tool::Gravity) => bare(Key::KeyG),
            Shortcut::Tool(Tool::Finesse) => bare(Key::KeyM),
            Shortcut::Tool(Tool::Coach) => bare(Key::F2),
            Shortcut::Tool(Tool::TypeQueue) => bare(Key::KeyT),
            Shortcut::Tool(Tool::SetHold) => bare(Key::Digit1),
            Shortcut::Tool(Tool::Garbage) => bare(Key::Digit2),
            Shortcut::Tool(Tool::Mirror) => bare(Key::Digit3),
            Shortcut::Tool(Tool::ClearOdds) => bare(Key::Digit4),
            Shortcut::Tool(Tool::Outline) => bare(Key::Digit5),
            Shortcut::Tool(Tool::SavePuzzle) => bare(Key::Digit6),
            Shortcut::Tool(Tool::EmptyBoard) => bare(Key::KeyE),
            Shortcut::Tool(Tool::OpenFumen) => bare(Key::KeyV),
            Shortcut::Tool(Tool::CopyFumen) => bare(Key::KeyO),
            Shortcut::Tool(Tool::PreviousPage) => bare(Key::KeyB),
            Shortcut::Tool(Tool::NextPage) => bare(Key::KeyN),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chords_are_read_as_people_write_them_and_read_back_as_written() {
        for (text, written) in [("u", "KeyU"), ("cmd + z", "Ctrl+KeyZ"), ("Shift+Ctrl+F11", "Ctrl+Shift+F11")] {
            let chord = Chord::try_from(text.to_owned()).unwrap();
            assert_eq!(String::from(chord), written);
            assert_eq!(Chord::try_from(written.to_owned()), Ok(chord));
        }
        assert!(Chord::try_from("Hyper+Z".to_owned()).unwrap_err().to_string().contains("Hyper+Z"));
    }
}

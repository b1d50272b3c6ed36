//! The one place where bytes become text. They are UTF-8, unless a byte-order mark says that they are UTF-16.

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::Read;

/// Ctrl-Z, with which some DOS and Windows tools end a file.
const END_OF_FILE: char = '\u{1a}';

/// The first line that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("line {line} is not UTF-8 text; save the file as UTF-8")]
pub struct NotText {
    pub line: usize,
}

/// The whole text, with every line ending in `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, NotText> {
    let decoded = Decoded::new(bytes);
    let text = decoded.with_plain_line_ends();
    match text.lines().position(|line| !decoded.is_readable(line)) {
        Some(index) => Err(NotText { line: index + 1 }),
        None => Ok(text),
    }
}

/// Text that may have unreadable lines, for the files in which such a line must cost only itself.
pub struct Decoded<'a> {
    text: Cow<'a, str>,
    has_replacements: bool,
}

impl<'a> Decoded<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (text, _, has_replacements) = UTF_8.decode(bytes);
        Self { text, has_replacements }
    }

    /// With the line ends that it came with.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn with_plain_line_ends(&self) -> String {
        self.text.trim_end_matches(END_OF_FILE).replace("\r\n", "\n").replace('\r', "\n")
    }

    /// Whether one of its lines came through whole. UTF-16 with no mark decodes without error, but is full of NULs.
    pub fn is_readable(&self, line: &str) -> bool {
        let lost_bytes = self.has_replacements && line.contains(char::REPLACEMENT_CHARACTER);
        !lost_bytes && !line.contains('\0')
    }
}

/// Turns UTF-16 into UTF-8 as it comes, and drops the mark. Anything else passes as it is, to be decoded by the line.
pub fn utf8_reader(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Whether a file that begins with these bytes would be spoiled by adding UTF-8 to it.
pub fn is_utf16(head: &[u8]) -> bool {
    Encoding::for_bom(head).is_some_and(|(encoding, _)| encoding != UTF_8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::tests::utf16;

    #[test]
    fn every_marked_encoding_gives_the_same_text_whole_or_streamed() {
        let saved = "\u{feff}name = \"Zoë\"\r\n";
        let big_endian = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [saved.as_bytes().to_vec(), utf16(saved), big_endian] {
            assert_eq!(decode_text(&bytes).unwrap(), "name = \"Zoë\"\n");
            assert_eq!(std::io::read_to_string(utf8_reader(&bytes[..])).unwrap(), "name = \"Zoë\"\r\n");
        }
    }

    #[test]
    fn a_legacy_code_page_is_refused_with_its_line() {
        assert_eq!(decode_text(b"a = 1\nname = \"Zo\xeb\""), Err(NotText { line: 2 }));
    }

    #[test]
    fn utf16_with_no_mark_is_refused_with_advice() {
        assert!(decode_text(&utf16("a = 1")).unwrap_err().to_string().contains("save the file as UTF-8"));
    }

    #[test]
    fn a_replacement_character_that_was_saved_as_such_is_text() {
        assert_eq!(decode_text("\u{fffd}".as_bytes()).unwrap(), "\u{fffd}");
    }
}

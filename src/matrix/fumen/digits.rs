//! Fumen's little-endian base-64 numbers.

use super::PageFault;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub const HIGHEST_DIGIT: u8 = 63;
const BITS_PER_DIGIT: u32 = 6;

/// Reads digits off the front of some text, past any `?` and white space, until a character that is no digit.
pub struct Reader<'a> {
    rest: &'a str,
}

fn digit_for(letter: char) -> Option<usize> {
    ALPHABET.iter().position(|&known| char::from(known) == letter)
}

fn is_digit(letter: char) -> bool {
    digit_for(letter).is_some()
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    fn next_characters(&self) -> std::str::Chars<'a> {
        self.rest.trim_start_matches(|letter: char| letter == '?' || letter.is_whitespace()).chars()
    }

    pub fn is_empty(&self) -> bool {
        !self.next_characters().next().is_some_and(is_digit)
    }

    /// Whether white space comes next, so that what follows may be the rest of a sentence.
    pub fn is_at_end_of_word(&self) -> bool {
        self.rest.trim_start_matches('?').starts_with(char::is_whitespace)
    }

    /// The character that ended the data, if it stands among digits and is not how a link goes on.
    pub fn stray_character(&self) -> Option<char> {
        let mut characters = self.next_characters();
        let stray = characters.next().filter(|&letter| !is_digit(letter) && !"#&".contains(letter))?;
        characters.next().is_some_and(is_digit).then_some(stray)
    }

    pub fn number(&mut self, digits: u32) -> Result<usize, PageFault> {
        let mut number = 0;
        for place in 0..digits {
            let mut characters = self.next_characters();
            let digit = characters.next().and_then(digit_for).ok_or(PageFault::CutShort)?;
            self.rest = characters.as_str();
            number |= digit << (BITS_PER_DIGIT * place);
        }
        Ok(number)
    }
}

/// The digits written so far.
#[derive(Default)]
pub struct Writer {
    pub digits: Vec<u8>,
}

impl Writer {
    pub fn number(&mut self, number: usize, digits: u32) {
        for place in 0..digits {
            self.digits.push((number >> (BITS_PER_DIGIT * place)) as u8 & HIGHEST_DIGIT);
        }
    }

    /// The text, with the customary `?` after 42 characters and then every 47.
    pub fn finish(self) -> String {
        let mut text = String::from("v115@");
        for (index, digit) in self.digits.into_iter().enumerate() {
            if index % 47 == 42 {
                text.push('?');
            }
            text.push(ALPHABET[usize::from(digit)].into());
        }
        text
    }
}

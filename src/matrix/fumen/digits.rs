//! Fumen's little-endian base-64 numbers.

use super::{FumenError, PageFault};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub const HIGHEST_DIGIT: u8 = 63;
const BITS_PER_DIGIT: u32 = 6;

/// The digits that are still to be read.
pub struct Reader(std::vec::IntoIter<u8>);

impl Reader {
    pub fn new(data: &str) -> Result<Self, FumenError> {
        let mut digits = Vec::new();
        for letter in data.chars().filter(|&letter| letter != '?' && !letter.is_whitespace()) {
            let digit = ALPHABET.iter().position(|&known| char::from(known) == letter);
            digits.push(digit.ok_or(FumenError::NotADigit(letter))? as u8);
        }
        Ok(Self(digits.into_iter()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub fn number(&mut self, digits: u32) -> Result<usize, PageFault> {
        let mut number = 0;
        for place in 0..digits {
            let digit = self.0.next().ok_or(PageFault::CutShort)?;
            number |= usize::from(digit) << (BITS_PER_DIGIT * place);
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

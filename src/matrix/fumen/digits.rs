//! Fumen's little-endian base-64 numbers.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub struct Reader(std::vec::IntoIter<u8>);

impl Reader {
    pub fn new(data: &str) -> Result<Self, String> {
        let digit = |c: char| match ALPHABET.iter().position(|&letter| char::from(letter) == c) {
            Some(value) => Ok(value as u8),
            None => Err(format!("{c:?} is not a fumen character")),
        };
        let digits: Result<Vec<u8>, _> = data.chars().filter(|&c| c != '?' && !c.is_whitespace()).map(digit).collect();
        Ok(Self(digits?.into_iter()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub fn number(&mut self, digits: u32) -> Result<usize, String> {
        (0..digits).try_fold(0, |sum, place| {
            let digit = self.0.next().ok_or("the data ends inside the page; was it cut short?")?;
            Ok(sum | usize::from(digit) << (6 * place))
        })
    }
}

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, value: usize, digits: u32) {
        self.0.extend((0..digits).map(|place| (value >> (6 * place) & 63) as u8));
    }

    /// The text, with the customary `?` after 42 characters and then every 47.
    pub fn finish(self) -> String {
        let mut text = String::from("v115@");
        for (index, digit) in self.0.into_iter().enumerate() {
            if index % 47 == 42 {
                text.push('?');
            }
            text.push(ALPHABET[usize::from(digit)].into());
        }
        text
    }
}

//! Comments: escaped as by JavaScript's `escape`, then packed four characters to five digits.

use super::PageFault;
use super::digits::{Reader, Writer};

/// In characters, once escaped: the length has two digits.
const LONGEST: usize = 4095;
/// Escaped text uses the 96 ASCII characters from the space on.
const CHARACTERS: usize = 96;

pub fn read(data: &mut Reader) -> Result<String, PageFault> {
    let length = data.number(2)?;
    let mut escaped = Vec::with_capacity(length + 3);
    for _ in 0..length.div_ceil(4) {
        let group = data.number(5)?;
        escaped.extend((0..4).map(|place| b' ' + (group / CHARACTERS.pow(place) % CHARACTERS) as u8));
    }
    Ok(unescape(&escaped[..length]))
}

pub fn write(data: &mut Writer, comment: &str) -> Result<(), PageFault> {
    let escaped = escape(comment);
    if escaped.len() > LONGEST {
        return Err(PageFault::CommentTooLong { length: escaped.len(), most: LONGEST });
    }
    data.number(escaped.len(), 2);
    for group in escaped.as_bytes().chunks(4) {
        data.number(group.iter().rev().fold(0, |sum, &byte| sum * CHARACTERS + usize::from(byte - b' ')), 5);
    }
    Ok(())
}

fn escape(text: &str) -> String {
    let escape_unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => char::from(byte).to_string(),
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(escape_unit).collect()
}

fn unescape(mut rest: &[u8]) -> String {
    let mut units = Vec::new();
    while let Some(&first) = rest.first() {
        let escaped = take_escape(&mut rest, b"%u", 4).or_else(|| take_escape(&mut rest, b"%", 2));
        if escaped.is_none() {
            rest = &rest[1..];
        }
        units.push(escaped.unwrap_or(first.into()));
    }
    String::from_utf16_lossy(&units)
}

/// Takes `prefix` and so many hexadecimal digits off the front of `text`, if they are there.
fn take_escape(text: &mut &[u8], prefix: &[u8], digits: usize) -> Option<u16> {
    let (digits, rest) = text.strip_prefix(prefix)?.split_at_checked(digits)?;
    let unit = digits.iter().try_fold(0, |sum, &digit| Some(sum * 16 + char::from(digit).to_digit(16)?))?;
    *text = rest;
    Some(unit as u16)
}

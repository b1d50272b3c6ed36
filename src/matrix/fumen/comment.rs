//! Comments: escaped as by JavaScript's `escape`, then packed four characters to five digits.

use super::digits::{Reader, Writer};

const LONGEST: usize = 4095;

pub fn read(data: &mut Reader) -> Result<String, String> {
    let length = data.number(2)?;
    let mut escaped = Vec::with_capacity(length + 3);
    for _ in 0..length.div_ceil(4) {
        let group = data.number(5)?;
        escaped.extend((0..4).map(|place| (group / 96usize.pow(place) % 96) as u8 + 32));
    }
    Ok(unescape(&escaped[..length]))
}

pub fn write(data: &mut Writer, comment: &str) -> Result<(), String> {
    let escaped = escape(comment);
    if escaped.len() > LONGEST {
        return Err(format!("comment: takes {} characters once escaped, and fumen holds {LONGEST}", escaped.len()));
    }
    data.number(escaped.len(), 2);
    for group in escaped.as_bytes().chunks(4) {
        data.number(group.iter().rev().fold(0, |sum, &byte| sum * 96 + usize::from(byte - 32)), 5);
    }
    Ok(())
}

fn escape(text: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => char::from(byte).to_string(),
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(unit).collect()
}

fn unescape(mut rest: &[u8]) -> String {
    let hex = |digits: Option<&[u8]>| {
        digits?.iter().try_fold(0, |sum: u16, &digit| Some(sum << 4 | char::from(digit).to_digit(16)? as u16))
    };
    let mut units = Vec::new();
    while let Some(&first) = rest.first() {
        let (unit, used) = match (rest, hex(rest.get(2..6)), hex(rest.get(1..3))) {
            ([b'%', b'u', ..], Some(unit), _) => (unit, 6),
            ([b'%', ..], _, Some(unit)) => (unit, 3),
            _ => (first.into(), 1),
        };
        units.push(unit);
        rest = &rest[used..];
    }
    String::from_utf16_lossy(&units)
}

//! Turns a file's bytes into text.

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and makes every line end in `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, String> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        // Our formats begin with ASCII, so a zero beside the first letter gives away unmarked UTF-16.
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(error) => {
                let line = bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
                return Err(format!("line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8"));
            }
        },
    };
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let text = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<String, _>>();
    text.ok().filter(|_| odd.is_empty()).ok_or_else(|| "the UTF-16 text is damaged; save the file as UTF-8".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let saved = "name = \"Zoë\"\r\n";
        let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked_utf8 = [b"\xef\xbb\xbf", saved.as_bytes()].concat();
        for bytes in
            [marked_utf8, [&[0xff, 0xfe], &little[..]].concat(), [&[0xfe, 0xff], &big[..]].concat(), little, big]
        {
            assert_eq!(decode_text(&bytes).unwrap(), "name = \"Zoë\"\n");
        }
    }

    #[test]
    fn a_legacy_code_page_is_refused_with_its_line() {
        assert!(decode_text(b"a = 1\nname = \"Zo\xeb\"").unwrap_err().contains("line 2"));
    }
}

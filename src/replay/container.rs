//! The wrapping of a replay: a line of text (`tuckspin-replay VERSION LENGTH CRC`), then deflated JSON.

use super::{Limit, ReplayError};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const MAGIC: &str = "tuckspin-replay";
const LONGEST_HEADER: usize = 100;
const LARGEST_JSON: usize = 48 << 20;
/// Quick, because closing the window waits for it.
const COMPRESSION_LEVEL: u8 = 2;

fn header(version: u32, packed: &[u8]) -> String {
    format!("{MAGIC} {version} {} {:08x}", packed.len(), crc32fast::hash(packed))
}

pub fn wrap(version: u32, json: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(json, COMPRESSION_LEVEL);
    [header(version, &packed).as_bytes(), b"\n", &packed].concat()
}

/// The line of text that a file begins with, and the rest.
pub fn first_line(bytes: &[u8]) -> Result<(&str, &[u8]), ReplayError> {
    let line_end = bytes.iter().take(LONGEST_HEADER).position(|&byte| byte == b'\n').ok_or(ReplayError::CutShort)?;
    let line = str::from_utf8(&bytes[..line_end]).map_err(|_| ReplayError::Altered)?;
    Ok((line, &bytes[line_end + 1..]))
}

/// The JSON of a replay in any format from 1 to `newest`.
pub fn unwrap(bytes: &[u8], newest: u32) -> Result<Vec<u8>, ReplayError> {
    if !bytes.starts_with(MAGIC.as_bytes()) {
        let is_cut_magic = MAGIC.as_bytes().starts_with(bytes);
        return Err(if is_cut_magic { ReplayError::CutShort } else { ReplayError::NotAReplay });
    }
    let (line, packed) = first_line(bytes)?;

    let mut numbers = line.split(' ').skip(1).map(str::parse::<u32>);
    let Some(Ok(version @ 1..)) = numbers.next() else { return Err(ReplayError::Altered) };
    if version > newest {
        return Err(ReplayError::Newer { found: version, newest });
    }
    let Some(Ok(length)) = numbers.next() else { return Err(ReplayError::Altered) };
    if packed.len() < length as usize {
        return Err(ReplayError::CutShort);
    }
    if line != header(version, packed) {
        return Err(ReplayError::Altered);
    }
    decompress_to_vec_with_limit(packed, LARGEST_JSON).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Limit::Unpacked { mebibytes: LARGEST_JSON >> 20 }.into(),
        _ => ReplayError::Altered,
    })
}

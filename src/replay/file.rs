//! The bytes of a replay: a line of text (`tuckspin-replay VERSION LENGTH CRC`), then deflated JSON.

use super::packing::PackedLog;
use super::{GameLabel, Replay, Summary};
use crate::round::{LONGEST_ROUND, Setup};
use serde::{Deserialize, Serialize};

pub const EXTENSION: &str = "tuckspin";
/// A whole day of fast play takes about a third of this.
pub const LARGEST_FILE: u64 = 16 << 20;
const LARGEST_JSON: usize = 48 << 20;
const MAGIC: &str = "tuckspin-replay";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Body {
    label: GameLabel,
    setup: Setup,
    claims: Summary,
    log: PackedLog,
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = Body {
            label: self.label.clone(),
            setup: self.setup.clone(),
            claims: self.claims,
            log: PackedLog::of(&self.log),
        };
        wrap(&serde_json::to_vec(&body).unwrap_or_default())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |cause: String| format!("the replay is damaged: {cause}");
        let Body { label, setup, claims, log } =
            serde_json::from_slice(&unwrap(bytes)?).map_err(|e| damaged(e.to_string()))?;
        setup.check().map_err(damaged)?;
        if claims.tick > setup.rules.time.ticks(LONGEST_ROUND) {
            return Err("the replay is longer than the limit of 24 hours".into());
        }
        let log = log.unpack(&setup, claims.tick).map_err(|cause| damaged(cause.into()))?;
        Ok(Self { label, setup, log, claims })
    }
}

pub(super) fn wrap(json: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(json, 2);
    [format!("{MAGIC} {VERSION} {} {:08x}\n", packed.len(), crc32fast::hash(&packed)).into_bytes(), packed].concat()
}

pub(super) fn unwrap(bytes: &[u8]) -> Result<Vec<u8>, String> {
    const CUT: &str = "the replay is cut short; copy the whole file again";
    const ALTERED: &str = "the replay was altered or damaged: its checksum doesn't match";
    if !bytes.starts_with(MAGIC.as_bytes()) {
        return Err(if MAGIC.as_bytes().starts_with(bytes) { CUT } else { "this is not a Tuckspin replay" }.into());
    }
    let end = bytes.iter().take(100).position(|&byte| byte == b'\n').ok_or(CUT)?;
    let (head, packed) = (String::from_utf8_lossy(&bytes[..end]), &bytes[end + 1..]);
    let words: Vec<&str> = head.split(' ').collect();
    let number = |index: usize| words.get(index).and_then(|word| word.parse::<usize>().ok()).ok_or(ALTERED);
    match number(1)? {
        version if version > VERSION as usize => {
            return Err(format!("the replay is from a newer Tuckspin (format {version}; this one reads {VERSION})"));
        }
        _ if packed.len() < number(2)? => return Err(CUT.into()),
        _ if head != format!("{MAGIC} {VERSION} {} {:08x}", packed.len(), crc32fast::hash(packed)) => {
            return Err(ALTERED.into());
        }
        _ => {}
    }
    miniz_oxide::inflate::decompress_to_vec_with_limit(packed, LARGEST_JSON).map_err(|error| match error.status {
        miniz_oxide::inflate::TINFLStatus::HasMoreOutput => {
            format!("the replay unpacks to more than the limit of {} MiB", LARGEST_JSON >> 20)
        }
        _ => ALTERED.into(),
    })
}

//! What every parser's tests share. `TUCKSPIN_FUZZ=100` makes each run of the fuzzer a hundred times as long.

use fastrand::Rng;
use std::ops::Range;

const AWKWARD_NUMBERS: [&str; 10] =
    ["0", "1", "-1", "127", "-128", "255", "65535", "4294967295", "18446744073709551615", "1e99"];
const AWKWARD_WORDS: [&str; 6] = ["\"", "[", "null", "é", "\n", "%u"];

/// Little-endian, with a mark only if the text begins with one.
pub fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Seeded copies of a sample, each damaged in one or two places.
pub fn mutations(sample: &[u8], count: u64) -> impl Iterator<Item = Vec<u8>> + '_ {
    let factor = std::env::var("TUCKSPIN_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let mut random = Rng::with_seed(1);
    (0..count * factor).map(move |_| {
        let mut bytes = sample.to_vec();
        for _ in 0..random.usize(1..=2) {
            damage(&mut bytes, sample, &mut random);
        }
        bytes
    })
}

fn damage(bytes: &mut Vec<u8>, sample: &[u8], random: &mut Rng) {
    let at = random.usize(..bytes.len().max(1));
    let next = |length: usize| at..bytes.len().min(at + length);
    let (old, new) = match random.u8(..8) {
        0 => (next(random.usize(..12)), Vec::new()),
        1 => (next(0), vec![random.u8(..)]),
        2 => (next(1), vec![*random.choice(sample).unwrap()]),
        3 => (next(0), random.choice(AWKWARD_WORDS).unwrap().into()),
        _ => (number_after(bytes, at), random.choice(AWKWARD_NUMBERS).unwrap().into()),
    };
    bytes.splice(old, new);
}

/// The next run of digits. It is empty if there is none.
fn number_after(bytes: &[u8], at: usize) -> Range<usize> {
    let start = (at..bytes.len()).find(|&index| bytes[index].is_ascii_digit()).unwrap_or(at);
    let length = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    start..start + length
}

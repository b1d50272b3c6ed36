//! The fuzzer that every parser's tests share. `TUCKSPIN_FUZZ=100` makes each run a hundred times as long.

/// Seeded copies of a sample, each damaged in a few places.
pub fn mutations(sample: &[u8], count: u64) -> impl Iterator<Item = Vec<u8>> + '_ {
    const WORDS: [&str; 16] = [
        "0",
        "1",
        "-1",
        "127",
        "-128",
        "255",
        "65535",
        "4294967295",
        "18446744073709551615",
        "1e99",
        "\"",
        "[",
        "null",
        "é",
        "\n",
        "%u",
    ];
    let factor = std::env::var("TUCKSPIN_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut below = move |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound.max(1)
    };
    (0..count * factor).map(move |_| {
        let mut bytes = sample.to_vec();
        for _ in 0..=below(2) {
            let at = below(bytes.len());
            let digits = (at..bytes.len()).find(|&index| bytes[index].is_ascii_digit()).unwrap_or(at);
            let number = digits..(digits..bytes.len()).find(|&index| !bytes[index].is_ascii_digit()).unwrap_or(digits);
            match below(8) {
                0 => _ = bytes.drain(at..bytes.len().min(at + below(12))),
                1 => _ = bytes.splice(at..at, [below(256) as u8]),
                2 => _ = bytes.splice(at..bytes.len().min(at + 1), [sample[below(sample.len())]]),
                3 => _ = bytes.splice(at..at, WORDS[below(WORDS.len())].bytes()),
                _ => _ = bytes.splice(number, WORDS[below(10)].bytes()),
            }
        }
        bytes
    })
}

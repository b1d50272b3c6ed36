//! Input that is too large, or small but made to unfold, is refused by the name of its limit.

use super::*;

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let player = Player::new();
    fs::File::create(player.path("huge")).unwrap().set_len(1 << 26).unwrap();
    for arguments in
        [&["rules", "check", "huge"][..], &["replay", "verify", "huge"], &["review", "huge"], &["perft", "IOLJSZTIOLJ"]]
    {
        player.run(arguments).assert_fails_with("limit");
    }
    for arguments in [&["sim"][..], &["bot"], &["fumen", "decode", "-"]] {
        player.feed(arguments, vec![b'A'; 9 << 20]).assert_fails_with("limit");
    }
}

#[cfg(target_os = "linux")]
mod in_512_mib {
    use super::*;
    use miniz_oxide::{deflate, inflate};
    use serde_json::json;

    const FILE: &str = "unfolding.tuckspin";
    /// Stands in the JSON for a list that is too long to build as a tree.
    const LONG_LIST: &str = "long list";

    /// Writes a released replay with one change, in which [`LONG_LIST`] becomes so many copies of `item`.
    fn write_replay(player: &Player, change: impl FnOnce(&mut Value), item: &str, count: usize) {
        let released = fs::read(player.suspended_game()).unwrap();
        let header_end = released.iter().position(|&byte| byte == b'\n').unwrap();
        let mut body =
            serde_json::from_slice(&inflate::decompress_to_vec(&released[header_end + 1..]).unwrap()).unwrap();
        change(&mut body);
        let list = format!("[{}{item}]", format!("{item},").repeat(count - 1));
        let text = body.to_string().replace(&format!("\"{LONG_LIST}\""), &list);

        let packed = deflate::compress_to_vec(text.as_bytes(), 2);
        assert!(packed.len() < 200_000, "{}", packed.len());
        let header = format!("tuckspin-replay 1 {} {:08x}\n", packed.len(), crc32fast::hash(&packed));
        fs::write(player.path(FILE), [header.as_bytes(), &packed].concat()).unwrap();
    }

    fn run_capped(player: &Player, arguments: &[&str]) -> Outcome {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -v 524288 && exec "$@""#, "sh", PROGRAM, "--home", "."]);
        shell.args(arguments).arg(FILE).current_dir(player.path("."));
        Outcome::of(shell.output().unwrap())
    }

    fn assert_refused(player: &Player, limit: &str) {
        for arguments in [&["replay", "verify"][..], &["replay", "show"], &["review"]] {
            run_capped(player, arguments).assert_fails_with(limit);
        }
    }

    fn set_inputs(body: &mut Value) {
        body["log"]["inputs"] = json!(LONG_LIST);
    }

    fn set_start_queue(body: &mut Value) {
        let chain = json!({ "clears": 0, "rows": 0, "difficult": 0 });
        body["setup"]["start"] = json!({ "rows": [], "queue": LONG_LIST, "hold": null, "chain": chain });
    }

    #[test]
    fn a_small_replay_with_millions_of_inputs_is_refused() {
        let player = Player::with_files_of("v1");
        write_replay(&player, set_inputs, "0", 12_000_000);
        assert_refused(&player, "limit of 4000000 inputs");
    }

    #[test]
    fn a_small_replay_with_a_huge_start_queue_is_refused() {
        let player = Player::with_files_of("v1");
        for (pieces, limit) in [(3_000_000, "limit of 1024 KiB"), (100_000, "limit of 5000 pieces")] {
            write_replay(&player, set_start_queue, r#"["I",0]"#, pieces);
            assert_refused(&player, limit);
        }
    }

    #[test]
    fn a_replay_with_as_many_inputs_as_are_allowed_is_shown() {
        let player = Player::with_files_of("v1");
        write_replay(&player, set_inputs, "0", 4_000_000);
        let shown = run_capped(&player, &["replay", "show"]);
        assert_eq!(shown.status, 0, "{}", shown.err);
        assert_eq!(shown.out.matches("+left").count(), 4_000_000);
    }
}

use super::*;
use crate::reading::Within;

fn home_with(settings: impl AsRef<[u8]>) -> (TempDir, Store) {
    let (folder, home) = home();
    fs::write(folder.path().join("settings.toml"), settings).unwrap();
    (folder, home)
}

fn with_das(settings: &Settings, das: u32) -> Settings {
    let mut changed = settings.clone();
    changed.handling.das = Within::new(das);
    changed
}

#[test]
fn a_first_save_writes_everything_and_reads_back() {
    let ((_folder, home), changed) = (home(), with_das(&Settings::default(), 90));
    home.save_settings(&Settings::default(), &changed).unwrap();
    assert_eq!(home.load_settings(), (changed, Vec::new()));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let (_folder, home) = home_with("name = \"Zoë\"\n[handling]\ndas = 90\n[keys]\nhold = [\"ShiftLeft\"]\n");
    assert_eq!(home.load_settings().0.handling.das.get(), 90);
    let untidy = "\u{feff}Name\u{a0}= \" Zoë \"\r\n[ HANDLING ]\r\n  DAS = \"90\"  \r\n[Keys]\r\nHold = \"left shift\"";
    for bytes in [
        untidy.as_bytes().to_vec(),
        untidy.replace("\"90\"", "90.0").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let (_folder, untidy) = home_with(bytes);
        assert_eq!(untidy.load_settings(), home.load_settings());
    }
}

#[test]
fn one_bad_value_or_line_costs_only_itself_and_is_named() {
    let (_folder, home) = home_with("[handling]\ndas = -5\narr = 7\ndcd = oops\nsdf = \"instant\"\nspeed = 1\n");
    let (settings, warnings) = home.load_settings();
    assert_eq!(settings.handling, crate::rules::Handling::new(167, 7, crate::rules::SoftDrop::Instant));
    assert!(
        warnings.len() == 3
            && ["line 4", "handling.das", "handling.speed"]
                .iter()
                .zip(&warnings)
                .all(|(name, warning)| warning.contains(name)),
        "{warnings:?}"
    );
}

#[test]
fn a_save_keeps_comments_unknown_keys_and_another_windows_change() {
    let (folder, home) = home_with("# mine\nfuture = 1\n[Handling]\nDAS = 100 # quick\n");
    let (old, _) = home.load_settings();
    let mut elsewhere = old.clone();
    elsewhere.sound.muted = true;
    home.save_settings(&old, &elsewhere).unwrap();
    home.save_settings(&old, &with_das(&old, 90)).unwrap();
    let text = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(
        ["# mine", "future = 1", "DAS = 90 # quick", "muted = true"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn a_damaged_file_is_kept_beside_its_replacement() {
    let (folder, home) = home_with(b"\x80\x81 junk [[[");
    let notice = home.save_settings(&Settings::default(), &with_das(&Settings::default(), 90)).unwrap().unwrap();
    assert!(
        files_in(folder.path(), "toml")
            .iter()
            .any(|path| notice.contains(path.to_str().unwrap()) && fs::read(path).unwrap() == b"\x80\x81 junk [[[")
    );
    assert_eq!(home.load_settings().0.handling.das.get(), 90);
}

#[test]
fn a_newer_a_read_only_and_an_oversized_file_are_left_as_they_are() {
    for (text, read_only, cause) in [
        ("version = 2".into(), false, "newer"),
        ("version = 1".into(), true, "read-only"),
        ("#".repeat(2 << 20), false, "limit"),
    ] {
        let (folder, home) = home_with(&text);
        let path = folder.path().join("settings.toml");
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(read_only);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(
            home.save_settings(&Settings::default(), &with_das(&Settings::default(), 90)).unwrap_err().contains(cause)
        );
        assert!(fs::read_to_string(&path).unwrap() == text);
    }
}

#[test]
fn a_change_can_be_saved_into_any_mangled_file() {
    let sample =
        "name = \"Zoë\"\n[handling]\ndas = 100\narr = 2\n[keys]\ncw = [\n  \"Digit1\",\n]\n[look]\nscale = 110\n";
    for bytes in crate::reading::tests::mutations(sample.as_bytes(), 150) {
        let (_folder, home) = home_with(&bytes);
        let (old, _) = home.load_settings();
        home.save_settings(&old, &with_das(&old, 77)).unwrap();
        assert_eq!(home.load_settings().0, with_das(&old, 77), "{}", String::from_utf8_lossy(&bytes));
    }
}

/// Found by the test above.
#[test]
fn a_number_too_large_for_toml_does_not_block_saving() {
    let (_folder, home) = home_with("[handling]\narr = 18446744073709551615\n");
    home.save_settings(&Settings::default(), &with_das(&Settings::default(), 77)).unwrap();
    assert_eq!(home.load_settings().0.handling.das.get(), 77);
}

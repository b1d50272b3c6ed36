//! Sound, through an ALSA device of the test's own that writes to a file.

use super::*;

#[test]
fn a_device_that_takes_only_integers_plays_the_menus_music_with_no_key_pressed() {
    let display = Display::start();
    let player = Player::new();
    let folder = tempfile::tempdir().unwrap();
    let recording = folder.path().join("recording");
    let configuration = folder.path().join("alsa.conf");
    // The `linear` plug-in converts between integer formats, and refuses floats.
    let file = format!("type file; file \"{}\"; slave.pcm {{ type null }}", recording.display());
    let device = format!("pcm.default {{ type linear; slave {{ format S16_LE; pcm {{ {file} }} }} }}\n");
    fs::write(&configuration, device).unwrap();
    let mut command = player.command(&[]);
    command.env("ALSA_CONFIG_PATH", &configuration);

    let mut game = display.run(command);
    until("the music is heard", || {
        let bytes = fs::read(&recording).unwrap_or_default();
        let (samples, _) = bytes.as_chunks();
        samples.iter().any(|&sample| i16::from_le_bytes(sample) > i16::MAX / 100)
    });
    game.process.kill().unwrap();
    assert_eq!(std::io::read_to_string(game.process.stderr.take().unwrap()).unwrap(), "");
}

//! Cheap pads, through the real gilrs. `mock-pad.c` stands in for the kernel.

use super::*;
use std::ffi::c_long;
use std::fs::File;
use std::sync::mpsc::{Sender, channel};

/// In gilrs's database, which gives each half of an axis to a direction of the D-pad.
const LISTED: &str = "081f:e401:0110";
/// Listed with its axes crossed.
const LISTED_WRONGLY: &str = "0079:0011:0100";
const UNLISTED: &str = "1234:5678:0110";

const EV_SYN: u16 = 0;
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
const BTN_TRIGGER: u16 = 0x120;
const AXIS_MIDDLE: i32 = 127;

/// Something to push and let go.
#[derive(Clone, Copy)]
enum Push {
    /// Counted from 0.
    Button(u16),
    Axis {
        code: u16,
        to: i32,
    },
}

const LEFT: Push = Push::Axis { code: 0, to: 0 };
const RIGHT: Push = Push::Axis { code: 0, to: 255 };
const UP: Push = Push::Axis { code: 1, to: 0 };
const DOWN: Push = Push::Axis { code: 1, to: 255 };
const START: Push = Push::Button(9);

struct MockPad {
    id: &'static str,
    /// Takes the place of `/dev/input`.
    devices: TempDir,
    events: File,
}

impl MockPad {
    fn new(id: &'static str) -> Self {
        let devices = tempfile::tempdir().unwrap();
        let pipe = devices.path().join("event0");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        // Opening a pipe only to write would wait for its reader.
        let events = File::options().read(true).write(true).open(pipe).unwrap();
        Self { id, devices, events }
    }

    fn plug_into(&self, game: &mut Command) {
        preload(game, "mock-pad", self.devices.path());
        game.env("GILRS_DISABLE_UDEV", "1").env("PAD_DIR", self.devices.path()).env("PAD_ID", self.id);
    }

    /// A `struct input_event` with no time.
    fn send(&self, kind: u16, code: u16, value: i32) {
        let time = [0; 2 * size_of::<c_long>()];
        let event = [&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat();
        (&self.events).write_all(&event).unwrap();
    }

    fn tap(&self, pushes: &[Push]) {
        for &push in pushes {
            let (kind, code, values) = match push {
                Push::Button(index) => (EV_KEY, BTN_TRIGGER + index, [1, 0]),
                Push::Axis { code, to } => (EV_ABS, code, [to, AXIS_MIDDLE]),
            };
            for value in values {
                self.send(kind, code, value);
                self.send(EV_SYN, 0, 0);
            }
        }
    }
}

/// Plays a whole game by going through the pushes again and again, and returns the presses and releases in it.
///
/// A busy machine can stall the game into a pause, so one of them must be the button that chooses Resume.
fn played(id: &'static str, player: &Player, arguments: &[&str], pushes: &[Push]) -> String {
    let display = Display::start();
    let pad = MockPad::new(id);
    let mut command = player.command(arguments);
    pad.plug_into(&mut command);
    let mut game = display.run(command);
    until("the score is saved", || {
        pad.tap(pushes);
        !games(player).is_empty()
    });
    game.process.kill().unwrap();
    assert_eq!(std::io::read_to_string(game.process.stderr.take().unwrap()).unwrap(), "");
    keys_of_first_game(player)
}

fn assert_has_taps(keys: &str, buttons: &str) {
    let taps: Vec<String> = buttons.split(' ').map(|button| format!("+{button} -{button}")).collect();
    assert!(keys.contains(&taps.join(" ")), "{buttons} is not in {keys}");
}

#[test]
fn an_snes_pad_listed_with_half_axes_has_four_directions_and_all_its_buttons() {
    let [x, a, b, y, l] = [0, 1, 2, 3, 4].map(Push::Button);
    let keys = played(LISTED, &Player::new(), &["play"], &[LEFT, RIGHT, DOWN, b, a, y, x, l, UP]);
    assert_has_taps(&keys, "left right soft ccw cw ccw flip hold drop");
}

#[test]
fn an_nes_pad_with_the_same_chip_turns_both_ways_under_the_nes_rules() {
    let [b, a] = [0, 1].map(Push::Button);
    let keys = played(LISTED, &Player::new(), &["play", "--rules", "nes", "--level", "19"], &[LEFT, RIGHT, DOWN, b, a]);
    assert_has_taps(&keys, "left right soft ccw cw");
}

#[test]
fn a_pad_listed_with_its_axes_crossed_goes_where_it_is_pushed() {
    let [a, b] = [1, 2].map(Push::Button);
    let keys = played(LISTED_WRONGLY, &Player::new(), &["play"], &[LEFT, RIGHT, DOWN, b, a, UP]);
    assert_has_taps(&keys, "left right soft ccw cw drop");
}

#[test]
fn an_unlisted_pad_plays_with_the_bindings_that_a_release_stored() {
    let player = Player::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1/settings.toml");
    let stored = fs::read_to_string(stored).unwrap();
    let pad_table = &stored[stored.find("[pad]").unwrap()..stored.find("[input]").unwrap()];
    fs::write(player.path("settings.toml"), pad_table).unwrap();
    let buttons = [0, 1, 2, 3, 4].map(Push::Button);
    let keys = played(UNLISTED, &player, &["play"], &[&[LEFT, RIGHT, DOWN], &buttons[..], &[UP]].concat());
    assert_has_taps(&keys, "left right soft ccw cw ccw flip hold drop");
}

#[test]
fn a_button_that_the_database_leaves_out_can_be_bound_by_its_number() {
    let player = Player::new();
    fs::write(player.path("settings.toml"), "[pad]\ndrop = [\"Button7\"]").unwrap();
    let keys = played(LISTED, &player, &["play"], &[Push::Button(2), Push::Button(6)]);
    assert_has_taps(&keys, "ccw drop");
}

#[test]
fn an_unlisted_pads_start_chooses_in_the_menus_until_a_game_begins() {
    let display = Display::start();
    let player = Player::new();
    // So fast that the game ends by itself. Start no longer pauses, or it never would.
    fs::write(player.path("settings.toml"), "[play]\nrules = \"nes\"\nlevel = 19\n[pad]\npause = []").unwrap();
    let pad = MockPad::new(UNLISTED);
    let mut command = player.command(&[]);
    pad.plug_into(&mut command);
    let _game = display.run(command);
    until("a game has been played", || {
        pad.tap(&[START]);
        !games(&player).is_empty()
    });
    assert_eq!(games(&player)[0]["rules"], "nes");
}

/// Passes on the name of each program that asks it to stay off.
struct ScreenSaver(Sender<String>);

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl ScreenSaver {
    fn inhibit(&self, program: String, _reason: String) -> u32 {
        self.0.send(program).unwrap();
        1
    }
}

/// A session bus of the test's own, which starts no services. Returns its address too.
fn start_bus(folder: &Path) -> (Running, String) {
    let address = format!("unix:path={}/bus", folder.display());
    let policy = r#"<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>"#;
    let config = folder.join("bus.xml");
    fs::write(&config, format!("<busconfig><listen>{address}</listen>{policy}</busconfig>")).unwrap();
    let mut command = Command::new("dbus-daemon");
    command.arg("--print-address").arg("--config-file").arg(config).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut bus = Running { process: command.spawn().expect("dbus-daemon is needed; scripts/test installs it") };
    bus.first_line();
    (bus, address)
}

#[test]
fn a_pad_in_use_asks_the_desktop_once_to_keep_the_screen_awake() {
    let folder = tempfile::tempdir().unwrap();
    let (_bus, address) = start_bus(folder.path());
    let (sender, asked) = channel();
    let service = zbus::connection::Builder::address(address.as_str()).unwrap();
    let service = service.serve_at("/org/freedesktop/ScreenSaver", ScreenSaver(sender)).unwrap();
    let _service = pollster::block_on(service.name("org.freedesktop.ScreenSaver").unwrap().build()).unwrap();

    let display = Display::start();
    let player = Player::new();
    let pad = MockPad::new(UNLISTED);
    let mut command = player.command(&["play"]);
    pad.plug_into(command.env("DBUS_SESSION_BUS_ADDRESS", address));
    let _game = display.run(command);
    until("the score is saved", || {
        pad.tap(&[Push::Button(0), UP]);
        !games(&player).is_empty()
    });
    assert_eq!(Vec::from_iter(asked.try_iter()), ["Tuckspin"]);
}

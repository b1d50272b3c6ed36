//! The window under a window manager, whose keys are in `openbox.xml`, and on a graphics device that fails.

use super::*;

/// Of a 1280 × 720 desktop, once its panel and a title bar have had their share.
const MOST_HEIGHT: u32 = 720 - 48 - 20;

/// A display with openbox on it.
struct Desktop {
    _window_manager: Running,
    display: Display,
}

impl Desktop {
    fn start(player: &Player) -> Self {
        let display = Display::of_size("1280x720");
        let mut command = Command::new("openbox");
        command.arg("--config-file").arg(beside_the_tests("openbox.xml")).args(["--sm-disable", "--startup", "echo"]);
        command.env("DISPLAY", &display.name).env("XDG_CACHE_HOME", player.path("cache"));
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut window_manager = Running { process: process.expect("openbox is needed; scripts/test installs it") };
        window_manager.first_line();
        Self { _window_manager: window_manager, display }
    }

    /// The game's width and height.
    fn size(&self) -> [u32; 2] {
        let output = self.display.xdotool_output("search --onlyvisible --name ^Tuckspin$ getwindowgeometry --shell");
        let geometry = String::from_utf8(output.stdout).unwrap();
        let field = |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        ["WIDTH=", "HEIGHT="].map(|name| field(name).unwrap_or_default())
    }
}

/// Plays a whole game by going through xdotool's steps again and again, and returns the presses and releases in it.
fn played(steps: &[&str]) -> String {
    let player = Player::new();
    let desktop = Desktop::start(&player);
    let _game = desktop.display.open(&player, &["play"]);
    until("the score is saved", || {
        steps.iter().all(|step| desktop.display.xdotool(step)) && !games(&player).is_empty()
    });
    keys_of_first_game(&player)
}

fn has_setting(player: &Player, line: &str) -> bool {
    fs::read_to_string(player.path("settings.toml")).is_ok_and(|settings| settings.lines().any(|stored| stored == line))
}

#[test]
fn a_hotkey_neither_pauses_nor_lets_go_of_a_key_that_is_held() {
    // A busy machine can stall the game into a pause, and there Space resumes it.
    let keys = played(&["keydown Left keydown F5 sleep 0.1 keyup F5 sleep 0.1 key x keyup Left key space"]);
    assert!(keys.contains("+left +cw -cw -left +drop"), "{keys}");
}

#[test]
fn a_volume_key_may_be_held_and_a_key_let_go_meanwhile_is_released() {
    let volume = "XF86AudioRaiseVolume";
    let keys = played(&[
        &format!("keydown Left keydown {volume} keyup Left sleep 0.7 keyup {volume}"),
        "sleep 0.2 key space space",
    ]);
    assert!(keys.contains("+left -left +drop"), "{keys}");
}

#[test]
fn a_true_loss_of_focus_and_a_grab_that_lasts_both_pause() {
    let to_another_workspace_and_back = "key F7 sleep 1 key F7 sleep 0.5";
    let moving_the_window = "key F8 sleep 1.5 key Escape";
    // Spaced out for the drop guard, and too few to end the game: the first absence falls in the opening countdown.
    let resume_and_drop = "key Return sleep 2 key --repeat 5 --repeat-delay 100 space";
    for away in [to_another_workspace_and_back, moving_the_window] {
        let keys = played(&["keydown Left", away, "sleep 0.3 key x keyup Left", resume_and_drop]);
        assert!(keys.contains("+left -left +drop") && !keys.contains("+cw"), "{keys}");
    }
}

#[test]
fn the_first_window_fits_a_small_desktop_and_full_screen_follows_the_window_manager() {
    let player = Player::new();
    let desktop = Desktop::start(&player);
    let _game = desktop.display.open(&player, &[]);
    let first_size = desktop.size();
    assert!(first_size[0] == 1024 && first_size[1] <= MOST_HEIGHT, "{first_size:?}");

    desktop.display.xdotool("key F6");
    until("the setting follows the window manager", || has_setting(&player, "full_screen = true"));
    desktop.display.xdotool("key F11");
    until("one press leaves full screen", || desktop.size() == first_size);
    desktop.display.xdotool("key F11");
    until("another enters it", || desktop.size() == [1280, 720] && has_setting(&player, "full_screen = true"));
    desktop.display.xdotool("key F6");
    until("the setting follows it back", || has_setting(&player, "full_screen = false"));
    assert!(has_setting(&player, "width = 1024") && has_setting(&player, "height = 720"));

    desktop.display.xdotool("search --onlyvisible --name ^Tuckspin$ windowsize 900 500");
    until("a size that the player gives it is kept", || has_setting(&player, "height = 500"));
}

#[test]
fn when_the_graphics_device_is_lost_the_game_is_saved_and_there_is_a_clear_line_and_no_panic() {
    let display = Display::start();
    let player = Player::new();
    let folder = tempfile::tempdir().unwrap();
    let loss = folder.path().join("lost");
    let mut command = player.command(&["play", "--frame-stats"]);
    preload(command.env("WGPU_BACKEND", "vulkan").env("LOSE_GPU_AT", &loss), "lose-gpu", folder.path());
    let mut game = display.run(command);
    let is_suspended = || fs::read_dir(player.path("suspended")).is_ok_and(|mut files| files.next().is_some());
    until("the game is under way", || display.xdotool("key space sleep 1") && is_suspended());

    fs::write(loss, "").unwrap();
    until("the window closes", || display.xdotool("key Left") && game.process.try_wait().unwrap().is_some());
    let said = std::io::read_to_string(game.process.stderr.take().unwrap()).unwrap();
    assert_eq!(game.process.wait().unwrap().code(), Some(1), "{said}");
    assert!(said.lines().count() == 1 && said.contains("graphics device"), "{said}");
    // The frame times are printed only after everything has been saved.
    assert!(game.first_line().contains("fps") && is_suspended());
}

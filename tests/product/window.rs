//! A real window on a display of the test's own, with real key events. It needs Xvfb and xdotool.

use super::*;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::time::Duration;

/// Killed when the test ends, however it ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn start() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let (mut server, mut number) =
            (Running(server.expect("Xvfb is needed; scripts/test installs it")), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    fn xdotool(&self, arguments: &str) -> bool {
        Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.name).output().unwrap().status.success()
    }

    fn open(&self, player: &Player, arguments: &[&str]) -> Running {
        let game = Running(player.command(arguments).env("DISPLAY", &self.name).spawn().unwrap());
        until("the window opens", || self.xdotool("search --onlyvisible --name ^Tuckspin$ windowfocus"));
        game
    }
}

fn until(what: &str, mut done: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(Duration::from_millis(200));
    assert!((0..400).inspect(|_| pause()).any(|_| done()), "gave up waiting until {what}");
}

fn games(player: &Player) -> Vec<Value> {
    player.run(&["scores", "--json"]).json().as_array().unwrap().clone()
}

#[test]
fn a_game_played_with_real_keys_ends_in_a_saved_score_and_a_clean_terminal() {
    let (display, player) = (Display::start(), Player::new());
    let mut game = display.open(&player, &["play", "--seed", "1"]);
    // A busy machine can stall the game into a pause, and there Space resumes it.
    until("the score is saved", || display.xdotool("key Left space") && !games(&player).is_empty());
    game.0.kill().unwrap();
    let record = &games(&player)[0];
    assert!(record["score"].as_u64().unwrap() > 100 && record["ranked"] == false, "{record}");
    assert_eq!(player.run(&["replay", "verify", record["replay"].as_str().unwrap()]).json()["score"], record["score"]);
    assert_eq!(std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap(), "");
}

#[test]
fn a_killed_game_is_continued_and_recorded_once() {
    let (display, player) = (Display::start(), Player::new());
    let suspended_pieces = || {
        let files =
            std::fs::read_dir(player.path("suspended")).into_iter().flatten().map(|entry| entry.unwrap().path());
        let file = files.into_iter().find(|path| path.extension().is_some_and(|extension| extension == "tuckspin"))?;
        player.run(&["replay", "verify", file.to_str().unwrap()]).json()["pieces"].as_u64()
    };

    let game = display.open(&player, &["play"]);
    until("a piece is down", || display.xdotool("key space sleep 1") && suspended_pieces() > Some(0));
    drop(game);
    let pieces = suspended_pieces().unwrap();

    let _game = display.open(&player, &[]);
    // Continue is the second button. Keys wait their turn, so only the first frame has to be waited for.
    display.xdotool("sleep 5 key Down Return");
    until("the score is saved", || display.xdotool("key space") && !games(&player).is_empty());
    let games = games(&player);
    assert!(
        games.len() == 1 && games[0]["resumed"] == true && games[0]["pieces"].as_u64().unwrap() > pieces,
        "{games:?}"
    );
}

#[test]
fn with_no_graphics_adapter_there_is_a_clear_line_and_no_panic() {
    let (display, player) = (Display::start(), Player::new());
    let mut command = player.command(&[]);
    let output = command
        .env("DISPLAY", &display.name)
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_ICD_FILENAMES", "none")
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && said.lines().count() == 1 && said.contains("driver"), "{said}");
}

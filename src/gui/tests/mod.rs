//! The whole app under egui_kittest, on a clock that the test moves.

mod menus;
mod play;
mod practice;

use super::app::App;
use super::audio::{Audio, Cue};
use super::input::{Inbox, Labels, Signal};
use crate::launch::{FirstScreen, Launch, Request};
use crate::replay::Replay;
use crate::round::Mode;
use crate::rules::default_rules;
use crate::store::{Key, PadInput, Record, Settings, Store, read_replay};
use eframe::egui::{self, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

struct Window {
    harness: Harness<'static, App>,
    inbox: Inbox,
    now: Instant,
    home: Store,
    sounds: Receiver<(Cue, f32)>,
}

fn seeded(mode: Mode) -> Request {
    Request { seed: Some(1), ..Request::new(default_rules(), mode) }
}

impl Window {
    fn open(home: &Store, first_screen: FirstScreen) -> Self {
        Self::built(Harness::builder(), home, first_screen)
    }

    /// Past the countdown.
    fn playing(home: &Store, request: Request) -> Self {
        let mut window = Self::open(home, FirstScreen::Game(request));
        window.signal(Signal::Focus(true));
        window.wait(1600);
        window
    }

    fn built(builder: HarnessBuilder<App>, home: &Store, first_screen: FirstScreen) -> Self {
        let (inbox, (audio, sounds), launch) =
            (Inbox::default(), Audio::overheard(), Launch { store: home.clone(), first_screen, frame_stats: false });
        let app = |creation: &mut eframe::CreationContext| {
            App::new(creation, launch, home.load_settings(), inbox.clone(), audio, Labels::default())
        };
        let harness = builder.with_size([1024.0, 720.0]).build_eframe(app);
        let mut window = Self { harness, inbox, now: Instant::now(), home: home.clone(), sounds };
        window.settle();
        window
    }

    fn frame(&mut self, after: Duration) {
        self.now += after;
        let mut input = std::mem::take(self.harness.input_mut());
        self.harness.state_mut().take_input(&mut input, self.now);
        *self.harness.input_mut() = input;
        self.harness.step();
    }

    fn wait(&mut self, millis: u64) {
        (0..millis / 100).for_each(|_| self.frame(Duration::from_millis(100)));
    }

    /// A few frames that take no time, with the disk caught up.
    fn settle(&mut self) {
        for _ in 0..4 {
            self.harness.state().desk.disk.flush();
            self.frame(Duration::ZERO);
        }
    }

    fn signal(&mut self, signal: Signal) {
        self.inbox.post(self.now, signal);
        self.settle();
    }

    /// Does what the event loop does with a key.
    fn key(&mut self, name: &str, down: bool) {
        let (short, captured) = (name.trim_start_matches("Key"), self.inbox.open().keys_captured);
        if let Some(key) = egui::Key::from_name(short).filter(|_| !captured || !down) {
            self.harness.input_mut().events.push(egui::Event::Key {
                key,
                physical_key: None,
                pressed: down,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
        }
        self.signal(Signal::Key { key: Key::named(name).unwrap(), down, letter: short.to_lowercase().parse().ok() });
    }

    fn tap(&mut self, names: &str) {
        names.split(' ').for_each(|name| [true, false].into_iter().for_each(|down| self.key(name, down)));
    }

    fn pad(&mut self, input: PadInput) {
        [true, false].into_iter().for_each(|down| self.signal(Signal::Pad { pad: 0, input, down, diagonal: false }));
    }

    fn enter(&mut self, event: egui::Event) {
        self.harness.input_mut().events.push(event);
        self.settle();
    }

    fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    fn adjust(&mut self, label: &str, keys: &str) {
        self.harness.get_by_label(label).focus();
        self.settle();
        self.tap(keys);
    }

    fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// For what another thread is working on. The game's clock stands still meanwhile.
    fn until_it_shows(&mut self, words: &str) {
        for _ in 0..6000 {
            if self.shows(words) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
            self.frame(Duration::ZERO);
        }
        panic!("{words:?} never came");
    }

    fn focus(&self) -> String {
        let node = self.harness.query_all_by(|node| node.is_focused()).last().unwrap();
        node.accesskit_node().label().unwrap_or_default()
    }

    fn settings(&mut self) -> Settings {
        self.settle();
        self.home.load_settings().0
    }

    fn records(&mut self) -> Vec<Record> {
        self.settle();
        self.home.load_scores().unwrap().0.records().to_vec()
    }

    /// Ends the game from the pause menu.
    fn end(&mut self) -> (Record, Replay) {
        if !self.shows("End game") {
            self.tap("Escape");
        }
        self.click("End game");
        let record = self.records().pop().unwrap();
        (record.clone(), read_replay(&self.home.replay_path(&record.id)).unwrap())
    }

    fn top_out(&mut self) {
        self.tap(&["Space"; 16].join(" "));
    }
}

#[test]
fn the_paint_callback_draws_the_board_where_the_layout_puts_it() {
    let (_folder, home) = crate::store::tests::home();
    let start = crate::round::Start { rows: vec!["ZZZZZ.....".into(); 2], ..Default::default() };
    let mut window = Window::built(
        Harness::builder().wgpu(),
        &home,
        FirstScreen::Game(Request { start: Some(start), ..seeded(Mode::Marathon) }),
    );
    let image = window.harness.render().unwrap();
    // The Z's red, which nothing that egui draws here has.
    let red =
        |&(.., pixel): &(u32, u32, &image::Rgba<u8>)| pixel[0] > 215 && pixel[1] < 130 && (90..140).contains(&pixel[2]);
    let low: Vec<_> = image.enumerate_pixels().filter(|&(_, y, _)| y > 500).filter(red).collect();
    let (left, right) =
        (low.iter().map(|pixel| pixel.0).min().unwrap(), low.iter().map(|pixel| pixel.0).max().unwrap());
    let cell = (right - left + 2) / 5;
    assert!(right.abs_diff(511) <= 2 && cell >= 28, "{left} to {right}");
    assert!((8 * cell * cell..10 * cell * cell).contains(&(low.len() as u32)), "{}", low.len());
}

//! What the app makes of the desktop's word on the focus, the monitor and the window.

use super::*;
use crate::engine::Button;
use crate::round::Action;
use eframe::egui::{ViewportId, ViewportInfo};

impl Window {
    fn viewport(&mut self) -> &mut ViewportInfo {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default()
    }

    fn set_window_size(&mut self, size: Vec2) {
        // The harness counts in zoomed points, and the zoom is the app's to choose.
        let zoom = self.harness.ctx.zoom_factor();
        self.harness.set_size(size / zoom);
        self.settle();
    }

    /// As the event loop does, when the keyboard is grabbed and when it comes back.
    fn doubt_focus(&mut self, since: Option<Instant>) {
        self.inbox.lock().focus_in_doubt_since = since;
    }
}

/// Presses a pad's button while the focus is in doubt. Returns how long the game ran, and whether the press counted.
fn play_through_a_grab(is_true_loss: bool) -> (u64, bool) {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space");
    let grabbed = window.now;
    window.doubt_focus(Some(grabbed));
    window.wait(200);
    window.pad(PadInput::East);
    window.wait(200);
    window.doubt_focus(None);
    if is_true_loss {
        window.inbox.post(grabbed, Signal::Focus(false));
    }
    window.settle();
    assert_eq!(window.shows("Resume"), is_true_loss);
    let (record, replay) = window.end();
    (record.time_ms.0, replay.log.inputs.iter().any(|input| input.action == Action::Press(Button::Clockwise)))
}

#[test]
fn the_game_catches_up_after_a_hotkey_and_pauses_where_it_was_after_a_true_loss_of_focus() {
    assert_eq!(play_through_a_grab(false), (500, true));
    assert_eq!(play_through_a_grab(true), (100, false));
}

#[test]
fn only_a_pad_that_is_heard_keeps_the_screen_awake() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.tap("ArrowDown");
    window.signal(Signal::Focus(false));
    window.pad(PadInput::DpadDown);
    assert_eq!(window.pad_uses.try_iter().count(), 0);
    window.signal(Signal::Focus(true));
    window.pad(PadInput::DpadDown);
    assert_eq!(window.pad_uses.try_iter().count(), 1);
}

#[test]
fn frames_follow_a_monitor_that_is_only_known_once_play_has_begun() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    for (hertz, millis) in [(125.0, 8), (50.0, 20)] {
        window.viewport().monitor_refresh_rate = Some(hertz);
        window.settle();
        assert_eq!(window.inbox.lock().frame_interval, Some(Duration::from_millis(millis)));
    }
}

#[test]
fn full_screen_follows_the_window_manager_and_is_not_kept_as_the_windows_size() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    let before = window.settings().window;
    for (is_full_screen, size) in [(false, USUAL_SIZE), (true, vec2(1280.0, 720.0)), (false, USUAL_SIZE)] {
        window.viewport().fullscreen = Some(is_full_screen);
        window.set_window_size(size);
        assert_eq!(window.settings().window, crate::store::WindowSettings { full_screen: is_full_screen, ..before });
    }
}

#[test]
fn a_window_that_opened_smaller_than_asked_keeps_the_size_asked_for_until_it_is_resized() {
    let (_folder, store) = home();
    let builder = Harness::builder().with_size(vec2(900.0, 700.0));
    let mut window = Window::built(builder, &store, FirstScreen::Menu);
    assert_eq!(window.settings().window, Settings::default().window);
    window.set_window_size(vec2(850.0, 700.0));
    assert_eq!(window.settings().window.width.get(), 850);
}

#[test]
fn screen_readers_get_the_windows_name() {
    let (_folder, store) = home();
    let window = Window::at_home(&store);
    let root = window.harness.root().accesskit_node();
    assert_eq!((root.role(), root.label()), (egui::Role::Window, Some("Tuckspin".into())));
}

//! The event loop. It wraps eframe's, to stamp keys as they arrive and to do its waiting where they still can.

use super::desktop::{Gpu, X11Window};
use super::input::{Arrivals, Grab, Inbox, KeyOutcome, Keyboard, KeyboardState, RawKey, Stroke, Verdict, key_at};
use super::jobs::Jobs;
use super::pacing::Pacer;
use eframe::{EframeWinitApplication, UserEvent};
use std::cell::OnceCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::window::WindowId;

/// How often the display is asked about the keyboard, while a grab keeps its events from us.
const GRAB_POLL: Duration = Duration::from_millis(5);

pub struct Shell<'a> {
    eframe: EframeWinitApplication<'a>,
    inbox: Inbox,
    jobs: Jobs,
    gpu: Gpu,
    x11: Rc<OnceCell<X11Window>>,
    has_drawn: bool,
    keyboard: Keyboard,
    grab: Option<Grab>,
    /// Every event up to this time has been taken by the time that the loop waits again.
    woke_at: Instant,
    arrivals: Arrivals,
    pacer: Pacer,
    /// A window that has asked to be drawn before its frame is due.
    held_back: Option<WindowId>,
}

impl<'a> Shell<'a> {
    pub fn new(
        eframe: EframeWinitApplication<'a>,
        inbox: Inbox,
        jobs: Jobs,
        gpu: Gpu,
        x11: Rc<OnceCell<X11Window>>,
    ) -> Self {
        let now = Instant::now();
        Self {
            eframe,
            inbox,
            jobs,
            gpu,
            x11,
            has_drawn: false,
            keyboard: Keyboard::default(),
            grab: None,
            woke_at: now,
            arrivals: Arrivals::new(now),
            pacer: Pacer::default(),
            held_back: None,
        }
    }

    /// Any call into eframe may draw, and drawing on a lost device panics. The loop then ends in the usual way, which
    /// saves the game.
    fn forward(&mut self, event_loop: &ActiveEventLoop, call: impl FnOnce(&mut EframeWinitApplication<'a>)) {
        if !self.gpu.is_lost()
            && let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| call(&mut self.eframe)))
            && !self.gpu.is_lost()
        {
            panic::resume_unwind(panic);
        }
        if self.gpu.is_lost() {
            event_loop.exit();
        }
    }

    fn take_focus(&mut self, focused: bool) {
        let now = Instant::now();
        if !focused {
            self.grab = Some(Grab::default());
            return self.follow_grab(now);
        }
        if self.grab.is_some() {
            let keyboard = self.keyboard_state();
            self.release_all_but(&keyboard.keys_down);
        }
        self.settle_focus(true, now);
    }

    /// Without X11 to say otherwise, a loss of focus is just that.
    fn keyboard_state(&self) -> KeyboardState {
        self.x11.get().and_then(X11Window::keyboard).unwrap_or_default()
    }

    fn follow_grab(&mut self, now: Instant) {
        let Some(mut grab) = self.grab.take() else { return };
        let keyboard = self.keyboard_state();
        let in_doubt_since = match grab.judge(&keyboard, now) {
            Verdict::FocusLostAt(at) => return self.settle_focus(false, at),
            Verdict::InDoubtSince(since) => Some(since),
            Verdict::Harmless => None,
        };
        self.grab = Some(grab);
        self.inbox.lock().focus_in_doubt_since = in_doubt_since;
        self.release_all_but(&keyboard.keys_down);
    }

    fn release_all_but(&mut self, keys_down: &[u32]) {
        for signal in self.keyboard.release_all_but(keys_down) {
            self.inbox.post(Instant::now(), signal);
        }
    }

    fn settle_focus(&mut self, focused: bool, at: Instant) {
        self.grab = None;
        self.inbox.lock().focus_in_doubt_since = None;
        if let Some(signal) = self.keyboard.focus(focused) {
            self.inbox.post(at, signal);
        }
    }

    /// Posts the key, and says whether egui should see it too.
    fn take_key(&mut self, event: &KeyEvent, synthetic: bool) -> bool {
        let captured = self.inbox.lock().keys_captured;
        let down = event.state.is_pressed();
        let scancode = event.physical_key.to_scancode().unwrap_or_default();
        let at = self.arrivals.of(Stroke { scancode, down }, Instant::now());
        let PhysicalKey::Code(code) = event.physical_key else { return !captured };
        let Some(key) = key_at(code) else { return !captured };
        let letter = event.key_without_modifiers().to_text().and_then(|text| text.parse().ok());
        let KeyOutcome { signal, goes_to_egui } =
            self.keyboard.key(RawKey { key, scancode, down, letter, repeat: event.repeat, synthetic }, captured);
        if let Some(signal) = signal {
            self.inbox.post(at, signal);
        }
        goes_to_egui
    }

    /// Says whether the frame is due. One that isn't is held back until it is.
    fn take_frame(&mut self, event_loop: &ActiveEventLoop, window: WindowId) -> bool {
        let interval = self.inbox.lock().frame_interval;
        if !self.pacer.take_frame(Instant::now(), interval) {
            self.held_back = Some(window);
            return false;
        }
        self.held_back = None;
        if !self.has_drawn {
            self.has_drawn = true;
            self.arrivals.watch(event_loop, window, &self.jobs);
            if let Some(x11) = X11Window::connect(event_loop, window) {
                self.x11.get_or_init(|| x11);
            }
        }
        self.arrivals.frame_begins(Instant::now());
        true
    }
}

fn wake_by(event_loop: &ActiveEventLoop, latest: Instant) {
    let due = match event_loop.control_flow() {
        ControlFlow::Poll => return,
        ControlFlow::Wait => latest,
        ControlFlow::WaitUntil(due) => due.min(latest),
    };
    event_loop.set_control_flow(ControlFlow::WaitUntil(due));
}

impl ApplicationHandler<UserEvent> for Shell<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let goes_to_eframe = match &event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.take_key(event, *is_synthetic),
            WindowEvent::RedrawRequested => self.take_frame(event_loop, window),
            WindowEvent::Focused(focused) => {
                self.take_focus(*focused);
                true
            }
            _ => true,
        };
        if goes_to_eframe {
            self.forward(event_loop, |eframe| eframe.window_event(event_loop, window, event));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.follow_grab(self.woke_at);
        if let Some(window) = self.held_back {
            self.window_event(event_loop, window, WindowEvent::RedrawRequested);
        }
        self.forward(event_loop, |eframe| eframe.about_to_wait(event_loop));
        if self.held_back.is_some()
            && let Some(due) = self.pacer.due()
        {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        }
        if self.grab.is_some() {
            wake_by(event_loop, Instant::now() + GRAB_POLL);
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.forward(event_loop, |eframe| eframe.resumed(event_loop));
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.woke_at = Instant::now();
        self.forward(event_loop, |eframe| eframe.new_events(event_loop, cause));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.forward(event_loop, |eframe| eframe.user_event(event_loop, event));
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.forward(event_loop, |eframe| eframe.device_event(event_loop, device, event));
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.forward(event_loop, |eframe| eframe.suspended(event_loop));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }

    fn memory_warning(&mut self, event_loop: &ActiveEventLoop) {
        self.forward(event_loop, |eframe| eframe.memory_warning(event_loop));
    }
}

//! The event loop. It wraps eframe's, to stamp keys as they arrive and to do its waiting where they still can.

use super::input::{Arrivals, Inbox, KeyOutcome, Keyboard, RawKey, Stroke, key_at};
use super::jobs::Jobs;
use super::pacing::Pacer;
use eframe::{EframeWinitApplication, UserEvent};
use std::time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::window::WindowId;

pub struct Shell<'a> {
    eframe: EframeWinitApplication<'a>,
    inbox: Inbox,
    jobs: Jobs,
    keyboard: Keyboard,
    arrivals: Arrivals,
    pacer: Pacer,
    /// A window that has asked to be drawn before its frame is due.
    held_back: Option<WindowId>,
}

impl<'a> Shell<'a> {
    pub fn new(eframe: EframeWinitApplication<'a>, inbox: Inbox, jobs: Jobs) -> Self {
        let arrivals = Arrivals::new(Instant::now());
        Self { eframe, inbox, jobs, keyboard: Keyboard::default(), arrivals, pacer: Pacer::default(), held_back: None }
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
            self.keyboard.key(RawKey { key, down, letter, repeat: event.repeat, synthetic }, captured);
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
        self.arrivals.watch(event_loop, window, &self.jobs);
        self.arrivals.frame_begins(Instant::now());
        true
    }
}

impl ApplicationHandler<UserEvent> for Shell<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let goes_to_eframe = match &event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.take_key(event, *is_synthetic),
            WindowEvent::RedrawRequested => self.take_frame(event_loop, window),
            WindowEvent::Focused(focused) => {
                if let Some(signal) = self.keyboard.focus(*focused) {
                    self.inbox.post(Instant::now(), signal);
                }
                true
            }
            _ => true,
        };
        if goes_to_eframe {
            self.eframe.window_event(event_loop, window, event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(window) = self.held_back {
            self.window_event(event_loop, window, WindowEvent::RedrawRequested);
        }
        self.eframe.about_to_wait(event_loop);
        if self.held_back.is_some()
            && let Some(due) = self.pacer.due()
        {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.eframe.device_event(event_loop, device, event);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }

    fn memory_warning(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.memory_warning(event_loop);
    }
}

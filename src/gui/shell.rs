//! The event loop. It wraps eframe's, to stamp keys as they arrive and to do its waiting where they still can.

use super::app::App;
use super::audio::Audio;
use super::frames::Pacer;
use super::input::{Arrivals, Inbox, Keyboard, Labels, RawKey, Signal, watch_pads};
use crate::launch::Launch;
use crate::store::Key;
use eframe::{EframeWinitApplication, UserEvent, egui};
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::window::WindowId;

/// Why the window didn't open. On this path eframe only logs that, and a missing library panics.
static FAILURE: OnceLock<String> = OnceLock::new();

struct FailureLog;

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("eframe")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            _ = FAILURE.set(record.args().to_string());
        }
    }

    fn flush(&self) {}
}

/// Shows the window until it is closed.
pub fn open(launch: Launch) -> Result<(), String> {
    _ = log::set_logger(&FailureLog).map(|()| log::set_max_level(log::LevelFilter::Error));
    let (inbox, usual_hook) = (Inbox::default(), panic::take_hook());
    static STARTED: OnceLock<()> = OnceLock::new();
    panic::set_hook(Box::new(move |panic| match STARTED.get() {
        Some(()) => usual_hook(panic),
        None => _ = FAILURE.set(panic.payload_as_str().unwrap_or("a library is missing").into()),
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run(launch, &inbox, &STARTED)));
    match (STARTED.get(), outcome) {
        (Some(()), Err(panic)) => panic::resume_unwind(panic),
        (Some(()), Ok(result)) | (None, Ok(result @ Err(_))) => result,
        (None, _) => {
            let cause = FAILURE
                .get()
                .and_then(|cause| cause.lines().next())
                .unwrap_or_default()
                .trim_start_matches("Exiting because of error: ");
            let advice = "Install a Vulkan or OpenGL driver and the X11 libraries (on Debian: mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6)";
            Err(format!("the window could not be opened ({}). {advice}", cause.chars().take(90).collect::<String>()))
        }
    }
}

fn run(launch: Launch, inbox: &Inbox, started: &OnceLock<()>) -> Result<(), String> {
    let no_display =
        "there is no display to open a window on. Run it in a desktop session, or set DISPLAY or WAYLAND_DISPLAY";
    let event_loop = EventLoop::<UserEvent>::with_user_event().build().map_err(|_| no_display)?;
    let (settings, warnings) = launch.store.load_settings();
    let viewport = egui::ViewportBuilder::default()
        .with_title("Tuckspin")
        .with_app_id("tuckspin")
        .with_icon(super::icon::icon())
        .with_inner_size([settings.window.width.get() as f32, settings.window.height.get() as f32])
        .with_min_inner_size([400.0, 300.0])
        .with_fullscreen(settings.window.full_screen);
    // Dithering costs a software renderer a quarter of its frame rate, and our flat colours have no use for it.
    let mut options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    options.wgpu_options.surface = super::frames::surface_for(settings.window.pacing);
    let create: eframe::AppCreator = Box::new(|creation| {
        let app =
            App::new(creation, launch, (settings, warnings), inbox.clone(), Audio::start(), Labels::from_system());
        watch_pads(inbox.clone());
        _ = started.set(());
        Ok(Box::new(app))
    });
    let inner = eframe::create_native("Tuckspin", options, create, &event_loop);
    let mut shell = Shell {
        inner,
        inbox: inbox.clone(),
        keyboard: Keyboard::default(),
        arrivals: Arrivals::new(Instant::now()),
        pacer: Pacer::default(),
        held_back: None,
    };
    event_loop.run_app(&mut shell).map_err(|error| format!("the window closed unexpectedly: {error}"))
}

struct Shell<'a> {
    inner: EframeWinitApplication<'a>,
    inbox: Inbox,
    keyboard: Keyboard,
    arrivals: Arrivals,
    pacer: Pacer,
    /// A window that has asked to be drawn before its frame is due.
    held_back: Option<WindowId>,
}

impl Shell<'_> {
    /// Posts the key, and says whether egui should see it too.
    fn key(&mut self, event: &KeyEvent, synthetic: bool) -> bool {
        let (captured, down) = (self.inbox.open().keys_captured, event.state.is_pressed());
        let at = self.arrivals.of((event.physical_key.to_scancode().unwrap_or_default(), down), Instant::now());
        let PhysicalKey::Code(code) = event.physical_key else { return !captured };
        let fresh = down && !event.repeat && !synthetic;
        let (signal, forward) = match (code, Key::named(&format!("{code:?}"))) {
            (KeyCode::F11, _) => (fresh.then_some(Signal::FullScreen), false),
            (KeyCode::F3, _) => (fresh.then_some(Signal::Overlay), false),
            (_, None) => (None, !captured),
            (_, Some(key)) => {
                let letter = event.key_without_modifiers().to_text().and_then(|text| text.parse().ok());
                self.keyboard.key(RawKey { key, down, letter, repeat: event.repeat, synthetic }, captured)
            }
        };
        signal.into_iter().for_each(|signal| self.inbox.post(at, signal));
        forward
    }
}

impl ApplicationHandler<UserEvent> for Shell<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        match &event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } if !self.key(event, *is_synthetic) => return,
            WindowEvent::Focused(focused) => {
                self.keyboard.focus(*focused).into_iter().for_each(|signal| self.inbox.post(Instant::now(), signal))
            }
            WindowEvent::RedrawRequested => {
                let interval = self.inbox.open().frame_interval;
                self.held_back = (!self.pacer.take_frame(Instant::now(), interval)).then_some(window);
                if self.held_back.is_some() {
                    return;
                }
                self.arrivals.watch(event_loop, window);
                self.arrivals.frame_begins(Instant::now());
            }
            _ => {}
        }
        self.inner.window_event(event_loop, window, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(window) = self.held_back {
            self.window_event(event_loop, window, WindowEvent::RedrawRequested);
        }
        self.inner.about_to_wait(event_loop);
        if let Some(due) = self.pacer.due().filter(|_| self.held_back.is_some()) {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.inner.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.inner.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.inner.user_event(event_loop, event);
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.inner.device_event(event_loop, device, event);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.inner.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.inner.exiting(event_loop);
    }

    fn memory_warning(&mut self, event_loop: &ActiveEventLoop) {
        self.inner.memory_warning(event_loop);
    }
}

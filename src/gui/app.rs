//! The eframe app: a stack of screens over one paint callback.

use super::audio::{Audio, Cue};
use super::desk::Desk;
use super::frames::{FrameTimes, surface_for};
use super::input::{Inbox, Labels, MenuInput, Signal};
use super::scene::Canvas;
use super::screens::{self, Go, Screen};
use super::theme::{self, Colours, GAP, SMALL};
use super::{render, widgets};
use crate::launch::Launch;
use crate::reading::Within;
use crate::store::{Pacing, Settings};
use eframe::egui::{self, Align2, Context, FocusDirection, Id, Ui, Vec2, ViewportCommand, output::OutputEvent, vec2};
use std::io::Write;
use std::time::{Duration, Instant};

/// Menus are laid out for about this many points, and never get fewer than the second.
const ROOMY: Vec2 = vec2(800.0, 700.0);
const CRAMPED: Vec2 = vec2(640.0, 480.0);

/// Remote and virtual displays often give no rate. Erring on the high side costs only power.
const UNKNOWN_MONITOR_MILLIHERTZ: u32 = 75_000;

struct Layer {
    screen: Box<dyn Screen>,
    /// Keeps its widgets' ids apart from those of the screens before it.
    serial: u32,
    /// Where the focus returns when the screen above closes.
    focus: Option<Id>,
}

pub struct App {
    pub(super) desk: Desk,
    layers: Vec<Layer>,
    serial: u32,
    inbox: Inbox,
    menu_input: MenuInput,
    /// Up or down in the last frame, as a way in reading order, with the widget that it should have left.
    arrow: Option<(FocusDirection, Id)>,
    focused: bool,
    window_size: Option<Vec2>,
    full_screen: bool,
    frame_times: FrameTimes,
    overlay: bool,
    print_frame_times: bool,
    pass_began: Instant,
}

impl App {
    pub fn new(
        creation: &eframe::CreationContext,
        launch: Launch,
        (settings, warnings): (Settings, Vec<String>),
        inbox: Inbox,
        audio: Audio,
        labels: Labels,
    ) -> Self {
        let context = &creation.egui_ctx;
        creation.wgpu_render_state.iter().for_each(render::install);
        theme::install_fonts(context);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        inbox.open().waker = Some(context.clone());
        let mut app = Self {
            full_screen: settings.window.full_screen,
            desk: Desk::new(launch.store, context, settings, audio, labels),
            layers: Vec::new(),
            serial: 0,
            inbox,
            menu_input: MenuInput::default(),
            arrow: None,
            focused: true,
            window_size: None,
            frame_times: FrameTimes::new(),
            overlay: false,
            print_frame_times: launch.frame_stats,
            pass_began: Instant::now(),
        };
        warnings.into_iter().for_each(|warning| app.desk.notices.warn(warning));
        screens::first(&mut app.desk, launch.first_screen).into_iter().for_each(|screen| app.push(screen));
        app
    }

    pub(super) fn take_input(&mut self, input: &mut egui::RawInput, now: Instant) {
        self.desk.now = now;
        for (at, signal) in std::mem::take(&mut self.inbox.open().signals) {
            match signal {
                Signal::FullScreen => self.desk.settings.window.full_screen ^= true,
                Signal::Overlay => self.overlay ^= true,
                Signal::Focus(focused) => self.focused = focused,
                Signal::Key { key, letter: Some(letter), .. } => self.desk.labels.learn(key, letter),
                // Pads are heard whichever window has the focus.
                Signal::Pad { down: true, .. } if !self.focused => continue,
                _ => {}
            }
            if !self.desk.capture_keys {
                self.menu_input.pad(signal, now);
            }
            self.desk.signals.push((at, signal));
        }
        self.desk.signals.sort_by_key(|&(at, _)| at);
        if self.desk.capture_keys {
            self.menu_input.clear();
        }
        self.menu_input.meter(&mut input.events, now);
    }

    pub(super) fn draw(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.desk.collect();
        if let Some(path) = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            screens::for_file(&mut self.desk, &path).into_iter().for_each(|screen| self.push(screen));
        }
        theme::apply(ui, self.colours(), self.desk.settings.look.reduced_motion);
        (self.desk.canvas, self.desk.capture_keys) = (Canvas::new(context.pixels_per_point()), false);
        // With nothing straight above or below, the focus goes on in reading order, so that arrows reach everything.
        if let Some((way, _)) = self.arrow.filter(|&(_, from)| context.memory(|memory| memory.has_focus(from))) {
            context.memory_mut(|memory| memory.move_focus(way));
        }
        // The boards go under everything that egui draws, though they are only known afterwards.
        let boards = ui.painter().add(egui::Shape::Noop);
        let go = self.layers.last_mut().and_then(|layer| {
            let builder = egui::UiBuilder::new().id_salt(layer.serial).max_rect(context.content_rect());
            layer.screen.show(&mut ui.new_child(builder), &mut self.desk)
        });
        ui.painter()
            .set(boards, render::shape(context.viewport_rect(), std::mem::take(&mut self.desk.canvas.instances)));
        self.desk.signals.clear();
        let ways = [(egui::Key::ArrowUp, FocusDirection::Previous), (egui::Key::ArrowDown, FocusDirection::Next)];
        let way = ways.into_iter().find(|&(key, _)| context.input(|input| input.key_pressed(key)));
        self.arrow = way.map(|(_, way)| way).zip(context.memory(|memory| memory.focused()));
        self.desk.notices.show(&context, self.desk.now);
        if self.overlay {
            let corner = context.content_rect().min + Vec2::splat(GAP);
            widgets::figure(
                &context.debug_painter(),
                corner,
                Align2::LEFT_TOP,
                &self.frame_times.overlay(),
                theme::regular(SMALL),
                self.colours().good,
            );
        }
        self.sound_menus(&context);
        go.into_iter().for_each(|go| self.navigate(go));
        self.menu_input.ask_for_frames(&context);
        self.follow_window(&context);
        self.desk.save_settings(false);
        let mut mail = self.inbox.open();
        (mail.keys_captured, mail.dead_zone) =
            (self.desk.capture_keys, self.desk.settings.input.dead_zone.get() as f32 / 100.0);
    }

    /// Suspends any game, and waits for the disk.
    pub(super) fn close(&mut self) {
        self.layers.drain(..).rev().for_each(|mut layer| layer.screen.leave(&mut self.desk));
        self.desk.save_settings(true);
        self.desk.disk.flush();
        self.desk.disk.failures().for_each(|failure| _ = writeln!(std::io::stderr(), "warning: {failure}"));
    }

    fn colours(&self) -> Colours {
        self.layers
            .last()
            .and_then(|layer| layer.screen.colours(&self.desk))
            .unwrap_or(Colours::of(self.desk.settings.look.theme))
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        if let Some(below) = self.layers.last_mut() {
            below.screen.leave(&mut self.desk);
        }
        self.serial += 1;
        self.layers.push(Layer { screen, serial: self.serial, focus: None });
    }

    fn navigate(&mut self, go: Go) {
        let kept = match go {
            Go::To(_) => self.layers.len(),
            Go::Instead(_) | Go::Back => self.layers.len() - 1,
            Go::Home => 1,
        };
        self.layers.drain(kept.max(1)..).rev().for_each(|mut layer| layer.screen.leave(&mut self.desk));
        let context = self.desk.context.clone();
        context.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
        if let Go::To(screen) | Go::Instead(screen) = go {
            self.push(screen);
        } else if let Some(layer) = self.layers.last_mut() {
            layer.screen.resume(&mut self.desk);
            layer.focus.into_iter().for_each(|id| context.memory_mut(|memory| memory.request_focus(id)));
        }
        context.request_repaint();
    }

    fn sound_menus(&mut self, context: &Context) {
        let (focus, Some(layer)) = (context.memory(|memory| memory.focused()), self.layers.last_mut()) else { return };
        let moved = std::mem::replace(&mut layer.focus, focus).zip(focus).is_some_and(|(old, new)| old != new);
        let happened = |kind: fn(&OutputEvent) -> bool| context.output(|output| output.events.iter().any(kind));
        if happened(|event| matches!(event, OutputEvent::Clicked(_))) {
            self.desk.sound(Cue::Choose);
        } else if moved || happened(|event| matches!(event, OutputEvent::ValueChanged(_))) {
            self.desk.sound(Cue::Focus);
        }
    }

    fn follow_window(&mut self, context: &Context) {
        let size = (context.viewport_rect().size() * context.zoom_factor()).round();
        let (maximised, window) =
            (context.input(|input| input.viewport().maximized == Some(true)), &mut self.desk.settings.window);
        let resized = self.window_size.replace(size).is_some_and(|old| (old - size).length() > 2.0);
        let fills_monitor = context.input(|input| input.viewport().fullscreen == Some(true));
        if resized && !maximised && !fills_monitor && !window.full_screen {
            (window.width, window.height) = (Within::new(size.x as u32), Within::new(size.y as u32));
        }
        if std::mem::replace(&mut self.full_screen, window.full_screen) != window.full_screen {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(window.full_screen));
        }
        // Zoom goes in steps, as each one draws the type afresh, and holds still under a slider that is being dragged.
        let natural = (size / ROOMY).min_elem().max(0.875) * self.desk.settings.look.scale.get() as f32 / 100.0;
        let zoom = ((natural.min((size / CRAMPED).min_elem()) * 16.0 + 0.05).floor() / 16.0).max(0.5);
        if !context.input(|input| input.pointer.any_down()) {
            context.set_zoom_factor(zoom);
        }
    }

    fn pace(&self, frame: &mut eframe::Frame) {
        let window = self.desk.settings.window;
        let monitor =
            || frame.winit_window()?.current_monitor()?.refresh_rate_millihertz().filter(|&rate| rate >= 24_000);
        let millihertz = match window.pacing {
            Pacing::Monitor => Some(monitor().unwrap_or(UNKNOWN_MONITOR_MILLIHERTZ)),
            Pacing::Cap => Some(window.frame_cap.get() * 1000),
            Pacing::Vsync => None,
        };
        self.inbox.open().frame_interval = millihertz.map(|rate| Duration::from_secs(1000) / rate);
        if frame.wgpu_surface_config().is_some_and(|surface| surface != surface_for(window.pacing)) {
            frame.set_wgpu_surface_config(surface_for(window.pacing));
        }
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        self.pass_began = Instant::now();
        self.take_input(input, self.pass_began);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.draw(ui);
        // Asking about the monitor is a round trip to the display, and in play it can't change.
        if !self.desk.capture_keys || self.inbox.open().frame_interval.is_none() {
            self.pace(frame);
        }
    }

    fn output_hook(&mut self, _: &Context, _: &mut egui::FullOutput) {
        self.frame_times.add(self.pass_began, self.pass_began.elapsed(), self.desk.capture_keys);
    }

    /// The background is the clear colour, since filling the window is most of a software renderer's work.
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::colours(&self.desk.context).background.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self) {
        self.close();
        if self.print_frame_times {
            _ = writeln!(std::io::stdout(), "{}", self.frame_times.summary());
        }
    }
}

//! The screens that are open, one over another, and where the focus is in each.

use super::frame::Frame;
use super::input::Signal;
use super::parts::quitting;
use super::profile::Profile;
use super::route::{Navigate, Route};
use super::screens::Screen;
use super::services::Services;
use super::theme::Colours;
use super::widgets::{Heading, Transition, clear_focus};
use crate::store::LookSettings;
use eframe::egui::{Context, FocusDirection, Id, Key, Rect, Ui, UiBuilder, ViewportCommand};
use std::time::Instant;

struct Layer {
    screen: Screen,
    /// Keeps its widgets' ids apart from those of the screens before it.
    serial: u32,
    /// Where the focus returns when a screen or a dialog over it closes.
    focus: Option<Id>,
}

/// Home is always at the bottom, and only the top screen is drawn.
pub struct ScreenStack {
    home: Layer,
    above: Vec<Layer>,
    next_serial: u32,
    /// Set while a dialog is open, and until the focus has gone back to where it was.
    focus_is_lent: bool,
    /// Up or down in the last frame, with the widget that it should have led away from.
    last_arrow: Option<(FocusDirection, Id)>,
    /// Whether anything was unsaved in the last frame.
    was_behind: bool,
    /// The window was asked to close while something is unsaved, and a dialog over the top screen says so.
    is_quitting: bool,
    transition: Transition,
}

impl ScreenStack {
    pub fn new(profile: &Profile, services: &Services, now: Instant) -> Self {
        let home = Layer { screen: Screen::build(Route::Home, profile, services, now), serial: 0, focus: None };
        Self {
            home,
            above: Vec::new(),
            next_serial: 1,
            focus_is_lent: false,
            last_arrow: None,
            was_behind: false,
            is_quitting: false,
            transition: Transition::default(),
        }
    }

    pub fn colours(&self, look: LookSettings) -> Colours {
        self.above.last().unwrap_or(&self.home).screen.colours(look)
    }

    /// Returns where the top screen asks to go.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: &mut Frame,
        profile: &mut Profile,
        services: &mut Services,
    ) -> Option<Navigate> {
        if ui.input(|input| input.viewport().close_requested()) {
            self.close_window(ui, profile, services);
            return None;
        }
        self.follow_files(frame, profile, services);
        self.take_focus_back_from_dialog(ui);
        self.finish_last_arrow(ui);
        let top = self.top();
        let space = space_for(&top.screen, ui, services);
        let mut screen_ui = ui.new_child(UiBuilder::new().id_salt(top.serial).max_rect(space));
        let opacity = self.transition.advance(ui);
        screen_ui.multiply_opacity(opacity);
        frame.canvas.opacity = opacity;
        let navigate = if self.is_quitting {
            self.show_quitting(&mut screen_ui, frame, profile, services)
        } else {
            self.top().screen.show(&mut screen_ui, frame, profile, services)
        };
        // The backdrop's motes come after the screen, and don't fade with it.
        frame.canvas.opacity = 1.0;

        let focus = ui.memory(|memory| memory.focused());
        // A dialog disables the screen under it.
        if screen_ui.is_enabled() && !self.focus_is_lent {
            self.top().focus = focus;
        } else {
            self.focus_is_lent = true;
        }
        self.last_arrow = vertical_arrow(ui).zip(focus);
        navigate
    }

    pub fn navigate(
        &mut self,
        navigate: Navigate,
        context: &Context,
        profile: &mut Profile,
        services: &mut Services,
        now: Instant,
    ) {
        clear_focus(context);
        context.request_repaint();
        let goes_back = matches!(navigate, Navigate::Back | Navigate::Home);
        self.transition = Transition::towards(if goes_back { Heading::Back } else { Heading::On });
        let route = match navigate {
            Navigate::Open(route) => {
                self.top().screen.cover(profile, services);
                route
            }
            Navigate::Replace(route) => {
                self.close_top(profile, services);
                route
            }
            Navigate::Back => {
                self.close_top(profile, services);
                return self.uncover_top(context, profile, now);
            }
            Navigate::Home => {
                self.close_all(profile, services);
                return self.uncover_top(context, profile, now);
            }
        };
        profile.look_for_news();
        if let Route::Imports = route {
            profile.imports.look_again();
        }
        let screen = Screen::build(route, profile, services, now);
        self.above.push(Layer { screen, serial: self.next_serial, focus: None });
        self.next_serial += 1;
    }

    /// Whether the top screen shows files that are being imported.
    pub fn takes_imports(&mut self) -> bool {
        self.top().screen.takes_imports()
    }

    /// Closes every screen above Home, from the top.
    pub fn close_all(&mut self, profile: &mut Profile, services: &mut Services) {
        while !self.above.is_empty() {
            self.close_top(profile, services);
        }
    }

    /// Saves everything first. If that fails the window stays open and says so, until it is asked to close again.
    fn close_window(&mut self, context: &Context, profile: &mut Profile, services: &mut Services) {
        if self.is_quitting {
            return;
        }
        if self.top().screen.asks_before_closing(profile) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.request_repaint();
            return;
        }
        // Closing a game may give it up, so that waits until it is likely that the window will close.
        self.top().screen.cover(profile, services);
        if saves_everything(profile, services) {
            self.close_all(profile, services);
        }
        if saves_everything(profile, services) {
            return;
        }
        context.send_viewport_cmd(ViewportCommand::CancelClose);
        context.request_repaint();
        self.is_quitting = true;
    }

    /// The screen under the question is only to look at: it gets no keys, and can't keep them or the focus from it.
    fn show_quitting(
        &mut self,
        ui: &mut Ui,
        frame: &mut Frame,
        profile: &mut Profile,
        services: &mut Services,
    ) -> Option<Navigate> {
        self.is_quitting = quitting::ask(ui, services).is_none();
        let focus = ui.memory(|memory| memory.focused());
        let signals = std::mem::take(&mut frame.signals);
        let navigate = self.top().screen.show(ui, frame, profile, services);
        frame.signals = signals;
        frame.captures_keys = false;
        if let Some(id) = focus
            && !ui.memory(|memory| memory.has_focus(id))
        {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        navigate
    }

    /// Nothing watches the files, so that an idle window rests. They are looked at when they are likely to matter.
    fn follow_files(&mut self, frame: &Frame, profile: &mut Profile, services: &Services) {
        let is_behind = services.notices.save_status.is_behind();
        let has_caught_up = self.was_behind && !is_behind;
        self.was_behind = is_behind;
        let has_got_focus = frame.signals.iter().any(|stamped| matches!(stamped.signal, Signal::Focus(true)));
        profile.saved_games.update();
        if has_got_focus || has_caught_up {
            profile.look_for_news();
        }
    }

    fn top(&mut self) -> &mut Layer {
        self.above.last_mut().unwrap_or(&mut self.home)
    }

    fn close_top(&mut self, profile: &mut Profile, services: &mut Services) {
        if let Some(layer) = self.above.pop() {
            layer.screen.close(profile, services);
        }
    }

    fn uncover_top(&mut self, context: &Context, profile: &mut Profile, now: Instant) {
        profile.look_for_news();
        self.top().screen.uncover(profile, now);
        self.restore_focus(context);
    }

    fn restore_focus(&mut self, context: &Context) {
        if let Some(id) = self.top().focus {
            context.memory_mut(|memory| memory.request_focus(id));
        }
    }

    /// egui goes on shielding the screen for a frame after its dialog has gone.
    fn take_focus_back_from_dialog(&mut self, context: &Context) {
        if !self.focus_is_lent {
            return;
        }
        if context.memory(|memory| memory.top_modal_layer().is_none()) {
            self.focus_is_lent = false;
            self.restore_focus(context);
        } else if context.memory(|memory| memory.focused().is_none()) {
            context.request_repaint();
        }
    }

    /// With nothing straight above or below, the focus goes on in reading order, so that arrows reach everything.
    fn finish_last_arrow(&self, context: &Context) {
        if let Some((direction, from)) = self.last_arrow
            && context.memory(|memory| memory.has_focus(from))
        {
            context.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

/// Waits for the disk, and says whether it took everything.
fn saves_everything(profile: &mut Profile, services: &Services) -> bool {
    if profile.has_unsaved_settings() {
        profile.save_settings(services);
    }
    services.disk.save_now().is_none()
}

/// A menu makes room for the save status. A game has it over its keys instead, so that its boards never move in play.
fn space_for(screen: &Screen, ui: &Ui, services: &Services) -> Rect {
    let window = ui.content_rect();
    match screen {
        Screen::Game(_) => window,
        _ => window.with_max_y(window.bottom() - services.notices.save_status.height()),
    }
}

/// Turns a press of Up or Down that no widget has taken into Previous or Next.
fn vertical_arrow(context: &Context) -> Option<FocusDirection> {
    if context.input(|input| input.key_pressed(Key::ArrowUp)) {
        Some(FocusDirection::Previous)
    } else {
        context.input(|input| input.key_pressed(Key::ArrowDown)).then_some(FocusDirection::Next)
    }
}

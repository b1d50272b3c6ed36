//! Keeps the window and its settings in step: its size, full screen, and how large the menus are drawn.

use super::desktop::X11Window;
use super::theme::SMALLEST_SCREEN;
use crate::reading::Within;
use crate::store::{Settings, WindowSettings};
use eframe::egui::{Context, Vec2, ViewportCommand, lerp, vec2};
use std::cell::OnceCell;
use std::rc::Rc;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::window::Window;

pub const SMALLEST_WINDOW: Vec2 = vec2(400.0, 300.0);
/// What a desktop's panels and a window's title bar and borders take of a monitor, in points. winit doesn't say.
const DESKTOP_FURNITURE: Vec2 = vec2(16.0, 96.0);
/// At 100%, a window larger than this many points has its menus drawn larger to match.
const ROOMY_SCREEN: Vec2 = vec2(800.0, 700.0);
/// At 100%, a small window shrinks its menus no further than this, unless they wouldn't fit.
const SMALLEST_USUAL_ZOOM: f32 = 0.875;
const SMALLEST_ZOOM: f32 = 0.5;
/// Each zoom draws the type afresh, so a window being resized changes it only in steps of this.
const ZOOM_STEP: f32 = 1.0 / 16.0;
/// A change of size below this, in points, is only rounding.
const LEAST_RESIZE: f32 = 2.0;

/// The size at which the window first had the focus, which the desktop may have had a say in.
#[derive(Clone, Copy)]
struct Opening {
    size: Vec2,
    /// What the settings said then.
    asked_for: Vec2,
}

/// The window as the last frame found it. Sizes are in the system's points, which our zoom doesn't change.
pub struct WindowState {
    x11: Rc<OnceCell<X11Window>>,
    opening: Option<Opening>,
    is_full_screen: Option<bool>,
    /// The setting, as far as it has been acted on.
    wants_full_screen: bool,
}

impl WindowState {
    pub fn new(window: WindowSettings, x11: Rc<OnceCell<X11Window>>) -> Self {
        Self { x11, opening: None, is_full_screen: None, wants_full_screen: window.full_screen }
    }

    pub fn follow(&mut self, context: &Context, settings: &mut Settings) {
        let size = (context.viewport_rect().size() * context.zoom_factor()).round();
        self.follow_full_screen(context, &mut settings.window);
        self.remember_size(context, size, &mut settings.window);
        // The zoom holds still under a slider that is being dragged.
        if !context.input(|input| input.pointer.any_down()) {
            context.set_zoom_factor(zoom(size, settings.look.scale.get()));
        }
    }

    /// Whichever of the window and the setting has changed, the other follows.
    fn follow_full_screen(&mut self, context: &Context, window: &mut WindowSettings) {
        let is_full_screen = match self.x11.get() {
            Some(x11) => x11.is_full_screen(),
            None => context.input(|input| input.viewport().fullscreen),
        };
        let was_full_screen = std::mem::replace(&mut self.is_full_screen, is_full_screen);
        if window.full_screen != self.wants_full_screen {
            match self.x11.get() {
                Some(x11) => x11.set_full_screen(window.full_screen),
                None => context.send_viewport_cmd(ViewportCommand::Fullscreen(window.full_screen)),
            }
        } else if let (Some(was), Some(is)) = (was_full_screen, is_full_screen)
            && was != is
        {
            window.full_screen = is;
            context.request_repaint();
        }
        self.wants_full_screen = window.full_screen;
    }

    /// Only a size that the player gave the window is kept for next time.
    fn remember_size(&mut self, context: &Context, size: Vec2, window: &mut WindowSettings) {
        let viewport = context.input(|input| input.viewport().clone());
        // The size can still be the monitor's for a frame after full screen has ended.
        let monitor = viewport.monitor_size.map(|monitor| monitor * context.zoom_factor());
        let fills_monitor = monitor.is_some_and(|monitor| is_about(monitor, size));
        let is_yet_to_open = self.opening.is_none() && viewport.focused == Some(false);
        if window.full_screen || viewport.maximized == Some(true) || fills_monitor || is_yet_to_open {
            return;
        }
        let opening = *self.opening.get_or_insert(Opening { size, asked_for: size_in(*window) });
        let chosen = if is_about(opening.size, size) { opening.asked_for } else { size };
        window.width = Within::new(chosen.x as u32);
        window.height = Within::new(chosen.y as u32);
    }
}

fn is_about(one: Vec2, other: Vec2) -> bool {
    (one - other).length() <= LEAST_RESIZE
}

pub fn size_in(window: WindowSettings) -> Vec2 {
    vec2(window.width.get() as f32, window.height.get() as f32)
}

/// Shrinks a window that hasn't been shown yet, if the desktop has no room for it.
///
/// Under Wayland it is on no monitor yet, and the compositor says how large it may be.
pub fn fit_to_desktop(window: &Window, settings: WindowSettings) {
    let Some(monitor) = window.current_monitor() else { return };
    let monitor_size = monitor.size().to_logical(monitor.scale_factor());
    let monitor_size = vec2(monitor_size.width, monitor_size.height);
    let size = first_size(size_in(settings), monitor_size);
    if settings.full_screen || size == size_in(settings) {
        return;
    }
    _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    // Elsewhere the window manager finds it a place, but Windows would leave its foot under the task bar.
    if cfg!(windows) {
        let margin = f64::from(monitor_size.x - size.x) / 2.0 * monitor.scale_factor();
        window.set_outer_position(PhysicalPosition::new(monitor.position().x + margin as i32, monitor.position().y));
    }
}

/// A size that the player chose stands, unless it was for a larger monitor.
fn first_size(wanted: Vec2, monitor: Vec2) -> Vec2 {
    let is_chosen = wanted != size_in(Settings::default().window);
    let is_on_monitor = wanted.min(monitor) == wanted;
    // A display with no monitor reports a single pixel.
    let is_monitor = monitor.max(SMALLEST_WINDOW) == monitor;
    if (is_chosen && is_on_monitor) || !is_monitor {
        return wanted;
    }
    wanted.min(monitor - DESKTOP_FURNITURE).max(SMALLEST_WINDOW)
}

/// The zoom for a window of this size at a menu size in percent.
///
/// Where the window has no room for 200%, the sizes above 100% share out the room that it has, so each still counts.
pub fn zoom(window: Vec2, menu_size: u32) -> f32 {
    let in_steps = |zoom: f32| ((zoom / ZOOM_STEP + 0.05).floor() * ZOOM_STEP).max(SMALLEST_ZOOM);
    let largest_that_fits = (window / SMALLEST_SCREEN).min_elem().max(SMALLEST_ZOOM);
    let usual = in_steps((window / ROOMY_SCREEN).min_elem().max(SMALLEST_USUAL_ZOOM).min(largest_that_fits));
    let share = menu_size as f32 / 100.0;
    if share <= 1.0 {
        return (usual * share).max(SMALLEST_ZOOM);
    }
    lerp(usual..=in_steps(largest_that_fits.min(2.0 * usual)), share - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_leaves_room_for_a_panel_and_a_title_bar_and_a_chosen_size_stands_if_it_can() {
        let default = size_in(Settings::default().window);
        let small_monitor = vec2(1280.0, 720.0);
        assert_eq!(first_size(default, small_monitor), vec2(1024.0, 624.0));
        assert_eq!(first_size(default, vec2(1920.0, 1080.0)), default);
        assert_eq!(first_size(vec2(1280.0, 680.0), small_monitor), vec2(1280.0, 680.0));
        assert_eq!(first_size(vec2(1600.0, 900.0), small_monitor), vec2(1264.0, 624.0));
    }

    #[test]
    fn every_step_of_the_menu_size_changes_it_and_leaves_room_for_the_smallest_screen() {
        for window in [vec2(640.0, 480.0), vec2(1280.0, 720.0), vec2(1920.0, 1080.0), vec2(720.0, 1280.0)] {
            let zooms: Vec<f32> = (70..=200).step_by(10).map(|menu_size| zoom(window, menu_size)).collect();
            assert!(zooms.is_sorted_by(|smaller, larger| smaller < larger), "{window}: {zooms:?}");
            assert!((window / zooms[zooms.len() - 1] / SMALLEST_SCREEN).min_elem() >= 1.0, "{window}");
        }
        assert_eq!(zoom(vec2(1280.0, 720.0), 200), 2.0 * zoom(vec2(1280.0, 720.0), 100));
    }
}

//! Keeps the window and its settings in step: its size, full screen, and how large the menus are drawn.

use super::theme::SMALLEST_SCREEN;
use crate::reading::Within;
use crate::store::{Settings, WindowSettings};
use eframe::egui::{Context, Vec2, ViewportCommand, lerp, vec2};

/// At 100%, a window larger than this many points has its menus drawn larger to match.
const ROOMY_SCREEN: Vec2 = vec2(800.0, 700.0);
/// At 100%, a small window shrinks its menus no further than this, unless they wouldn't fit.
const SMALLEST_USUAL_ZOOM: f32 = 0.875;
const SMALLEST_ZOOM: f32 = 0.5;
/// Each zoom draws the type afresh, so a window being resized changes it only in steps of this.
const ZOOM_STEP: f32 = 1.0 / 16.0;
/// A change of size below this, in points, is only rounding.
const LEAST_RESIZE: f32 = 2.0;

pub struct WindowState {
    /// In the system's points, which our zoom doesn't change.
    size: Option<Vec2>,
    is_full_screen: bool,
}

impl WindowState {
    pub fn new(window: WindowSettings) -> Self {
        Self { size: None, is_full_screen: window.full_screen }
    }

    pub fn follow(&mut self, context: &Context, settings: &mut Settings) {
        let size = (context.viewport_rect().size() * context.zoom_factor()).round();
        self.remember_size(context, size, &mut settings.window);
        if self.is_full_screen != settings.window.full_screen {
            self.is_full_screen = settings.window.full_screen;
            context.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_full_screen));
        }
        // The zoom holds still under a slider that is being dragged.
        if !context.input(|input| input.pointer.any_down()) {
            context.set_zoom_factor(zoom(size, settings.look.scale.get()));
        }
    }

    /// Only a size that the player gave the window is kept for next time.
    fn remember_size(&mut self, context: &Context, size: Vec2, window: &mut WindowSettings) {
        let was_resized = self.size.replace(size).is_some_and(|old| (old - size).length() > LEAST_RESIZE);
        let fills_monitor =
            context.input(|input| [input.viewport().maximized, input.viewport().fullscreen].contains(&Some(true)));
        if was_resized && !fills_monitor && !window.full_screen {
            window.width = Within::new(size.x as u32);
            window.height = Within::new(size.y as u32);
        }
    }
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
    fn every_step_of_the_menu_size_changes_it_and_leaves_room_for_the_smallest_screen() {
        for window in [vec2(640.0, 480.0), vec2(1280.0, 720.0), vec2(1920.0, 1080.0), vec2(720.0, 1280.0)] {
            let zooms: Vec<f32> = (70..=200).step_by(10).map(|menu_size| zoom(window, menu_size)).collect();
            assert!(zooms.is_sorted_by(|smaller, larger| smaller < larger), "{window}: {zooms:?}");
            assert!((window / zooms[zooms.len() - 1] / SMALLEST_SCREEN).min_elem() >= 1.0, "{window}");
        }
        assert_eq!(zoom(vec2(1280.0, 720.0), 200), 2.0 * zoom(vec2(1280.0, 720.0), 100));
    }
}

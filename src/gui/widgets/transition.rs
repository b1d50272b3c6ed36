//! How a screen comes in: it fades up while its body slides into place. It takes input from its first frame.

use crate::gui::theme;
use eframe::egui::{Context, Id, Vec2, emath, lerp, vec2};

const SECONDS: f32 = 0.15;
/// No more than a page's side margin, so that nothing leaves the window.
const DISTANCE: f32 = 18.0;
/// Starting from nothing would be a blink between two screens.
const FIRST_OPACITY: f32 = 0.2;

/// Which way the player is going through the menus.
#[derive(Clone, Copy)]
pub enum Heading {
    On,
    Back,
}

/// The default is one that is over.
#[derive(Default)]
pub struct Transition {
    heading: Option<Heading>,
    /// On egui's clock. It starts with the screen's first frame, however long that took to build.
    began: Option<f64>,
}

/// How far this frame's body stands from its place.
#[derive(Clone, Copy, Default)]
struct Slide(f32);

impl Transition {
    pub fn towards(heading: Heading) -> Self {
        Self { heading: Some(heading), began: None }
    }

    /// Once a frame, before the screen is shown. Returns the screen's opacity.
    pub fn advance(&mut self, context: &Context) -> f32 {
        let now = context.input(|input| input.time);
        let share = (now - *self.began.get_or_insert(now)) as f32 / SECONDS;
        if share >= 1.0 || theme::is_motion_reduced(context) {
            self.heading = None;
        }
        let from = match self.heading {
            Some(Heading::On) => DISTANCE,
            Some(Heading::Back) => -DISTANCE,
            None => 0.0,
        };
        context.data_mut(|data| data.insert_temp(Id::NULL, Slide((from * (1.0 - eased(share))).round())));
        if self.heading.is_none() {
            return 1.0;
        }
        context.request_repaint();
        lerp(FIRST_OPACITY..=1.0, eased(share))
    }
}

pub(super) fn slide(context: &Context) -> Vec2 {
    let Slide(distance) = context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    vec2(distance, 0.0)
}

/// The one curve of the menus' motion: quick at first, and gentle at the end. A share past 1 counts as 1.
pub fn eased(share: f32) -> f32 {
    emath::easing::cubic_out(share.clamp(0.0, 1.0))
}

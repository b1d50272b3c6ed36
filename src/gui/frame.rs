//! What belongs to one frame: its time, its input, and what it draws under egui.

use super::backdrop::Ambience;
use super::input::StampedSignal;
use super::scene::Canvas;
use std::time::Instant;

pub struct Frame {
    pub now: Instant,
    /// What has come since the last frame, oldest first. A screen takes out a press that is for it alone.
    pub signals: Vec<StampedSignal>,
    pub canvas: Canvas,
    /// What the screen asks of the backdrop.
    pub ambience: Ambience,
    /// Whether a menu may move for the sake of it. If not, it comes to rest as soon as it can.
    pub is_awake: bool,
    /// Set by a screen in each frame that it wants the keys hidden from egui.
    pub captures_keys: bool,
}

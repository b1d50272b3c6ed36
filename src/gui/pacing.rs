//! When frames are drawn.

use crate::store::{Pacing, WindowSettings};
use eframe::egui_wgpu::SurfaceConfig;
use eframe::wgpu::PresentMode;
use std::time::{Duration, Instant};

/// Remote and virtual displays often give no rate. Erring on the high side costs only power.
const UNKNOWN_MONITOR_MILLIHERTZ: u32 = 75_000;
/// No real monitor is slower, so a lower figure is taken for none.
const SLOWEST_MONITOR_MILLIHERTZ: u32 = 24_000;

/// Only the automatic modes are safe on every back end.
pub fn surface_for(pacing: Pacing) -> SurfaceConfig {
    let present_mode = if pacing == Pacing::Vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    SurfaceConfig { present_mode, ..SurfaceConfig::LOW_LATENCY }
}

/// The least time between frames. `None` leaves it to vsync.
pub fn frame_interval(window: WindowSettings, frame: &eframe::Frame) -> Option<Duration> {
    let millihertz = match window.pacing {
        Pacing::Monitor => monitor_millihertz(frame).unwrap_or(UNKNOWN_MONITOR_MILLIHERTZ),
        Pacing::Cap => window.frame_cap.get() * 1000,
        Pacing::Vsync => return None,
    };
    Some(Duration::from_secs(1000) / millihertz)
}

fn monitor_millihertz(frame: &eframe::Frame) -> Option<u32> {
    let rate = frame.winit_window()?.current_monitor()?.refresh_rate_millihertz();
    rate.filter(|&rate| rate >= SLOWEST_MONITOR_MILLIHERTZ)
}

/// Keeps frames to a beat, so that late wake-ups don't lower the rate.
#[derive(Default)]
pub struct Pacer {
    due: Option<Instant>,
}

impl Pacer {
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Whether a frame may be drawn now.
    pub fn take_frame(&mut self, now: Instant, interval: Option<Duration>) -> bool {
        if self.due.is_some_and(|due| now < due) {
            return false;
        }
        self.due = interval.map(|interval| {
            // After a rest the beat starts afresh, rather than rush to catch up.
            let beat = self.due.filter(|&due| now < due + 2 * interval).unwrap_or(now);
            beat + interval
        });
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_keep_their_rate_when_wake_ups_are_late_and_do_not_rush_after_a_rest() {
        let mut pacer = Pacer::default();
        let start = Instant::now();
        let interval = Some(Duration::from_millis(10));
        let mut frames = |millis: std::ops::Range<u64>| {
            millis.step_by(3).filter(|&at| pacer.take_frame(start + Duration::from_millis(at), interval)).count()
        };
        assert_eq!(frames(0..1000), 100);
        assert_eq!(frames(5000..5100), 10);
    }
}

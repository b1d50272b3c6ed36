//! When frames are drawn.

use crate::store::{Pacing, WindowSettings};
use eframe::egui_wgpu::SurfaceConfig;
use eframe::wgpu::PresentMode;
use std::time::{Duration, Instant};

/// Remote and virtual displays often give no rate. Erring on the high side costs only power.
const UNKNOWN_MONITOR_HERTZ: f32 = 75.0;
/// No real monitor is slower, so a lower figure is taken for none.
const SLOWEST_MONITOR_HERTZ: f32 = 24.0;

/// Only a frame cap may tear. `offered` is what the surface has, as any other mode but Fifo and the automatic ones
/// panics.
pub fn surface_for(pacing: Pacing, offered: &[PresentMode]) -> SurfaceConfig {
    let present_mode = match pacing {
        Pacing::Monitor if offered.contains(&PresentMode::Mailbox) => PresentMode::Mailbox,
        Pacing::Monitor | Pacing::Vsync => PresentMode::Fifo,
        Pacing::Cap => PresentMode::AutoNoVsync,
    };
    SurfaceConfig { present_mode, ..SurfaceConfig::LOW_LATENCY }
}

/// The least time between frames. `None` leaves it to vsync.
pub fn frame_interval(window: WindowSettings, monitor_hertz: Option<f32>) -> Option<Duration> {
    let monitor_hertz = monitor_hertz.filter(|&hertz| hertz >= SLOWEST_MONITOR_HERTZ);
    let hertz = match window.pacing {
        Pacing::Monitor => monitor_hertz.unwrap_or(UNKNOWN_MONITOR_HERTZ),
        Pacing::Cap => window.frame_cap.get() as f32,
        Pacing::Vsync => return None,
    };
    Some(Duration::from_secs_f64(1.0 / f64::from(hertz)))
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
    fn the_default_never_tears_and_asks_only_for_what_the_surface_has() {
        use PresentMode::{Fifo, Immediate, Mailbox};
        let default = crate::store::Settings::default().window.pacing;
        assert_eq!(surface_for(default, &[Immediate, Mailbox, Fifo]).present_mode, Mailbox);
        assert_eq!(surface_for(default, &[Immediate, Fifo]).present_mode, Fifo);
    }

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

//! When frames are drawn, and how long they take.

use crate::store::Pacing;
use eframe::egui_wgpu::SurfaceConfig;
use eframe::wgpu::PresentMode;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// Only the automatic modes are safe on every back end.
pub fn surface_for(pacing: Pacing) -> SurfaceConfig {
    let present_mode = if pacing == Pacing::Vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    SurfaceConfig { present_mode, ..SurfaceConfig::LOW_LATENCY }
}

#[derive(Default)]
pub struct Pacer(Option<Instant>);

impl Pacer {
    pub fn due(&self) -> Option<Instant> {
        self.0
    }

    /// Whether a frame may be drawn now. Frames keep to a beat, so that late wake-ups don't lower the rate.
    pub fn take_frame(&mut self, now: Instant, interval: Option<Duration>) -> bool {
        let ready = self.0.is_none_or(|due| now >= due);
        if ready {
            self.0 = interval.map(|interval| self.0.filter(|&due| now < due + 2 * interval).unwrap_or(now) + interval);
        }
        ready
    }
}

const BUCKET: Duration = Duration::from_micros(10);

/// Frame times in a fixed amount of memory.
pub struct FrameTimes {
    /// The last second's frames: when each began, and our work in it.
    recent: VecDeque<(Instant, Duration)>,
    work_in_play: Vec<u32>,
    time_in_play: Duration,
}

impl FrameTimes {
    pub fn new() -> Self {
        Self { recent: VecDeque::new(), work_in_play: vec![0; 2000], time_in_play: Duration::ZERO }
    }

    pub fn add(&mut self, began: Instant, work: Duration, in_play: bool) {
        if let Some(&(last, _)) = self.recent.back().filter(|_| in_play) {
            let bucket = ((work.as_nanos() / BUCKET.as_nanos()) as usize).min(self.work_in_play.len() - 1);
            self.work_in_play[bucket] += 1;
            self.time_in_play += began - last;
        }
        while self.recent.pop_front_if(|(old, _)| began - *old >= Duration::from_secs(1)).is_some() {}
        self.recent.push_back((began, work));
    }

    pub fn overlay(&self) -> String {
        let (frames, worst) = (self.recent.len(), self.recent.iter().map(|&(_, work)| work).max().unwrap_or_default());
        format!(
            "{frames} fps   {:.1} ms a frame   {:.2} ms work",
            1000.0 / frames.max(1) as f64,
            worst.as_secs_f64() * 1000.0
        )
    }

    pub fn summary(&self) -> serde_json::Value {
        let frames: u32 = self.work_in_play.iter().sum();
        let percentile = |share: f64| {
            let mut counted = 0;
            let reached = |&count: &u32| {
                counted += count;
                f64::from(counted) >= share * f64::from(frames)
            };
            (BUCKET * (self.work_in_play.iter().position(reached).unwrap_or(0) as u32 + 1)).as_secs_f64() * 1000.0
        };
        let fps = f64::from(frames) / self.time_in_play.as_secs_f64().max(1e-9);
        serde_json::json!({ "frames": frames, "fps": fps, "work_median_ms": percentile(0.5), "work_p99_ms": percentile(0.99) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_keep_their_rate_when_wake_ups_are_late_and_do_not_rush_after_a_rest() {
        let (mut pacer, start, interval) = (Pacer::default(), Instant::now(), Some(Duration::from_millis(10)));
        let mut frames = |millis: std::ops::Range<u64>| {
            millis.step_by(3).filter(|&at| pacer.take_frame(start + Duration::from_millis(at), interval)).count()
        };
        assert_eq!(frames(0..1000), 100);
        assert_eq!(frames(5000..5100), 10);
    }
}

//! The scene behind everything, from one frame to the next. It follows what the screen asks for, and rests when it can.

use super::scene::{Canvas, draw_motes};
use super::theme::Scene;
use crate::store::{self, LookSettings, Theme};
use eframe::egui::Rect;
use std::time::{Duration, Instant};

/// With a GPU, a menu's scene goes on moving for so long after the player's last touch.
const AWAKE_FOR: Duration = Duration::from_secs(30);
/// Each change redraws the whole picture, so under a software renderer it is made in only so many steps.
const COARSE_STEPS: f32 = 16.0;
/// A longer gap between frames is a rest, after which the scene goes on from where it was.
const LONGEST_STEP: Duration = Duration::from_millis(150);
/// A shader's time runs up to this and back again, as a larger number would be too coarse.
const TURNING_SECONDS: f64 = 3600.0;

// The seconds that each takes to go all the way.
const CHANGE_IN_PLAY: f32 = 1.4;
const CHANGE_IN_MENUS: f32 = 0.35;
const WARMING: f32 = 0.9;
const DIMMING: f32 = 0.4;

/// Behind a menu, whose text may stand anywhere.
const MENU_BRIGHTNESS: f32 = 0.8125;

/// What a screen asks of the backdrop in one frame.
#[derive(Clone, Copy, Default)]
pub struct Ambience {
    /// `None` keeps the scene that is there.
    pub scene: Option<Scene>,
    pub setting: Setting,
    /// Whether a board has a menu's small text around it.
    pub is_behind_text: bool,
    /// Whether the screen is in motion anyway, so that the scene may as well move.
    pub is_moving: bool,
    /// Whether a game is about to begin, which is the time to get its scenes ready.
    pub is_counting_down: bool,
    /// From 0 to 1.
    pub swell: f32,
    pub is_in_danger: bool,
}

/// What stands in front of the backdrop.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Setting {
    #[default]
    Menu,
    Board,
    Console,
    /// A board with a flat ground of its own.
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Renderer {
    Gpu,
    Software,
}

/// How finely a scene is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    Fine,
    Coarse,
    /// In large square pixels of few colours.
    Console,
}

impl Detail {
    /// A picture's size for a window of so many pixels.
    pub fn texels_for(self, window: [u32; 2]) -> [u32; 2] {
        let [_, height] = window;
        let about_so_many_rows = match self {
            Self::Fine => 720,
            Self::Coarse => 240,
            Self::Console => 144,
        };
        let pixels_each = ((height + about_so_many_rows / 2) / about_so_many_rows).max(1);
        window.map(|pixels| pixels.div_ceil(pixels_each).max(1))
    }
}

/// The scene before, while it still shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fading {
    pub scene: Scene,
    pub opacity: f32,
}

/// All that a picture of the backdrop depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weather {
    pub scene: Scene,
    pub fading: Option<Fading>,
    pub detail: Detail,
    /// In seconds.
    pub time: f32,
    // From 0 to 1.
    pub swell: f32,
    pub warmth: f32,
    pub brightness: f32,
    pub is_day: bool,
    /// Whether there is time to get other scenes ready.
    pub may_rehearse: bool,
}

pub struct Backdrop {
    renderer: Renderer,
    /// As it would be drawn now. `None` before the first frame, and while there is no backdrop.
    weather: Option<Weather>,
    seconds: f64,
    last_frame: Instant,
    /// `None` while the window lacks the focus.
    last_touch: Option<Instant>,
    is_changing: bool,
}

impl Backdrop {
    pub fn new(renderer: Renderer, now: Instant) -> Self {
        Self { renderer, weather: None, seconds: 0.0, last_frame: now, last_touch: Some(now), is_changing: false }
    }

    pub fn note_touch(&mut self, now: Instant) {
        self.last_touch = Some(now);
    }

    pub fn note_lost_focus(&mut self) {
        self.last_touch = None;
    }

    /// Whether menus may move for the sake of it.
    pub fn is_awake(&self, look: LookSettings, now: Instant) -> bool {
        let was_touched = self.last_touch.is_some_and(|touch| now < touch + AWAKE_FOR);
        self.renderer == Renderer::Gpu && was_touched && !look.reduced_motion
    }

    pub fn wants_frames(&self, look: LookSettings, now: Instant) -> bool {
        self.weather.is_some() && (self.is_changing || self.is_awake(look, now))
    }

    /// Moves on to `now`, and says what to draw.
    pub fn follow(&mut self, ambience: Ambience, look: LookSettings, now: Instant) -> Option<Weather> {
        let step = now.saturating_duration_since(self.last_frame).min(LONGEST_STEP).as_secs_f32();
        self.last_frame = now;
        if !Scene::is_wanted(look) || ambience.setting == Setting::Classic {
            self.weather = None;
            return None;
        }
        if (ambience.is_moving && !look.reduced_motion) || self.is_awake(look, now) {
            self.seconds += f64::from(step);
        }
        let wanted = self.wanted(ambience, look);
        let change = if ambience.is_moving && !ambience.is_counting_down { CHANGE_IN_PLAY } else { CHANGE_IN_MENUS };
        let weather = self.weather.map_or(wanted, |weather| weather.towards(wanted, step, change));
        self.is_changing = weather != wanted;
        self.weather = Some(weather);

        Some(if self.renderer == Renderer::Software { weather.in_steps() } else { weather })
    }

    pub fn draw_motes(&self, canvas: &mut Canvas, window: Rect) {
        let Some(weather) = self.weather.filter(|weather| weather.detail != Detail::Console) else { return };
        let faded = weather.fading.map_or(0.0, |fading| fading.opacity);
        let strength = weather.brightness * weather.brightness;
        draw_motes(canvas, window, weather.scene, self.seconds, strength * (1.0 - faded), weather.is_day);
        if let Some(fading) = weather.fading {
            draw_motes(canvas, window, fading.scene, self.seconds, strength * faded, weather.is_day);
        }
    }

    fn wanted(&self, ambience: Ambience, look: LookSettings) -> Weather {
        let scene = ambience.scene.or(self.weather.map(|weather| weather.scene)).unwrap_or(Scene::FIRST);
        let detail = match self.renderer {
            _ if ambience.setting == Setting::Console => Detail::Console,
            Renderer::Gpu => Detail::Fine,
            Renderer::Software => Detail::Coarse,
        };
        let since_turning = (self.seconds + TURNING_SECONDS) % (2.0 * TURNING_SECONDS) - TURNING_SECONDS;
        Weather {
            scene: scene.unless_chosen(look),
            fading: None,
            detail,
            time: since_turning.abs() as f32,
            swell: if look.reduced_motion { 0.0 } else { ambience.swell },
            warmth: ambience.is_in_danger.into(),
            brightness: if ambience.setting == Setting::Menu || ambience.is_behind_text {
                MENU_BRIGHTNESS
            } else {
                1.0
            },
            is_day: look.theme == Theme::Light && detail != Detail::Console,
            may_rehearse: ambience.is_counting_down && look.backdrop == store::Backdrop::ByLevel,
        }
    }
}

impl Weather {
    fn in_steps(self) -> Self {
        let stepped = |share: f32| (share * COARSE_STEPS).round() / COARSE_STEPS;
        let fading = self.fading.map(|fading| Fading { opacity: stepped(fading.opacity), ..fading });
        Self { fading, warmth: stepped(self.warmth), brightness: stepped(self.brightness), ..self }
    }

    /// After `step` seconds. A change of scene takes `change` seconds, and one that is under way is finished first.
    fn towards(self, wanted: Self, step: f32, change: f32) -> Self {
        let approach = |value: f32, goal: f32, seconds: f32| {
            goal + (value - goal).signum() * ((value - goal).abs() - step / seconds).max(0.0)
        };
        let (scene, fading) = match self.fading {
            Some(fading) => (self.scene, Some(Fading { opacity: approach(fading.opacity, 0.0, change), ..fading })),
            None if self.scene == wanted.scene => (self.scene, None),
            None => (wanted.scene, Some(Fading { scene: self.scene, opacity: 1.0 })),
        };
        Self {
            scene,
            fading: fading.filter(|fading| fading.opacity > 0.0),
            warmth: approach(self.warmth, wanted.warmth, WARMING),
            brightness: approach(self.brightness, wanted.brightness, DIMMING),
            ..wanted
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: Duration = Duration::from_millis(20);

    struct Watcher {
        backdrop: Backdrop,
        look: LookSettings,
        now: Instant,
    }

    impl Watcher {
        fn new(renderer: Renderer) -> Self {
            let now = Instant::now();
            Self { backdrop: Backdrop::new(renderer, now), look: LookSettings::default(), now }
        }

        fn frame(&mut self, ambience: Ambience) -> Option<Weather> {
            self.now += FRAME;
            self.backdrop.follow(ambience, self.look, self.now)
        }

        /// For how many seconds it asks for frames.
        fn until_at_rest(&mut self, ambience: Ambience) -> u64 {
            let began = self.now;
            self.frame(ambience);
            while self.backdrop.wants_frames(self.look, self.now) {
                self.frame(ambience);
            }
            (self.now - began).as_secs()
        }
    }

    fn in_play(scene: Scene) -> Ambience {
        Ambience { scene: Some(scene), setting: Setting::Board, is_moving: true, ..Ambience::default() }
    }

    #[test]
    fn a_menu_rests_at_once_in_software_and_with_a_gpu_after_30_seconds_or_without_the_focus() {
        let menu = Ambience::default();
        assert_eq!(Watcher::new(Renderer::Software).until_at_rest(menu), 0);
        let mut watcher = Watcher::new(Renderer::Gpu);
        assert_eq!(watcher.until_at_rest(menu), 30);
        assert_eq!(watcher.frame(menu), watcher.frame(menu));
        watcher.backdrop.note_touch(watcher.now);
        assert_ne!(watcher.frame(menu), watcher.frame(menu));
        watcher.backdrop.note_lost_focus();
        assert_eq!(watcher.until_at_rest(menu), 0);
    }

    #[test]
    fn one_scene_fades_into_the_next_and_a_menu_keeps_it_dimmed() {
        let mut watcher = Watcher::new(Renderer::Gpu);
        watcher.frame(in_play(Scene::Aurora));
        let fade: Vec<Weather> = (0..80).map(|_| watcher.frame(in_play(Scene::Dusk)).unwrap()).collect();
        let opacities: Vec<f32> =
            fade.iter().map(|weather| weather.fading.map_or(0.0, |fading| fading.opacity)).collect();
        assert_eq!(fade[0].fading, Some(Fading { scene: Scene::Aurora, opacity: 1.0 }));
        assert!(opacities.windows(2).all(|pair| (0.0..0.02).contains(&(pair[0] - pair[1]))));
        assert_eq!(fade[79].fading, None);

        watcher.until_at_rest(Ambience::default());
        let behind_menu = watcher.frame(Ambience::default()).unwrap();
        assert_eq!(behind_menu.scene, Scene::Dusk);
        assert!(behind_menu.brightness < fade[79].brightness);
    }

    #[test]
    fn a_chosen_scene_stays_and_none_high_contrast_and_a_classic_have_none() {
        let scene_with = |change: fn(&mut LookSettings), ambience| {
            let mut watcher = Watcher::new(Renderer::Software);
            change(&mut watcher.look);
            watcher.frame(ambience).map(|weather| weather.scene)
        };
        let dusk = in_play(Scene::Dusk);
        assert_eq!(scene_with(|look| look.backdrop = store::Backdrop::City, dusk), Some(Scene::City));
        assert_eq!(scene_with(|look| look.backdrop = store::Backdrop::None, dusk), None);
        assert_eq!(scene_with(|look| look.theme = Theme::HighContrast, dusk), None);
        assert_eq!(scene_with(|_| {}, Ambience { setting: Setting::Classic, ..dusk }), None);
    }

    #[test]
    fn under_reduced_motion_the_scene_stands_still_and_does_not_swell() {
        let mut watcher = Watcher::new(Renderer::Gpu);
        watcher.look.reduced_motion = true;
        let calm = watcher.frame(in_play(Scene::Orbit));
        assert_eq!(watcher.frame(Ambience { swell: 1.0, ..in_play(Scene::Orbit) }), calm);
    }
}

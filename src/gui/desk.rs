//! What every screen works with: the player's things, and this frame's input and output.

use super::audio::{Audio, Cue};
use super::input::{Labels, Signal};
use super::notices::Notices;
use super::scene::Canvas;
use super::theme::Paint;
use super::work::{Disk, Task};
use crate::replay::Replay;
use crate::rules::{Level, Rules, default_rules, shipped};
use crate::store::{Record, Scores, Settings, Store};
use eframe::egui::Context;
use std::sync::Arc;
use std::time::Instant;

type Loaded = Result<(Scores, Vec<String>), String>;

pub struct Desk {
    pub home: Store,
    pub context: Context,
    pub disk: Disk,
    pub notices: Notices,
    pub labels: Labels,
    /// Change them freely; they are saved at the end of the frame.
    pub settings: Settings,
    saved_settings: Settings,
    scores: Scores,
    loading: Option<Task<Loaded>>,
    /// Goes up whenever the scores change, so that screens know to refresh what they derived.
    pub scores_version: u32,
    pub custom_rules: Vec<Arc<Rules>>,
    audio: Audio,

    pub now: Instant,
    pub signals: Vec<(Instant, Signal)>,
    pub canvas: Canvas,
    /// Set by a screen in each frame that it wants the keys for itself.
    pub capture_keys: bool,
}

impl Desk {
    pub fn new(home: Store, context: &Context, settings: Settings, audio: Audio, labels: Labels) -> Self {
        let disk = Disk::start(home.clone(), context.clone());
        let mut desk = Self {
            loading: Some(disk.ask(context, Store::load_scores)),
            home,
            context: context.clone(),
            disk,
            notices: Notices::default(),
            labels,
            saved_settings: settings.clone(),
            settings,
            scores: Scores::default(),
            scores_version: 0,
            custom_rules: Vec::new(),
            audio,
            now: Instant::now(),
            signals: Vec::new(),
            canvas: Canvas::new(1.0),
            capture_keys: false,
        };
        desk.reload_rules();
        desk
    }

    /// Takes in what the disk has finished.
    pub fn collect(&mut self) {
        self.disk.failures().for_each(|failure| self.notices.warn_once(failure));
        let Some(loaded) = self.loading.as_ref().and_then(Task::poll) else { return };
        let (scores, warnings) = loaded.unwrap_or_else(|failure| (Scores::default(), vec![failure]));
        warnings.into_iter().for_each(|warning| self.notices.warn(warning));
        let meanwhile = std::mem::replace(&mut self.scores, scores);
        meanwhile.records().iter().for_each(|record| self.scores.add(record.clone()));
        (self.loading, self.scores_version) = (None, self.scores_version + 1);
    }

    /// While a slider is dragged, changes come faster than the disk takes them, and only the latest matters.
    pub fn save_settings(&mut self, even_if_busy: bool) {
        if self.settings == self.saved_settings {
            return;
        }
        if self.disk.busy() && !even_if_busy {
            return self.context.request_repaint();
        }
        let (old, new) = (std::mem::replace(&mut self.saved_settings, self.settings.clone()), self.settings.clone());
        self.disk.queue(move |home| home.save_settings(&old, &new)?.map_or(Ok(()), Err));
    }

    /// `None` while they are still being read.
    pub fn scores(&self) -> Option<&Scores> {
        self.loading.is_none().then_some(&self.scores)
    }

    pub fn record(&mut self, record: Record, replay: Replay) {
        let keep = self.settings.play.replays_kept.get() as usize;
        self.scores.add(record.clone());
        self.scores_version += 1;
        self.disk.queue(move |home| home.finish(&record, &replay).and_then(|()| home.prune_replays(keep)));
    }

    pub fn rename_score(&mut self, id: String, name: String) {
        self.scores.rename(&id, &name);
        self.scores_version += 1;
        self.disk.queue(move |home| home.rename_score(&id, &name));
    }

    pub fn delete_score(&mut self, id: String) {
        self.scores.remove(&id);
        self.scores_version += 1;
        self.disk.queue(move |home| home.delete_score(&id));
    }

    pub fn reload_rules(&mut self) {
        let (rules, warnings) = self.home.custom_rules();
        self.custom_rules = rules;
        warnings.into_iter().for_each(|warning| self.notices.warn(warning));
    }

    pub fn all_rules(&self) -> Vec<Arc<Rules>> {
        shipped().iter().chain(&self.custom_rules).cloned().collect()
    }

    /// The rules last chosen in a menu.
    pub fn chosen_rules(&self) -> Arc<Rules> {
        self.all_rules()
            .into_iter()
            .find(|rules| rules.name.eq_ignore_ascii_case(&self.settings.play.rules))
            .unwrap_or_else(default_rules)
    }

    pub fn paint(&self, rules: &Rules, level: Level) -> Paint {
        Paint::new(self.settings.look, rules.look.skin, level)
    }

    pub fn sound(&self, cue: Cue) {
        self.audio.play(cue, &self.settings);
    }

    /// Puts text on the clipboard, or says why there is none to put.
    pub fn copy(&mut self, what: &str, text: Result<String, String>) {
        match text {
            Ok(text) => {
                self.context.copy_text(text);
                self.notices.tell(format!("{what} copied"));
            }
            Err(cause) => self.notices.warn(cause),
        }
    }
}

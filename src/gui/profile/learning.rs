//! What there is to learn and what has been learned, in memory. Each outcome shows at once, and follows to the disk.

use super::stock::Stock;
use crate::coach::opener::{self, Opener};
use crate::gui::jobs::{Job, Jobs, Purpose, take_finished};
use crate::gui::notices::Notices;
use crate::gui::services::Disk;
use crate::learn::Puzzle;
use crate::learn::generate::Theme;
use crate::learn::lesson::{self, Lesson};
use crate::learn::record::{Learned, Outcome};
use crate::store::{Change, FileWarning, LearningEntry, LinesProblem, Store, StoreError};
use jiff::Timestamp;
use std::sync::Arc;
use strum::VariantArray;

type LoadedRecord = Result<(Learned, Vec<FileWarning<LinesProblem>>), StoreError>;

/// A step of a lesson.
pub struct Place {
    pub lesson: String,
    pub step: usize,
}

pub struct Learning {
    /// Where the lessons were left, since the window opened.
    pub place: Option<Place>,
    pub stock: Stock,
    learned: Learned,
    is_loaded: bool,
    loading: Option<Job<LoadedRecord>>,
    /// Since the record was last asked for.
    added: Vec<LearningEntry>,
    /// `None` until Learn has been opened.
    files: Option<Files>,
    reading: Option<Job<(Files, Vec<StoreError>)>>,
    store: Store,
    disk: Disk,
}

/// Ours, and then the player's own.
struct Files {
    lessons: Vec<Arc<Lesson>>,
    openers: Vec<Arc<Opener>>,
    puzzles: Vec<Arc<Lesson>>,
}

impl Learning {
    pub fn open(store: Store, disk: Disk) -> Self {
        let loading = Some(disk.ask(|saver| saver.load_learning()));
        Self {
            place: None,
            stock: Stock::default(),
            learned: Learned::default(),
            is_loaded: false,
            loading,
            added: Vec::new(),
            files: None,
            reading: None,
            store,
            disk,
        }
    }

    /// Reads the player's own files, and whatever another window has learned.
    pub fn look_again(&mut self, jobs: &Jobs) {
        self.added.clear();
        self.loading = Some(self.disk.ask(|saver| saver.load_learning()));
        // Solving them may take a while, which must not hold up the disk.
        let store = self.store.clone();
        self.reading = Some(jobs.start(Purpose::Files, move |_| {
            let (lessons, lesson_errors) = store.load_lessons();
            let (openers, opener_errors) = store.load_openers();
            let (puzzles, puzzle_errors) = store.load_puzzles();
            (
                Files { lessons, openers, puzzles },
                [lesson_errors, opener_errors, puzzle_errors].into_iter().flatten().collect(),
            )
        }));
    }

    /// Takes in the files once they have been read.
    pub fn update(&mut self, notices: &mut Notices) {
        match take_finished(&mut self.loading) {
            Some(Ok(Ok((learned, warnings)))) => {
                self.learned = learned;
                self.is_loaded = true;
                for entry in &self.added {
                    self.learned.add(&entry.outcome, entry.date);
                }
                for warning in warnings {
                    notices.warn_once(&warning);
                }
            }
            Some(Ok(Err(error))) => notices.warn_once(&error),
            Some(Err(_)) | None => {}
        }
        if let Some(Ok((files, errors))) = take_finished(&mut self.reading) {
            self.files = Some(files);
            notices.warn_of_each(&errors);
        }
    }

    pub fn learned(&self) -> &Learned {
        &self.learned
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// So that the first is ready by the time that it has been chosen.
    pub fn order_slow_puzzles(&self, jobs: &Jobs) {
        for &theme in Theme::VARIANTS.iter().filter(|theme| !theme.is_quick_to_make()) {
            self.stock.keep(1, theme, self.learned.rating_to_try(), jobs);
        }
    }

    #[cfg(test)]
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn lessons(&self) -> &[Arc<Lesson>] {
        self.files.as_ref().map_or(lesson::shipped(), |files| &files.lessons)
    }

    /// The index of the lesson to go on with: where they were left, or else the first that is not done.
    pub fn next_lesson(&self) -> Option<usize> {
        let left_at =
            self.place.as_ref().and_then(|place| self.lessons().iter().position(|lesson| lesson.id == place.lesson));
        left_at.or_else(|| self.lessons().iter().position(|lesson| !self.learned.has_done(&lesson.id)))
    }

    /// To the lesson of this index. A place within it is kept.
    pub fn turn_to(&mut self, index: usize) {
        let lesson = self.lessons()[index].id.clone();
        if self.place.as_ref().is_none_or(|place| place.lesson != lesson) {
            self.place = Some(Place { lesson, step: 0 });
        }
    }

    pub fn openers(&self) -> &[Arc<Opener>] {
        self.files.as_ref().map_or(opener::shipped(), |files| &files.openers)
    }

    pub fn own_puzzles(&self) -> &[Arc<Lesson>] {
        self.files.as_ref().map_or(&[], |files| &files.puzzles)
    }

    pub fn add(&mut self, outcome: Outcome) {
        let entry = LearningEntry::new(outcome, Timestamp::now());
        self.learned.add(&entry.outcome, entry.date);
        if self.loading.is_some() {
            self.added.push(entry.clone());
        }
        self.disk.save(Change::Learning(entry));
    }

    /// The file is small, and whoever names it needs the outcome at once.
    pub fn save_puzzle(&self, puzzle: &Puzzle, name: &str) -> Result<(), StoreError> {
        self.store.add_puzzle(puzzle, name)
    }
}

//! The window's way to the player's files: one thread, which takes what it is asked in order.

use super::jobs::{Job, Jobs, Purpose, Worker};
use crate::store::{Change, Saver, Store, Unsaved};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

const RETRY_EVERY: Duration = Duration::from_secs(3);

/// A change that fails is kept and tried again, even while the window is idle or hidden.
#[derive(Clone)]
pub struct Disk {
    worker: Worker<Saver>,
    unsaved: Arc<Mutex<Option<Unsaved>>>,
}

/// What the disk's thread does between jobs.
struct Retries {
    jobs: Jobs,
    unsaved: Arc<Mutex<Option<Unsaved>>>,
    due: Option<Instant>,
}

impl Disk {
    pub fn new(store: Store, jobs: &Jobs) -> Self {
        let unsaved = Arc::new(Mutex::new(None));
        let mut retries = Retries { jobs: jobs.clone(), unsaved: unsaved.clone(), due: None };
        let worker = jobs.worker_with_chore(Purpose::Files, Saver::new(store), move |saver| retries.follow(saver));
        Self { worker, unsaved }
    }

    pub fn save(&self, change: Change) {
        self.run(|saver| saver.save(change));
    }

    /// Queues work that has no result.
    pub fn run(&self, work: impl FnOnce(&mut Saver) + Send + 'static) {
        self.worker.run(work);
    }

    /// Queues work whose result is wanted.
    pub fn ask<T: Send + 'static>(&self, work: impl FnOnce(&mut Saver) -> T + Send + 'static) -> Job<T> {
        self.worker.ask(work)
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// Waits until everything queued so far has been tried.
    pub fn flush(&self) {
        self.worker.flush();
    }

    /// What has failed so far, and is waiting to be tried again.
    pub fn unsaved(&self) -> Option<Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Tries everything now and waits for the outcome, which is whatever still can't be saved.
    pub fn save_now(&self) -> Option<Unsaved> {
        self.run(Saver::retry);
        self.flush();
        self.unsaved()
    }
}

impl Retries {
    /// Retries if that is due, and tells the window how things stand. Returns when to come back.
    fn follow(&mut self, saver: &mut Saver) -> Option<Instant> {
        if self.due.take_if(|due| *due <= Instant::now()).is_some() {
            saver.retry();
        }
        for remark in saver.take_remarks() {
            self.jobs.report(remark);
        }
        let unsaved = saver.unsaved();
        if unsaved.is_none() {
            self.due = None;
        } else if self.due.is_none() {
            self.due = Some(Instant::now() + RETRY_EVERY);
        }
        let mut shown = self.unsaved.lock().unwrap_or_else(PoisonError::into_inner);
        if *shown != unsaved {
            *shown = unsaved;
            drop(shown);
            self.jobs.ask_for_frame();
        }
        self.due
    }
}

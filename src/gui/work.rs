//! Work that is kept off the frame: one-off tasks, and the queue of writes to disk.

use crate::store::Store;
use eframe::egui::Context;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};

#[derive(Default)]
pub struct Progress {
    /// In thousandths.
    done: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Notes the share that is done, and says whether to go on.
    pub fn report(&self, share: f32) -> bool {
        self.done.store((share * 1000.0) as u32, Relaxed);
        !self.cancelled()
    }
}

/// Dropping it cancels the work.
pub struct Task<T> {
    result: Receiver<T>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(context: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let ((sender, result), progress, context) = (channel(), Arc::new(Progress::default()), context.clone());
        let shared = progress.clone();
        std::thread::spawn(move || {
            _ = sender.send(work(&shared));
            context.request_repaint();
        });
        Self { result, progress }
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    pub fn share_done(&self) -> f32 {
        self.progress.done.load(Relaxed) as f32 / 1000.0
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Relaxed);
    }
}

type Job = Box<dyn FnOnce(&Store) -> Result<(), String> + Send>;

/// Does jobs on the player's files, one at a time and in order.
pub struct Disk {
    jobs: Sender<Job>,
    failures: Receiver<String>,
    waiting: Arc<AtomicUsize>,
}

impl Disk {
    pub fn start(home: Store, context: Context) -> Self {
        let ((jobs, queue), (report, failures), waiting) = (channel::<Job>(), channel(), Arc::new(AtomicUsize::new(0)));
        let left = waiting.clone();
        std::thread::spawn(move || {
            for job in queue {
                if let Err(failure) = job(&home) {
                    _ = report.send(failure);
                    context.request_repaint();
                }
                left.fetch_sub(1, Relaxed);
            }
        });
        Self { jobs, failures, waiting }
    }

    /// What a job fails with is shown to the player.
    pub fn queue(&self, job: impl FnOnce(&Store) -> Result<(), String> + Send + 'static) {
        self.waiting.fetch_add(1, Relaxed);
        _ = self.jobs.send(Box::new(job));
    }

    /// Reads something once the jobs before it are done.
    pub fn ask<T: Send + 'static>(
        &self,
        context: &Context,
        question: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Task<T> {
        let ((sender, result), context) = (channel(), context.clone());
        self.queue(move |home| {
            _ = sender.send(question(home));
            context.request_repaint();
            Ok(())
        });
        Task { result, progress: Arc::default() }
    }

    pub fn busy(&self) -> bool {
        self.waiting.load(Relaxed) > 0
    }

    pub fn failures(&self) -> impl Iterator<Item = String> + '_ {
        self.failures.try_iter()
    }

    /// Waits until everything queued so far is on disk.
    pub fn flush(&self) {
        let (sender, done) = channel();
        self.queue(move |_| sender.send(()).map_err(|error| error.to_string()));
        _ = done.recv();
    }
}

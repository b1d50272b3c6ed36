//! Work off the frame. The window's own threads all start here, so that no failure or panic goes untold.

use crate::gui::scheduling::let_frames_go_first;
use crate::gui::words::{InWords, text};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, TryRecvError, channel};
use std::time::Instant;

/// Something that the player should be told. It is put into words on the window's thread.
pub type Problem = Box<dyn InWords + Send>;

/// What a thread is for, to name it and to say what has stopped.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    Files,
    Bot,
    Coach,
    Sound,
    Input,
}

impl Purpose {
    /// Whether the player would notice its starting a millisecond late.
    fn is_urgent(self) -> bool {
        match self {
            Self::Sound | Self::Input => true,
            Self::Files | Self::Bot | Self::Coach => false,
        }
    }
}

/// A job that panicked, or whose thread couldn't start.
struct Crash {
    purpose: Purpose,
    cause: String,
}

impl InWords for Crash {
    fn in_words(&self) -> String {
        text!("job-crashed", purpose = <&str>::from(self.purpose), cause = self.cause.as_str())
    }
}

/// A job ended without a result. The player has been told why.
#[derive(Debug, PartialEq)]
pub struct Crashed;

#[derive(Clone)]
pub struct Jobs {
    problems: Sender<Problem>,
    /// Asks for a frame, in which a result or a problem is taken in.
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> (Self, Receiver<Problem>) {
        let (problems, reported) = channel();
        (Self { problems, wake: Arc::new(wake) }, reported)
    }

    pub fn report(&self, problem: impl InWords + Send + 'static) {
        // Nobody is listening once the window has closed.
        _ = self.problems.send(Box::new(problem));
        self.ask_for_frame();
    }

    pub fn ask_for_frame(&self) {
        (self.wake)();
    }

    /// Runs work that has no result on a thread of its own.
    pub fn spawn(&self, purpose: Purpose, work: impl FnOnce() + Send + 'static) {
        let jobs = self.clone();
        let thread = std::thread::Builder::new().name(<&str>::from(purpose).into());
        let started = thread.spawn(move || {
            if !purpose.is_urgent() {
                let_frames_go_first();
            }
            jobs.guard(purpose, work);
        });
        if let Err(error) = started {
            self.report(Crash { purpose, cause: error.to_string() });
        }
    }

    /// Runs a job on a thread of its own.
    pub fn start<T: Send + 'static>(
        &self,
        purpose: Purpose,
        work: impl FnOnce(&Cancellation) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, deliver) = self.new_job();
        let cancellation = job.cancellation.clone();
        self.spawn(purpose, move || deliver(work(&cancellation)));
        job
    }

    /// A thread that owns `state`, and runs jobs on it one at a time and in order.
    pub fn worker<S: Send + 'static>(&self, purpose: Purpose, state: S) -> Worker<S> {
        self.worker_with_chore(purpose, state, |_| None)
    }

    /// The same, with a chore that is done after each job, and again at any time that it returns.
    pub fn worker_with_chore<S: Send + 'static>(
        &self,
        purpose: Purpose,
        mut state: S,
        mut chore: impl FnMut(&mut S) -> Option<Instant> + Send + 'static,
    ) -> Worker<S> {
        let (queue, queued) = channel::<Queued<S>>();
        let jobs = self.clone();
        let waiting = Arc::new(AtomicUsize::new(0));
        let still_waiting = waiting.clone();
        self.spawn(purpose, move || {
            let mut chore_due: Option<Instant> = None;
            loop {
                let next = match chore_due {
                    Some(due) => queued.recv_timeout(due.saturating_duration_since(Instant::now())),
                    None => queued.recv().map_err(RecvTimeoutError::from),
                };
                match next {
                    Ok(work) => {
                        jobs.guard(purpose, || work(&mut state));
                        still_waiting.fetch_sub(1, Relaxed);
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                jobs.guard(purpose, || chore_due = chore(&mut state));
            }
        });
        Worker { jobs: self.clone(), queue, waiting }
    }

    fn guard(&self, purpose: Purpose, work: impl FnOnce()) {
        if let Err(panic) = catch_unwind(AssertUnwindSafe(work)) {
            let literal = panic.downcast_ref::<&str>().map(|&cause| cause.to_owned());
            let cause = literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default();
            self.report(Crash { purpose, cause });
        }
    }

    /// A job, and the function that hands it its result.
    fn new_job<T: Send + 'static>(&self) -> (Job<T>, impl FnOnce(T) + Send + use<T>) {
        let (sender, result) = channel();
        let wake = self.wake.clone();
        let deliver = move |value| {
            // A job that was dropped has no use for it.
            if sender.send(value).is_ok() {
                wake();
            }
        };
        (Job { result, cancellation: Arc::default() }, deliver)
    }
}

type Queued<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A job that panics costs only itself. The thread ends when the last clone is dropped and its queue is empty.
pub struct Worker<S> {
    jobs: Jobs,
    queue: Sender<Queued<S>>,
    waiting: Arc<AtomicUsize>,
}

// Deriving it would ask that the state can be cloned.
impl<S> Clone for Worker<S> {
    fn clone(&self) -> Self {
        Self { jobs: self.jobs.clone(), queue: self.queue.clone(), waiting: self.waiting.clone() }
    }
}

impl<S> Worker<S> {
    /// Queues work that has no result.
    pub fn run(&self, work: impl FnOnce(&mut S) + Send + 'static) {
        self.waiting.fetch_add(1, Relaxed);
        // This fails only if the thread never started, which was reported then.
        if self.queue.send(Box::new(work)).is_err() {
            self.waiting.fetch_sub(1, Relaxed);
        }
    }

    /// Queues work whose result is wanted.
    pub fn ask<T: Send + 'static>(&self, work: impl FnOnce(&mut S) -> T + Send + 'static) -> Job<T> {
        let (job, deliver) = self.jobs.new_job();
        self.run(move |state| deliver(work(state)));
        job
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.load(Relaxed) > 0
    }

    /// Waits until everything queued so far is done.
    pub fn flush(&self) {
        _ = self.ask(|_| ()).wait();
    }
}

/// A result to come. Dropping it sets [`Cancellation::is_cancelled`], so that long work can stop early.
pub struct Job<T> {
    result: Receiver<T>,
    cancellation: Arc<Cancellation>,
}

impl<T> Job<T> {
    /// `None` while it runs. Once it has given its result, it is to be dropped.
    pub fn poll(&self) -> Option<Result<T, Crashed>> {
        match self.result.try_recv() {
            Ok(value) => Some(Ok(value)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Crashed)),
        }
    }

    pub fn wait(self) -> Result<T, Crashed> {
        self.result.recv().map_err(|_| Crashed)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancellation.cancelled.store(true, Relaxed);
    }
}

/// Empties the slot once its job has ended, and gives the result.
pub fn take_finished<T>(slot: &mut Option<Job<T>>) -> Option<Result<T, Crashed>> {
    let result = slot.as_ref()?.poll()?;
    *slot = None;
    Some(result)
}

/// How a running job hears that it is no longer wanted.
#[derive(Default)]
pub struct Cancellation {
    cancelled: AtomicBool,
}

impl Cancellation {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_is_reported_and_the_worker_goes_on() {
        let (jobs, problems) = Jobs::new(|| {});
        let worker = jobs.worker(Purpose::Files, Vec::new());
        worker.run(|saved| saved.push(1));
        worker.run(|_| panic!("out of ink"));
        worker.run(|saved| saved.push(2));
        assert_eq!(worker.ask(|saved| saved.clone()).wait(), Ok(vec![1, 2]));
        assert!(problems.try_recv().unwrap().in_words().contains("out of ink"));
    }

    #[test]
    fn whoever_waits_for_a_job_that_panics_is_let_go() {
        let (jobs, problems) = Jobs::new(|| {});
        let job: Job<()> = jobs.start(Purpose::Coach, |_| std::panic::panic_any(String::from("lost at piece 1")));
        assert_eq!(job.wait(), Err(Crashed));
        assert!(problems.recv().unwrap().in_words().contains("lost at piece 1"));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_bot_lets_frames_go_first_and_sound_does_not() {
        let (jobs, _problems) = Jobs::new(|| {});
        // SAFETY: it only asks about the calling thread.
        let policy_of = |purpose| jobs.start(purpose, |_| unsafe { libc::sched_getscheduler(0) }).wait().unwrap();
        assert_eq!(policy_of(Purpose::Bot), libc::SCHED_BATCH);
        assert_eq!(policy_of(Purpose::Sound), libc::SCHED_OTHER);
    }

    #[test]
    fn dropping_a_job_tells_it_to_stop() {
        let (jobs, _problems) = Jobs::new(|| {});
        let (go, wait_for_go) = channel();
        let (answer, wants_more) = channel();
        drop(jobs.start(Purpose::Coach, move |cancellation| {
            wait_for_go.recv().unwrap();
            answer.send(!cancellation.is_cancelled()).unwrap();
        }));
        go.send(()).unwrap();
        assert_eq!(wants_more.recv(), Ok(false));
    }
}

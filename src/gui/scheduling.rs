//! Tells the system which threads can wait for a frame to be finished.

/// Linux would hand this thread the core of the frame that woke it. Its share of the processor stays the same.
#[cfg(target_os = "linux")]
pub fn let_frames_go_first() {
    // SAFETY: the parameters are plain numbers, for which zero is valid. A refusal leaves the thread as it was.
    unsafe { libc::sched_setscheduler(0, libc::SCHED_BATCH, &std::mem::zeroed()) };
}

#[cfg(not(target_os = "linux"))]
pub fn let_frames_go_first() {}

//! Spreads slow work over every core. The layers above it have no threads, and both front ends need this.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::thread;

/// Does `work` for each index below `count`, and hands the results to `take` in order, until that breaks off.
pub fn in_order<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync, mut take: impl FnMut(T) -> ControlFlow<()>) {
    let next = AtomicUsize::new(0);
    let (sender, results) = channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(count) {
            let sender = sender.clone();
            let next_index = || Some(next.fetch_add(1, Relaxed)).filter(|&index| index < count);
            let work = &work;
            scope.spawn(move || {
                while let Some(index) = next_index()
                    && sender.send((index, work(index))).is_ok()
                {}
            });
        }
        drop(sender);

        let mut early = BTreeMap::new();
        let mut taken = 0;
        // Leaving the loop drops the receiver, which stops the workers.
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&taken) {
                taken += 1;
                if take(result).is_break() {
                    return;
                }
            }
        }
    });
}

/// The same, gathering every result.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let mut results = Vec::with_capacity(count);
    in_order(count, work, |result| {
        results.push(result);
        ControlFlow::Continue(())
    });
    results
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_stop_when_asked() {
        assert_eq!(map(100, |index| 2 * index), Vec::from_iter((0..200).step_by(2)));
        let mut taken = Vec::new();
        in_order(usize::MAX / 2, std::convert::identity, |index| {
            taken.push(index);
            if index < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(taken, [0, 1, 2]);
    }
}

//! Shares work between threads with the GIL released, and stops at Ctrl+C.

use crate::value_error;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, process};

const SIGNAL_CHECK: Duration = Duration::from_millis(50);

pub struct Workers {
    /// The calling thread is one of them.
    threads: usize,
    /// The others, with the process that they run in. They are started when first needed.
    pool: Option<(ThreadPool, u32)>,
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self { threads, pool: None }
    }

    fn pool(&mut self) -> PyResult<Option<&ThreadPool>> {
        if self.threads > 1 && self.pool.as_ref().is_none_or(|(_, id)| *id != process::id()) {
            // A fork has none of its parent's threads, so it must not wait for them to end.
            mem::forget(self.pool.take());
            let builder = ThreadPoolBuilder::new().num_threads(self.threads - 1);
            self.pool = Some((builder.build().map_err(value_error)?, process::id()));
        }
        Ok(self.pool.as_ref().map(|(pool, _)| pool))
    }

    /// After an error, some of the jobs are not done.
    pub fn run<T>(
        &mut self,
        py: Python,
        jobs: impl DoubleEndedIterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) -> PyResult<()> {
        let pool = self.pool()?;
        let queue = Mutex::new(jobs);
        let jobs = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        // From opposite ends, so that most boards stay in the same core's cache from step to step.
        let (first, last) = (|| jobs().next(), || jobs().next_back());
        let lead = || {
            let mut checked = Instant::now();
            while let Some(job) = first() {
                work(job);
                if checked.elapsed() > SIGNAL_CHECK {
                    Python::attach(|py| py.check_signals())
                        .inspect_err(|_| jobs().by_ref().for_each(drop))?;
                    checked = Instant::now();
                }
            }
            Ok(())
        };
        py.detach(|| match pool {
            Some(pool) => pool.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| std::iter::from_fn(last).for_each(&work));
                lead()
            }),
            None => lead(),
        })
    }
}

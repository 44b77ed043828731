//! Works on the files in the background and in order, so that no disk can delay a frame.

use super::{Archive, lock};
use coilfire_locale::{in_language, language};
use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

type Job = Box<dyn FnOnce(&Archive) + Send>;

/// A change to the files that is tried until it is made.
struct Write {
    key: String,
    what: &'static str,
    job: Box<dyn Fn(&Archive) -> bool + Send + Sync>,
}

impl Write {
    fn attempt(&self, archive: &Archive) -> bool {
        let _guard = archive.store.lock();
        (self.job)(archive)
    }
}

pub struct IoWorker {
    archive: Archive,
    /// None where there are no threads, or none was wanted: a job is then done at once.
    queue: Option<Sender<Job>>,
    /// Each unfinished job holds a clone.
    unfinished: Arc<()>,
    failed: Arc<Mutex<Vec<Arc<Write>>>>,
    next_retry: Duration,
}

impl IoWorker {
    pub fn new(archive: Archive, in_background: bool) -> Self {
        let start = || {
            let (queue, jobs) = mpsc::channel::<Job>();
            let archive = archive.clone();
            let work = move || jobs.iter().for_each(|job| job(&archive));
            thread::Builder::new().name("io".into()).spawn(work).ok().map(|_| queue)
        };
        let queue = if in_background { start() } else { None };
        let (unfinished, failed) = Default::default();
        Self { archive, queue, unfinished, failed, next_retry: Duration::ZERO }
    }

    /// For work that may fail without loss. Use [`write`](Self::write) for the rest.
    pub fn later(&self, job: impl FnOnce(&Archive) + Send + 'static) {
        let token = self.unfinished.clone();
        let language = language();
        let job: Job = Box::new(move |archive| {
            in_language(language, || job(archive));
            drop(token);
        });
        let refused = match &self.queue {
            Some(queue) => queue.send(job).err().map(|refused| refused.0),
            None => Some(job),
        };
        if let Some(job) = refused {
            job(&self.archive);
        }
    }

    /// Runs `job` until it returns true, or a later write has the same `key`. No other copy of the
    /// game writes meanwhile. `what` names it for the player, such as "The game".
    pub fn write(
        &self,
        key: impl Into<String>,
        what: &'static str,
        job: impl Fn(&Archive) -> bool + Send + Sync + 'static,
    ) {
        let write = Write { key: key.into(), what, job: Box::new(job) };
        let failed = self.failed.clone();
        self.later(move |archive| settle(Arc::new(write), &failed, archive));
    }

    /// Whether the last write with this key is still to be made.
    pub fn has_failed(&self, key: &str) -> bool {
        lock(&self.failed).iter().any(|write| write.key == key)
    }

    /// What is not in the files, although it should be.
    pub fn unsaved(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = lock(&self.failed).iter().map(|write| write.what).collect();
        names.sort();
        names.dedup();
        names
    }

    /// When a failed write is next tried again.
    pub fn next_retry(&self) -> Option<Duration> {
        (!lock(&self.failed).is_empty()).then_some(self.next_retry)
    }

    /// Tries the failed writes again, if it is time.
    pub fn advance(&mut self, now: Duration) {
        let is_due = self.next_retry().map(|due| due <= now);
        if is_due == Some(true) && !self.is_busy() {
            self.retry();
        }
        if is_due != Some(false) {
            self.next_retry = now + RETRY_INTERVAL;
        }
    }

    pub fn retry(&self) {
        let failed = self.failed.clone();
        self.later(move |archive| {
            let writes = lock(&failed).clone();
            writes.into_iter().for_each(|write| settle(write, &failed, archive));
        });
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.unfinished) > 1
    }

    /// Returns the files once every job so far is done.
    pub fn flush(&self) -> &Archive {
        if self.is_busy() {
            let (done, wait) = mpsc::channel::<()>();
            self.later(move |_| drop(done));
            wait.recv().ok();
        }
        &self.archive
    }

    pub fn take_problems(&self) -> Vec<String> {
        self.archive.take_problems()
    }
}

/// Attempts a write, and brings the list of failed ones up to date.
fn settle(write: Arc<Write>, failed: &Mutex<Vec<Arc<Write>>>, archive: &Archive) {
    let is_made = write.attempt(archive);
    let mut failed = lock(failed);
    let had_failures = !failed.is_empty();
    failed.retain(|other| other.key != write.key);
    if !is_made {
        failed.push(write);
    } else if had_failures && failed.is_empty() {
        archive.report_recovery();
    }
}

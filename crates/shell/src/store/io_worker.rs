use super::Archive;
use std::{
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread,
};

type Job = Box<dyn FnOnce(&Archive) + Send>;

/// Works on the files in the background and in order, so that no disk can delay a frame.
pub struct IoWorker {
    archive: Archive,
    /// None where there are no threads, or none was wanted: a job is then done at once.
    queue: Option<Sender<Job>>,
    /// Each unfinished job holds a clone.
    unfinished: Arc<()>,
}

impl IoWorker {
    pub fn new(archive: Archive, in_background: bool) -> Self {
        let queue = in_background.then(|| {
            let (queue, jobs) = mpsc::channel::<Job>();
            let archive = archive.clone();
            let work = move || jobs.iter().for_each(|job| job(&archive));
            thread::Builder::new().name("io".into()).spawn(work).ok().map(|_| queue)
        });
        Self { archive, queue: queue.flatten(), unfinished: Arc::default() }
    }

    pub fn later(&self, job: impl FnOnce(&Archive) + Send + 'static) {
        let token = self.unfinished.clone();
        let job: Job = Box::new(move |archive| {
            job(archive);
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

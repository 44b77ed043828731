//! A store that can fail, and clocks that can be set.

use crate::{driver::Driver, home::Home};
use coilfire_core::Setup;
use coilfire_shell::{
    MemorySharing, SystemClock,
    store::{Store, Table},
};
use std::{
    io,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

#[derive(Default)]
pub struct Machine {
    pub home: Home,
    pub is_full: AtomicBool,
    pub unix_time: AtomicU64,
    pub utc_offset: AtomicI64,
    /// How long it takes from one look at the clock to the next, as if each tick took that long.
    pub ms_per_look: AtomicU64,
    elapsed_ms: AtomicU64,
}

impl Machine {
    pub fn new() -> Arc<Self> {
        Arc::default()
    }

    pub fn launch(self: &Arc<Self>, setup: impl Into<Option<Setup>>, entropy: u64) -> Driver {
        Driver::launch(setup.into(), |options| {
            options.store = Some(self.clone());
            options.clock = Some(self.clone());
            options.entropy = entropy;
        })
    }

    /// At the menu, with a clipboard to look at.
    pub fn launch_sharing(self: &Arc<Self>, sharing: &Rc<MemorySharing>) -> Driver {
        Driver::launch(None, |options| {
            options.store = Some(self.clone());
            options.clock = Some(self.clone());
            options.sharing = Some(sharing.clone());
        })
    }

    pub fn has_score(&self, seed: u64, at_least: u32) -> bool {
        let archive = self.home.archive();
        Table::all(Default::default())
            .flat_map(|table| archive.scores(&table))
            .any(|record| record.seed == seed && record.score >= at_least)
    }
}

impl Store for Machine {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.home.0.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.home.0.write(name, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.home.0.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.home.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.home.0.list(folder)
    }
}

impl SystemClock for Machine {
    fn unix_time(&self) -> u64 {
        self.unix_time.load(Relaxed)
    }

    fn utc_offset(&self, _: u64) -> i64 {
        self.utc_offset.load(Relaxed)
    }

    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.elapsed_ms.fetch_add(self.ms_per_look.load(Relaxed), Relaxed))
    }
}

//! Figures for `/metrics`, in Prometheus's text format.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// The upper bounds of the lateness histogram's buckets, in milliseconds.
const BOUNDS: [u64; 6] = [2, 5, 10, 25, 100, 500];

#[derive(Default)]
pub struct Counter(AtomicU64);

/// Counts something for as long as it lives.
pub struct Counted<'a>(&'a Counter);

impl Counter {
    pub fn add(&self, amount: usize) {
        self.0.fetch_add(amount as u64, Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }

    pub fn hold(&self) -> Counted<'_> {
        self.add(1);
        Counted(self)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, Relaxed);
    }
}

#[derive(Default)]
pub struct Metrics {
    pub rooms: Counter,
    pub connections: Counter,
    pub refusals: Counter,
    pub slow_readers: Counter,
    pub received_bytes: Counter,
    pub sent_bytes: Counter,
    /// The last is for all beyond the bounds.
    ticks: [Counter; BOUNDS.len() + 1],
    lateness_us: Counter,
}

impl Metrics {
    pub fn add_tick(&self, lateness: Duration) {
        let bucket = BOUNDS.partition_point(|&bound| Duration::from_millis(bound) < lateness);
        self.ticks[bucket].add(1);
        self.lateness_us.add(lateness.as_micros() as usize);
    }

    pub fn text(&self) -> String {
        let head = |name: &str, kind: &str, help: &str| {
            format!("# HELP coilfire_{name} {help}\n# TYPE coilfire_{name} {kind}\n")
        };
        let mut text = String::new();
        for (name, help, counter) in [
            ("rooms", "Open rooms.", &self.rooms),
            ("connections", "Open sockets.", &self.connections),
            ("refusals_total", "Connections refused before they reached a room.", &self.refusals),
            ("slow_readers_total", "Sockets dropped for falling behind.", &self.slow_readers),
            ("received_bytes_total", "Payload received.", &self.received_bytes),
            ("sent_bytes_total", "Payload sent.", &self.sent_bytes),
        ] {
            text += &head(name, if name.ends_with("_total") { "counter" } else { "gauge" }, help);
            text += &format!("coilfire_{name} {}\n", counter.get());
        }
        let name = "tick_lateness_seconds";
        text += &head(name, "histogram", "How long after its time each tick was played.");
        let mut count = 0;
        for (index, ticks) in self.ticks.iter().enumerate() {
            count += ticks.get();
            let bound =
                BOUNDS.get(index).map_or("+Inf".into(), |&ms| (ms as f64 / 1e3).to_string());
            text += &format!("coilfire_{name}_bucket{{le=\"{bound}\"}} {count}\n");
        }
        let sum = self.lateness_us.get() as f64 / 1e6;
        text + &format!("coilfire_{name}_sum {sum}\ncoilfire_{name}_count {count}\n")
    }
}

//! The online server: one port for the page and the sockets, and a task for each room.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod addresses;
mod bucket;
mod connection;
mod http;
pub mod limits;
mod metrics;
mod page;
mod rooms;

pub use page::Page;

use addresses::Addresses;
use coilfire_games::Catalogue;
use metrics::Metrics;
use rooms::Rooms;
use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};
use tokio::{
    net::TcpListener,
    runtime::{self, Runtime},
    sync::watch,
};

/// How long connections have to say goodbye.
const STOP_TIME: Duration = Duration::from_millis(400);

pub struct Config {
    pub catalogue: Catalogue,
    pub listen: SocketAddr,
    pub page: Option<Page>,
    /// Whose `X-Real-IP` header is believed, beside this machine's.
    pub proxies: Vec<IpAddr>,
    /// The seconds that a room's ticks may take: a second, and in a burst.
    pub room_time: (f64, f64),
}

impl Config {
    pub fn new(catalogue: Catalogue, listen: SocketAddr, page: Option<Page>) -> Self {
        Self { catalogue, listen, page, proxies: Vec::new(), room_time: limits::ROOM_TIME }
    }
}

/// What all tasks share.
struct State {
    config: Config,
    rooms: Rooms,
    addresses: Arc<Addresses>,
    metrics: Metrics,
    is_stopping: watch::Sender<bool>,
}

/// It serves on threads of its own until it is dropped. Its rooms' clients then look for another.
pub struct Server {
    address: SocketAddr,
    state: Arc<State>,
    runtime: Option<Runtime>,
}

impl Server {
    pub fn start(config: Config) -> io::Result<Self> {
        let runtime = runtime::Builder::new_multi_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(config.listen))?;
        let address = listener.local_addr()?;
        let state = Arc::new(State {
            config,
            rooms: Rooms::default(),
            addresses: Arc::default(),
            metrics: Metrics::default(),
            is_stopping: watch::Sender::new(false),
        });
        runtime.spawn(http::accept(listener, state.clone()));
        Ok(Self { address, state, runtime: Some(runtime) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How many are connected to its rooms.
    pub fn connections(&self) -> u64 {
        self.state.metrics.connections.get()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.state.is_stopping.send_replace(true);
        let deadline = Instant::now() + STOP_TIME;
        while self.connections() > 0 && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(5));
        }
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

impl State {
    async fn stopping(&self) {
        self.is_stopping.subscribe().wait_for(|&is_stopping| is_stopping).await.ok();
    }
}

/// A task that panics must not take the other rooms with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! The open rooms, each with a task that gives it a clock and carries its messages.

use crate::{State, addresses::Resource, bucket::Bucket, limits::MAX_ROOMS, lock};
use bytes::Bytes;
use coilfire_net::{
    ConnectionId, Output, Room, RoomCode,
    protocol::{Request, Snapshot},
};
use std::{
    collections::{BTreeMap, HashMap},
    hash::{BuildHasher, RandomState},
    net::IpAddr,
    pin::pin,
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};
use tokio::{
    sync::mpsc::{self, error::TrySendError},
    task::{block_in_place, yield_now},
    time::{Instant, sleep_until},
};
use tracing::{Instrument, info, info_span, warn};

const INBOX_LENGTH: usize = 256;
/// A room whose update takes longer gets a thread to itself for the next ones.
const SLOW_UPDATE: Duration = Duration::from_millis(1);
const SLOW_UPDATES: u32 = 4;
/// The log has only so much of a code, since the whole would let its reader in.
const LOGGED_LETTERS: usize = 3;
const NO_ROOM: &str = "there is no such room on this server; check the link, or ask for a new one";
const TOO_HEAVY: &str = "this game's rules take too much of the server's time";

pub enum Event {
    Connected(ConnectionId, mpsc::Sender<Bytes>),
    Request(ConnectionId, Request),
    Disconnected(ConnectionId),
}

pub type Inbox = mpsc::Sender<Event>;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<RoomCode, Inbox>>);

impl Rooms {
    /// A room that is not there is made from `snapshot`. The error is for a person.
    pub fn find_or_open(
        &self,
        code: RoomCode,
        snapshot: Option<&Snapshot>,
        address: Option<IpAddr>,
        state: &Arc<State>,
    ) -> Result<Inbox, String> {
        let find =
            |rooms: &HashMap<_, Inbox>| rooms.get(&code).filter(|it| !it.is_closed()).cloned();
        if let Some(inbox) = find(&lock(&self.0)) {
            return Ok(inbox);
        }
        let snapshot = snapshot.ok_or(NO_ROOM)?;
        let claim = address.map(|it| state.addresses.claim(it, Resource::Room)).transpose()?;
        let entropy = RandomState::new().hash_one(code);
        let unix_time = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
        let room =
            block_in_place(|| Room::new(state.config.catalogue, snapshot, entropy, unix_time))?;

        let mut rooms = lock(&self.0);
        // Another of its clients may have brought it back meanwhile.
        if let Some(inbox) = find(&rooms) {
            return Ok(inbox);
        }
        if rooms.len() >= rooms.capacity().min(MAX_ROOMS) {
            rooms.retain(|_, inbox| !inbox.is_closed());
        }
        if rooms.len() >= MAX_ROOMS {
            return Err(format!("the server has reached its limit of {MAX_ROOMS} rooms"));
        }
        let (inbox, events) = mpsc::channel(INBOX_LENGTH);
        rooms.insert(code, inbox.clone());
        let span = info_span!("room", code = &code.to_string()[..LOGGED_LETTERS]);
        let task = RoomTask::new(room, state.clone());
        tokio::spawn(
            async move {
                task.run(events).await;
                drop(claim);
            }
            .instrument(span),
        );
        Ok(inbox)
    }
}

struct RoomTask {
    room: Room,
    state: Arc<State>,
    outboxes: BTreeMap<ConnectionId, mpsc::Sender<Bytes>>,
    opened_at: Instant,
    allowance: Bucket,
    /// How many more updates are expected to be slow.
    slow_updates: u32,
    was_playing: bool,
}

impl RoomTask {
    fn new(room: Room, state: Arc<State>) -> Self {
        let opened_at = Instant::now();
        let allowance = Bucket::new(state.config.room_time, opened_at);
        Self {
            room,
            state,
            outboxes: BTreeMap::new(),
            opened_at,
            allowance,
            slow_updates: 0,
            was_playing: false,
        }
    }

    async fn run(mut self, mut events: mpsc::Receiver<Event>) {
        let state = self.state.clone();
        let _counted = state.metrics.rooms.hold();
        info!(ticks = self.room.session().log().inputs.ticks(), "opened");
        let mut stopping = pin!(state.stopping());
        let mut timer = pin!(sleep_until(self.opened_at + Duration::from_secs(1)));
        loop {
            tokio::select! {
                biased;
                Some(event) = events.recv() => self.handle(event),
                () = &mut timer => {}
                () = &mut stopping => return,
            }
            let wake = self.update();
            self.deliver();
            let Some(wake) = wake else { return info!("closed") };
            // To wake early does no harm, and saves moving the timer for every message.
            if timer.is_elapsed() || wake < timer.deadline() {
                timer.as_mut().reset(wake);
            }
            if self.slow_updates > 0 {
                yield_now().await;
            }
        }
    }

    fn handle(&mut self, event: Event) {
        let now = self.opened_at.elapsed();
        match event {
            Event::Connected(id, outbox) => drop(self.outboxes.insert(id, outbox)),
            Event::Request(id, request) if request.is_heavy() => {
                block_in_place(|| self.room.receive(id, request, now));
                self.slow_updates = self.slow_updates.max(1);
            }
            Event::Request(id, request) => self.room.receive(id, request, now),
            Event::Disconnected(id) => {
                self.outboxes.remove(&id);
                self.room.disconnect(id);
            }
        }
    }

    /// Returns when to wake next; none if the room has closed.
    fn update(&mut self) -> Option<Instant> {
        let began = Instant::now();
        let now = began - self.opened_at;
        let lateness = self.room.next_tick_at().and_then(|due| now.checked_sub(due));
        let is_loading = self.room.is_loading();
        let wake = if is_loading || self.slow_updates > 0 {
            block_in_place(|| self.room.update(now))
        } else {
            self.room.update(now)
        };
        self.slow_updates = self.slow_updates.saturating_sub(1);
        if let Some(lateness) = lateness {
            self.state.metrics.add_tick(lateness);
        }
        if is_loading || lateness.is_some() {
            let taken = began.elapsed();
            if taken > SLOW_UPDATE {
                self.slow_updates = SLOW_UPDATES;
            }
            if self.allowance.spend(taken.as_secs_f64(), began).is_some() {
                warn!("its rules are too heavy");
                self.room.close(TOO_HEAVY);
                return None;
            }
        }
        self.log_match();
        wake.map(|wake| self.opened_at + wake)
    }

    fn log_match(&mut self) {
        let (lobby, session) = (self.room.lobby(), self.room.session());
        if std::mem::replace(&mut self.was_playing, lobby.is_playing) != lobby.is_playing {
            let (game, mode, people) = (session.entry.id, session.mode.id, lobby.members.len());
            let state = if lobby.is_playing { "running" } else { "over" };
            info!(game, mode, people, ticks = session.game().ticks(), "a match is {state}");
        }
    }

    fn deliver(&mut self) {
        let mut behind = Vec::new();
        for output in self.room.take_outputs() {
            match output {
                Output::Send(id, message) => {
                    let sent = self.outboxes.get(&id).map(|outbox| outbox.try_send(message));
                    if let Some(Err(TrySendError::Full(_))) = sent {
                        self.outboxes.remove(&id);
                        behind.push(id);
                    }
                }
                Output::Close(id) => drop(self.outboxes.remove(&id)),
            }
        }
        for id in behind {
            self.state.metrics.slow_readers.add(1);
            self.room.disconnect(id);
        }
    }
}

//! One line to a server, out of sockets that come and go.

use crate::{limits::COVER_TIME, protocol::Request};
use bytes::Bytes;
use coilfire_locale::t;
use std::{collections::VecDeque, rc::Rc, time::Duration};

/// How long a server may take to let a new client in.
const JOIN_TIME: Duration = Duration::from_secs(4);
/// A question that has had no answer for this long, beyond the round trip, means a dead link.
const PATIENCE: Duration = Duration::from_millis(800);
/// Attempts overlap, since TCP waits longer and longer before it tries again by itself.
const RETRY_INTERVAL: Duration = Duration::from_millis(300);
const MAX_ATTEMPTS: usize = 10;

pub enum SocketEvent {
    Opened,
    /// With the time since it arrived.
    Message(Bytes, Duration),
    /// With the cause, for a person.
    Closed(String),
}

/// A WebSocket that never blocks. Dropping it closes it, after what was sent.
pub trait Socket {
    fn send(&mut self, message: Bytes);
    fn poll(&mut self) -> Option<SocketEvent>;
}

pub trait Connector {
    fn connect(&self, url: &str) -> Box<dyn Socket>;
}

pub struct Connection {
    connector: Rc<dyn Connector>,
    url: String,
    socket: Option<Box<dyn Socket>>,
    attempts: VecDeque<Box<dyn Socket>>,
    next_attempt: Duration,
    /// When the oldest ping was sent that nothing has followed.
    asked_at: Option<Duration>,
    /// Since when it has been trying to connect.
    pub lost_at: Option<Duration>,
    /// Why the last socket closed.
    cause: Option<String>,
    /// Until then, a failure is final.
    pub has_joined: bool,
}

impl Connection {
    pub fn new(connector: Rc<dyn Connector>, url: String) -> Self {
        Self {
            connector,
            url,
            socket: None,
            attempts: VecDeque::new(),
            next_attempt: Duration::ZERO,
            asked_at: None,
            lost_at: None,
            cause: None,
            has_joined: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.socket.is_some()
    }

    pub fn send(&mut self, request: &Request) {
        if let Some(socket) = &mut self.socket {
            socket.send(request.encode());
        }
    }

    pub fn expect_answer(&mut self, now: Duration) {
        self.asked_at.get_or_insert(now);
    }

    pub fn close(&mut self) {
        self.socket = None;
        self.attempts.clear();
    }

    /// The next message, or the opening of a socket that now takes the old one's place.
    pub fn poll(&mut self) -> Option<SocketEvent> {
        match self.socket.as_mut().and_then(|socket| socket.poll()) {
            Some(SocketEvent::Closed(cause)) => {
                self.socket = None;
                self.cause = Some(cause);
            }
            Some(message @ SocketEvent::Message(..)) => {
                self.asked_at = None;
                self.attempts.clear();
                self.lost_at.take_if(|_| self.has_joined);
                return Some(message);
            }
            Some(SocketEvent::Opened) | None => {}
        }
        for mut attempt in std::mem::take(&mut self.attempts) {
            match attempt.poll() {
                Some(SocketEvent::Opened) => {
                    self.close();
                    self.socket = Some(attempt);
                    self.asked_at = None;
                    return Some(SocketEvent::Opened);
                }
                Some(SocketEvent::Closed(cause)) => self.cause = Some(cause),
                Some(SocketEvent::Message(..)) | None => self.attempts.push_back(attempt),
            }
        }
        None
    }

    /// Connects when it must. The error is the cause for which it has given up.
    pub fn maintain(&mut self, now: Duration, round_trip: Duration) -> Result<(), String> {
        let silent = || t!("online-it-does-not-answer").to_owned();
        if !self.has_joined {
            if self.lost_at.is_none() {
                self.attempts.push_back(self.connector.connect(&self.url));
            }
            let is_overdue = now > *self.lost_at.get_or_insert(now) + JOIN_TIME;
            return self.cause.clone().or(is_overdue.then(silent)).map_or(Ok(()), Err);
        }
        let is_silent = self.asked_at.is_some_and(|at| now > at + round_trip + PATIENCE);
        if self.is_open() && !is_silent {
            return Ok(());
        }
        if now > *self.lost_at.get_or_insert(now) + COVER_TIME {
            return Err(self.cause.clone().unwrap_or_else(silent));
        }
        if now >= self.next_attempt {
            self.next_attempt = now + RETRY_INTERVAL;
            if self.attempts.len() == MAX_ATTEMPTS {
                self.attempts.pop_front();
            }
            self.attempts.push_back(self.connector.connect(&self.url));
        }
        Ok(())
    }
}

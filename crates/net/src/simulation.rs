//! A server with one room and the lines to it, in made-up time, for tests and benchmarks.

use crate::{
    Connector, Output, Room, Socket, SocketEvent,
    protocol::{Reply, Request},
};
use bytes::Bytes;
use coilfire_core::Rng;
use coilfire_games::Catalogue;
use std::{
    cell::{Ref, RefCell},
    collections::VecDeque,
    rc::Rc,
    time::Duration,
};

/// What a lost packet costs on top of a round trip, until TCP has sent it again.
const RETRANSMISSION: Duration = Duration::from_millis(200);
const UNIX_TIME: u64 = 1_772_366_400;

#[derive(Clone, Copy, Default)]
pub struct Conditions {
    pub round_trip_ms: u32,
    /// Each way takes up to this much more or less.
    pub jitter_ms: u32,
    pub loss_percent: u32,
}

#[derive(Default)]
struct LineState {
    conditions: Conditions,
    stalled_until: Duration,
    down_until: Duration,
    /// The payload to the server, and from it.
    bytes: [usize; 2],
}

/// One connection. Like TCP, it keeps its order, so what is late holds up the rest.
#[derive(Default)]
struct Wire {
    line: usize,
    /// None is the client's closing.
    up: VecDeque<(Duration, Option<Bytes>)>,
    down: VecDeque<(Duration, SocketEvent)>,
    /// Nothing more gets through, and neither end is told.
    is_cut: bool,
}

struct State {
    catalogue: Catalogue,
    now: Duration,
    rng: Rng,
    lines: Vec<LineState>,
    wires: Vec<Wire>,
    /// With when it was made, and when it wakes.
    room: Option<(Room, Duration, Duration)>,
    down_until: Duration,
}

#[derive(Clone)]
pub struct Simulation(Rc<RefCell<State>>);

/// One client's way to the server.
pub struct Line(Simulation, usize);

struct Plug(Simulation, usize);

impl Simulation {
    pub fn new(catalogue: Catalogue, seed: u64) -> Self {
        let (now, rng) = (Duration::ZERO, Rng::new(seed));
        let (lines, wires) = (Vec::new(), Vec::new());
        Self(Rc::new(
            State { catalogue, now, rng, lines, wires, room: None, down_until: now }.into(),
        ))
    }

    pub fn line(&self, conditions: Conditions) -> Rc<Line> {
        let lines = &mut self.0.borrow_mut().lines;
        lines.push(LineState { conditions, ..LineState::default() });
        Rc::new(Line(self.clone(), lines.len() - 1))
    }

    pub fn now(&self) -> Duration {
        self.0.borrow().now
    }

    pub fn room(&self) -> Option<Ref<'_, Room>> {
        Ref::filter_map(self.0.borrow(), |state| state.room.as_ref().map(|(room, ..)| room)).ok()
    }

    /// Kills the server, and starts a new one after `pause`. What was on its way is lost.
    pub fn restart_server(&self, pause: Duration) {
        let state = &mut *self.0.borrow_mut();
        state.room = None;
        state.down_until = state.now + pause;
        for wire in 0..state.wires.len() {
            state.wires[wire].down.retain(|&(due, _)| due <= state.now);
            state.wires[wire].up.clear();
            state.hang_up(wire);
        }
    }

    /// Lets the server work until `passed` has gone by.
    pub fn advance(&self, passed: Duration) {
        let state = &mut *self.0.borrow_mut();
        let end = state.now + passed;
        loop {
            let arrivals = state.wires.iter().enumerate();
            let arrivals =
                arrivals.filter_map(|(index, wire)| Some((wire.up.front()?.0, Some(index))));
            let wake = state.room.as_ref().map(|&(.., wake)| (wake, None));
            let Some((due, wire)) = arrivals.chain(wake).min().filter(|&(due, _)| due <= end)
            else {
                break;
            };
            state.now = state.now.max(due);
            if let Some(wire) = wire {
                state.receive(wire);
            }
            state.update_room();
        }
        state.now = end;
    }
}

impl State {
    fn arrival(&mut self, wire: usize, after: Option<Duration>) -> Duration {
        let line = &self.lines[self.wires[wire].line];
        let Conditions { round_trip_ms, jitter_ms, loss_percent } = line.conditions;
        let delay_ms =
            (round_trip_ms / 2 + self.rng.below(2 * jitter_ms + 1)).saturating_sub(jitter_ms);
        let mut due = self.now + Duration::from_millis(delay_ms.into());
        if self.rng.below(100) < loss_percent {
            due += RETRANSMISSION + Duration::from_millis(round_trip_ms.into());
        }
        due.max(line.stalled_until).max(after.unwrap_or_default())
    }

    fn send_up(&mut self, wire: usize, message: Option<Bytes>) {
        if !self.wires[wire].is_cut {
            self.lines[self.wires[wire].line].bytes[0] += message.as_ref().map_or(0, Bytes::len);
            let due = self.arrival(wire, self.wires[wire].up.back().map(|last| last.0));
            self.wires[wire].up.push_back((due, message));
        }
    }

    fn send_down(&mut self, wire: usize, event: SocketEvent) {
        if !self.wires[wire].is_cut {
            if let SocketEvent::Message(bytes, _) = &event {
                self.lines[self.wires[wire].line].bytes[1] += bytes.len();
            }
            let due = self.arrival(wire, self.wires[wire].down.back().map(|last| last.0));
            self.wires[wire].down.push_back((due, event));
        }
    }

    fn hang_up(&mut self, wire: usize) {
        self.send_down(wire, SocketEvent::Closed("it closed the connection".into()));
        self.wires[wire].is_cut = true;
    }

    fn receive(&mut self, wire: usize) {
        let message = self.wires[wire].up.pop_front().and_then(|(_, message)| message);
        let request = message.map(|bytes| Request::decode(&bytes).expect("a client made it"));
        if let (None, Some(Request::Hello(hello))) = (&self.room, &request) {
            let entropy = self.rng.next_u32().into();
            let snapshot = hello.room.as_ref().ok_or("there is no such room".to_owned());
            match snapshot.and_then(|it| Room::new(self.catalogue, it, entropy, UNIX_TIME)) {
                Ok(room) => self.room = Some((room, self.now, self.now)),
                Err(reason) => {
                    self.send_down(
                        wire,
                        SocketEvent::Message(Reply::Refused(reason).encode(), Duration::ZERO),
                    );
                    self.hang_up(wire);
                }
            }
        }
        match (&mut self.room, request) {
            (Some((room, born, _)), Some(request)) => {
                room.receive(wire as u64, request, self.now - *born)
            }
            (Some((room, ..)), None) => room.disconnect(wire as u64),
            (None, _) => {}
        }
    }

    fn update_room(&mut self) {
        let Some((mut room, born, _)) = self.room.take() else { return };
        let wake = room.update(self.now - born);
        for output in room.take_outputs() {
            match output {
                Output::Send(wire, bytes) => {
                    self.send_down(wire as usize, SocketEvent::Message(bytes, Duration::ZERO))
                }
                Output::Close(wire) => self.hang_up(wire as usize),
            }
        }
        self.room = wake.map(|wake| (room, born, born + wake));
    }
}

impl Line {
    /// Holds everything back for a while.
    pub fn stall(&self, length: Duration) {
        let state = &mut *self.0.0.borrow_mut();
        state.lines[self.1].stalled_until = state.now + length;
    }

    /// Loses every connection, and takes no new one for a while.
    pub fn drop_out(&self, length: Duration) {
        let state = &mut *self.0.0.borrow_mut();
        state.lines[self.1].down_until = state.now + length;
        for wire in state.wires.iter_mut().filter(|wire| wire.line == self.1) {
            *wire = Wire { line: self.1, is_cut: true, ..Wire::default() };
        }
    }

    /// Hands the client a message that no room has sent.
    pub fn inject(&self, message: Bytes) {
        let state = &mut *self.0.0.borrow_mut();
        if let Some(wire) = state.wires.iter().rposition(|wire| wire.line == self.1) {
            state.send_down(wire, SocketEvent::Message(message, Duration::ZERO));
        }
    }

    /// The payload so far: to the server, and from it.
    pub fn bytes(&self) -> [usize; 2] {
        self.0.0.borrow().lines[self.1].bytes
    }
}

impl Connector for Line {
    fn connect(&self, _url: &str) -> Box<dyn Socket> {
        let state = &mut *self.0.0.borrow_mut();
        let (wire, line) = (state.wires.len(), &state.lines[self.1]);
        // TCP's handshake, and then the WebSocket's.
        let opened = state.now + 2 * Duration::from_millis(line.conditions.round_trip_ms.into());
        let opened = opened.max(line.stalled_until);
        state.wires.push(Wire {
            line: self.1,
            is_cut: state.now < line.down_until,
            ..Wire::default()
        });
        if state.now < state.down_until {
            state.hang_up(wire);
        } else if !state.wires[wire].is_cut {
            state.wires[wire].down.push_back((opened, SocketEvent::Opened));
        }
        Box::new(Plug(self.0.clone(), wire))
    }
}

impl Socket for Plug {
    fn send(&mut self, message: Bytes) {
        self.0.0.borrow_mut().send_up(self.1, Some(message));
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let state = &mut *self.0.0.borrow_mut();
        let queue = &mut state.wires[self.1].down;
        let age = state.now.checked_sub(queue.front()?.0)?;
        Some(match queue.pop_front()?.1 {
            SocketEvent::Message(bytes, _) => SocketEvent::Message(bytes, age),
            event => event,
        })
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.0.0.borrow_mut().send_up(self.1, None);
    }
}

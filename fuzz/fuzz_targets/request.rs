//! Any messages from clients are refused or obeyed by a room. Nothing panics.
#![no_main]

mod online;

use coilfire_net::{Room, protocol::Request};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    Request::decode(data).ok();
    let Some((&kind, rest)) = data.split_first() else { return };
    let mut room = Room::new(Default::default(), online::new_room(kind), 1, 1).unwrap();
    let mut now = Duration::ZERO;
    for connection in 0..2 {
        room.receive(connection, online::hello(connection as u8), now);
    }
    for (head, message) in online::messages(rest) {
        if let Ok(request) = Request::decode(message) {
            assert_eq!(Request::decode(&request.encode()).as_ref(), Ok(&request));
            room.receive((head & 3).into(), request, now);
        }
        for _ in 0..=head >> 4 {
            now += Duration::from_millis(100);
            room.update(now);
        }
        room.take_outputs().for_each(drop);
    }
});

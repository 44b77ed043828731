//! What the two targets for the online protocol share. Each uses a part of it.
#![allow(dead_code)]

use coilfire_core::Setup;
use coilfire_net::{
    Lobby, Seat, Token,
    protocol::{Hello, Request, Role, Snapshot, VERSION},
};
use coilfire_session::Session;
use std::sync::LazyLock;

const MODES: [(&str, &str); 2] = [("snake", "duel"), ("tanks", "coop")];
const MAX_MESSAGES: usize = 40;

pub fn setup(kind: u8) -> Setup {
    let (game, mode) = MODES[usize::from(kind % 2)];
    coilfire_games::find(game).unwrap().mode(mode).unwrap().setup()
}

pub fn new_room(kind: u8) -> &'static Snapshot {
    static ROOMS: LazyLock<[Snapshot; 2]> = LazyLock::new(|| {
        [0, 1].map(|kind| {
            let session = Session::new(Default::default(), setup(kind), &[]).unwrap();
            let lobby = Lobby { seats: vec![Seat::Open; 2], ..Lobby::default() };
            Snapshot { lobby, game: session.log().to_bytes().unwrap() }
        })
    });
    &ROOMS[usize::from(kind % 2)]
}

pub fn hello(token: u8) -> Request {
    let (token, name, role) = (Token([token; 16]), String::new(), Role::Play);
    Request::Hello(
        Hello { version: VERSION, token, instance: 0, attempt: 0, name, role, room: None }.into(),
    )
}

/// Each is a byte for the target's own use, a byte for its length, and a message.
pub fn messages(mut data: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let next = move || {
        let (&[head, length], rest) = data.split_first_chunk()?;
        let (message, rest) = rest.split_at(rest.len().min(length.into()));
        data = rest;
        Some((head, message))
    };
    std::iter::from_fn(next).take(MAX_MESSAGES)
}

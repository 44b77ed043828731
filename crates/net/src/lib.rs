//! Online play as state machines, with no clock and no I/O: a [`Room`] orders the inputs, and each
//! [`Client`] predicts.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod client;
mod game;
mod identity;
pub mod limits;
mod link;
mod lobby;
pub mod protocol;
mod room;
mod schedule;
pub mod simulation;

pub use client::{
    Client, ClientEvent, Connector, Health, Invitation, Prediction, Socket, SocketEvent, Stats,
    User,
};
pub use game::COUNTDOWN;
pub use identity::{MemberId, Token};
pub use link::{Link, LinkError, RoomCode};
pub use lobby::{Lobby, Member, Presence, Seat};
pub use room::{ConnectionId, Output, Room};

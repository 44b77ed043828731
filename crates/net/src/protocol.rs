//! The messages. Each is one binary WebSocket message, in postcard's format.

use crate::{Lobby, Seat, Token, limits::MAX_MESSAGE_BYTES};
use bytes::Bytes;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Goes up with any change to a message. So that every version can tell another one why it is
/// refused, a hello's start and [`Reply::Refused`] never change.
pub const VERSION: u16 = 1;

/// From a client to its room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Hello(Box<Hello>),
    Ping {
        sent_ms: u32,
        round_trip_ms: u16,
    },
    /// It is sent only when it differs from what the room would assume.
    Input {
        round: Round,
        tick: u32,
        keys: u8,
    },
    Ready(bool),
    Away(bool),
    WantSeat(bool),
    Rename(String),
    /// Asks for a [`Snapshot`], after a hash that did not match.
    Resync,
    Leave,
    /// Only the host may ask for this and the rest. `game` is a replay with no inputs.
    Choose {
        game: Vec<u8>,
        keeps_seed: bool,
    },
    /// Gives a seat that no person has to a computer player, or opens it.
    Assign(u8, Seat),
    /// Computer players take the open seats.
    Start,
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u16,
    pub token: Token,
    /// Tells apart two programs with one token, such as a tab and its duplicate.
    pub instance: u32,
    /// Counts that program's connections, since an old one's hello can arrive after a new one's.
    pub attempt: u32,
    pub name: String,
    pub role: Role,
    /// The room as this client knows it. A server that lacks the room makes it from this.
    pub room: Option<Snapshot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// It is refused if no seat is open.
    Play,
    /// It watches until a seat is open.
    PlayOrWatch,
    Watch,
}

/// Everything that there is to know about a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub lobby: Lobby,
    /// A replay of the match so far, or of the chosen setup with no inputs.
    pub game: Vec<u8>,
}

/// Which round of which match an input is for, so that a late one cannot steer in the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub revision: u8,
    pub number: u8,
}

/// From a room to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Why, for a person. The connection then closes, and the client does not try again.
    Refused(String),
    /// Why one request was not done.
    Notice(String),
    Snapshot(Snapshot),
    Lobby(Lobby),
    /// The answer to a ping: its stamp, and the room's clock.
    Time {
        sent_ms: u32,
        room_ms: u32,
    },
    /// An input, with the tick that it was given. Its sender gets it too.
    Input {
        seat: u8,
        tick: u32,
        keys: u8,
    },
    /// The next tick's keys, by seat. Once a second, and at the end, it has the hash after it.
    Tick {
        keys: Vec<u8>,
        hash: Option<u64>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("a message is over the limit of {MAX_MESSAGE_BYTES} bytes")]
    TooLarge,
    #[error("a message is not in Coilfire's protocol")]
    Malformed,
    #[error(
        "another version of Coilfire: the server speaks protocol {VERSION}, and this copy {0}; \
         update the older one"
    )]
    OtherVersion(u16),
}

fn encode(message: &impl Serialize) -> Bytes {
    postcard::to_allocvec(message).expect("a message is plain data").into()
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    if bytes.len() > MAX_MESSAGE_BYTES {
        return Err(DecodeError::TooLarge);
    }
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(DecodeError::Malformed),
    }
}

impl Request {
    pub fn encode(&self) -> Bytes {
        encode(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        const HELLO: u32 = 0;
        match postcard::from_bytes::<(u32, u16)>(bytes) {
            Ok((HELLO, version)) if version != VERSION => Err(DecodeError::OtherVersion(version)),
            _ => decode(bytes),
        }
    }

    /// Whether it makes the room read or write a whole game, which can take long.
    pub fn is_heavy(&self) -> bool {
        matches!(self, Self::Hello(_) | Self::Choose { .. } | Self::Resync | Self::Start)
    }
}

impl Reply {
    pub fn encode(&self) -> Bytes {
        encode(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        decode(bytes)
    }
}

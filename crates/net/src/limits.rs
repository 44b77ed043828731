//! What a room and a client hold each other to. docs/online.md lists them for people.

use std::time::Duration;

pub const MAX_MESSAGE_BYTES: usize = 512 << 10;
/// A setup and its log, unpacked.
pub const MAX_GAME_BYTES: usize = 2 << 20;
pub const MAX_MEMBERS: usize = 64;
pub const MAX_NAME_LENGTH: usize = 12;
/// A match that gets this far ends unfinished.
pub const MAX_TICKS: u64 = 100_000;
/// Faster rules are slowed to this.
pub const MIN_TICK_LENGTH: Duration = Duration::from_millis(10);
/// How many ticks ahead of the room an input may be.
pub const MAX_TICKS_AHEAD: u64 = 128;
/// How long a computer player covers for a person, and a client tries to get back.
pub const COVER_TIME: Duration = Duration::from_secs(60);
/// A room closes when nobody has been connected for this long.
pub const EMPTY_TIME: Duration = Duration::from_secs(120);
/// And when nothing has been played or chosen for this long.
pub const IDLE_TIME: Duration = Duration::from_secs(30 * 60);

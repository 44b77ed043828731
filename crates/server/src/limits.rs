//! What keeps one client or room from harming the others. docs/online.md lists them for people.

use std::time::Duration;

pub const MAX_CONNECTIONS: usize = 16_000;
pub const MAX_ROOMS: usize = 4000;
/// A browser opens six connections to load the page, so a class of 30 needs about 200.
pub const MAX_CONNECTIONS_PER_ADDRESS: usize = 256;
pub const MAX_ROOMS_PER_ADDRESS: usize = 64;
/// Each as a rate a second, and a burst.
pub const NEW_CONNECTIONS_PER_ADDRESS: (f64, f64) = (50.0, 600.0);
pub const MESSAGES: (f64, f64) = (200.0, 400.0);
/// As how many messages one counts that changes the lobby, and one that moves a whole game.
pub const LOBBY_MESSAGE_COST: f64 = 10.0;
pub const HEAVY_MESSAGE_COST: f64 = 40.0;
/// So many bytes count as one more message.
pub const BYTES_PER_MESSAGE: f64 = 2048.0;
/// The seconds that a room's ticks may take: a tenth of a core.
pub const ROOM_TIME: (f64, f64) = (0.1, 2.0);
/// A reader that is this many messages behind is dropped.
pub const MAX_BACKLOG: usize = 512;
/// For a request's head, and for a socket's first message.
pub const GREETING_TIME: Duration = Duration::from_secs(5);
pub const WRITE_TIME: Duration = Duration::from_secs(10);
/// For a connection that does not become a socket.
pub const HTTP_TIME: Duration = Duration::from_secs(120);
pub const MAX_HEAD_BYTES: usize = 16 << 10;
pub const MAX_PAGE_BYTES: u64 = 64 << 20;

//! What a replay keeps of its bots besides their keys: their notes, and why they forfeited.

use serde::{Deserialize, Serialize};

/// In characters. The rest of a longer remark is cut off.
pub const MAX_REMARK_LENGTH: usize = 100;
/// The notes in one replay, which its seats share evenly, so that none can crowd out another's.
pub const MAX_NOTES: usize = 20_000;
/// Their text in all, shared in the same way.
pub const MAX_NOTE_BYTES: usize = 1_000_000;

/// A few words by a seat's player, or about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remark {
    /// That of the state which the player was answering.
    pub tick: u64,
    pub seat: usize,
    /// Clean it before showing it.
    pub text: String,
}

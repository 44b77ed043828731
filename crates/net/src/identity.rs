//! Who is who, with nothing for a server to store.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A player's secret for one room. Only the server is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

/// A token's hash. Everyone knows it, so any client can tell a new server whose seat is whose,
/// and only the token's owner can claim it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId([u8; 12]);

impl Token {
    pub fn id(self) -> MemberId {
        let hash = Sha256::digest(self.0);
        MemberId(std::array::from_fn(|index| hash[index]))
    }
}

//! A room's code, and the link that leads to it.

use coilfire_locale::t;
use std::{fmt, str::FromStr};

/// Crockford's Base32, which has no two characters that look alike.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 10;
const MAX_ADDRESS_LENGTH: usize = 200;
/// Each scheme that an address may have, and its socket's.
const SCHEMES: [(&str, &str); 4] = [("http", "ws"), ("https", "wss"), ("ws", "ws"), ("wss", "wss")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", t!("online-room-code-is-letters", code_length = CODE_LENGTH))]
    Code,
    #[error("{}", t!("online-link-ends-in-room"))]
    NoRoom,
    #[error(
        "{}", t!("online-server-address-is-like", max_address_length = MAX_ADDRESS_LENGTH))]
    Address,
}

/// 50 random bits. Whoever knows them can enter the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode([u8; CODE_LENGTH]);

impl RoomCode {
    pub fn from_random(bytes: [u8; 16]) -> Self {
        Self(std::array::from_fn(|index| ALPHABET[usize::from(bytes[index] % 32)]))
    }
}

impl FromStr for RoomCode {
    type Err = LinkError;

    /// As a person may type it: in any case, in groups, and with O for 0 and I or L for 1.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let letters = text.trim().bytes().filter(|letter| !b"- ".contains(letter));
        let letters = letters.map(|letter| match letter.to_ascii_uppercase() {
            b'O' => b'0',
            b'I' | b'L' => b'1',
            other => other,
        });
        let code = <[u8; CODE_LENGTH]>::try_from(letters.collect::<Vec<_>>()).ok();
        let is_valid = |code: &[u8; CODE_LENGTH]| code.iter().all(|it| ALPHABET.contains(it));
        code.filter(is_valid).map(Self).ok_or(LinkError::Code)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// It works in a browser, and for `coilfire join`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The page's address, with a final slash.
    server: String,
    /// The same, with a socket's scheme.
    socket_base: String,
    pub code: RoomCode,
}

impl Link {
    /// An address without a scheme is taken for `http`.
    pub fn new(address: &str, code: RoomCode) -> Result<Self, LinkError> {
        let address = address.trim().split(['?', '#']).next().unwrap_or_default();
        let address = address.strip_suffix("index.html").unwrap_or(address);
        let (scheme, place) = address.split_once("://").unwrap_or(("http", address));
        let known = SCHEMES.iter().find(|(own, _)| own.eq_ignore_ascii_case(scheme));
        let (_, socket_scheme) = known.ok_or(LinkError::Address)?;
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~:/[]%".contains(&byte);
        let has_host = !place.is_empty() && !place.starts_with(['/', ':']);
        if !has_host || !place.bytes().all(is_plain) || address.len() > MAX_ADDRESS_LENGTH {
            return Err(LinkError::Address);
        }
        let place = place.trim_end_matches('/');
        let [server, socket_base] = [scheme, socket_scheme].map(|it| format!("{it}://{place}/"));
        Ok(Self { server, socket_base, code })
    }

    pub fn server(&self) -> &str {
        &self.server
    }

    /// The code is in the path, so that a proxy can send a whole room to one server.
    pub fn socket_url(&self) -> String {
        format!("{}rooms/{}", self.socket_base, self.code)
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        // A chat program may have put it in brackets, or at the end of a sentence.
        let text = text.trim().trim_matches(['<', '>', '"', '\'', '.', ',']);
        let (address, code) = text.split_once("#room=").ok_or(LinkError::NoRoom)?;
        Self::new(address, code.parse()?)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}#room={}", self.server, self.code)
    }
}

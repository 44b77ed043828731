//! A replay as bytes: a magic number, two versions, a compressed body and a checksum.

use crate::{Inputs, MAX_TICKS, Replay};
use coilfire_core::SetupError;
use coilfire_games::Catalogue;
use coilfire_locale::t;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

const MAGIC: &[u8] = b"COILFIRE";
const FORMAT_VERSION: u16 = 1;
/// Goes up when the same setup and inputs would give another game. The old rules must then still
/// be run for the files that name them.
const RULES_VERSION: u16 = 1;
pub const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_BODY_BYTES: usize = 64 << 20;
/// Room for the largest levels that a game can have.
const MAX_HEADER_BYTES: usize = 8 << 20;
const COMPRESSION: u8 = 6;

/// The header as JSON, and the inputs' two columns.
type Body<'a> = (&'a str, &'a [u8], Vec<u32>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{}", t!("file-it-is-empty"))]
    Empty,
    #[error("{}", t!("file-it-is-not-coilfire"))]
    NotAReplay,
    #[error("{}", t!("file-it-is-cut-short"))]
    Damaged,
    #[error("{}", t!("file-it-is-from-newer", detail = _0))]
    Newer(String),
    #[error(
        "{}", t!("file-it-has-game-which", detail = format!("{_0:?}")))]
    UnknownGame(String),
    #[error("it is over the limit of {limit} {unit}")]
    TooLarge { limit: u64, unit: &'static str },
    #[error("{}", t!("file-its-contents-are-faulty", detail = _0))]
    Faulty(String),
}

const TOO_LONG: ReadError = ReadError::TooLarge { limit: MAX_TICKS, unit: "ticks" };
const TOO_LARGE: ReadError = ReadError::TooLarge { limit: MAX_FILE_BYTES as u64, unit: "bytes" };
const HEADER_TOO_LARGE: ReadError =
    ReadError::TooLarge { limit: MAX_HEADER_BYTES as u64, unit: "bytes of setup" };

fn faulty(cause: impl ToString) -> ReadError {
    ReadError::Faulty(cause.to_string())
}

impl Replay {
    /// It fails only for a game that could not be read back.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReadError> {
        if self.inputs.ticks() > MAX_TICKS {
            return Err(TOO_LONG);
        }
        let header = serde_json::to_string(self).map_err(faulty)?;
        let (keys, lengths) = self.inputs.to_columns();
        let body = postcard::to_allocvec::<Body>(&(&header, &keys, lengths)).map_err(faulty)?;
        let versions = [FORMAT_VERSION, RULES_VERSION].map(u16::to_le_bytes);
        let compressed = compress_to_vec(&body, COMPRESSION);
        let mut bytes = [MAGIC, versions.as_flattened(), &compressed].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        if bytes.len() > MAX_FILE_BYTES { Err(TOO_LARGE) } else { Ok(bytes) }
    }

    /// Checks everything that can be checked without playing the game.
    pub fn from_bytes(bytes: &[u8], catalogue: Catalogue) -> Result<Self, ReadError> {
        Self::from_bytes_within(bytes, catalogue, MAX_BODY_BYTES)
    }

    /// The same, for a replay that must unpack within `limit` bytes.
    pub fn from_bytes_within(
        bytes: &[u8],
        catalogue: Catalogue,
        limit: usize,
    ) -> Result<Self, ReadError> {
        let too_large = |_| faulty(format!("its body does not unpack within {limit} bytes"));
        let body =
            decompress_to_vec_with_limit(compressed_body(bytes)?, limit).map_err(too_large)?;
        // The count of the lengths comes first, since unpacked they take four times the room.
        let (_, _, runs): (&[u8], &[u8], u64) = postcard::from_bytes(&body).map_err(faulty)?;
        if runs > MAX_TICKS {
            return Err(TOO_LONG);
        }
        let (header, keys, lengths): Body = postcard::from_bytes(&body).map_err(faulty)?;
        let mut replay = Self::from_header(header, catalogue)?;
        replay.inputs = Inputs::from_columns(replay.outcome.scores.len(), keys, &lengths)
            .filter(|inputs| inputs.ticks() == replay.outcome.ticks)
            .ok_or_else(|| faulty("its inputs do not match its ticks and players"))?;
        Ok(replay)
    }

    /// The replay with no inputs. They are not unpacked, so this is quick however long the game is.
    pub fn header_from_bytes(bytes: &[u8], catalogue: Catalogue) -> Result<Self, ReadError> {
        /// The most bytes in the header's count.
        const COUNT_BYTES: usize = 10;
        let body = compressed_body(bytes)?;
        let start =
            |length| decompress_to_vec_with_limit(body, length).unwrap_or_else(|cut| cut.output);
        let length: usize = postcard::from_bytes(&start(COUNT_BYTES)).map_err(faulty)?;
        if length > MAX_HEADER_BYTES {
            return Err(HEADER_TOO_LARGE);
        }
        Self::from_header(
            postcard::from_bytes(&start(COUNT_BYTES + length)).map_err(faulty)?,
            catalogue,
        )
    }

    fn from_header(header: &str, catalogue: Catalogue) -> Result<Self, ReadError> {
        if header.len() > MAX_HEADER_BYTES {
            return Err(HEADER_TOO_LARGE);
        }
        let replay: Self = serde_json::from_str(header).map_err(faulty)?;
        if replay.outcome.ticks > MAX_TICKS {
            return Err(TOO_LONG);
        }
        let (_, mode) = catalogue.resolve(&replay.setup).map_err(bad_setup)?;
        for (name, value) in &replay.setup.rules {
            mode.check_rule(name, value).map_err(bad_setup)?;
        }
        Ok(replay)
    }
}

fn bad_setup(error: SetupError) -> ReadError {
    match error {
        SetupError::Unknown { what: "game", name, .. } => ReadError::UnknownGame(name),
        SetupError::Unknown { what, name, .. } => {
            ReadError::Newer(format!("it has the {what} {name:?}"))
        }
        _ => faulty(error),
    }
}

/// The checksum is tested before the versions, so that damage is never taken for a new version.
fn compressed_body(bytes: &[u8]) -> Result<&[u8], ReadError> {
    if bytes.is_empty() {
        return Err(ReadError::Empty);
    } else if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(ReadError::NotAReplay);
    } else if bytes.len() > MAX_FILE_BYTES {
        return Err(TOO_LARGE);
    }
    let (content, checksum) = bytes.split_last_chunk().ok_or(ReadError::Damaged)?;
    if crc32fast::hash(content).to_le_bytes() != *checksum {
        return Err(ReadError::Damaged);
    }
    let rest = content.strip_prefix(MAGIC).ok_or(ReadError::Damaged)?;
    let (format, rest) = rest.split_first_chunk().ok_or(ReadError::Damaged)?;
    let (rules, body) = rest.split_first_chunk().ok_or(ReadError::Damaged)?;
    match (u16::from_le_bytes(*format), u16::from_le_bytes(*rules)) {
        (0, _) | (_, 0) => Err(faulty("there is no version 0")),
        (..=FORMAT_VERSION, ..=RULES_VERSION) => Ok(body),
        (format, rules) => Err(ReadError::Newer(format!("format {format}, rules {rules}"))),
    }
}

//! A replay as bytes: a magic number, two versions, a compressed body and a checksum.

use crate::{Inputs, MAX_TICKS, Replay};
use coilfire_core::SetupError;
use coilfire_games::Catalogue;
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
    #[error("it is empty")]
    Empty,
    #[error("it is not a Coilfire replay")]
    NotAReplay,
    #[error("it is cut short or damaged: its checksum does not match")]
    Damaged,
    #[error("it is from a newer version of Coilfire ({0}); update to open it")]
    Newer(String),
    #[error(
        "it has the game {0:?}, which is from a newer version of Coilfire or from another arcade"
    )]
    UnknownGame(String),
    #[error("it is over the limit of {limit} {unit}")]
    TooLarge { limit: u64, unit: &'static str },
    #[error("its contents are faulty: {0}")]
    Faulty(String),
}

const TOO_LONG: ReadError = ReadError::TooLarge { limit: MAX_TICKS, unit: "ticks" };
const TOO_LARGE: ReadError = ReadError::TooLarge { limit: MAX_FILE_BYTES as u64, unit: "bytes" };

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
        let mut bytes =
            [MAGIC, versions.as_flattened(), &compress_to_vec(&body, COMPRESSION)].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        if bytes.len() > MAX_FILE_BYTES { Err(TOO_LARGE) } else { Ok(bytes) }
    }

    /// Checks everything that can be checked without playing the game.
    pub fn from_bytes(bytes: &[u8], catalogue: Catalogue) -> Result<Self, ReadError> {
        let body =
            decompress_to_vec_with_limit(packed_body(bytes)?, MAX_BODY_BYTES).map_err(|_| {
                faulty(format!("its body does not unpack within {MAX_BODY_BYTES} bytes"))
            })?;
        // The count of the lengths comes first, since unpacked they take four times the room.
        let (_, _, runs): (&[u8], &[u8], u64) = postcard::from_bytes(&body).map_err(faulty)?;
        if runs > MAX_TICKS {
            return Err(TOO_LONG);
        }
        let (header, keys, lengths): Body = postcard::from_bytes(&body).map_err(faulty)?;
        if header.len() > MAX_HEADER_BYTES {
            return Err(ReadError::TooLarge {
                limit: MAX_HEADER_BYTES as u64,
                unit: "bytes of setup",
            });
        }
        let mut replay: Self = serde_json::from_str(header).map_err(faulty)?;
        if replay.outcome.ticks > MAX_TICKS {
            return Err(TOO_LONG);
        }
        replay.inputs = Inputs::from_columns(replay.outcome.scores.len(), keys, &lengths)
            .filter(|inputs| inputs.ticks() == replay.outcome.ticks)
            .ok_or_else(|| faulty("its inputs do not match its ticks and players"))?;
        let rules = &replay.setup.rules;
        match catalogue.resolve(&replay.setup).and_then(|(_, mode)| {
            rules.iter().try_for_each(|(name, value)| mode.check_rule(name, value))
        }) {
            Ok(()) => Ok(replay),
            Err(SetupError::Unknown { what: "game", name, .. }) => {
                Err(ReadError::UnknownGame(name))
            }
            Err(SetupError::Unknown { what, name, .. }) => {
                Err(ReadError::Newer(format!("it has the {what} {name:?}")))
            }
            Err(error) => Err(faulty(error)),
        }
    }
}

/// The compressed body. The checksum comes first, so that damage is never taken for a new version.
fn packed_body(bytes: &[u8]) -> Result<&[u8], ReadError> {
    match bytes.len() {
        0 => return Err(ReadError::Empty),
        _ if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) => {
            return Err(ReadError::NotAReplay);
        }
        length if length > MAX_FILE_BYTES => return Err(TOO_LARGE),
        _ => {}
    }
    let whole =
        bytes.split_last_chunk().filter(|(rest, sum)| crc32fast::hash(rest).to_le_bytes() == **sum);
    let Some(&[f0, f1, r0, r1, ref body @ ..]) =
        whole.and_then(|(rest, _)| rest.get(MAGIC.len()..))
    else {
        return Err(ReadError::Damaged);
    };
    match [[f0, f1], [r0, r1]].map(u16::from_le_bytes) {
        [0, _] | [_, 0] => Err(faulty("there is no version 0")),
        [format, rules] if format > FORMAT_VERSION || rules > RULES_VERSION => {
            Err(ReadError::Newer(format!("format {format}, rules {rules}")))
        }
        _ => Ok(body),
    }
}

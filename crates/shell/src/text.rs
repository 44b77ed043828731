//! Text that comes from a person or a file.

use coilfire_locale::t;
pub use coilfire_replay::printable;
use time::OffsetDateTime;

/// Bytes that are no text, or text in another encoding.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("fault-line-this-is-not", line))]
pub struct NotText {
    pub line: usize,
}

/// The text in a file's bytes, with any line ending as `\n`. A byte-order mark tells UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER) {
        Some(at) => Err(NotText { line: 1 + text[..at].matches('\n').count() }),
        None => Ok(text),
    }
}

/// [`decode`] for TOML, which takes no no-break space. Text pasted from a web page has them.
pub fn decode_toml(bytes: &[u8]) -> Result<String, NotText> {
    Ok(decode(bytes)?.replace(['\u{a0}', '\u{202f}'], " "))
}

pub(crate) fn utc(seconds: u64) -> OffsetDateTime {
    let time =
        i64::try_from(seconds).ok().and_then(|at| OffsetDateTime::from_unix_timestamp(at).ok());
    time.unwrap_or(OffsetDateTime::UNIX_EPOCH)
}

/// The UTC date of a time in seconds since 1970, as `2026-12-31`.
pub fn date(seconds: u64) -> String {
    utc(seconds).date().to_string()
}

/// The seed that everyone shares on a UTC date: `YYYYMMDD`.
pub fn daily_seed(seconds: u64) -> u64 {
    crate::Day::at(seconds).seed()
}

/// The UTC time of day, as `235959`.
pub(crate) fn time_of_day(seconds: u64) -> String {
    let (hour, minute, second) = utc(seconds).to_hms();
    format!("{hour:02}{minute:02}{second:02}")
}

/// A span of time in seconds and tenths, such as `1.2 s`.
pub(crate) fn seconds(time: std::time::Duration) -> String {
    t!("seconds", seconds = format!("{}.{}", time.as_secs(), time.subsec_millis() / 100))
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A level's name as that of a file. Only letters and digits reach the path.
pub fn file_stem(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".into() } else { words.join("-").to_lowercase() }
}

//! Any bytes are either refused or play as a game. Nothing panics.
//!
//! Chance never hits on a checksum, so the input is also tried as each inner layer of a file.
#![no_main]

use coilfire_replay::Replay;
use coilfire_session::Session;
use miniz_oxide::deflate::compress_to_vec;

/// Longer games only slow the search down.
const MAX_TICKS_PLAYED: u64 = 300;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    open(data);
    open(&file_of_packed_body(data));
    open(&file_of_body(data));
    open(&file_of_body(&body_of_parts(data)));
});

fn file_of_packed_body(packed: &[u8]) -> Vec<u8> {
    let mut file = [b"COILFIRE\x01\0\x01\0", packed].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

fn file_of_body(body: &[u8]) -> Vec<u8> {
    file_of_packed_body(&compress_to_vec(body, 0))
}

/// A line of header, a line of keys, and then a byte for each run's length.
fn body_of_parts(data: &[u8]) -> Vec<u8> {
    let mut lines = data.splitn(3, |&byte| byte == b'\n');
    let [header, keys, lengths] = [(); 3].map(|()| lines.next().unwrap_or_default());
    let lengths: Vec<u32> = lengths.iter().map(|&length| length.into()).collect();
    postcard::to_allocvec(&(header, keys, lengths)).unwrap()
}

fn open(file: &[u8]) {
    let header = Replay::header_from_bytes(file, Default::default());
    let Ok(mut replay) = Replay::from_bytes(file, Default::default()) else { return };
    assert_eq!(Replay::from_bytes(&replay.to_bytes().unwrap(), Default::default()).as_ref(), Ok(&replay));
    assert_eq!(header.unwrap().setup, replay.setup);
    replay.inputs.truncate(MAX_TICKS_PLAYED);
    Session::verify(Default::default(), replay).ok();
}

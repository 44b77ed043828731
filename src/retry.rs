//! Windows refuses to rename or remove a file while a virus scanner or an indexer has it open.

use std::{io, thread, time::Duration};

/// Access denied, a sharing violation and a lock violation. Other systems have no such trouble.
const IN_USE: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
/// About half a second in all.
const PAUSES_MS: [u64; 7] = [4, 8, 16, 32, 64, 128, 256];

/// Tries again for a moment while the file is in use.
pub fn patiently(action: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retry_on(IN_USE, action)
}

fn retry_on(codes: &[i32], mut action: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause in PAUSES_MS {
        match action() {
            Err(error) if error.raw_os_error().is_some_and(|code| codes.contains(&code)) => {
                thread::sleep(Duration::from_millis(pause))
            }
            outcome => return outcome,
        }
    }
    action()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it succeeds, and after how many tries, when the first few fail with `code`.
    fn outcome(code: i32, failures: usize) -> (bool, usize) {
        let mut tries = 0;
        let result = retry_on(&[32], || {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
        });
        (result.is_ok(), tries)
    }

    #[test]
    fn only_a_file_in_use_is_tried_again_and_not_for_ever() {
        assert_eq!(outcome(32, 2), (true, 3));
        assert_eq!(outcome(32, 99), (false, 8));
        assert_eq!(outcome(2, 2), (false, 1));
    }
}

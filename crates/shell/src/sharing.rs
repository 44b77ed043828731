//! What the shell needs of a platform to pass text and files on.

use coilfire_locale::t;
use std::{cell::RefCell, io, path::Path};

pub trait Sharing {
    /// The address of the page that this copy is, if it is one.
    fn own_address(&self) -> Option<String> {
        None
    }

    /// Hands text to the share sheet or the clipboard. `what` names it, as in `The link`. Returns
    /// what to tell the player, if anything.
    fn send_text(&self, what: &str, text: &str) -> Option<String>;

    /// Puts a file where the player can send it from, and returns what to say.
    fn send_file(&self, name: &str, bytes: &[u8]) -> String;

    /// The clipboard's text, on a platform that does not type it in by itself.
    fn paste(&self) -> Option<String> {
        None
    }

    /// The bytes of a file that the player has named, or its first `limit + 1`.
    fn read_file(&self, _path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// A clipboard and a folder that last as long as the program.
#[derive(Default)]
pub struct MemorySharing {
    pub address: Option<String>,
    pub text: RefCell<Option<String>>,
    pub file: RefCell<Option<(String, Vec<u8>)>>,
}

impl Sharing for MemorySharing {
    fn own_address(&self) -> Option<String> {
        self.address.clone()
    }

    fn send_text(&self, what: &str, text: &str) -> Option<String> {
        self.text.replace(Some(text.into()));
        Some(t!("share-is-copied", what))
    }

    fn send_file(&self, name: &str, bytes: &[u8]) -> String {
        self.file.replace(Some((name.into(), bytes.into())));
        t!("share-saved-as", name)
    }

    fn paste(&self) -> Option<String> {
        self.text.borrow().clone()
    }
}

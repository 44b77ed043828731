//! The clipboard, and files to send, in a window or a terminal.

use crate::disk;
use arboard::Clipboard;
use base64::{Engine, engine::general_purpose::STANDARD};
use coilfire_locale::t;
use coilfire_shell::{Sharing, store::Store};
use std::{
    cell::RefCell,
    io::{self, Write},
    path::Path,
    sync::Arc,
};

pub struct OsSharing {
    store: Option<Arc<dyn Store>>,
    is_in_terminal: bool,
    /// On X11, what was copied lasts only as long as this.
    clipboard: RefCell<Option<Clipboard>>,
}

impl OsSharing {
    pub fn new(store: Option<Arc<dyn Store>>, is_in_terminal: bool) -> Self {
        Self { store, is_in_terminal, clipboard: RefCell::default() }
    }

    fn with_clipboard<T>(&self, action: impl FnOnce(&mut Clipboard) -> Option<T>) -> Option<T> {
        let mut clipboard = self.clipboard.borrow_mut();
        if clipboard.is_none() {
            *clipboard = Clipboard::new().ok();
        }
        action(clipboard.as_mut()?)
    }

    /// Returns where the file is, or why it is not.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let store = self.store.as_ref().ok_or(t!("share-there-is-no-folder"))?;
        let name = format!("shared/{name}");
        let place = store.place(&name);
        store.write(&name, bytes).map_err(|error| t!("share-cannot-write", place, error))?;
        Ok(place)
    }
}

impl Sharing for OsSharing {
    fn send_text(&self, what: &str, text: &str) -> Option<String> {
        if self.with_clipboard(|clipboard| clipboard.set_text(text).ok()).is_some() {
            return Some(t!("share-is-copied", what));
        }
        // OSC 52 asks a terminal to copy, also over SSH. It never says whether it did.
        let request = format!("\x1b]52;c;{}\x07", STANDARD.encode(text));
        let is_asked = self.is_in_terminal && io::stdout().write_all(request.as_bytes()).is_ok();
        Some(match self.write("clipboard.txt", format!("{text}\n").as_bytes()) {
            Ok(place) if is_asked => {
                t!("share-is-copied-if-your", what, place)
            }
            Ok(place) => t!("share-there-is-no-clipboard", what, place),
            Err(cause) => cause,
        })
    }

    fn send_file(&self, name: &str, bytes: &[u8]) -> String {
        self.write(name, bytes)
            .map_or_else(|cause| cause, |place| t!("share-send-your-friend", place))
    }

    fn paste(&self) -> Option<String> {
        self.with_clipboard(|clipboard| clipboard.get_text().ok())
    }

    fn read_file(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        disk::read_up_to(path, limit)
    }
}

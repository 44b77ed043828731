//! The share sheet, the clipboard and downloads.

use coilfire_locale::t;
use coilfire_shell::Sharing;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./outbox.js")]
extern "C" {
    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> String;
    #[wasm_bindgen(js_name = sendText)]
    fn send_text(what: &str, text: &str) -> Option<String>;
    fn download(name: &str, bytes: &[u8]);
}

pub struct BrowserSharing;

impl Sharing for BrowserSharing {
    fn own_address(&self) -> Option<String> {
        Some(page_address())
    }

    fn send_text(&self, what: &str, text: &str) -> Option<String> {
        send_text(what, text)
    }

    fn send_file(&self, name: &str, bytes: &[u8]) -> String {
        download(name, bytes);
        t!("share-send-your-friend-download", name)
    }
}

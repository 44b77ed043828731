//! The player's files in `localStorage`, an item each, so that two tabs never overwrite each other's.

use base64::{Engine, engine::general_purpose::STANDARD};
use coilfire_locale::t;
use coilfire_shell::store::Store;
use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readItem)]
    fn read_item(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    fn write_item(name: &str, value: Option<String>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = itemNames)]
    fn item_names(folder: &str) -> Result<Vec<String>, JsValue>;
}

pub struct Browser;

fn refused(_: JsValue) -> io::Error {
    io::Error::other(t!("page-this-browser-storage-is"))
}

impl Store for Browser {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        // What is not Base64 is handed on as it is, to be found damaged.
        let decode = |text: String| STANDARD.decode(&text).unwrap_or(text.into_bytes());
        let mut bytes = read_item(name).map_err(refused)?.map(decode);
        if let Some(bytes) = &mut bytes {
            bytes.truncate(limit + 1);
        }
        Ok(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_item(name, Some(STANDARD.encode(bytes))).map_err(refused)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let value = read_item(from).map_err(refused)?.ok_or(io::ErrorKind::NotFound)?;
        write_item(to, Some(value)).map_err(refused)?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        write_item(name, None).map_err(refused)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        item_names(folder).map_err(refused)
    }
}

//! The page's files. They are read once, so no request ever touches the disk.

use crate::limits::MAX_PAGE_BYTES;
use bytes::Bytes;
use std::{collections::HashMap, fs, io, path::Path};

const INDEX: &str = "/index.html";
/// By this the page knows whether its host has rooms.
const WITHOUT_ROOMS: &str = r#"name="coilfire-rooms" content="no""#;
const WITH_ROOMS: &str = r#"name="coilfire-rooms" content="yes""#;
/// The page is one folder with one inside it.
const MAX_DEPTH: usize = 2;
pub const HTML: &str = "text/html; charset=utf-8";
pub const TEXT: &str = "text/plain; charset=utf-8";

/// By their paths in a request.
#[derive(Clone)]
pub struct Page(HashMap<String, Bytes>);

impl Page {
    /// Links and hidden files are left out.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let index = fs::read_to_string(folder.join("index.html"))
            .map_err(|error| io::Error::new(error.kind(), format!("index.html: {error}")))?;
        let mut page = Self(HashMap::new());
        page.add_folder(folder, "", &mut 0)?;
        let own = page.0.get_mut(INDEX).ok_or(io::Error::other("its index.html is a link"))?;
        *own = index.replace(WITHOUT_ROOMS, WITH_ROOMS).into();
        Ok(page)
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str, total: &mut u64) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (about, name) = (entry.metadata()?, entry.file_name());
            let path = format!("{prefix}/{}", name.to_string_lossy());
            if path.contains("/.") {
                continue;
            }
            *total += about.len();
            if *total > MAX_PAGE_BYTES {
                return Err(io::Error::other(format!(
                    "it is over the limit of {MAX_PAGE_BYTES} bytes"
                )));
            } else if about.is_file() {
                self.0.insert(path, fs::read(entry.path())?.into());
            } else if about.is_dir() && path.matches('/').count() < MAX_DEPTH {
                self.add_folder(&entry.path(), &path, total)?;
            }
        }
        Ok(())
    }

    /// A file's media type and bytes.
    pub(crate) fn get(&self, path: &str) -> Option<(&'static str, Bytes)> {
        let path = if path == "/" { INDEX } else { path };
        let media_type = match path.rsplit('.').next() {
            Some("html") => HTML,
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("json") => "application/json",
            Some("png") => "image/png",
            Some("wasm") => "application/wasm",
            _ => TEXT,
        };
        Some((media_type, self.0.get(path)?.clone()))
    }
}

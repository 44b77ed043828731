//! Replays and levels as links, and as files to download.

use coilfire_core::{Setup, level::LevelText};
use coilfire_games::Catalogue;
use coilfire_locale::t;
use coilfire_shell::{Shared, link, text};
use wasm_bindgen::prelude::*;

/// One thing that can be passed on.
#[wasm_bindgen(getter_with_clone)]
pub struct Offer {
    /// Such as "this replay".
    pub what: String,
    /// What goes after the `#` of its link, if it can have one, and otherwise why not.
    pub fragment: Option<String>,
    pub no_link: Option<String>,
    /// The name of its file, if it can be one.
    pub file_name: Option<String>,
    pub bytes: Vec<u8>,
}

impl Offer {
    pub fn of(shared: &Shared) -> Self {
        let (what, file) = match shared {
            Shared::Setup(_) => (t!("share-this-board"), None),
            Shared::Level(text) => {
                let name = LevelText::parse(text).map(|level| level.name).unwrap_or_default();
                let name = format!("{}.txt", text::file_stem(&name));
                (t!("share-this-level"), Some((name, text.clone().into_bytes())))
            }
            Shared::Replay(replay) => {
                let Setup { game, mode, seed, .. } = &replay.setup;
                let name = format!("{game}-{mode}-{seed}.replay");
                (t!("share-this-replay"), replay.to_bytes().ok().map(|bytes| (name, bytes)))
            }
        };
        let (file_name, bytes) = file.unzip();
        let fragment = link::fragment(shared, Catalogue::default());
        Self {
            what: what.into(),
            no_link: fragment.as_ref().err().map(ToString::to_string),
            fragment: fragment.ok(),
            file_name,
            bytes: bytes.unwrap_or_default(),
        }
    }
}

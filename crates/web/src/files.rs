//! Replays and levels as files to open and to download.

use crate::link;
use coilfire_core::{Setup, level::LevelText};
use coilfire_games::Catalogue;
use coilfire_replay::{ReadError, Replay};
use coilfire_shell::{Shared, Shell, text};
use std::error::Error;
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
            Shared::Setup(_) => ("this board", None),
            Shared::Level(text) => {
                let name = LevelText::parse(text).map(|level| level.name).unwrap_or_default();
                let name = format!("{}.txt", text::file_stem(&name));
                ("this level", Some((name, text.clone().into_bytes())))
            }
            Shared::Replay(replay) => {
                let Setup { game, mode, seed, .. } = &replay.setup;
                let name = format!("{game}-{mode}-{seed}.replay");
                ("this replay", replay.to_bytes().ok().map(|bytes| (name, bytes)))
            }
        };
        let (file_name, bytes) = file.unzip();
        let fragment = link::fragment(shared);
        Self {
            what: what.into(),
            no_link: fragment.as_ref().err().map(ToString::to_string),
            fragment: fragment.ok(),
            file_name,
            bytes: bytes.unwrap_or_default(),
        }
    }
}

pub fn open(bytes: &[u8], shell: &mut Shell) -> Result<(), Box<dyn Error>> {
    match Replay::from_bytes(bytes, Catalogue::default()) {
        Err(ReadError::NotAReplay) if text::decode(bytes).is_err() && bytes.contains(&0) => {
            Err("it is no replay, and no level".into())
        }
        Err(ReadError::NotAReplay) => open_level(bytes, shell)
            .map_err(|fault| format!("it is no replay, and as a level: {fault}").into()),
        replay => Ok(shell.watch(replay?)?),
    }
}

pub fn open_level(bytes: &[u8], shell: &mut Shell) -> Result<(), Box<dyn Error>> {
    Ok(shell.open_level_text(&text::decode(bytes)?)?)
}

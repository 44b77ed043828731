//! Replays and levels as files to open and to download.

use crate::link;
use coilfire_core::level::LevelText;
use coilfire_games::{Catalogue, Level};
use coilfire_replay::{ReadError, Replay};
use coilfire_shell::{ReplayPlayer, Shared, Shell, text};
use std::error::Error;
use wasm_bindgen::prelude::*;

/// The page stands still while a replay is checked, and a short link can hold days of play.
const MAX_CHECK_SECONDS: f64 = 3.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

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
                (
                    "this level",
                    Some((format!("{}.txt", text::file_stem(&name)), text.clone().into_bytes())),
                )
            }
            Shared::Replay(replay) => {
                let name = format!(
                    "{}-{}-{}.replay",
                    replay.setup.game, replay.setup.mode, replay.setup.seed
                );
                ("this replay", replay.to_bytes().ok().map(|bytes| (name, bytes)))
            }
        };
        let ((file_name, bytes), fragment) = (file.unzip(), link::fragment(shared));
        Self {
            what: what.into(),
            no_link: fragment.as_ref().err().map(ToString::to_string),
            fragment: fragment.ok(),
            file_name,
            bytes: bytes.unwrap_or_default(),
        }
    }
}

pub fn open(bytes: &[u8], shell: &mut Shell) -> Result<(), String> {
    match Replay::from_bytes(bytes, Catalogue::default()) {
        Err(ReadError::NotAReplay) if text::decode(bytes).contains('\0') => {
            Err("it is no replay, and no level".into())
        }
        Err(ReadError::NotAReplay) => open_level(bytes, shell)
            .map_err(|fault| format!("it is no replay, and as a level: {fault}")),
        _ => open_replay(bytes, shell),
    }
}

pub fn open_replay(bytes: &[u8], shell: &mut Shell) -> Result<(), String> {
    let replay =
        Replay::from_bytes(bytes, Catalogue::default()).map_err(|error| error.to_string())?;
    let mut deadline = None;
    let player = ReplayPlayer::cancellable::<Box<dyn Error>>(Catalogue::default(), replay, || {
        if now() < *deadline.get_or_insert_with(|| now() + MAX_CHECK_SECONDS * 1000.0) {
            return Ok(());
        }
        Err(format!(
            "it takes over {MAX_CHECK_SECONDS} seconds to check here; `coilfire replay` can play it"
        )
        .into())
    });
    player.map(|player| shell.open_viewer(player)).map_err(|error| error.to_string())
}

pub fn open_level(bytes: &[u8], shell: &mut Shell) -> Result<(), String> {
    let level = Level::read(&text::decode(bytes)).map_err(|problems| problems[0].to_string())?;
    shell.open_level(&level);
    Ok(())
}

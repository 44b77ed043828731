//! What the browser tests look at. The page that is shipped has none of it.

use crate::Arcade;
use coilfire_games::Catalogue;
use coilfire_replay::Replay;
use coilfire_session::Session;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Arcade {
    /// The labels of the buttons on show.
    pub fn buttons(&self) -> Vec<String> {
        self.shell.screen().buttons().iter().map(|button| button.name().into()).collect()
    }

    /// Where the button with this label is, as x, y, width and height.
    pub fn place_of(&self, label: &str) -> Option<Vec<f32>> {
        let screen = self.shell.screen();
        let command = screen.buttons().iter().find(|button| button.name() == label)?.command;
        let area = self.picture.painter.button_bounds(command)?;
        Some(vec![area.x, area.y, area.w, area.h])
    }

    /// The game on the board as JSON, as `coilfire sim` prints it.
    pub fn state(&self) -> Option<String> {
        self.shell.game().map(|game| game.to_json())
    }
}

/// The final state of a replay that plays out as recorded, like `coilfire replay --verify`.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<String, JsError> {
    let catalogue = Catalogue::default();
    Ok(Session::verify(catalogue, Replay::from_bytes(replay, catalogue)?)?.game().to_json())
}

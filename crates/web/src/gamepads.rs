//! What `page/gamepads.js` reports, and asks for.

use crate::{Arcade, clock::time};
use coilfire_shell::gamepad::{Brand, PadButtons, PadEvent, PadState, RUMBLE_TIME};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Arcade {
    pub fn plug_in(&mut self, id: u32, name: String, vendor: u16, now: f64) {
        let (name, brand) = (format!("{name} {id}"), Brand::of_vendor(vendor));
        self.shell.handle_gamepad(PadEvent::Connected { id, name, brand }, time(now));
    }

    pub fn unplug(&mut self, id: u32, now: f64) {
        self.shell.handle_gamepad(PadEvent::Disconnected(id), time(now));
    }

    /// `buttons` has a bit for each of the standard gamepad's first 16.
    pub fn gamepad(&mut self, id: u32, buttons: u16, x: f32, y: f32, has_focus: bool, now: f64) {
        let state = PadState::new(PadButtons(buttons), [x, y]);
        let event = if has_focus { PadEvent::Changed } else { PadEvent::ChangedElsewhere };
        self.shell.handle_gamepad(event(id, state), time(now));
    }

    /// The pads that should shake now.
    pub fn rumbles(&mut self) -> Vec<i32> {
        self.shell.take_rumbles().into_iter().map(|id| id as i32).collect()
    }

    pub fn rumble_ms(&self) -> u32 {
        RUMBLE_TIME.as_millis() as u32
    }
}

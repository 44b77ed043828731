//! The keyboard that a gamepad types on.

use super::{
    flow::{grid, take_bottom},
    ui::{Ui, bold},
};
use coilfire_scene::{Area, palette::*, vec2};
use coilfire_shell::gamepad::ScreenKeyboard;

/// The height that it would like.
pub const HEIGHT: f32 = 220.0;
const HINTS_PER_LINE: usize = 3;

pub fn draw(ui: &mut Ui, keyboard: &ScreenKeyboard, mut area: Area) {
    // On a small screen the keys need all the room.
    let lines = keyboard.hints.chunks(HINTS_PER_LINE);
    if area.h >= HEIGHT && lines.clone().all(|hints| ui.hints_width(hints) <= area.w) {
        for hints in lines.rev() {
            let line = take_bottom(&mut area, 24.0);
            ui.hints(hints, line.centre() - vec2(ui.hints_width(hints) / 2.0, 0.0));
        }
    }
    let rows = keyboard.keys.len().div_ceil(keyboard.columns);
    let cells = grid(area, keyboard.columns, rows, 4.0);
    for (index, (key, cell)) in keyboard.keys.iter().zip(cells).enumerate() {
        let (fill, color) =
            if keyboard.focus == Some(index) { (GOLD, NIGHT) } else { (RAISED, TEXT) };
        ui.surface(cell, 6.0, fill);
        ui.text(bold(&key.to_string(), (cell.h * 0.7).min(18.0), color).centred(), cell.centre());
    }
}

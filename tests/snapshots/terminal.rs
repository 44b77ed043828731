//! A screen in a terminal: its text, a hash of each row's colours, and where the buttons are.

use crate::album::{Picture, Target};
use coilfire_core::StateHasher;
use coilfire_shell::Shell;
use coilfire_terminal::{Output, Style, compose};

pub fn capture(
    style: Style,
    shell: &Shell,
    width: u16,
    height: u16,
    targets: &[Target],
) -> (String, Picture) {
    let frame = compose(shell, (width, height).into(), style);
    let mut text = String::new();
    let mut clickable = Vec::new();
    for y in 0..height {
        let mut colors = StateHasher::default();
        text.push('|');
        for x in 0..width {
            let mut cell = frame.buffer[(x, y)].clone();
            style.adapt(&mut cell);
            text += cell.symbol();
            colors.bytes(format!("{}{}{}", cell.fg, cell.bg, cell.modifier.bits()).as_bytes());
            if let Some(command) = frame.command_at((x, y).into()) {
                clickable.push((command, x, y));
            }
        }
        text += &format!("| {:06x}\n", colors.finish() >> 40);
    }
    for (label, command) in targets {
        let cells: Vec<_> = clickable.iter().filter(|cell| cell.0 == *command).collect();
        if let (Some((_, left, top)), Some((_, right, bottom))) = (cells.first(), cells.last()) {
            text += &format!("{label}: {left},{top} to {right},{bottom}\n");
        }
    }
    (text, Picture::Ansi(Output::new(style).update(&frame.buffer).to_string()))
}

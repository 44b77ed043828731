//! The garden's colours, in pixels and in a terminal.

use crate::snake::SnakeGame;
use coilfire_scene::Color;

pub const LAWN: Color = Color::hex(0x1a2b29);
/// Slate, sandstone, heather and brick.
pub const WALLS: [Color; 4] =
    [Color::hex(0x7186ad), Color::hex(0xa8946c), Color::hex(0x8d7cb0), Color::hex(0xad7468)];

/// It changes with each quarter of the levels.
pub fn wall(game: &SnakeGame) -> Color {
    WALLS[(game.level() as usize - 1) * WALLS.len() / game.layouts.count() as usize]
}

/// A portal's digit tells it apart too.
pub const fn portal(number: u8) -> Color {
    const PORTALS: [u32; 5] = [0x4fe0f0, 0xff9a5c, 0xf08cf0, 0xf0e68c, 0xe8eeff];
    Color::hex(PORTALS[(number as usize - 1) % PORTALS.len()])
}

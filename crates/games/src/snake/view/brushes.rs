//! The snake games' legend, as the level editor paints it.

use super::{garden, garden_text};
use coilfire_scene::{Area, Brush, Editing, Scene, Token, palette};

const fn start(
    glyph: char,
    name: &'static str,
    text: &'static str,
    mirrored: [char; 2],
    paint: fn(&mut Scene, Area),
) -> Brush {
    let token = Token { text, ..garden_text::HEAD };
    Brush { mirrored, single: true, ..Brush::new(glyph, name, token, paint) }
}

const BRUSHES: &[Brush] = &[
    Brush::new('.', "Floor", Token::new("· ", palette::EDGE, garden::LAWN), |scene, area| {
        scene.fill(area, 0.0, garden::LAWN)
    }),
    Brush::new('#', "Wall", Token::new("##", palette::EDGE, palette::MUTED), |scene, area| {
        scene.fill(area, 0.0, palette::EDGE)
    }),
    start('>', "Start, right", "=>", ['<', '>'], |scene, area| {
        garden::head_icon(scene, area, 0.25)
    }),
    start('<', "Start, left", "<=", ['>', '<'], |scene, area| garden::head_icon(scene, area, 0.75)),
    start('^', "Start, up", "/\\", ['^', 'v'], |scene, area| garden::head_icon(scene, area, 0.0)),
    start('v', "Start, down", "\\/", ['v', '^'], |scene, area| garden::head_icon(scene, area, 0.5)),
];

pub const GARDEN: Editing =
    Editing { brushes: BRUSHES, options: &[], blank: include_str!("../levels/blank-snake.txt") };
pub const DOS: Editing = Editing { blank: include_str!("../levels/sprint-1.txt"), ..GARDEN };

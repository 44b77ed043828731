//! The snake games' legend, as the level editor paints it.

use super::garden::{ground, text};
use super::{colors, dos, skins::SKINS};
use crate::snake::levels;
use coilfire_scene::{Area, Brush, Editing, LevelOption, Scene, Token, palette};

/// A head, turned clockwise from up by so many quarters.
const fn start<const QUARTERS: u8>(
    glyph: char,
    name: &'static str,
    text: &'static str,
    mirrored: [char; 2],
) -> Brush {
    let paint = |scene: &mut Scene, area: Area| {
        scene.add(SKINS[0].head.at(area.centre(), area.w * 1.2).turned(QUARTERS as f32 / 4.0))
    };
    let token = Token { text, ..text::HEAD };
    Brush { mirrored, single: true, ..Brush::new(glyph, name, token, paint) }
}

const fn portal<const NUMBER: u8>(name: &'static str) -> Brush {
    let paint = |scene: &mut Scene, area: Area| {
        ground::draw_portal(scene, area.grown(-0.1 * area.w), NUMBER)
    };
    Brush { single: true, ..Brush::new((b'0' + NUMBER) as char, name, text::portal(NUMBER), paint) }
}

const BRUSHES: [Brush; 15] = [
    Brush::new('.', "Floor", Token::new("· ", palette::EDGE, colors::LAWN), |scene, area| {
        scene.fill(area, 0.0, colors::LAWN)
    }),
    Brush::new('#', "Wall", Token::new("##", palette::EDGE, palette::MUTED), |scene, area| {
        scene.fill(area.grown(-0.03 * area.w), 0.15 * area.w, colors::WALLS[0])
    }),
    start::<1>('>', "Start, right", "=>", ['<', '>']),
    start::<3>('<', "Start, left", "<=", ['>', '<']),
    start::<0>('^', "Start, up", "/\\", ['^', 'v']),
    start::<2>('v', "Start, down", "\\/", ['v', '^']),
    portal::<1>("Portal 1"),
    portal::<2>("Portal 2"),
    portal::<3>("Portal 3"),
    portal::<4>("Portal 4"),
    portal::<5>("Portal 5"),
    portal::<6>("Portal 6"),
    portal::<7>("Portal 7"),
    portal::<8>("Portal 8"),
    portal::<9>("Portal 9"),
];

/// Sprint's floor and hurdles are characters.
const DOS_BRUSHES: [Brush; 15] = {
    let mut brushes = BRUSHES;
    brushes[0].token.paper = dos::BLUE;
    brushes[0].paint = |scene, area| scene.fill(area, 0.0, dos::FLOOR.paper);
    brushes[1].name = "Hurdle";
    brushes[1].token = Token::new("╬╬", dos::HURDLE.ink, dos::HURDLE.paper);
    brushes[1].paint = |scene, area| scene.add(dos::characters(area, &[dos::HURDLE]));
    brushes
};

const fn option(
    key: &'static str,
    label: &'static str,
    about: &'static str,
    choices: &'static [&'static str],
) -> LevelOption {
    LevelOption { key, label, about, choices }
}

const APPLES: &[&str] = &["", "5", "10", "15", "20", "25", "30", "40", "50"];
const OPTIONS: &[LevelOption] = &[
    option("apples", "Apples", "Apples that clear the level", APPLES),
    option("wrap", "Wrap", "Edges that lead to each other", &["", "across", "down", "both"]),
    option("bonus", "Bonus", "Seconds that bonus fruit stays", &["", "3", "4", "5", "6", "8"]),
    option("growth", "Growth", "Segments that an apple adds", &["", "1", "2", "3", "4", "6", "8"]),
    option("pace", "Pace", "Speed, in percent of the usual", &["", "75", "125", "150", "200"]),
    option("poison", "Poison", "Whether there is a poison", &["", "yes", "no"]),
];

pub const GARDEN: Editing = Editing {
    brushes: &BRUSHES,
    options: OPTIONS,
    blank: include_str!("../levels/blank-snake.txt"),
};
pub const DOS: Editing = Editing { brushes: &DOS_BRUSHES, blank: levels::SPRINT[0], ..GARDEN };

//! The snake games' legend, as the level editor paints it.

use super::garden::{ground, text};
use super::{colors, dos, skins::SKINS};
use crate::snake::levels;
use coilfire_scene::{Area, Brush, Editing, LevelOption, Quota, Scene, Token, palette, vec2};

const STARTS: &str = "><^v";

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
    let quota = Some(Quota { count: 1, shared_with: STARTS });
    Brush { mirrored, single: true, quota, ..Brush::new(glyph, name, token, paint) }
}

const fn portal<const NUMBER: u8>(name: &'static str) -> Brush {
    let paint: fn(&mut Scene, Area) =
        |scene, area| ground::draw_portal(scene, area.grown(-0.1 * area.w), NUMBER);
    let quota = Some(Quota::of(2));
    Brush {
        single: true,
        quota,
        ..Brush::new((b'0' + NUMBER) as char, name, text::portal(NUMBER), paint)
    }
}

/// The other starts move a snake, or turn it. This one adds a snake, which shows as two heads.
const ANOTHER_SNAKE: Brush = Brush {
    quota: Some(Quota { count: 4, shared_with: STARTS }),
    paint: |scene, area| {
        for (skin, side) in SKINS.iter().zip([-0.2, 0.2]) {
            let centre = area.centre() + vec2(side, side) * area.w;
            scene.add(skin.head.at(centre, area.w * 0.8).turned(0.25));
        }
    },
    ..start::<1>('>', "Another snake", "+>", ['<', '>'])
};

const BRUSHES: [Brush; 16] = [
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
    ANOTHER_SNAKE,
];

/// Sprint's floor and hurdles are characters.
const DOS_BRUSHES: [Brush; 16] = {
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

//! The snake games' legend, as the level editor paints it.

use super::{dos, garden, garden_ground, garden_text};
use coilfire_core::Point;
use coilfire_scene::{
    Area, Brush, Cell, Editing, LevelOption, Scene, Shape, TextScreen, Token, palette,
};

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

const fn portal<const NUMBER: u8>(name: &'static str) -> Brush {
    let paint = |scene: &mut Scene, area: Area| {
        garden_ground::draw_portal(scene, area.grown(-0.1 * area.w), NUMBER)
    };
    let brush = Brush::new((b'0' + NUMBER) as char, name, garden_text::portal(NUMBER), paint);
    Brush { single: true, ..brush }
}

const BRUSHES: [Brush; 15] = [
    Brush::new('.', "Floor", Token::new("· ", palette::EDGE, garden::LAWN), |scene, area| {
        scene.fill(area, 0.0, garden::LAWN)
    }),
    Brush::new('#', "Wall", Token::new("##", palette::EDGE, palette::MUTED), |scene, area| {
        scene.fill(area.grown(-0.03 * area.w), 0.15 * area.w, garden_ground::STONES[0])
    }),
    start('>', "Start, right", "=>", ['<', '>'], |scene, area| {
        garden::head_icon(scene, area, 0.25)
    }),
    start('<', "Start, left", "<=", ['>', '<'], |scene, area| garden::head_icon(scene, area, 0.75)),
    start('^', "Start, up", "/\\", ['^', 'v'], |scene, area| garden::head_icon(scene, area, 0.0)),
    start('v', "Start, down", "\\/", ['v', '^'], |scene, area| garden::head_icon(scene, area, 0.5)),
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
    brushes[1].paint = |scene, area| character(scene, area, dos::HURDLE);
    brushes
};

fn character(scene: &mut Scene, area: Area, cell: Cell) {
    let mut screen = TextScreen::new(Point::new(1, 1), cell.paper);
    screen.put(Point::new(0, 0), cell);
    scene.add(Shape::TextMode(area, screen));
}

const OPTIONS: &[LevelOption] = &[
    LevelOption {
        key: "apples",
        about: "Apples that clear the level",
        choices: &["", "5", "10", "15", "20", "25", "30", "40", "50"],
    },
    LevelOption {
        key: "wrap",
        about: "Edges that lead to each other",
        choices: &["", "across", "down", "both"],
    },
    LevelOption {
        key: "bonus",
        about: "Seconds that bonus fruit stays",
        choices: &["", "3", "4", "5", "6", "8"],
    },
    LevelOption {
        key: "growth",
        about: "Segments that an apple adds",
        choices: &["", "1", "2", "3", "4", "6", "8"],
    },
    LevelOption {
        key: "pace",
        about: "Speed, in percent of the usual",
        choices: &["", "75", "125", "150", "200"],
    },
    LevelOption { key: "poison", about: "Whether there is a poison", choices: &["", "yes", "no"] },
];

pub const GARDEN: Editing = Editing {
    brushes: &BRUSHES,
    options: OPTIONS,
    blank: include_str!("../levels/blank-snake.txt"),
};
pub const DOS: Editing = Editing {
    brushes: &DOS_BRUSHES,
    options: OPTIONS,
    blank: include_str!("../levels/sprint-1.txt"),
};

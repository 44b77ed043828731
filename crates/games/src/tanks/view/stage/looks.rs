//! How each tile, enemy and power-up of a stage looks, in pixels and in a terminal.

use crate::tanks::{
    Kind, Power, Tile,
    view::{
        art::{self, Paint},
        ground::{BRICKS, MORTAR, SOIL},
    },
};
use coilfire_scene::{Art, Color, Token, palette};

pub struct TileLook {
    /// The colour under its picture.
    pub bed: Color,
    pub art: Art,
    pub token: Token,
}

const fn tile(
    bed: Color,
    svg: &'static str,
    text: &'static str,
    ink: u32,
    paper: Color,
) -> TileLook {
    TileLook { bed, art: Art::new(svg), token: Token::new(text, Color::hex(ink), paper) }
}

const WATER: Color = Color::hex(0x1c56b0);
const ICE: Color = Color::hex(0x548494);
const STEEL: Color = Color::hex(0xb4bfce);
const LEAVES: Color = Color::hex(0x1b6334);

static TILES: [TileLook; 5] = [
    tile(ICE, include_str!("../art/tiles/ice.svg"), "··", 0xe6f8ff, Color::hex(0x1c6870)),
    tile(SOIL, include_str!("../art/tiles/bush.svg"), "♣♣", 0x5cd074, LEAVES),
    tile(WATER, include_str!("../art/tiles/water.svg"), "~~", 0x9cd4ff, WATER),
    tile(MORTAR, include_str!("../art/tiles/brick.svg"), "##", 0x6a2c1c, BRICKS[0]),
    tile(Color::hex(0x333c4b), include_str!("../art/tiles/steel.svg"), "■■", 0x8894a8, STEEL),
];

/// None for open ground, and for the base, which is drawn whole.
pub const fn of_tile(tile: Tile) -> Option<&'static TileLook> {
    match tile {
        Tile::Ground | Tile::Base => None,
        _ => Some(&TILES[tile as usize - 1]),
    }
}

const fn base(style: &'static str) -> Art {
    Art { svg: include_str!("../art/base.svg"), style }
}

pub static BASE: Art = base(".fallen{display:none}");
pub static FALLEN_BASE: Art = base(".whole{display:none}");
pub const BASE_TOKEN: Token = Token::new("|B|", palette::NIGHT, Color::WHITE);

const fn enemy(svg: &'static str) -> Paint {
    Paint {
        hull: Art { svg, style: "#gun{display:none}" },
        turret: Art { svg, style: "#body{display:none}" },
    }
}

static ENEMIES: [Paint; 6] = [
    enemy(include_str!("../art/enemies/scout.svg")),
    enemy(include_str!("../art/enemies/armoured.svg")),
    enemy(include_str!("../art/enemies/hunter.svg")),
    enemy(include_str!("../art/enemies/marksman.svg")),
    enemy(include_str!("../art/enemies/raider.svg")),
    enemy(include_str!("../art/enemies/boss.svg")),
];

pub fn paint_of(kind: Kind) -> &'static Paint {
    (kind as usize).checked_sub(1).map_or(&art::ENEMY, |index| &ENEMIES[index])
}

/// In a terminal an enemy bears the letter that it has in a level file.
pub const fn token_of(kind: Kind) -> Token {
    let (text, paper) = match kind {
        Kind::Wanderer => ("W↑", 0xaab6c8),
        Kind::Scout => ("S↑", 0x4fe0cc),
        Kind::Armoured => ("A↑", 0x9cd05c),
        Kind::Hunter => ("H↑", 0xff7060),
        Kind::Marksman => ("M↑", 0xc08cff),
        Kind::Raider => ("R↑", 0xff8cd0),
        Kind::Boss => ("K↑", 0xf5524d),
    };
    Token::new(text, palette::NIGHT, Color::hex(paper))
}

pub struct PowerLook {
    pub title: &'static str,
    pub art: Art,
    pub token: Token,
}

macro_rules! power {
    ($title:literal, $id:literal, $text:literal, $color:literal) => {
        PowerLook {
            title: $title,
            art: Art {
                svg: include_str!("../art/power_up.svg"),
                style: concat!(
                    ".sign{display:none} #",
                    $id,
                    "{display:inline} .plate{fill:#",
                    $color,
                    "}"
                ),
            },
            token: Token::new($text, palette::NIGHT, Color::hex(rgb($color))),
        }
    };
}

const fn rgb(digits: &str) -> u32 {
    match u32::from_str_radix(digits, 16) {
        Ok(rgb) => rgb,
        Err(_) => panic!("a colour is six hexadecimal digits"),
    }
}

static POWERS: [PowerLook; 6] = [
    power!("Repair", "repair", "{+}", "5fe07d"),
    power!("Charges", "charges", "{*}", "ffc247"),
    power!("Shield", "shield", "{O}", "6db4ff"),
    power!("Rapid fire", "rapid", "{!}", "fff27a"),
    power!("Freeze", "freeze", "{F}", "c4f4ff"),
    power!("Bomb", "bomb", "{X}", "ff7a6b"),
];

pub const fn of_power(power: Power) -> &'static PowerLook {
    &POWERS[power as usize]
}

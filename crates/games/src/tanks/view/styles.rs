//! How each tank, tile and power-up looks, in pixels and in a terminal.

use super::art::{self, BRICKS, MORTAR, SOIL, Skin};
use crate::tanks::{Kind, Power, Rules, Tank, Tile};
use coilfire_scene::{Art, Color, Token, palette};

pub const PLAYERS: [Token; 4] = [
    Token::new("[↑]", palette::NIGHT, palette::GOLD),
    Token::new("(↑)", palette::NIGHT, palette::BLUE),
    Token::new("{↑}", palette::NIGHT, palette::GREEN),
    Token::new("<↑>", palette::NIGHT, Color::hex(0xff7ac0)),
];
pub const ENEMY: Token = Token::new(" ↑ ", palette::NIGHT, Color::hex(0xaab6c8));
pub const BLOOD: Token = Token::new("(♥)", Color::WHITE, Color::hex(0xd82028));
pub const CAMEL: Token = Token::new("mP", Color::hex(0xd9a868), SOIL);
pub const OWN_MISSILE: Token = Token::new("─", palette::GOLD, SOIL);
pub const HOSTILE_MISSILE: Token = Token::new("→", Color::WHITE, Color::hex(0xc22f28));
pub const MINE: Token = Token::new("×", Color::WHITE, Color::hex(0x8f1f1c));
pub const BASE: Token = Token::new("|B|", palette::NIGHT, Color::WHITE);

pub fn tank_token(tank: &Tank, rules: &Rules) -> Token {
    if tank.kind == Some(Kind::Boss) {
        return boss(tank, rules).token;
    }
    tank.player.map_or(tank.kind.map_or(ENEMY, enemy_token), |seat| PLAYERS[seat])
}

pub fn health_color(rules: &Rules, tank: &Tank) -> Color {
    if tank.is_enemy() || tank.hp < rules.low_hp { palette::RED } else { palette::GREEN }
}

pub struct TileStyle {
    pub fill: Color,
    pub art: Art,
    pub token: Token,
}

macro_rules! tile {
    ($name:literal, $fill:expr, $text:literal, $ink:literal, $paper:expr) => {
        TileStyle {
            fill: $fill,
            art: Art::new(include_str!(concat!("art/tiles/", $name, ".svg"))),
            token: Token::new($text, Color::hex($ink), $paper),
        }
    };
}

static TILES: [TileStyle; 5] = [
    tile!("ice", Color::hex(0x548494), "··", 0xe6f8ff, Color::hex(0x1c6870)),
    tile!("bush", SOIL, "♣♣", 0x5cd074, Color::hex(0x1b6334)),
    tile!("water", Color::hex(0x1c56b0), "~~", 0x9cd4ff, Color::hex(0x1c56b0)),
    tile!("brick", MORTAR, "##", 0x6a2c1c, BRICKS[0]),
    tile!("steel", Color::hex(0x333c4b), "■■", 0x8894a8, Color::hex(0xb4bfce)),
];

/// None for open ground, and for the base, which is drawn whole.
pub const fn tile(tile: Tile) -> Option<&'static TileStyle> {
    match tile {
        Tile::Ground | Tile::Base => None,
        _ => Some(&TILES[tile as usize - 1]),
    }
}

const fn enemy(svg: &'static str) -> Skin {
    Skin {
        hull: Art { svg, style: "#gun{display:none}" },
        turret: Art { svg, style: "#body{display:none}" },
    }
}

static ENEMIES: [Skin; 5] = [
    enemy(include_str!("art/enemies/scout.svg")),
    enemy(include_str!("art/enemies/armoured.svg")),
    enemy(include_str!("art/enemies/hunter.svg")),
    enemy(include_str!("art/enemies/marksman.svg")),
    enemy(include_str!("art/enemies/raider.svg")),
];

pub struct BossStyle {
    pub skin: Skin,
    pub token: Token,
}

/// The Warlord, the Ice Queen and the Iron King.
static BOSSES: [BossStyle; 3] = [
    BossStyle { skin: enemy(include_str!("art/enemies/boss.svg")), token: enemy_token(Kind::Boss) },
    BossStyle {
        skin: enemy(include_str!("art/enemies/ice_queen.svg")),
        token: Token::new("Q↑", palette::NIGHT, Color::hex(0xc4f4ff)),
    },
    BossStyle {
        skin: enemy(include_str!("art/enemies/iron_king.svg")),
        token: Token::new("I↑", palette::NIGHT, Color::hex(0xe060e0)),
    },
];

/// A boss's look goes by its armour, so that a level of one's own can have any of them.
pub fn boss(tank: &Tank, rules: &Rules) -> &'static BossStyle {
    match tank.full_hp / rules.enemy_hp {
        ..24 => &BOSSES[0],
        24..30 => &BOSSES[1],
        30.. => &BOSSES[2],
    }
}

pub fn enemy_skin(kind: Kind) -> &'static Skin {
    match kind {
        Kind::Wanderer => &art::ENEMY,
        Kind::Boss => &BOSSES[0].skin,
        _ => &ENEMIES[kind as usize - 1],
    }
}

/// In a terminal an enemy bears the letter that it has in a level file.
pub const fn enemy_token(kind: Kind) -> Token {
    let (text, paper) = match kind {
        Kind::Wanderer => ("W↑", 0xaab6c8),
        Kind::Scout => ("S↑", 0x4fe0cc),
        Kind::Armoured => ("A↑", 0x74c85c),
        Kind::Hunter => ("H↑", 0xff7060),
        Kind::Marksman => ("M↑", 0xc08cff),
        Kind::Raider => ("R↑", 0xff8cd0),
        Kind::Boss => ("K↑", 0xf5524d),
    };
    Token::new(text, palette::NIGHT, Color::hex(paper))
}

pub struct PowerStyle {
    pub title: &'static str,
    pub art: Art,
    pub token: Token,
}

macro_rules! power {
    ($title:literal, $id:literal, $text:literal, $color:literal) => {{
        let style =
            concat!(".sign{display:none} #", $id, "{display:inline} .plate{fill:#", $color, "}");
        let art = Art { svg: include_str!("art/power_up.svg"), style };
        PowerStyle { title: $title, art, token: Token::new($text, palette::NIGHT, rgb($color)) }
    }};
}

pub const fn rgb(digits: &str) -> Color {
    match u32::from_str_radix(digits, 16) {
        Ok(rgb) => Color::hex(rgb),
        Err(_) => panic!("a colour is six hexadecimal digits"),
    }
}

static POWERS: [PowerStyle; 6] = [
    power!("Repair", "repair", "{+}", "5fe07d"),
    power!("Charges", "charges", "{*}", "ffc247"),
    power!("Shield", "shield", "{O}", "6db4ff"),
    power!("Rapid fire", "rapid", "{!}", "fff27a"),
    power!("Freeze", "freeze", "{F}", "c4f4ff"),
    power!("Bomb", "bomb", "{X}", "ff7a6b"),
];

pub const fn power(power: Power) -> &'static PowerStyle {
    &POWERS[power as usize]
}

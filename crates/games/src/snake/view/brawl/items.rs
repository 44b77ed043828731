//! What lies on a brawl's board: its pictures, and what Help says of it.

use super::{FLOOR, WALL};
use crate::snake::view::skins::{GREEN_BODY, brawl_skin};
use crate::snake::{Brawl, BrawlRules, FoodKind, view::garden};
use coilfire_locale::t;
use coilfire_scene::{Area, Art, Color, Item, Scene, Token, palette};

const fn pickup(style: &'static str) -> Art {
    Art { svg: include_str!("../art/pickup.svg"), style }
}

static CRUMB: Art = Art::new(include_str!("../art/crumb.svg"));
static PHASE: Art = pickup(".plate{fill:#c4f4ff} #phase{display:inline}");
static TURBO: Art = pickup(".plate{fill:#ffc247} #turbo{display:inline}");
static SHEARS: Art = pickup(".plate{fill:#ff9a8c} #shears{display:inline}");
pub static THORNS: Art = Art::new(include_str!("../art/thorns.svg"));

pub const WALL_TOKEN: Token = Token::new("▒▒", Color::hex(0x9a74b0), WALL);
pub const WARNING_TOKEN: Token = Token::new("!!", palette::RED, FLOOR);

pub fn art(kind: FoodKind) -> &'static Art {
    [&garden::APPLE, &CRUMB, &PHASE, &TURBO, &SHEARS][kind as usize]
}

/// A pickup is a letter on the floor, where every snake is a block.
pub const fn token(kind: FoodKind) -> Token {
    match kind {
        FoodKind::Apple => garden::text::APPLE,
        FoodKind::Crumb => Token::new("♦ ", Color::hex(0xffe9a8), FLOOR),
        FoodKind::Phase => Token::new("★P", Color::hex(0xc4f4ff), FLOOR),
        FoodKind::Turbo => Token::new("★T", palette::GOLD, FLOOR),
        FoodKind::Shears => Token::new("★S", Color::hex(0xff9a8c), FLOOR),
    }
}

macro_rules! food {
    ($kind:ident, $about:literal) => {
        Item {
            name: stringify!($kind),
            about: $about,
            icon: |scene, area| scene.add(art(FoodKind::$kind).at(area.centre(), area.w * 0.9)),
            tokens: &[token(FoodKind::$kind)],
        }
    };
}

fn thorns_icon(scene: &mut Scene, area: Area) {
    scene.fill(area.grown(-0.05 * area.w), 4.0, WALL);
    scene.add(THORNS.at(area.centre(), area.w * 0.8));
}

/// The head of the player's own snake, in a terminal.
pub const fn own_head(text: &'static str) -> Token {
    Token::new(text, palette::NIGHT, Color::WHITE)
}

pub const ITEMS: [Item; 6] = [
    Item {
        name: "Your snake",
        about: "Boosting speeds it up, and shortens it",
        icon: |scene, area| garden::snake_icon(scene, area, brawl_skin(0)),
        tokens: &[GREEN_BODY, own_head("►►")],
    },
    food!(Crumb, "What a crashed snake leaves to eat"),
    food!(Phase, "Pass through bodies"),
    food!(Turbo, "Boost for free"),
    food!(Shears, "Cuts every rival's tail"),
    Item {
        name: "Walls",
        about: "They close in; leave the red cells",
        icon: thorns_icon,
        tokens: &[WARNING_TOKEN, WALL_TOKEN],
    },
];

/// Whether only a brawl has this item.
pub fn has(item: &Item) -> bool {
    ITEMS.iter().any(|own| own.about == item.about)
}

pub fn about(item: &Item, brawl: &Brawl) -> Option<String> {
    let BrawlRules { growth, phase_ticks, turbo_ticks, shears_percent, speed, .. } = *brawl.rules;
    let seconds = |ticks: u32| (10.0 * ticks as f32 / speed as f32).round() / 10.0;
    Some(match item.name {
        "Apple" => t!("brawl-you-grow-by", growth),
        "Phase" => t!("brawl-pass-through-bodies-for", seconds = seconds(phase_ticks)),
        "Turbo" => t!("brawl-boost-for-free-for", seconds = seconds(turbo_ticks)),
        "Shears" => t!("brawl-cuts-off-every-rival", shears_percent),
        _ if has(item) => item.about.into(),
        _ => return None,
    })
}

//! What Help says of the things on the field.

use super::{
    art,
    brushes::{paint_enemy, paint_player, paint_tile, tile_token},
    ricochet, styles, survival,
};
use crate::tanks::{Kind, Power, Tile, Upgrade};
use coilfire_scene::{Item, vec2};

macro_rules! tile {
    ($tile:ident, $about:literal) => {
        Item {
            name: stringify!($tile),
            tokens: &[tile_token(Tile::$tile)],
            about: $about,
            icon: |scene, area| {
                paint_tile::<{ Tile::$tile as usize }>(scene, area.grown(-area.w / 7.0))
            },
        }
    };
}

macro_rules! enemy {
    ($kind:ident, $about:literal) => {
        Item {
            name: stringify!($kind),
            tokens: &[styles::enemy_token(Kind::$kind)],
            about: $about,
            icon: paint_enemy::<{ Kind::$kind as usize }>,
        }
    };
}

macro_rules! power {
    ($power:ident, $about:literal) => {
        Item {
            name: styles::power(Power::$power).title,
            tokens: &[styles::power(Power::$power).token],
            about: $about,
            icon: |scene, area| {
                scene.add(styles::power(Power::$power).art.at(area.centre(), area.w * 0.85))
            },
        }
    };
}

macro_rules! upgrade {
    ($upgrade:ident) => {
        Item {
            name: survival::style(Upgrade::$upgrade).title,
            tokens: &[survival::style(Upgrade::$upgrade).token],
            about: "An upgrade",
            icon: |scene, area| {
                scene.add(survival::style(Upgrade::$upgrade).art.at(area.centre(), area.w * 0.9))
            },
        }
    };
}

/// Those of the classic field come first.
pub static ALL: &[Item] = &[
    Item {
        name: "Your tank",
        tokens: &[styles::PLAYERS[0]],
        about: "100 HP, shown above it",
        icon: paint_player::<0>,
    },
    Item {
        name: "Enemy",
        tokens: &[styles::ENEMY],
        about: "Dies in one hit; its shot takes 20 HP",
        icon: |scene, area| art::ENEMY.icon(scene, area),
    },
    Item {
        name: "Missiles",
        tokens: &[styles::OWN_MISSILE, styles::HOSTILE_MISSILE],
        about: "Yours is a shell, an enemy's a dart",
        icon: |scene, area| {
            for (art, side) in [(&art::OWN_MISSILE, -0.2), (&art::HOSTILE_MISSILE, 0.2)] {
                scene.add(art.at(area.centre() + vec2(side * area.w, 0.0), area.w));
            }
        },
    },
    Item {
        name: "Blood",
        tokens: &[styles::BLOOD],
        about: "Back to 100 HP; may return below 50",
        icon: |scene, area| scene.add(art::BLOOD.at(area.centre(), area.w)),
    },
    Item {
        name: "Camel",
        tokens: &[styles::CAMEL],
        about: "Follows you, and worries",
        icon: |scene, area| scene.add(art::CAMEL[0][0].at(area.centre(), area.w)),
    },
    tile!(Brick, "On a level, a missile breaks it"),
    tile!(Steel, "Stops everything"),
    tile!(Water, "Stops tanks, but not missiles"),
    tile!(Bush, "Enemies cannot see you under it"),
    tile!(Ice, "A tank skids on it"),
    enemy!(Scout, "Fast; darts at you on sight"),
    enemy!(Armoured, "Ploughs at you; takes four hits"),
    enemy!(Hunter, "Finds the shortest way to you"),
    enemy!(Marksman, "Fires at where you will be"),
    enemy!(Raider, "Goes for the base; takes two hits"),
    enemy!(Boss, "Crushes bricks and fires volleys"),
    Item {
        name: "Base",
        tokens: &[styles::BASE],
        about: "Five hits, and the game is lost",
        icon: |scene, area| scene.add(art::BASE.at(area.centre(), area.w * 0.8)),
    },
    power!(Repair, "Back to 100 HP"),
    power!(Charges, "Three more super-fire shots"),
    power!(Shield, "No harm for 8 seconds"),
    power!(Rapid, "Twice the shots for 15 seconds"),
    power!(Freeze, "Enemies stand still for 6 seconds"),
    power!(Bomb, "Every enemy takes a hit"),
    ricochet::SHELL,
    ricochet::MINE,
    ricochet::FIRE,
    upgrade!(Twin),
    upgrade!(Bounce),
    upgrade!(Pierce),
    upgrade!(Mines),
    upgrade!(Camel),
    upgrade!(Rapid),
    upgrade!(Heavy),
    upgrade!(Blast),
    upgrade!(Rear),
    upgrade!(Armour),
    upgrade!(Shield),
    upgrade!(Salvage),
    upgrade!(Charges),
];

//! The tank legend, as the level editor paints it.

use super::{
    art::{self, SOIL},
    styles::{self, PLAYERS},
};
use crate::tanks::{Kind, Tile};
use coilfire_scene::{Area, Brush, Editing, LevelOption, Quota, Scene, Token, palette};

pub fn paint_tile<const TILE: usize>(scene: &mut Scene, area: Area) {
    let style = styles::tile(Tile::DRAWN[TILE]);
    scene.fill(area, 0.0, style.map_or(SOIL, |style| style.fill));
    if let Some(style) = style {
        scene.add(style.art.at(area.centre(), area.w));
    }
}

pub fn paint_enemy<const KIND: usize>(scene: &mut Scene, area: Area) {
    styles::enemy_skin(Kind::ALL[KIND]).icon(scene, area);
}

pub fn paint_player<const SEAT: usize>(scene: &mut Scene, area: Area) {
    art::PLAYERS[SEAT].icon(scene, area);
}

pub const fn tile_token(tile: Tile) -> Token {
    match styles::tile(tile) {
        Some(style) => style.token,
        None => Token::new("  ", palette::EDGE, SOIL),
    }
}

const fn tile<const TILE: usize>(name: &'static str) -> Brush {
    let tile = Tile::DRAWN[TILE];
    Brush::new(tile.glyph(), name, tile_token(tile), paint_tile::<TILE>)
}

type Paint = fn(&mut Scene, Area);

const fn piece(glyph: char, name: &'static str, token: Token, paint: Paint) -> Brush {
    Brush {
        span: 2,
        single: true,
        quota: Some(Quota::of(1)),
        ..Brush::new(glyph, name, token, paint)
    }
}

const fn enemy<const KIND: usize>(name: &'static str, text: &'static str) -> Brush {
    let kind = Kind::ALL[KIND];
    let token = Token { text, ..styles::enemy_token(kind) };
    Brush {
        span: kind.span(),
        quota: None,
        ..piece(kind.stats().glyph, name, token, paint_enemy::<KIND>)
    }
}

pub static EDITING: Editing = Editing {
    brushes: &[
        tile::<{ Tile::Ground as usize }>("Ground"),
        tile::<{ Tile::Brick as usize }>("Brick"),
        tile::<{ Tile::Steel as usize }>("Steel"),
        tile::<{ Tile::Water as usize }>("Water"),
        tile::<{ Tile::Bush as usize }>("Bush"),
        tile::<{ Tile::Ice as usize }>("Ice"),
        piece('1', "Player 1", Token { text: "P1", ..PLAYERS[0] }, paint_player::<0>),
        piece('2', "Player 2", Token { text: "P2", ..PLAYERS[1] }, paint_player::<1>),
        piece('B', "Base", Token { text: "Ba", ..styles::BASE }, |scene, area| {
            scene.add(art::BASE.at(area.centre(), area.w))
        }),
        enemy::<{ Kind::Wanderer as usize }>("Wanderer", "Wa"),
        enemy::<{ Kind::Scout as usize }>("Scout", "Sc"),
        enemy::<{ Kind::Armoured as usize }>("Armoured", "Ar"),
        enemy::<{ Kind::Hunter as usize }>("Hunter", "Hu"),
        enemy::<{ Kind::Marksman as usize }>("Marksman", "Ma"),
        enemy::<{ Kind::Raider as usize }>("Raider", "Ra"),
        enemy::<{ Kind::Boss as usize }>("Boss", "KK"),
    ],
    options: &[
        LevelOption {
            key: "reserves",
            label: "Reserves",
            about: "How often each enemy is replaced",
            choices: &["", "1", "2", "3", "4", "6", "9"],
        },
        LevelOption {
            key: "power_ups",
            label: "Power ups",
            about: "Which power-ups may land",
            choices: &["", "none", "repair", "repair charges", "shield rapid", "freeze bomb"],
        },
        LevelOption {
            key: "boss_armour",
            label: "Boss armour",
            about: "Hits that destroy a boss",
            choices: &["", "10", "30", "50"],
        },
    ],
    blank: include_str!("../levels/blank.txt"),
};

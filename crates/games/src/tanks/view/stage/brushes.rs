//! The tank legend, as the level editor paints it.

use super::looks;
use crate::tanks::{
    Kind, Tile,
    view::{art, ground::SOIL, text::PLAYERS},
};
use coilfire_scene::{Area, Brush, Editing, LevelOption, Scene, Token, palette};

pub fn paint_tile<const TILE: usize>(scene: &mut Scene, area: Area) {
    let look = looks::of_tile(Tile::DRAWN[TILE]);
    scene.fill(area, 0.0, look.map_or(SOIL, |look| look.bed));
    look.into_iter().for_each(|look| scene.add(look.art.at(area.centre(), area.w)));
}

pub fn paint_enemy<const KIND: usize>(scene: &mut Scene, area: Area) {
    looks::paint_of(Kind::ALL[KIND]).icon(scene, area);
}

pub const fn tile_token(tile: Tile) -> Token {
    match looks::of_tile(tile) {
        Some(look) => look.token,
        None => Token::new("  ", palette::EDGE, SOIL),
    }
}

const fn tile<const TILE: usize>(name: &'static str) -> Brush {
    let tile = Tile::DRAWN[TILE];
    Brush::new(tile.glyph(), name, tile_token(tile), paint_tile::<TILE>)
}

const fn piece(
    glyph: char,
    name: &'static str,
    token: Token,
    paint: fn(&mut Scene, Area),
) -> Brush {
    Brush { span: 2, single: true, ..Brush::new(glyph, name, token, paint) }
}

const fn enemy<const KIND: usize>(name: &'static str, text: &'static str) -> Brush {
    let kind = Kind::ALL[KIND];
    let token = Token { text, ..looks::token_of(kind) };
    Brush { span: kind.span(), ..piece(kind.build().glyph, name, token, paint_enemy::<KIND>) }
}

pub static EDITING: Editing = Editing {
    brushes: &[
        tile::<{ Tile::Ground as usize }>("Ground"),
        tile::<{ Tile::Brick as usize }>("Brick"),
        tile::<{ Tile::Steel as usize }>("Steel"),
        tile::<{ Tile::Water as usize }>("Water"),
        tile::<{ Tile::Bush as usize }>("Bush"),
        tile::<{ Tile::Ice as usize }>("Ice"),
        piece('1', "Player 1", Token { text: "P1", ..PLAYERS[0] }, |scene, area| {
            art::PLAYERS[0].icon(scene, area)
        }),
        piece('2', "Player 2", Token { text: "P2", ..PLAYERS[1] }, |scene, area| {
            art::PLAYERS[1].icon(scene, area)
        }),
        piece('B', "Base", Token { text: "Ba", ..looks::BASE_TOKEN }, |scene, area| {
            scene.add(looks::BASE.at(area.centre(), area.w))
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
    blank: include_str!("../../levels/blank.txt"),
};

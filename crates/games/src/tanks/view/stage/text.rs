//! A stage in a terminal: its tiles, what lies on them, and its panel.

use crate::tanks::{
    Gate, Stage, TILE, TankWar, Terrain, Tile,
    view::{
        art::SOIL,
        messages::{Captions, player_name, seconds},
        styles,
        text::{PANEL_WIDTH, TextField, hp_bar},
    },
};
use coilfire_core::{Point, Rect};
use coilfire_locale::{columns, cut, padded, t, translate, wrap};
use coilfire_scene::{Align, Cell, TextScreen, Token, palette};

pub fn draw_terrain(field: &mut TextField, terrain: &Terrain) {
    let size = field.screen.size();
    for cell in Rect::new(0, 0, size.x, size.y).points() {
        let dots = [0, 1].map(|half| Point::new(cell.x, 2 * cell.y + half));
        let [upper, lower] = dots.map(|dot| {
            let tile = |dot: i32| ((dot as f32 + 0.5) / field.scale) as i32 / TILE;
            terrain.tile(Point::new(tile(dot.x), tile(dot.y)))
        });
        let token = |tile| styles::tile(tile).map(|style| style.token);
        // With few colours half a cell could not say what it is, so the harder tile takes it all.
        if upper != lower && field.room.rich {
            for (dot, tile) in dots.into_iter().zip([upper, lower]) {
                field.screen.dot(dot, token(tile).map_or(SOIL, |token| token.paper));
            }
        } else if let Some(Token { text, ink, paper }) = token(upper.max(lower)) {
            // And only what stops a tank is a solid block.
            let solid = field.room.rich || upper.max(lower) >= Tile::Water;
            let glyph = text.chars().next().unwrap_or(' ');
            field.screen.put(cell, Cell::new(glyph, ink, if solid { paper } else { SOIL }));
        }
    }
}

pub fn draw_items<'a>(field: &mut TextField, stage: &Stage, gates: impl Iterator<Item = &'a Gate>) {
    for gate in gates {
        let ink = styles::enemy_token(gate.kind).paper;
        field.print(field.square_at(gate.at, 2 * TILE), ">+<", ink, SOIL);
    }
    let fallen = Token::new("xxx", palette::NIGHT, palette::RED);
    let base = stage.base.map(|base| (base.at, if base.hp > 0 { styles::BASE } else { fallen }));
    let power_ups = stage.power_ups.iter().map(|item| (item.at, styles::power(item.kind).token));
    for (at, token) in base.into_iter().chain(power_ups) {
        let square = field.square_at(at, 2 * TILE);
        field.screen.dots(square, token.paper);
        field.label(square, token);
    }
}

pub fn draw_panel(screen: &mut TextScreen, game: &TankWar, stage: &Stage, captions: Captions) {
    let plain = |text: String| (text, palette::TEXT);
    let count = |name: &str, value: u32| plain(format!("{}{value}", padded(name, 8)));
    let timer = |name, ticks| (ticks > 0).then(|| count(name, seconds(game, ticks)));
    let blank = || plain(String::new());
    let mut lines = vec![(captions.heading, palette::MUTED)];
    let width = PANEL_WIDTH as usize - 2;
    let name = wrap(translate(&stage.name), |line| columns(line) <= width);
    lines.extend(name.into_iter().take(2).map(|line| plain(cut(line, width).into())));
    lines.push(blank());
    lines.push(match captions.clock {
        Some(clock) => plain(format!("{}{clock}", padded(t!("time"), 8))),
        None => count(t!("tank-enemies"), game.enemies_left()),
    });
    lines.extend(stage.base.map(|base| count(t!("tank-base"), base.hp)));
    lines.extend(timer(t!("tank-frozen"), stage.frozen));
    for (seat, (tank, crew)) in game.tanks().iter().zip(&stage.crews).enumerate() {
        let health = format!("{}{}", padded(player_name(seat), 5), hp_bar(tank, PANEL_WIDTH - 7));
        lines.extend([
            blank(),
            (health, styles::PLAYERS[seat].paper),
            count(captions.counter, captions.counts[seat]),
            count(t!("tank-super"), crew.charges),
            timer(t!("tank-shield"), tank.shield).unwrap_or_else(blank),
            timer(t!("tank-rapid"), crew.rapid).unwrap_or_else(blank),
        ]);
    }
    for (y, (line, ink)) in (0..).zip(lines) {
        screen.write(Point::new(1, y), Align::Left, &line, ink);
    }
}

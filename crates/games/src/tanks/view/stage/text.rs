//! A stage in a terminal: its tiles, what lies on them, and its panel.

use super::{looks, opening_gates};
use crate::tanks::{
    Stage, TILE, TankWar, Tile,
    view::{
        centre,
        ground::SOIL,
        text::{Field, PLAYERS, bar},
        words,
    },
};
use coilfire_core::{Game, Point, Rect};
use coilfire_scene::{Align, Cell, Color, TextScreen, Token, palette};

pub fn draw_ground(field: &mut Field, stage: &Stage) {
    let size = field.screen.size();
    for cell in Rect::new(0, 0, size.x, size.y).points() {
        let dots = [0, 1].map(|half| Point::new(cell.x, 2 * cell.y + half));
        let [upper, lower] = dots.map(|dot| {
            let tile = |dot: i32| ((dot as f32 + 0.5) / field.scale) as i32 / TILE;
            stage.terrain.tile(Point::new(tile(dot.x), tile(dot.y)))
        });
        let token = |tile| looks::of_tile(tile).map(|look| look.token);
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
    for gate in opening_gates(stage) {
        let square = field.square(centre(gate.at, 2 * TILE), 2.0 * TILE as f32);
        field.label(square, ">+<", looks::token_of(gate.kind).paper, SOIL);
    }
    let fallen = Token::new("xxx", palette::NIGHT, palette::RED);
    let base =
        stage.base.map(|base| (base.at, if base.hp > 0 { looks::BASE_TOKEN } else { fallen }));
    let power_ups = stage.power_ups.iter().map(|it| (it.at, looks::of_power(it.kind).token));
    for (at, token) in base.into_iter().chain(power_ups) {
        let square = field.square(centre(at, 2 * TILE), 2.0 * TILE as f32);
        field.screen.dots(square, token.paper);
        field.label(square, token.text, token.ink, token.paper);
    }
}

pub fn draw_panel(screen: &mut TextScreen, war: &TankWar, stage: &Stage, width: usize) {
    let mut lines: Vec<(String, Color)> = vec![(words::number(war, stage), palette::MUTED)];
    lines.extend(wrapped(&stage.name, width).into_iter().map(|line| (line, palette::TEXT)));
    let gap = (String::new(), palette::TEXT);
    let figure = |name: &str, value: String| (format!("{name:<8}{value}"), palette::TEXT);
    lines.push(gap.clone());
    lines.push(match war.is_versus() {
        true => figure("Time", words::round_clock(war, stage)),
        false => figure("Enemies", war.enemies_left().to_string()),
    });
    lines.extend(stage.base.map(|base| figure("Base", base.hp.to_string())));
    lines.extend(
        (stage.frozen > 0).then(|| figure("Frozen", words::seconds(war, stage.frozen).to_string())),
    );
    for (seat, (tank, crew)) in war.tanks().iter().zip(&stage.crews).enumerate() {
        let hp = bar(tank.hp as f32 / war.rules().player_hp as f32, width as i32 - 5);
        lines
            .extend([gap.clone(), (format!("{:<5}{hp}", words::NAMES[seat]), PLAYERS[seat].paper)]);
        lines.push(match war.is_versus() {
            true => figure("Rounds", war.score(seat).to_string()),
            false => figure("Tanks", crew.lives.to_string()),
        });
        lines.push(figure("Super", crew.charges.to_string()));
        let timers = [("Shield", tank.shield), ("Rapid", crew.rapid)];
        lines.extend(timers.map(|(name, ticks)| match ticks {
            0 => gap.clone(),
            _ => figure(name, words::seconds(war, ticks).to_string()),
        }));
    }
    for (y, (line, ink)) in (0..).zip(lines) {
        screen.write(Point::new(1, y), Align::Left, &line, ink);
    }
}

/// At most two lines, broken between words where there are any.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let space = letters.get(..=width).and_then(|line| line.iter().rposition(|&it| it == ' '));
    let (first, rest) = letters.split_at(space.unwrap_or(width.min(letters.len())));
    let line = |letters: &[char]| letters.iter().skip_while(|&&it| it == ' ').take(width).collect();
    [first, rest].into_iter().filter(|letters| !letters.is_empty()).map(line).collect()
}

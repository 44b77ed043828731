//! Tank War in a terminal: the counters at the left, and the field in half blocks.

use super::{
    Frame, centre, ground, hud,
    stage::{self, looks},
    words,
};
use crate::tanks::{Event, Explosion, Missile, Tank, TankWar, Tile};
use coilfire_core::{Direction, Point, Rect};
use coilfire_scene::{
    Align, Cell, Color, FrameParams, Sketch, TextRoom, TextScreen, Token, Vec2, palette,
};

pub const PLAYERS: [Token; 2] = [
    Token::new("[↑]", palette::NIGHT, palette::GOLD),
    Token::new("(↑)", palette::NIGHT, palette::BLUE),
];
pub const ENEMY: Token = Token::new(" ↑ ", palette::NIGHT, Color::hex(0xaab6c8));
pub const BLOOD: Token = Token::new("(♥)", Color::WHITE, Color::hex(0xd82028));
pub const CAMEL: Token = Token::new("mP", Color::hex(0xd9a868), ground::SOIL);
pub const OWN_MISSILE: Token = Token::new("─", palette::GOLD, ground::SOIL);
pub const HOSTILE_MISSILE: Token = Token::new("→", Color::WHITE, Color::hex(0xc22f28));
const LEAVES: Color = Color::hex(0x2f8f4e);
const PANEL_WIDTH: i32 = 16;
const SMALLEST: Point = Point::new(76, 22);

/// The field, and how its pixels become dots.
pub struct Field {
    pub screen: TextScreen,
    pub scale: f32,
    pub room: TextRoom,
}

impl Field {
    /// The square of dots for `side` pixels around `middle`. Its size does not vary as it moves.
    pub fn square(&self, middle: Vec2, side: f32) -> Rect {
        let dots = (side * self.scale).round().max(1.0);
        let corner = middle * self.scale - Vec2::splat(dots / 2.0);
        Rect::square(Point::new(corner.x.round() as i32, corner.y.round() as i32), dots as i32)
    }

    fn cell(&self, at: Vec2) -> Point {
        Point::new((at.x * self.scale) as i32, (at.y * self.scale / 2.0) as i32)
    }

    /// Writes across the middle of a square of dots, on a row that it covers whole.
    pub fn label(&mut self, square: Rect, text: &str, ink: Color, paper: Color) {
        let x = square.x + (square.w - text.chars().count() as i32) / 2;
        self.screen.print(Point::new(x, (square.y + square.h / 2).div_euclid(2)), text, ink, paper);
    }
}

pub fn text(view: &Frame, params: &FrameParams, room: TextRoom) -> TextScreen {
    let (war, rules) = (view.war, view.war.rules());
    let space = Point::new(room.size.x.max(SMALLEST.x) - PANEL_WIDTH, room.size.y.max(SMALLEST.y));
    let (width, height) = (rules.width as f32, rules.height as f32);
    let scale = (space.x as f32 / width).min(space.y as f32 * 2.0 / height);
    let size = Point::new((width * scale).round() as i32, (height * scale / 2.0).round() as i32);
    let mut field = Field { screen: TextScreen::new(size, ground::SOIL), scale, room };

    match war.stage() {
        Some(stage) => stage::text::draw_ground(&mut field, stage),
        None => draw_scenery(&mut field, view),
    }
    if let Some(blood) = war.blood() {
        let square = field.square(centre(blood.at, rules.blood_size), rules.blood_size as f32);
        field.screen.disc(square, BLOOD.paper);
        field.label(square, BLOOD.text, BLOOD.ink, BLOOD.paper);
    }
    war.explosions().iter().for_each(|explosion| draw_explosion(&mut field, war, explosion));
    war.missiles().iter().for_each(|missile| draw_missile(&mut field, view, missile));
    view.tanks_in_drawing_order().for_each(|tank| draw_tank(&mut field, view, params, tank));
    draw_calls(&mut field, view, params);

    // With few colours the soil is as black as its surroundings, so a line marks its edge.
    let edge = |fits: bool| i32::from(fits && !room.rich);
    let (right, top) = (edge(size.x < space.x), edge(size.y + 2 <= space.y));
    let needed = Point::new(
        (PANEL_WIDTH + size.x + right).max(SMALLEST.x),
        (size.y + 2 * top).max(SMALLEST.y),
    );
    let mut screen = TextScreen::new(needed, palette::NIGHT);
    let area = Rect::new(PANEL_WIDTH, top, size.x, size.y);
    if !room.rich {
        let line = |glyph| Cell::new(glyph, palette::MUTED, palette::NIGHT);
        screen.fill(area.grown(1), line('─'));
        screen.fill(Rect::new(area.x - 1, area.y, area.w + 2, area.h), line('│'));
    }
    screen.paste(area.corner(), &field.screen);
    match war.stage() {
        Some(stage) => stage::text::draw_panel(&mut screen, war, stage, PANEL_WIDTH as usize - 2),
        None => draw_panel(&mut screen, war, params.best),
    }
    screen
}

fn draw_scenery(field: &mut Field, view: &Frame) {
    let (rules, scale) = (view.war.rules(), field.scale);
    for tree in ground::trees(Point::new(rules.width, rules.height).into()) {
        if field.room.rich {
            field.screen.disc(field.square(tree, ground::TREE_SIDE * 0.85), Color::hex(0x1f6b3a));
            let crown = field.square(tree - Vec2::splat(8.0), ground::TREE_SIDE * 0.45);
            field.screen.disc(crown, LEAVES);
        } else {
            // A solid block would look like something that stops a tank.
            for (y, leaves) in (-1..).zip(["♣♣♣", "♣♣♣♣♣", "♣♣♣"]) {
                field.screen.write(
                    field.cell(tree) + Point::new(0, y),
                    Align::Centre,
                    leaves,
                    LEAVES,
                );
            }
        }
    }
    for wall in view.war.walls() {
        let Rect { x, y, w, h } = wall.area;
        let [left, top, right, bottom] =
            [x, y, x + w, y + h].map(|at| (at as f32 * scale).round() as i32);
        for dot in Rect::new(left, top, (right - left).max(1), (bottom - top).max(1)).points() {
            let brick = (dot.x + dot.y % 2 * 2) / 3 + dot.y;
            field.screen.dot(dot, ground::BRICKS[brick as usize % ground::BRICKS.len()]);
        }
    }
    let camel = field.cell(view.camel.at) - Point::new(1, 0);
    field.screen.write(
        camel,
        Align::Left,
        if view.camel.faces_left { "9m" } else { CAMEL.text },
        CAMEL.ink,
    );
}

fn draw_explosion(field: &mut Field, war: &TankWar, explosion: &Explosion) {
    let rules = war.rules();
    let age = explosion.frame as f32 / rules.explosion_frames as f32;
    let middle = centre(explosion.at, rules.tank_size);
    let side = rules.tank_size as f32 * (0.9 + 3.0 * age * (1.0 - age));
    for (color, share) in
        [(0xe8502a, 1.0 - age * age), (0xffa033, 0.8 - age), (0xfff1c2, 0.5 - age)]
    {
        if share > 0.0 {
            field.screen.disc(field.square(middle, side * share), Color::hex(color));
        }
    }
}

/// Own missiles are streaks or, with room, balls, and hostile ones are arrows.
fn draw_missile(field: &mut Field, view: &Frame, missile: &Missile) {
    let way = missile.heading as usize;
    let size = view.war.rules().missile_size;
    let middle = centre(missile.at, size);
    let (cell, square) = (field.cell(middle), field.square(middle, size as f32));
    if view.looks_hostile(missile) {
        let glyph = if field.room.unicode { ARROWS[way] } else { "*" };
        field.screen.print(cell, glyph, HOSTILE_MISSILE.ink, HOSTILE_MISSILE.paper);
    } else if field.room.rich && square.w >= 2 {
        field.screen.disc(square, palette::GOLD);
    } else {
        field.screen.print(cell, ["│", "╱", "─", "╲"][way % 4], OWN_MISSILE.ink, OWN_MISSILE.paper);
    }
}

const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];

fn token_of(tank: &Tank) -> Token {
    tank.player.map_or(tank.kind.map_or(ENEMY, looks::token_of), |seat| PLAYERS[seat])
}

/// Three characters that tell who a tank is, and its heading.
fn tank_label(tank: &Tank, heading: Direction, unicode: bool) -> String {
    let way = heading as usize;
    if unicode {
        return format!("{:3}", token_of(tank).text.replace('↑', ARROWS[way]));
    }
    let plan = [".^.", ".^>", "..>", ".v>", ".v.", "<v.", "<..", "<^."][way];
    let letter = tank.kind.map_or('=', |kind| kind.build().glyph);
    plan.replace('.', &tank.player.map_or(letter, |seat| ['@', '2'][seat]).to_string())
}

fn draw_tank(field: &mut Field, view: &Frame, params: &FrameParams, tank: &Tank) {
    if view.is_hidden_enemy(tank) {
        let square = field.square(centre(tank.at, view.war.hull(tank).w), 1.0);
        return field.label(square, "?", palette::TEXT, ground::SOIL);
    }
    let size = view.war.hull(tank).w;
    let square = field.square(centre(tank.at, size), size as f32);
    let intent = tank.player.and_then(|player| params.intents.get(player).copied().flatten());
    let heading = intent.filter(|_| tank.hp > 0).unwrap_or(tank.heading);
    let Token { ink, mut paper, .. } = token_of(tank);
    if tank.hp == 0 {
        paper = Color::hex(0x6b5c48);
    } else if tank.shield > 0 {
        let (bubble, row) = (square.grown(1), (square.y + square.h / 2).div_euclid(2));
        for (x, side) in [(bubble.x, "("), (bubble.x + bubble.w - 1, ")")] {
            field.screen.print(Point::new(x, row), side, Color::WHITE, ground::SOIL);
        }
    }
    // Dots cannot tell the kinds apart, or the second player from the first; letters can.
    if field.room.rich && square.w >= 5 {
        draw_in_dots(&mut field.screen, square, heading, paper, tank.is_enemy());
        let letter =
            tank.kind.map(|it| it.build().glyph).or((tank.player == Some(1)).then_some('2'));
        letter.into_iter().for_each(|letter| field.label(square, &letter.to_string(), ink, paper));
    } else {
        field.screen.dots(square, paper);
        field.label(square, &tank_label(tank, heading, field.room.unicode), ink, paper);
    }
    // On a stage the panel has the players' bars, which here would hide the walls.
    if view.shows_hp(tank) && (tank.is_enemy() || view.war.stage().is_none()) {
        let bar = hp_bar(view.war, tank, square.w + 2);
        // At the field's top edge it goes below, where it cannot hide the heading.
        let row = if square.y >= 2 { square.y / 2 - 1 } else { (square.y + square.h + 1) / 2 };
        let at = Point::new(square.x - 1, row);
        field.screen.write(at, Align::Left, &bar, hud::health_color(view.war, tank));
    }
}

/// Tracks, a hull and a barrel that points along `heading`.
fn draw_in_dots(
    screen: &mut TextScreen,
    square: Rect,
    heading: Direction,
    paint: Color,
    enemy: bool,
) {
    let (forward, half) = (Vec2::from(heading), square.w as f32 / 2.0);
    for dot in square.grown(1).points() {
        let offset = Vec2::from(dot - square.corner()) + Vec2::splat(0.5 - half);
        let ahead = (offset.x * forward.x + offset.y * forward.y) / half;
        let aside = (offset.x * forward.y - offset.y * forward.x).abs() / half;
        if aside * half < 0.6 && (-0.1..1.45).contains(&ahead) {
            screen.dot(dot, if enemy { palette::RED } else { Color::WHITE });
        } else if ahead.abs() < 0.9 && aside < 0.95 {
            screen.dot(dot, if aside < 0.6 { paint } else { paint.mixed(Color::BLACK, 0.4) });
        }
    }
}

pub fn bar(share: f32, width: i32) -> String {
    let full = (share * width as f32).ceil() as i32;
    (0..width).map(|x| if x < full { '━' } else { '┄' }).collect()
}

fn hp_bar(war: &TankWar, tank: &Tank, width: i32) -> String {
    bar(tank.hp as f32 / war.full_hp(tank) as f32, width)
}

fn draw_calls(field: &mut Field, view: &Frame, params: &FrameParams) {
    if view
        .since(params, |event| *event == Event::CamelCall)
        .is_some_and(|age| age < hud::CALL_SECONDS)
    {
        let at = field.cell(view.camel.at) - Point::new(hud::CAMEL_CALL.len() as i32 / 2, 1);
        field.screen.print(
            Point::new(at.x.max(0), at.y.max(0)),
            hud::CAMEL_CALL,
            palette::NIGHT,
            palette::TEXT,
        );
    }
    if let Some(banner) = words::banner(view.war) {
        let at = Point::new((field.screen.size().x - banner.len() as i32) / 2 - 2, 1);
        field.screen.print(at, &format!("  {banner}  "), palette::NIGHT, palette::GOLD);
    }
}

fn draw_panel(screen: &mut TextScreen, war: &TankWar, best: Option<u32>) {
    let (mut y, width) = (0, PANEL_WIDTH - 2);
    let mut entry = |name: &str, value: &str, ink| {
        screen.write(Point::new(1, y), Align::Left, name, palette::MUTED);
        screen.write(Point::new(1, y + 1), Align::Left, value, ink);
        y += if war.seats() == 1 { 3 } else { 2 };
    };
    for (name, count, tank) in hud::counters(war) {
        match tank {
            Some(tank) => {
                let value = format!("{count:<3} {}", hp_bar(war, tank, width - 4));
                entry(name, &value, hud::health_color(war, tank));
            }
            None => entry(name, &count.to_string(), palette::TEXT),
        }
    }
    best.into_iter().for_each(|best| entry("Best", &best.to_string(), palette::TEXT));
    let names: &[_] =
        if war.seats() == 1 { &["Super-fire"] } else { &["Gold super", "Blue super"] };
    for (name, tank) in names.iter().zip(war.tanks()) {
        let share = 1.0 - tank.super_reload as f32 / war.rules().super_reload_ticks as f32;
        match tank.super_reload {
            0 => entry(name, "ready", palette::GOLD),
            _ => entry(name, &bar(share, 10), palette::MUTED),
        }
    }
}

pub fn sketch(war: &TankWar) -> Sketch {
    let rules = war.rules();
    let walls = war.walls().iter().map(|wall| (wall.area, ground::BRICKS[0]));
    let blood = war.blood().map(|blood| (Rect::square(blood.at, rules.blood_size), BLOOD.paper));
    let tiles = war.stage().into_iter().flat_map(|stage| {
        Tile::DRAWN[1..].iter().chain(&[Tile::Base]).flat_map(|&tile| {
            let color = looks::of_tile(tile).map_or(looks::BASE_TOKEN, |look| look.token).paper;
            stage::runs(&stage.terrain, tile).map(move |run| (run, color))
        })
    });
    let tanks = war.tanks().iter().rev().map(|tank| (war.hull(tank), token_of(tank).paper));
    let boxes = walls.chain(tiles).chain(blood).chain(tanks).collect();
    Sketch { size: Point::new(rules.width, rules.height), floor: ground::SOIL, boxes }
}

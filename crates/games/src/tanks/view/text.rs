//! What every mode draws in a terminal: a field in half blocks, with a panel at its left.

use super::{
    art::{SOIL, centre},
    frame::Frame,
    styles::{self, HOSTILE_MISSILE, OWN_MISSILE},
};
use crate::tanks::{Explosion, Missile, Rules, Tank};
use coilfire_core::{Direction, Point, Rect};
use coilfire_locale::columns;
use coilfire_scene::{Align, Cell, Color, TextRoom, TextScreen, Token, Vec2, palette};

pub const PANEL_WIDTH: i32 = 16;
const MIN_SIZE: Point = Point::new(76, 20);
const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];

/// The field, and how its pixels become dots.
pub struct TextField {
    pub screen: TextScreen,
    pub scale: f32,
    /// What the panel leaves for it.
    pub room: TextRoom,
}

impl TextField {
    pub fn new(rules: &Rules, mut room: TextRoom) -> Self {
        room.size =
            Point::new(room.size.x.max(MIN_SIZE.x) - PANEL_WIDTH, room.size.y.max(MIN_SIZE.y));
        let (w, h) = (rules.width as f32, rules.height as f32);
        let scale = (room.size.x as f32 / w).min(room.size.y as f32 * 2.0 / h);
        let size = Point::new((w * scale).round() as i32, (h * scale / 2.0).round() as i32);
        Self { screen: TextScreen::new(size, SOIL), scale, room }
    }

    /// The whole screen, with its panel still blank.
    pub fn into_screen(mut self, banner: Option<String>) -> TextScreen {
        let (size, room) = (self.screen.size(), self.room);
        if let Some(banner) = banner {
            let at = Point::new((size.x - columns(&banner) as i32) / 2 - 2, 1);
            self.screen.print(at, &format!("  {banner}  "), palette::NIGHT, palette::GOLD);
        }
        // With few colours the soil is as black as its surroundings, so a line marks its edge.
        let right = i32::from(!room.rich && size.x < room.size.x);
        let top = i32::from(!room.rich && size.y + 2 <= room.size.y);
        let width = (PANEL_WIDTH + size.x + right).max(MIN_SIZE.x);
        let height = (size.y + 2 * top).max(MIN_SIZE.y);
        let mut screen = TextScreen::new(Point::new(width, height), palette::NIGHT);
        let area = Rect::new(PANEL_WIDTH, top, size.x, size.y);
        if !room.rich {
            let line = |glyph| Cell::new(glyph, palette::MUTED, palette::NIGHT);
            screen.fill(area.grown(1), line('─'));
            screen.fill(Rect::new(area.x - 1, area.y, area.w + 2, area.h), line('│'));
        }
        screen.paste(area.corner(), &self.screen);
        screen
    }

    /// The square of dots for `side` pixels around `middle`. Its size does not vary as it moves.
    pub fn square(&self, middle: Vec2, side: f32) -> Rect {
        let dots = (side * self.scale).round().max(1.0);
        let corner = middle * self.scale - Vec2::splat(dots / 2.0);
        Rect::square(Point::new(corner.x.round() as i32, corner.y.round() as i32), dots as i32)
    }

    pub fn square_at(&self, corner: Point, side: i32) -> Rect {
        self.square(centre(corner, side), side as f32)
    }

    pub fn cell(&self, at: Vec2) -> Point {
        Point::new((at.x * self.scale) as i32, (at.y * self.scale / 2.0) as i32)
    }

    pub fn label(&mut self, square: Rect, token: Token) {
        self.print(square, token.text, token.ink, token.paper);
    }

    /// Writes across the middle of a square of dots, on a row that it covers whole.
    pub fn print(&mut self, square: Rect, text: &str, ink: Color, paper: Color) {
        let x = square.x + (square.w - columns(text) as i32) / 2;
        self.screen.print(Point::new(x, (square.y + square.h / 2).div_euclid(2)), text, ink, paper);
    }

    /// Explosions, missiles and tanks, with or without a bar over each player.
    pub fn draw_pieces(&mut self, frame: &Frame, player_bars: bool) {
        if let Some((at, _)) = frame.ghost() {
            // Bare letters, where every tank is a block.
            self.print(self.square(at, frame.rules.tank_size as f32), ":o:", palette::MUTED, SOIL);
        }
        frame.game.explosions().iter().for_each(|blast| self.draw_explosion(frame.rules, blast));
        // Where two share a cell, the one to dodge shows.
        for is_hostile in [false, true] {
            let side = frame.game.missiles().iter().filter(|missile| missile.hostile == is_hostile);
            side.for_each(|missile| self.draw_missile(frame, missile));
        }
        frame.tanks_in_drawing_order().for_each(|tank| self.draw_tank(frame, tank, player_bars));
    }

    pub fn draw_mines(&mut self, frame: &Frame) {
        for mine in frame.game.mines() {
            let paper = if mine.arms_in == 0 { styles::MINE.paper } else { SOIL };
            self.screen.token(self.cell(mine.centre.into()), Token { paper, ..styles::MINE });
        }
    }

    pub fn draw_explosion(&mut self, rules: &Rules, explosion: &Explosion) {
        let age = explosion.frame as f32 / rules.explosion_frames as f32;
        let middle = centre(explosion.at, rules.tank_size);
        let side = rules.tank_size as f32 * (0.9 + 3.0 * age * (1.0 - age));
        let layers = [(0xe8502a, 1.0 - age * age), (0xffa033, 0.8 - age), (0xfff1c2, 0.5 - age)];
        for (color, scale) in layers.into_iter().filter(|&(_, scale)| scale > 0.0) {
            self.screen.disc(self.square(middle, side * scale), Color::hex(color));
        }
    }

    /// Own missiles are streaks or, with room, balls, and hostile ones are arrows.
    fn draw_missile(&mut self, frame: &Frame, missile: &Missile) {
        let (heading, size) = (missile.heading as usize, frame.rules.missile_size);
        let (cell, square) =
            (self.cell(centre(missile.at, size)), self.square_at(missile.at, size));
        if frame.looks_hostile(missile) {
            let text = if self.room.unicode { ARROWS[heading] } else { "*" };
            self.screen.token(cell, Token { text, ..HOSTILE_MISSILE });
        } else if self.room.rich && square.w >= 2 {
            self.screen.disc(square, palette::GOLD);
        } else {
            self.screen
                .token(cell, Token { text: ["│", "╱", "─", "╲"][heading % 4], ..OWN_MISSILE });
        }
    }

    pub fn draw_tank(&mut self, frame: &Frame, tank: &Tank, player_bars: bool) {
        let size = frame.game.hull(tank).w;
        if frame.is_hidden_enemy(tank) {
            self.print(self.square(centre(tank.at, size), 1.0), "?", palette::TEXT, SOIL);
            return;
        }
        let (square, heading) = (self.square_at(tank.at, size), frame.heading_of(tank));
        let token = styles::tank_token(tank, frame.rules);
        let Token { ink, mut paper, .. } = token;
        if let Some(&(_, color)) = frame.reward_skin().filter(|_| !tank.is_enemy()) {
            paper = color;
        }
        if tank.hp == 0 {
            let wreck = Color::hex(0x6b5c48);
            self.screen.dots(square, wreck);
            return self.print(square, "xxx", palette::TEXT, wreck);
        }
        if tank.shield > 0 {
            let row = (square.y + square.h / 2).div_euclid(2);
            self.screen.print(Point::new(square.x - 1, row), "(", Color::WHITE, SOIL);
            self.screen.print(Point::new(square.x + square.w, row), ")", Color::WHITE, SOIL);
        }
        if self.room.rich && square.w >= 5 {
            let barrel = if tank.is_enemy() { palette::RED } else { Color::WHITE };
            self.draw_tank_dots(square, heading, paper, barrel);
            // Dots cannot tell the kinds apart, or one player from another; letters can.
            if tank.kind.is_some() || tank.player > Some(0) {
                self.print(square, letter(tank, token), ink, paper);
            }
        } else {
            self.screen.dots(square, paper);
            self.print(square, &tank_label(tank, token, heading, self.room.unicode), ink, paper);
        }
        if frame.shows_hp(tank) && (tank.is_enemy() || player_bars) {
            // At the field's top edge it goes below, where it cannot hide the heading.
            let row = if square.y >= 2 { square.y / 2 - 1 } else { (square.y + square.h + 1) / 2 };
            let (bar, ink) = (hp_bar(tank, square.w + 2), styles::health_color(frame.rules, tank));
            self.screen.write(Point::new(square.x - 1, row), Align::Left, &bar, ink);
        }
    }

    /// Tracks, a hull and a barrel that points along `heading`.
    fn draw_tank_dots(&mut self, square: Rect, heading: Direction, hull: Color, barrel: Color) {
        let (forward, half) = (Vec2::from(heading), square.w as f32 / 2.0);
        for dot in square.grown(1).points() {
            let offset = Vec2::from(dot - square.corner()) + Vec2::splat(0.5 - half);
            let ahead = (offset.x * forward.x + offset.y * forward.y) / half;
            let aside = (offset.x * forward.y - offset.y * forward.x).abs() / half;
            if aside * half < 0.6 && (-0.1..1.45).contains(&ahead) {
                self.screen.dot(dot, barrel);
            } else if ahead.abs() < 0.9 && aside < 0.95 {
                self.screen
                    .dot(dot, if aside < 0.6 { hull } else { hull.mixed(Color::BLACK, 0.4) });
            }
        }
    }
}

fn letter(tank: &Tank, token: Token) -> &'static str {
    let enemy = tank.kind.map_or("=", |_| &token.text[..1]);
    tank.player.map_or(enemy, |seat| ["@", "2", "3", "4"][seat])
}

/// Three characters that tell who a tank is, and its heading.
fn tank_label(tank: &Tank, token: Token, heading: Direction, unicode: bool) -> String {
    if unicode {
        return format!("{:3}", token.text.replace('↑', ARROWS[heading as usize]));
    }
    let template = [".^.", ".^>", "..>", ".v>", ".v.", "<v.", "<..", "<^."][heading as usize];
    template.replace('.', letter(tank, token))
}

pub fn bar(fraction: f32, width: i32) -> String {
    let full = (fraction * width as f32).ceil() as i32;
    (0..width).map(|x| if x < full { '━' } else { '┄' }).collect()
}

pub fn hp_bar(tank: &Tank, width: i32) -> String {
    bar(tank.hp as f32 / tank.full_hp as f32, width)
}
